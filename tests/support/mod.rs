//! Servers, databases and scripted players for the tests.

mod client;
mod database;
mod load;
#[cfg(unix)]
mod postgres;
mod process;
mod proxy;
mod server;
mod site;

use std::io::Write;
use std::sync::Mutex;
use std::time::Duration;

pub use client::{Client, play_out, settle};
pub use database::Database;
pub use load::Load;
#[cfg(unix)]
pub use postgres::OwnPostgres;
pub use process::{Process, command};
pub use proxy::{Flow, Proxy};
pub use server::{Server, endless_pauses};
pub use site::{Site, secret};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Says once that this machine lacks what some tests need. Under `scripts/test` that is a failure.
pub fn left_out(what: &'static str) {
    static SAID: Mutex<Vec<&str>> = Mutex::new(Vec::new());
    assert!(std::env::var_os("TEST_POSTGRES_BIN").is_none(), "cannot run {what}");
    let mut said = SAID.lock().unwrap();
    if !said.contains(&what) {
        said.push(what);
        // Past the test runner's capture, which would hide it.
        writeln!(std::io::stderr(), "\nLeft out: {what}. scripts/test runs everything.").unwrap();
    }
}

/// Polls until the condition holds.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let waited = tokio::time::timeout(PATIENCE, async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    });
    waited.await.unwrap_or_else(|_| panic!("waited in vain until {what}"));
}
