//! Wire messages and API bodies.

#[cfg(target_arch = "wasm32")]
extern crate small_serde as serde;

pub mod api;
mod conclusion;
mod ids;
mod json;
mod notes;
mod officials;
mod problem;
mod recovery_code;
mod settings;
pub mod socket;
mod text;
pub mod topics;

pub use conclusion::{Conclusion, CountedResult, Forfeit, ForfeitCause, How};
pub use ids::{
    ClubId, CommandId, DeviceKey, MatchId, MemberId, PlayerKey, RoomCode, Secret, TournamentId,
};
pub use json::Json;
pub use notes::{Author, Note, NoteKind};
pub use problem::{Code, FileCause, FileProblem, Problem};
pub use recovery_code::RecoveryCode;
pub use settings::{Aids, Clock, Settings};
pub use text::{ChatText, ClubName, Name};
