//! Looks ahead to the end of the deal against one opponent, over every hand that they may hold.
//!
//! Each of their plays is followed with its chance, and with the hands that it leaves possible.
//! Unlikely plays are sampled, ever less as the search is allowed more lines, until it is exact.

use super::aim::Aim;
use super::club::Hand;
use super::model::{Board, Model};
use super::moves::Move;
use super::network::Network;
use super::opponent::Guess;
use super::search::Budget;
use super::style::{Choice, passed_over};
use crate::Seat;
use crate::elewenjewe::Cards;
use crate::elewenjewe::card::JOKER;
use crate::elewenjewe::ranks::Ranks;

/// Choosing among fewer would be peeking at them, so the club bot's rule of thumb chooses instead.
const FEWEST_LINES_TO_CHOOSE: f32 = 4.0;
/// Smaller scoops are tried at later turns only in the last deal, whose tree is small.
const LAST_DEAL_VARIETY: usize = 12;
const RANKS: usize = JOKER as usize + 1;
const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

/// Where a line of play has led.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub board: Board,
    pub hand: Hand,
    /// What the bot has passed over, which a careful opponent takes it to lack.
    pub lacking: Cards,
    /// The lead that has been gained on the way.
    pub gained: f32,
    /// How many lines of the opponent's plays may be followed from here.
    pub width: f32,
}

pub(super) struct Duel<'a> {
    model: &'a mut Model,
    budget: Budget<'a>,
    aim: Aim,
    /// Decides which unlikely plays are sampled, alike for each play that the bot compares.
    whim: u64,
    /// Many lines end on the same table. Each is known by half of its hash.
    endings: Vec<(u32, f32)>,
    /// Lists to use again, for sorting guesses by the rank that is played.
    spare: Vec<Vec<Vec<Guess>>>,
}

impl<'a> Duel<'a> {
    /// `held` is how many cards the opponent holds.
    pub fn new(model: &'a mut Model, budget: Budget<'a>, aim: Aim, held: u8, whim: u64) -> Self {
        let endings = vec![(0, 0.0); 16 << (3 * held.min(4))];
        Duel { model, budget, aim, whim, endings, spare: Vec::new() }
    }

    /// What the bot's own play is worth on average. `None` if the budget ran out.
    pub fn value(&mut self, mut line: Line, play: Move, guesses: &[Guess]) -> Option<f32> {
        let before = line.board;
        let won = self.make(&mut line, play)?;
        if line.board.held[1 - line.hand.seat.index()] > 1 {
            line.lacking |= passed_over(&self.model.gains(&before), won);
        }
        self.onward(line, guesses)
    }

    /// Plays for the seat whose turn it is, and gives the cards that it won.
    fn make(&mut self, line: &mut Line, play: Move) -> Option<u8> {
        self.budget.spend()?;
        let (seat, hand) = (line.board.turn?, &mut line.hand);
        let (board, won) = self.model.play(&line.board, seat, play);
        *(if seat == hand.seat { &mut hand.own } else { &mut hand.unseen }) -=
            Ranks::one(play.rank());
        line.gained += self.model.worth(*hand, seat, won);
        line.board = board;
        Some(won)
    }

    fn onward(&mut self, line: Line, guesses: &[Guess]) -> Option<f32> {
        match line.board.turn {
            None => {
                let to_come = self.ending(&line.board, line.hand);
                Some(self.aim.worth(line.gained + to_come))
            }
            Some(seat) if seat == line.hand.seat => self.own_turn(line, guesses),
            Some(seat) => self.their_turn(line, seat, guesses),
        }
    }

    fn own_turn(&mut self, line: Line, guesses: &[Guess]) -> Option<f32> {
        let Line { board, hand, width, .. } = &line;
        let variety = if self.model.deals_to_come == 0 { LAST_DEAL_VARIETY } else { 0 };
        let moves = self.model.dutiful_moves(board, hand.seat, hand.own, variety);
        if *width < FEWEST_LINES_TO_CHOOSE && board.held[1 - hand.seat.index()] > 1 {
            let play = hand.best(self.model, board, &moves)?;
            return self.value(line, play, guesses);
        }
        let mut values = moves.into_iter().map(|play| self.value(line, play, guesses));
        values.try_fold(f32::MIN, |best, value| Some(best.max(value?)))
    }

    fn their_turn(&mut self, line: Line, seat: Seat, guesses: &[Guess]) -> Option<f32> {
        let Line { board, hand, lacking, width, .. } = line;
        let mut choice = Choice::new(self.model, &board, seat, hand.own + hand.unseen, lacking);
        let mut sorted = self.spare.pop().unwrap_or_else(|| vec![Vec::new(); RANKS]);
        let mut shares = [0.0; RANKS];
        let is_last = board.held[seat.index()] == 1;
        for &Guess { hand, chances } in guesses {
            if is_last {
                shares[usize::from(hand.highest())] += chances.iter().sum::<f32>();
                continue;
            }
            choice.each_play(self.model, hand, chances, |rank, chances| {
                let chance: f32 = chances.iter().sum();
                if chance > 0.0 {
                    shares[usize::from(rank)] += chance;
                    let hand = hand - Ranks::one(rank);
                    sorted[usize::from(rank)].push(Guess { hand, chances });
                }
            });
        }
        let all: f32 = shares.iter().sum();
        // A play whose share is less than one line is followed whenever a whole one is owed.
        let mut owed = 0.01 + ((hand.unseen.0 ^ self.whim).wrapping_mul(MIXER) >> 58) as f32 / 65.0;
        let (mut sum, mut followed) = (0.0, f32::MIN_POSITIVE);
        for rank in (1..=JOKER).filter(|&rank| shares[usize::from(rank)] > 0.0) {
            let mut next = Line { width: width * (shares[usize::from(rank)] / all), ..line };
            if next.width < 1.0 && !is_last {
                owed += next.width;
                if owed < 1.0 {
                    continue;
                }
                owed -= 1.0;
                next.width = 1.0;
            }
            self.make(&mut next, self.model.greediest(&board, rank, &choice.gains))?;
            sum += next.width * self.onward(next, &sorted[usize::from(rank)])?;
            followed += next.width;
        }
        sorted.iter_mut().for_each(Vec::clear);
        self.spare.push(sorted);
        Some(sum / followed)
    }

    fn ending(&mut self, board: &Board, hand: Hand) -> f32 {
        if self.model.deals_to_come == 0 || board.piles().next().is_some() {
            return self.model.end_of_deal(Network::trained(), board, hand);
        }
        let mix = |bits: u64| (bits ^ bits >> 29).wrapping_mul(MIXER);
        let hash = mix(mix(mix(board.table.0) ^ hand.unseen.0));
        let (slot, name) = ((hash >> 48) as usize % self.endings.len(), (hash >> 16) as u32 | 1);
        if self.endings[slot].0 != name {
            self.endings[slot] = (name, self.model.end_of_deal(Network::trained(), board, hand));
        }
        self.endings[slot].1
    }
}
