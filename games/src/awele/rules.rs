use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Position;

/// The options of a game of Awèlé.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(rename = "AweleRules")]
pub struct Rules {
    /// End the game as soon as a player has captured 25 seeds.
    pub stop_at_25: bool,
    /// Where the game starts, if not with four seeds in every cup and South to move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Position>,
}

impl Default for Rules {
    fn default() -> Self {
        Rules { stop_at_25: true, start: None }
    }
}
