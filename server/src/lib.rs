//! Rooms, storage, HTTP and WebSocket. This library is internal: it exists for the binary and its
//! tests.

pub mod app;
pub mod commands;
pub mod config;
pub mod entropy;
pub mod http;
pub mod loadtest;
pub mod metrics;
mod open_files;
pub mod room;
pub mod rooms;
pub mod store;
pub mod time;
pub mod tournaments;
pub mod upkeep;
pub mod workers;
