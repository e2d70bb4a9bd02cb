//! How an opponent chooses which card to play.

use super::model::{Board, Gains, Model};
use super::threat::{Threat, chance_of_none};
use crate::Seat;
use crate::elewenjewe::Cards;
use crate::elewenjewe::card::{JOKER, KING, TEN};
use crate::elewenjewe::ranks::Ranks;

/// A number for each style of play, at the three places below.
pub(super) type ByStyle = [f32; 3];
/// Takes the most cards, and otherwise trails any.
pub(super) const GREEDY: usize = 0;
/// Is greedy half of the time, and otherwise plays any card.
pub(super) const CARELESS: usize = 1;
/// Weighs what each play wins, offers and sets up.
pub(super) const CAREFUL: usize = 2;

/// How many things a careful player weighs. [`Choice::reasons`] lists them.
pub const REASONS: usize = 12;

/// The log-odds that each reason adds to a play, fitted to the plain expert's choices.
const WEIGHTS: [f32; REASONS] =
    [0.57, -1.37, -0.55, -2.19, -0.76, 1.82, 1.36, -7.10, -0.01, -0.64, -1.56, -3.62];

/// What comes of the greediest play of one rank, whatever else the hand holds.
#[derive(Clone, Copy)]
struct Outlook {
    threat: f32,
    likely_threat: f32,
    gains: Gains,
}

/// The choice of one of two players on one board, for any hand that they may hold.
pub(super) struct Choice {
    board: Board,
    seat: Seat,
    pub gains: Gains,
    /// The cards that are in a hand or in the stock.
    hidden: Ranks,
    /// Those of them that the other player has shown no sign of lacking.
    likely: Ranks,
    outlooks: [Option<Outlook>; JOKER as usize + 1],
}

/// Every card that would have won more than was `won`, and so seems not to be held.
pub(super) fn passed_over(gains: &Gains, won: u8) -> Cards {
    (1..=KING).filter(|&rank| gains[usize::from(rank)] > won).map(Cards::of_rank).collect()
}

impl Choice {
    /// `lacking` is what the other player has passed over in this deal.
    pub fn new(
        model: &mut Model,
        board: &Board,
        seat: Seat,
        hidden: Ranks,
        lacking: Cards,
    ) -> Choice {
        let (gains, likely) = (model.gains(board), Ranks(hidden.0 & !lacking.0));
        Choice { board: *board, seat, gains, hidden, likely, outlooks: [None; _] }
    }

    fn outlook(&mut self, model: &mut Model, rank: u8) -> Outlook {
        let Choice { board, seat, gains, hidden, likely, outlooks } = self;
        *outlooks[usize::from(rank)].get_or_insert_with(|| {
            let (next, _) = model.play(board, *seat, model.greediest(board, rank, gains));
            let (gains, replies) = (model.gains(&next), board.held[1 - seat.index()]);
            let from = |cards: Ranks| {
                Threat::new(&gains, cards - cards.only(rank).distinct(), replies).best
            };
            Outlook { threat: from(*hidden), likely_threat: from(*likely), gains }
        })
    }

    pub fn reasons(&mut self, model: &mut Model, hand: Ranks, rank: u8) -> [f32; REASONS] {
        let Outlook { threat, likely_threat, gains } = self.outlook(model, rank);
        let (won, kept) = (self.gains[usize::from(rank)], hand - Ranks::one(rank));
        let replies = self.board.held[1 - self.seat.index()];
        let others = |rank| self.likely.count(rank).saturating_sub(hand.count(rank));
        let (mut next_scoop, mut safe_next_scoop, mut scoops_kept) = (0, 0.0f32, 0u8);
        for held in kept.up_to(KING).iter().filter(|&held| gains[usize::from(held)] > 0) {
            let gain = gains[usize::from(held)];
            let survives = chance_of_none(others(held), self.likely.len(), replies);
            next_scoop = next_scoop.max(gain);
            safe_next_scoop = safe_next_scoop.max(survives * f32::from(gain));
            scoops_kept += 1;
        }
        let if_trailed = |reason: u8| if won == 0 { f32::from(reason) } else { 0.0 };
        [
            won.into(),
            f32::from(won > 0),
            threat,
            likely_threat,
            next_scoop.into(),
            safe_next_scoop,
            if_trailed(kept.count(rank).min(1)),
            f32::from(rank == JOKER),
            scoops_kept.into(),
            if_trailed(self.hidden.count(rank).saturating_sub(hand.count(rank))),
            if_trailed(u8::from(rank > TEN)),
            if_trailed(if rank > TEN { 0 } else { rank }) / f32::from(TEN),
        ]
    }

    /// Visits each rank of the hand with the chance of each style, `given` as it is, and of that
    /// style playing the rank.
    pub fn each_play(
        &mut self,
        model: &mut Model,
        hand: Ranks,
        given: ByStyle,
        mut visit: impl FnMut(u8, ByStyle),
    ) {
        let (mut most, mut ties) = (0, 0);
        let (mut odds, mut all_odds) = ([0.0; JOKER as usize + 1], f32::MIN_POSITIVE);
        for rank in hand.iter() {
            let (at, gain) = (usize::from(rank), self.gains[usize::from(rank)]);
            if gain >= most {
                ties = hand.count(rank) + if gain > most { 0 } else { ties };
                most = gain;
            }
            if given[CAREFUL] > 0.0 {
                let reasons = self.reasons(model, hand, rank).into_iter().zip(WEIGHTS);
                let appeal: f32 = reasons.map(|(reason, weight)| reason * weight).sum();
                odds[at] = appeal.clamp(-60.0, 60.0).exp();
                all_odds += odds[at];
            }
        }
        for rank in hand.iter() {
            let share = |among: u8| f32::from(hand.count(rank)) / f32::from(among);
            let greedy = if self.gains[usize::from(rank)] == most { share(ties) } else { 0.0 };
            let careless = 0.5 * (greedy + share(hand.len()));
            let careful = odds[usize::from(rank)] / all_odds;
            visit(
                rank,
                [given[GREEDY] * greedy, given[CARELESS] * careless, given[CAREFUL] * careful],
            );
        }
    }
}
