//! Servers, databases and scripted players for the tests.

mod client;
mod database;
mod process;
mod server;
mod site;

use std::time::Duration;

pub use client::{Client, play_out, settle};
pub use database::Database;
pub use process::{Process, command};
pub use server::Server;
pub use site::{Site, secret};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Polls until the condition holds.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let waited = tokio::time::timeout(PATIENCE, async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    });
    waited.await.unwrap_or_else(|_| panic!("waited in vain until {what}"));
}
