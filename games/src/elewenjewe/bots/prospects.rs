//! What a table is worth to hands that are still unknown.

use super::model::{Board, Gains, Model};
use crate::Seat;
use crate::elewenjewe::LastCards;
use crate::elewenjewe::card::{JOKER, KING, TEN};
use crate::elewenjewe::ranks::Ranks;

/// A number for each feature of a table.
pub(super) type Weights = [f32; 11];

// Least-squares fits to the expert's own rounds against greedy bots, with one, two, and three or
// more deals to come.
const LEADER_OF_TWO: [Weights; 3] = [
    [0.62, -0.90, 1.21, -0.25, -0.31, -0.54, -0.66, -0.67, -0.52, 0.77, -0.27],
    [0.83, 0.08, 0.68, -0.29, -0.23, -0.23, -0.26, -0.02, -0.70, -0.01, -0.01],
    [0.59, -0.40, 0.83, -0.05, -0.13, -0.10, -0.13, 0.02, -0.44, -0.05, -0.10],
];
const DEALER_OF_TWO: [Weights; 3] = [
    [-0.94, 0.03, -1.28, 0.49, 0.50, 0.59, 0.05, 0.96, 0.12, -0.51, 0.20],
    [-0.56, -0.23, -0.88, 0.14, 0.11, 0.23, 0.02, 0.30, 0.74, -0.46, -0.09],
    [-0.86, 0.29, -0.67, 0.24, 0.21, 0.12, 0.07, 0.57, 0.56, -0.56, 0.06],
];
const LEADER: [Weights; 3] = [
    [0.65, -0.12, 0.73, -0.11, -0.19, -0.25, -0.11, -0.04, -0.10, 0.27, 0.03],
    [0.93, -0.24, -0.09, 0.16, 0.02, -0.04, -0.11, -0.24, -0.14, 0.05, -0.08],
    [0.93, -0.18, 0.39, -0.08, -0.07, -0.17, -0.17, 0.19, -0.13, 0.23, -0.10],
];
const MIDDLE: [Weights; 3] = [
    [-0.27, 0.29, -0.18, -0.01, 0.04, 0.06, 0.01, -0.27, -0.20, 0.19, 0.09],
    [-0.37, 0.76, -0.11, -0.03, -0.02, 0.06, -0.01, -0.18, -0.37, 0.04, 0.05],
    [-0.03, 0.52, -0.73, 0.04, 0.08, 0.06, 0.02, -0.27, -0.24, 0.26, 0.05],
];
const DEALER: [Weights; 3] = [
    [-0.74, 0.01, 0.08, 0.09, 0.04, 0.14, -0.01, 0.07, 0.52, -0.43, -0.01],
    [-0.33, -0.33, -0.16, -0.05, 0.00, 0.11, -0.03, 0.16, 0.23, 0.21, 0.02],
    [-0.59, -0.05, 0.22, -0.20, -0.05, -0.11, 0.02, 0.43, 0.16, -0.18, -0.02],
];

/// The chance that `held` cards out of `among` miss all of the `wanted` ones.
pub(super) fn chance_of_none(wanted: u8, among: u8, held: u8) -> f32 {
    let (mut missing, mut all) = (1.0, 1.0);
    for drawn in 0..held.min(among) {
        missing *= f32::from((among - wanted).saturating_sub(drawn));
        all *= f32::from(among - drawn);
    }
    missing / all
}

/// What a hand drawn from the unseen cards can do on a table.
pub(super) struct Threat {
    /// The cards that its best scoop can be expected to win.
    pub best: f32,
    /// The chance that it can scoop at all.
    any: f32,
    /// What one of its cards wins on average.
    each: f32,
}

impl Threat {
    pub fn new(gains: &Gains, unseen: Ranks, held: u8) -> Threat {
        let (mut winning, mut levels, mut sum) = ([0u8; 64], 0u64, 0u16);
        for rank in 1..=JOKER {
            let (gain, count) = (gains[usize::from(rank)] % 64, unseen.count(rank));
            winning[usize::from(gain)] += count;
            levels |= u64::from(count > 0) << gain;
            sum += u16::from(gain) * u16::from(count);
        }
        let among = unseen.len();
        let (mut best, mut any, mut wanted) = (0.0, 0.0, 0);
        while levels > 1 {
            let gain = levels.ilog2();
            levels ^= 1 << gain;
            wanted += winning[gain as usize];
            let at_least = 1.0 - chance_of_none(wanted, among, held);
            best += gain as f32 * (at_least - any);
            any = at_least;
        }
        Threat { best, any, each: f32::from(sum) / f32::from(among.max(1)) }
    }
}

impl Model {
    /// What describes the table between two deals, in the order of the weights.
    pub fn features(&mut self, board: &Board, unseen: Ranks) -> Weights {
        let held = self.rules.deal_size(self.stock, self.seats);
        let threat = Threat::new(&self.gains(board), unseen, held);
        let (table, out) = (board.table, self.cards_out(board));
        let [low, middle, high] = [3, 7, TEN].map(|rank| table.up_to(rank).len());
        let (mut live, mut dead, mut odd) = (0, 0, 0);
        for rank in TEN + 1..=KING {
            let (lying, to_come) = (table.count(rank), unseen.count(rank));
            *(if to_come > 0 { &mut live } else { &mut dead }) += lying;
            odd += (lying + to_come) % 2;
        }
        [
            threat.best,
            threat.any,
            threat.each,
            low.into(),
            (middle - low).into(),
            (high - middle).into(),
            live.into(),
            dead.into(),
            odd.into(),
            (out == 0).into(),
            (out * unseen.count(JOKER)).into(),
        ]
    }

    /// What each feature adds to this seat's lead over the rest of the round.
    pub fn weights(&self, seat: Seat) -> Weights {
        let leads = seat.0 == (self.dealer.0 + 1) % self.seats;
        let by_stage = match (self.seats, leads, seat == self.dealer) {
            (2, true, _) => LEADER_OF_TWO,
            (2, false, _) => DEALER_OF_TWO,
            (_, true, _) => LEADER,
            (_, _, false) => MIDDLE,
            _ => DEALER,
        };
        let swept = self.rules.last_cards == LastCards::LastPlayer;
        by_stage[if swept { usize::from(self.deals_to_come.clamp(1, 3)) - 1 } else { 2 }]
    }
}
