//! The rules and bots of every game: pure, with no I/O, clock or ambient randomness.

pub mod awele;
mod bot;
pub mod elewenjewe;
mod entry;
mod game;
mod outcome;
mod seat;

pub use bot::{Level, Situation, Thinking};
pub use entry::{ActionKind, Awaiting, Entry, OpenPlay, Told};
pub use game::{Data, Game, Preset, SetupError, TieBreak};
pub use outcome::{Outcome, Scorecard};
pub use seat::{Seat, Viewer};
