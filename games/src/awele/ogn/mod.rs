//! OGN, the exchange format of Oware programs.
//!
//! ```
//! use games::awele::ogn;
//!
//! let mut games = ogn::parse("[South \"Ada\"] 1. F f 2. B");
//! let (transcript, _outcome) = games.next().ok_or("no game")?.judge()?;
//! assert_eq!((transcript.players[0].as_str(), transcript.log.len()), ("Ada", 3));
//! assert!(transcript.write()?.ends_with("1. F f 2. B\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod movetext;
mod parse;
mod playstrategy;
mod read;
mod remark;
mod result;
mod study;
mod token;
mod tree;
mod variant;
mod write;
mod written;

use std::collections::BTreeMap;

pub use error::{GameError, Mistake, SyntaxError};
pub use parse::parse;
pub use remark::Remark;
pub use study::Study;
pub use tree::{Branch, Tree};
pub use written::Written;

use super::{Action, Cup, Rules, side_name};
use crate::{Entry, Seat};

const VARIANT: &str = "Oware Abapa";
/// Every game has these, in this order.
const FIRST_TAGS: [&str; 8] =
    ["Variant", "Event", "Site", "Date", "Round", "South", "North", "Result"];
/// Our own tag, with the value `no`, for a game that plays on past 25.
const STOP_AT_25: &str = "StopAt25";
/// Says how the players ended a game, which its moves and `Result` cannot.
const TERMINATION: &str = "Termination";
/// Our own tag, which says why `Result` is not what was played.
pub const RULING: &str = "Ruling";
/// Beside a `Ruling`: the seeds with which the game itself ended, if it did.
pub const PLAYED_RESULT: &str = "PlayedResult";

/// A game in the referee's terms, with all else that its OGN holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Transcript {
    pub rules: Rules,
    /// South and North. Empty where unknown.
    pub players: [String; 2],
    pub log: Vec<Entry<Action>>,
    /// The tags that say what the other fields do not. `Result` is among them only where it is not
    /// what the log gives.
    pub tags: BTreeMap<String, String>,
    /// Legal moves that were made after the game had ended by our rules.
    pub played_on: Vec<Cup>,
    /// What the reader had to choose or assume.
    pub remarks: Vec<Remark>,
    /// The moves with their comments and variations, if there are any. It is not written unless its
    /// main line is the game's.
    pub annotated: Option<Tree>,
}

/// The `Termination` for an action that ends the game.
fn termination(seat: Seat, action: &Action) -> Option<String> {
    let how = match action {
        Action::Accept => "accepted a split",
        Action::Resign { .. } => "resigned",
        Action::Timeout => "ran out of time",
        Action::Sow { .. } | Action::Offer { .. } | Action::Decline => return None,
    };
    Some(format!("{} {how}", side_name(seat)))
}
