//! serde with other derives, for the browser's engine. A crate that is compiled to WebAssembly takes
//! it under serde's name, so its types and their attributes stay as they are.
//!
//! serde's own derives are fast and suit any format, but they write a parser for each type and each
//! source that it is read from. These know only JSON, and make one call for each field.

pub mod read;
pub mod write;

pub use serde::*;
pub use small_serde_derive::{Deserialize, Serialize};
