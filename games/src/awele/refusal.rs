use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Cup;

/// Why an Awèlé action was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[schemars(rename = "AweleRefusal")]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The entry is not South's or North's.
    #[error("only South (seat 0) and North (seat 1) may act")]
    NoSuchSeat,
    /// The other player is to move.
    #[error("it is the other player's turn")]
    NotYourTurn,
    /// The cup is in the opponent's row.
    #[error("cup {cup} is in the opponent's row")]
    NotYourCup { cup: Cup },
    /// The cup has no seeds to sow.
    #[error("cup {cup} is empty")]
    EmptyCup { cup: Cup },
    /// The opponent's row is empty and this cup does not reach it.
    #[error("the opponent has no seeds and must be fed, but cup {cup} does not reach their row")]
    MustFeed { cup: Cup },
    /// The two parts of an offer must add up to the `seeds` on the board.
    #[error("an offer must share out the {seeds} seeds on the board")]
    WrongShare { seeds: u8 },
    /// A player makes at most one offer between two moves.
    #[error("a player makes at most one offer between two moves")]
    AlreadyOffered,
    /// No offer of the opponent's stands.
    #[error("there is no offer from the opponent to answer")]
    NoOffer,
}
