use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{Game, Knowledge, Seat};

/// How well a bot plays, weakest first. Each game offers some of these.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Level {
    Beginner,
    Novice,
    Apprentice,
    Greedy,
    Casual,
    Keen,
    Careful,
    Steady,
    Regular,
    Shrewd,
    Club,
    Skilled,
    Seasoned,
    Veteran,
    Champion,
    Expert,
}

impl Level {
    pub const ALL: &[Level] = Level::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The nearest level that version 1 knows and that every game with this one offers.
    pub fn in_version_1(self) -> Level {
        match self {
            Level::Greedy => Level::Greedy,
            _ if self <= Level::Keen => Level::Beginner,
            _ if self <= Level::Seasoned => Level::Club,
            _ => Level::Expert,
        }
    }
}

impl std::str::FromStr for Level {
    type Err = LevelError;

    fn from_str(name: &str) -> Result<Level, LevelError> {
        Level::ALL.iter().copied().find(|level| level.name() == name.trim()).ok_or(LevelError)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the bots are {}", Level::ALL.iter().map(|level| level.name()).collect::<Vec<_>>().join(", "))]
pub struct LevelError;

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
    pub knowledge: &'a Knowledge,
}
