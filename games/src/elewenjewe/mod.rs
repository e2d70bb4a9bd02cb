//! Eléwénjewé, the Yorùbá fishing game for two to six players.
//!
//! ```
//! use games::elewenjewe::{Action, Elewenjewe, Rules};
//! use games::{Entry, Game, Seat, Viewer};
//!
//! let mut game = Elewenjewe::new(Rules::learner(), 2)?;
//! game.apply(&Entry::referee(Action::Shuffle { seed: "0".repeat(64) }))?;
//! game.apply(&Entry::by(Seat(0), Action::Cut { text: String::new() }))?;
//! game.apply(&Entry::by(Seat(0), Action::scoop("JS".parse()?, "JD".parse()?)))?;
//! assert_eq!(game.view(Viewer::Spectator).scooped, [2, 0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod bots;
mod card;
mod cards;
mod deal;
mod event;
mod game;
mod judge;
mod lesson;
mod offence;
mod penalty;
mod play;
mod puzzle;
mod random;
mod ranks;
mod refusal;
mod review;
mod round;
mod rules;
mod scoops;
mod shuffle;
mod verdict;
mod view;

pub use action::Action;
pub use bots::training;
pub use card::{Card, CardError};
pub use cards::Cards;
pub use event::{Event, RoundSummary};
pub use game::{Details, Elewenjewe};
pub use judge::{judge_build, judge_scoop};
pub use offence::{Fault, Judged, Offence};
pub use random::{random_action, random_entry};
pub use refusal::Refusal;
pub use review::{PlayReview, Review};
pub use round::{Arrangement, Pile};
pub use rules::{Direction, ExtraRounds, LastCards, Penalty, Referee, Remainder, Rules};
pub use scoops::{every_scoop, largest_scoop};
pub use verdict::{PlayKind, Reason, Verdict};
pub use view::{Phase, Picture, View};
