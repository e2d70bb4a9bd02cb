//! The games and the room for the browser. It decides nothing itself: each kind of request reads
//! its JSON, calls the code that the server calls, and answers in JSON.

#[cfg(target_arch = "wasm32")]
extern crate small_serde as serde;

#[cfg(target_arch = "wasm32")]
mod browser;
mod context;
mod requests;
mod table;

pub use context::{Context, Host};
pub use requests::{Unanswered, answer};
