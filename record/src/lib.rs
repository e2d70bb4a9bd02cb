//! The match record: all that is needed to replay and check a match. See `docs/records.md`.

#[cfg(target_arch = "wasm32")]
extern crate small_serde as serde;

mod api;
mod counted;
mod error;
mod export;
mod frames;
mod json;
mod listing;
mod ogn;
mod read;
mod replay;
mod script;
mod seal;
mod shape;
mod sheet;
mod signature;
mod spreadsheets;
mod text;
mod unique_keys;
mod verify;

pub use api::{Frame, FrameChanges, OpenedFile, Replay, SeatChanges, Sight, SignatureCheck};
pub use error::RecordError;
pub use export::{Format, export, export_all};
pub use frames::FrameForm;
pub use listing::{MatchInFile, ResultInFile};
pub use ogn::document as from_ogn;
pub use read::{MAX_FILE_BYTES, ReadError, RecordFile, read};
pub use replay::Step;
pub use script::Script;
pub use seal::{Seal, forget_name};
pub use shape::{LoggedEntry, Record};
pub use sheet::{Cell, Separator, Sheet};
pub use signature::{KeyError, SignatureError, check, parse_key, sign};
pub use text::{read_text, without_byte_order_mark};
pub use verify::{Cut, Cutter, Signed, Verified, verify};
