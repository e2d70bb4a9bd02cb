//! Awèlé, tested through the crate's public interface.
#![cfg(test)]

mod analysis;
mod arena;
mod bots;
mod coach;
mod endings;
mod lesson;
mod move_counts;
mod offers;
mod practice;
mod properties;
mod search;
mod sowing;
mod study;
mod table;
mod vectors;
