use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Cup;

/// What a seat does in Awèlé.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "do", rename_all = "snake_case")]
#[schemars(rename = "AweleAction")]
pub enum Action {
    /// Sows the seeds of one of the mover's own cups.
    Sow { cup: Cup },
    /// Offers to end the game, on either player's turn. It replaces an offer that stands.
    Offer {
        /// South's and North's part of the seeds on the board.
        share: [u8; 2],
    },
    /// Accepts the opponent's offer, which ends the game.
    Accept,
    /// Declines the opponent's offer.
    Decline,
    /// Gives up, and so loses whatever the score.
    Resign {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reason: Option<String>,
    },
    /// The player to move ran out of time. Only the server makes this entry.
    Timeout,
}
