//! The match record: all that is needed to replay and check a match.

mod shape;

pub use shape::{Author, LoggedEntry, Note, NoteKind, Record};
