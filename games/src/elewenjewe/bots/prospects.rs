//! Describes the table between two deals to the network.

use super::model::{Board, MAX_SEATS, Model};
use super::threat::Threat;
use crate::Seat;
use crate::elewenjewe::LastCards;
use crate::elewenjewe::card::{JOKER, KING, TEN};
use crate::elewenjewe::ranks::Ranks;
use crate::elewenjewe::rules::HAND_SIZE;

/// None to four cards of a rank.
const COUNTS: usize = 5;
/// The ten numbers, the pictures, which all behave alike, and the joker.
const KINDS: usize = 12;
/// Greater gains look like the greatest of these.
const GAINS: usize = 8;
const STAGES: usize = 6;
/// The leader and the dealer of two players; the leader, a middle seat and the dealer of more.
const PLACES: usize = 5;

// Where each family of facts begins.
const BY_KIND_LYING_UNSEEN: usize = 0;
const BY_GAIN_UNSEEN: usize = BY_KIND_LYING_UNSEEN + KINDS * COUNTS * COUNTS;
const BY_SEATS: usize = BY_GAIN_UNSEEN + GAINS * COUNTS;
const BY_YORUBA_ESUN: usize = BY_SEATS + MAX_SEATS + 1;
const BY_SWEEP_DEAL_SIZE: usize = BY_YORUBA_ESUN + 4;

/// How many facts there are to choose from.
pub const FACTS: usize = BY_SWEEP_DEAL_SIZE + 2 * COUNTS;
/// How many are true of any one table: two for each rank, and three about the match.
pub const TRUE_FACTS: usize = 2 * JOKER as usize + 3;
pub const MEASURES: usize = 6;
pub const OUTPUTS: usize = PLACES * STAGES;

/// A table, as the network is told of it.
#[derive(Clone, Copy)]
pub struct Inputs {
    pub facts: [u16; TRUE_FACTS],
    pub measures: [f32; MEASURES],
    /// The output for this place at the table and this stage of the round.
    pub output: u8,
}

impl Model {
    /// For a board with empty hands and a deal still to come.
    pub fn inputs(&mut self, board: &Board, seat: Seat, unseen: Ranks) -> Inputs {
        let (rules, gains) = (self.rules, self.gains(board));
        let held = rules.deal_size(self.stock, self.seats);
        let mut facts = [0; TRUE_FACTS];
        for (index, rank) in (1..=JOKER).enumerate() {
            let kind = usize::from(if rank > KING { TEN + 1 } else { (rank - 1).min(TEN) });
            let [lying, to_come] = [board.table, unseen].map(|it| usize::from(it.count(rank)));
            let gain = usize::from(gains[usize::from(rank)]).min(GAINS - 1);
            facts[2 * index] = BY_KIND_LYING_UNSEEN + (kind * COUNTS + lying) * COUNTS + to_come;
            facts[2 * index + 1] = BY_GAIN_UNSEEN + gain * COUNTS + to_come;
        }
        let swept = rules.last_cards == LastCards::LastPlayer;
        facts[TRUE_FACTS - 3..].copy_from_slice(&[
            BY_SEATS + usize::from(self.seats),
            BY_YORUBA_ESUN + 2 * usize::from(rules.yoruba) + usize::from(rules.esun),
            BY_SWEEP_DEAL_SIZE + COUNTS * usize::from(swept) + usize::from(held),
        ]);

        let Threat { best, any, each } = Threat::new(&gains, unseen, held);
        let out = f32::from(self.cards_out(board)) / f32::from(HAND_SIZE);
        let for_a_joker = out * f32::from(unseen.count(JOKER));
        Inputs {
            facts: facts.map(|fact| fact as u16),
            measures: [best, any, each, out, for_a_joker, 1.0],
            output: self.output(seat) as u8,
        }
    }

    fn output(&self, seat: Seat) -> usize {
        let leads = seat.0 == (self.dealer.0 + 1) % self.seats;
        let place = match (self.seats, leads, seat == self.dealer) {
            (2, true, _) => 0,
            (2, false, _) => 1,
            (_, true, _) => 2,
            (_, _, false) => 3,
            _ => 4,
        };
        place * STAGES + usize::from(self.deals_to_come).clamp(1, STAGES) - 1
    }
}
