//! Eléwénjewé, tested through the crate's public interface.
#![cfg(test)]

mod accusing;
mod bots;
mod coach;
mod dealing;
mod ending;
mod esun;
mod expert;
mod jokers;
mod lesson;
mod penalties;
mod practice;
mod properties;
mod review;
mod scooping;
mod secrecy;
mod table;
mod vectors;
mod verdicts;
