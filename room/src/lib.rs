//! A room as a state machine: inputs and the time go in, [`Effects`] come out.
//!
//! It does no I/O and reads no clock, so a seeded simulation runs the same code as the server.
//! [`Room`] only routes between three parts, each of which keeps its fields to itself: the roster
//! (who is here), the match (what is played) and the broadcaster (who has been sent what).

#[cfg(target_arch = "wasm32")]
extern crate small_serde as serde;

mod admission;
mod bots;
mod broadcaster;
mod chat;
mod commands;
mod context;
mod effects;
mod entropy;
mod facts;
mod input;
mod journal;
mod listing;
mod matches;
mod new_room;
mod policy;
mod referee;
mod requests;
mod restore;
mod room;
mod roster;
mod sleep;
mod slow;
mod stored;
mod time;
mod timekeeper;

pub use bots::{BotReply, BotRequest};
pub use chat::CHAT_LINES;
pub use context::{RoomContext, Signer, Timing, Unsigned};
pub use effects::{Commit, Effects, FinishedMatch, FinishedSeat, Frame, MatchStart, Output, Row};
pub use entropy::Entropy;
pub use facts::{Notice, NoticeKind};
pub use input::{ConnId, Input, Order, Reply, Status};
pub use listing::{ListedTable, Onlooker, TableSummary};
pub use new_room::{Entrant, NewRoom};
pub use restore::{RestoreError, StoredRoom};
pub use room::Room;
pub use sleep::{LONGEST_WATCH_MS, Summary};
pub use stored::JOURNAL_FORMAT;
pub use time::Now;
