//! The Rust side of the peers that `scripts/bench` compares the server with. Loopback only.

mod board;
mod drive;
mod serve;

use clap::Parser;
use tokio::runtime::{Builder, Runtime};
use tokio::task::LocalSet;

type Fallible<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[derive(Parser)]
enum Command {
    /// The least that axum needs to referee Awèlé
    Serve(serve::Options),
    /// Plays against a peer in its own protocol, and prints the figures as JSON
    Drive(drive::Plan),
}

fn main() -> Fallible {
    match Command::parse() {
        Command::Serve(options) => Runtime::new()?.block_on(serve::run(options)),
        Command::Drive(plan) => {
            let runtime = Builder::new_current_thread().enable_all().build()?;
            LocalSet::new().block_on(&runtime, drive::run(plan))
        }
    }
}
