//! Awèlé, tested through the crate's public interface.
#![cfg(test)]

mod arena;
mod bots;
mod coach;
mod endings;
mod lesson;
mod move_counts;
mod offers;
mod properties;
mod search;
mod sowing;
mod table;
mod vectors;
