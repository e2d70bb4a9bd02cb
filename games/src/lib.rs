//! The rules and bots of every game: pure, with no I/O, clock, thread or ambient randomness.

#[cfg(target_arch = "wasm32")]
extern crate small_serde as serde;

mod any;
pub mod arena;
pub mod awele;
mod bot;
pub mod coach;
pub mod elewenjewe;
mod entry;
#[cfg(target_arch = "wasm32")]
pub mod fetched;
mod game;
mod incident;
mod knowledge;
pub mod lesson;
mod outcome;
pub mod practice;
pub mod puzzle;
pub mod registry;
mod seat;

pub use any::ViewChanges;
pub use bot::{Level, LevelError, Situation, Thinking};
pub use coach::Coach;
pub use entry::{ActionKind, Awaiting, Concession, Entry, OpenPlay, Told};
pub use game::{Data, Game, Preset, SetupError, TieBreak};
pub use incident::{Incident, IncidentKind};
pub use knowledge::Knowledge;
pub use lesson::Lessons;
pub use outcome::{Eliminated, Outcome, ScoreLimits, Scorecard};
pub use practice::Practice;
pub use seat::{Seat, Viewer};
