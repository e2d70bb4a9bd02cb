//! Weighs each play by what it wins, what it offers the next player and what it sets up.

use rand::{Rng, RngExt};

use super::Seen;
use super::memory::unseen;
use super::model::{Board, Model};
use super::moves::Move;
use super::threat::{Threat, chance_of_none};
use crate::Seat;
use crate::elewenjewe::card::{JOKER, KING};
use crate::elewenjewe::ranks::Ranks;
use crate::elewenjewe::rules::HAND_SIZE;
use crate::elewenjewe::{Action, Card, Cards};

const REMEMBERS_A_CARD: f64 = 0.5;
/// What a joker in hand is worth, in cards.
const JOKER_KEPT: f32 = 5.5;
/// How much of the next player's best scoop counts against a play.
const THREAT: f32 = 0.9;
/// How much of the bot's own next scoop counts for it.
const FOLLOW_UP: f32 = 0.6;
/// A pile that survives is a surer follow-up than loose cards.
const OWN_PILE: f32 = 1.3;

pub(super) fn play(seen: &Seen<'_>, rng: &mut impl Rng) -> Option<Action> {
    let unknown = unseen(seen);
    let gone = unseen(&Seen { events: &[], ..*seen }) - unknown;
    let forgotten: Cards = gone.iter().filter(|_| !rng.random_bool(REMEMBERS_A_CARD)).collect();
    let (mut model, board) = Model::new(seen.rules, seen.view, 1);
    let hand = Hand::new(seen, unknown | forgotten);
    let moves = model.dutiful_moves(&board, seen.seat, hand.own, 0);
    hand.best(&mut model, &board, &moves)?.action(seen.view)
}

/// The card that is least missed, and least welcome to the others.
pub(super) fn forfeit(seen: &Seen<'_>) -> Option<Card> {
    let (mut model, board) = Model::new(seen.rules, seen.view, 1);
    let hand = Hand::new(seen, unseen(seen));
    let trails: Vec<Move> = hand.own.up_to(KING).iter().map(Move::Lay).collect();
    let rank = hand.best(&mut model, &board, &trails).map_or(JOKER, Move::rank);
    seen.view.hand.iter().copied().find(|card| card.rank() == rank)
}

/// What one seat holds, and what it has not seen.
#[derive(Clone, Copy)]
pub(super) struct Hand {
    pub seat: Seat,
    pub own: Ranks,
    pub unseen: Ranks,
}

impl Hand {
    pub fn new(seen: &Seen<'_>, unseen: Cards) -> Hand {
        Hand {
            seat: seen.seat,
            own: Cards::from(&seen.view.hand[..]).into(),
            unseen: unseen.into(),
        }
    }

    pub fn best(&self, model: &mut Model, board: &Board, moves: &[Move]) -> Option<Move> {
        let weighed = moves.iter().rev().map(|&play| (self.weigh(model, board, play), play));
        weighed.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, play)| play)
    }

    fn weigh(&self, model: &mut Model, board: &Board, play: Move) -> f32 {
        let (next, won) = model.play(board, self.seat, play);
        let (gains, kept) = (model.gains(&next), self.own - Ranks::one(play.rank()));
        let follow_up = kept.up_to(KING).iter().map(|rank| gains[usize::from(rank)]).max();
        let mut follow_up = f32::from(follow_up.unwrap_or(0));
        let mut value = f32::from(won) + JOKER_KEPT * f32::from(kept.count(JOKER));
        let (next_seat, held) = match next.turn {
            Some(seat) => (seat, next.held[seat.index()]),
            None if model.deals_to_come == 0 => return value + f32::from(model.sweep(&next)),
            None => (Seat((model.dealer.0 + 1) % model.seats), HAND_SIZE),
        };
        if let Some(pile) = model.heaps(&next).find(|heap| heap.duty == Some(self.seat)) {
            let takers = self.unseen.iter().filter(|rank| pile.takers >> rank & 1 == 1);
            let takers = takers.map(|rank| self.unseen.count(rank)).sum();
            let others = next.held.iter().sum::<u8>() - kept.len();
            let survives = chance_of_none(takers, self.unseen.len(), others);
            follow_up = OWN_PILE * survives * f32::from(pile.size + 1);
        }
        let crowd = f32::from(model.seats - 1);
        if next_seat != self.seat {
            value -= THREAT / crowd.sqrt() * Threat::new(&gains, self.unseen, held).best;
        }
        value + FOLLOW_UP / crowd.sqrt() * follow_up
    }
}
