use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cup, Cups, Ending};
use crate::Seat;

/// What happens in Awèlé. Everyone hears every event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "is", rename_all = "snake_case")]
#[schemars(rename = "AweleEvent")]
pub enum Event {
    /// `seeds` were taken from `cup` and dropped one by one into the following cups, skipping
    /// `cup` itself on every lap. The last fell into `last`.
    Sown { seat: Seat, cup: Cup, seeds: u8, last: Cup },
    /// The sowing captured.
    Captured {
        seat: Seat,
        /// From the cup of the last seed backwards.
        cups: Vec<Cup>,
        /// The 2 or 3 seeds of each of those cups.
        seeds: Vec<u8>,
    },
    /// The sowing would have captured `cups`, the opponent's every seed, so it captured nothing.
    GrandSlam { seat: Seat, cups: Vec<Cup> },
    /// The opponent's row is empty, so `seat` must sow one of `cups`, which reach it.
    MustFeed { seat: Seat, cups: Cups },
    /// `seat` offered to end the game.
    Offered {
        seat: Seat,
        /// South's and North's part of the seeds on the board.
        share: [u8; 2],
        /// Whether it replaced the opponent's offer.
        counter: bool,
    },
    /// `seat` accepted the opponent's offer.
    Accepted { seat: Seat },
    /// `seat` declined the opponent's offer.
    Declined { seat: Seat },
    /// The offer that `seat` made no longer stands, because a move was made.
    Lapsed { seat: Seat },
    /// `seat` gave up.
    Resigned { seat: Seat, reason: Option<String> },
    /// `seat` ran out of time.
    TimedOut { seat: Seat },
    /// The game is over.
    Ended(Ending),
}
