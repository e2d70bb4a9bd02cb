//! `elewenjewe engine`: the Awèlé expert over UCI, as Oware programs speak it.

mod info;
mod request;
mod session;

pub use session::converse;
