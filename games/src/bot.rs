use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Game, Seat};

/// How well a bot plays, weakest first.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Beginner,
    Greedy,
    Club,
    Expert,
}

impl Level {
    pub const ALL: [Level; 4] = [Level::Beginner, Level::Greedy, Level::Club, Level::Expert];

    pub fn name(self) -> &'static str {
        match self {
            Level::Beginner => "beginner",
            Level::Greedy => "greedy",
            Level::Club => "club",
            Level::Expert => "expert",
        }
    }
}

impl std::str::FromStr for Level {
    type Err = String;

    fn from_str(name: &str) -> Result<Level, String> {
        let known = || format!("the bots are {}", Level::ALL.map(Level::name).join(", "));
        Level::ALL.into_iter().find(|level| level.name() == name.trim()).ok_or_else(known)
    }
}

/// All that a bot is given: what its seat has been shown.
pub struct Situation<'a, G: Game> {
    pub rules: &'a G::Rules,
    pub seat: Seat,
    pub view: &'a G::View,
    /// Every event that the seat has heard since the match began, oldest first.
    pub events: &'a [G::Event],
}

/// How a bot is to think.
#[derive(Clone, Copy)]
pub struct Thinking<'a> {
    pub level: Level,
    /// May make illegal plays, so that people can practise accusing.
    pub tricky: bool,
    pub seed: u64,
    /// Polled during a search; the bot answers soon after it turns true.
    pub out_of_time: &'a dyn Fn() -> bool,
}
