//! Awèlé, tested through the crate's public interface.
#![cfg(test)]

mod endings;
mod move_counts;
mod offers;
mod properties;
mod sowing;
mod table;
mod vectors;
