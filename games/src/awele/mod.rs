//! Awèlé (Oware), the sowing game, by the Abapa rules.
//!
//! ```
//! use games::awele::{Action, Awele, Rules};
//! use games::{Entry, Game, Seat, Viewer};
//!
//! let mut game = Awele::new(Rules::default(), 2)?;
//! game.apply(&Entry::by(Seat(0), Action::Sow { cup: 'F'.try_into()? }))?;
//! assert_eq!(game.view(Viewer::Spectator).cups, [4, 4, 4, 4, 4, 0, 5, 5, 5, 5, 4, 4]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod board;
pub mod bot;
mod cup;
mod ending;
mod event;
mod game;
mod lesson;
mod notation;
pub mod ogn;
mod position;
mod puzzles;
mod random;
mod referee;
mod refusal;
mod rules;
mod view;

pub use action::Action;
pub use cup::{Cup, CupError, Cups};
pub use ending::{Details, End, Ending};
pub use event::Event;
pub use notation::{Move, MoveError};
pub use position::{FenError, Position};
pub use random::{random_action, random_move};
pub use referee::Awele;
pub use refusal::Refusal;
pub use rules::Rules;
pub use view::{Offer, Picture, Review, View};

use crate::Seat;

/// Owns `A`–`F` and moves first.
pub const SOUTH: Seat = Seat(0);
/// Owns `a`–`f`.
pub const NORTH: Seat = Seat(1);

/// How many seeds the game is played with.
pub const SEEDS: u8 = 48;
/// Whoever has captured this many cannot be caught.
pub const MAJORITY: u8 = SEEDS / 2 + 1;

pub fn opponent(seat: Seat) -> Seat {
    if seat == SOUTH { NORTH } else { SOUTH }
}

pub fn side_name(seat: Seat) -> &'static str {
    if seat == SOUTH { "South" } else { "North" }
}
