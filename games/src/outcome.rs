use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Seat;

/// The `result` of a match record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Outcome<D> {
    /// By seat.
    pub scores: Vec<i32>,
    /// The winning seat, or several in a tie.
    pub winners: Vec<Seat>,
    #[serde(flatten)]
    pub details: D,
}

/// What score tables, series and tournaments need from a finished match of any game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scorecard {
    /// By seat.
    pub scores: Vec<i32>,
    pub winners: Vec<Seat>,
    /// Each round's scores by seat. A game without rounds has one.
    pub rounds: Vec<Vec<i32>>,
    /// The log entry, the offender and the offence's name, in the order of judging.
    pub offences: Vec<(usize, Seat, &'static str)>,
    /// Seats that are placed last whatever they scored, the first to give up first.
    pub resigned: Vec<Seat>,
    /// Every seat in the order drawn by lot, luckiest first; empty where the game has no lots.
    pub lots: Vec<Seat>,
}
