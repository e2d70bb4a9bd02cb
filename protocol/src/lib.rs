//! Wire messages, API bodies and the match record: the one source of types.

pub mod api;
mod ids;
mod json;
mod problem;
pub mod record;
pub mod schema;
mod settings;
pub mod socket;
mod text;

pub use ids::{CommandId, MatchId, MemberId, PlayerKey, RoomCode, Secret};
pub use json::Json;
pub use problem::{Code, Problem};
pub use settings::{Clock, Settings};
pub use text::{ChatText, Name};
