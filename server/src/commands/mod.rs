//! The command line.

mod arena;
mod convert;
mod engine;
mod files;
mod serve;
mod verify;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::config::Config;

/// Plays and referees Eléwénjewé and Awèlé. With no command, it serves.
#[derive(Parser)]
#[command(name = "elewenjewe", version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    pub config: Config,
}

#[derive(Subcommand)]
enum Command {
    /// Serve both games to browsers
    Serve(Box<Config>),
    /// Replay match records or OGN games and say whether they hold
    Verify(verify::Options),
    /// Write match records or OGN games in another format
    Convert(convert::Options),
    /// Play bots against bots
    Arena(arena::Options),
    /// Play Awèlé over UCI on standard input and output
    Engine,
}

/// Ends the program with one line on standard error.
pub type Failure = Box<dyn std::error::Error + Send + Sync>;

pub fn run() -> ExitCode {
    let Cli { command, config } = Cli::parse();
    let outcome = match command.unwrap_or(Command::Serve(Box::new(config))) {
        Command::Serve(config) => block_on(serve::run(*config)),
        Command::Verify(options) => verify::run(&options),
        Command::Convert(options) => convert::run(&options),
        Command::Arena(options) => arena::run(&options),
        Command::Engine => Ok(engine::converse()),
    };
    outcome.unwrap_or_else(|failure| {
        eprintln!("elewenjewe: {failure}");
        ExitCode::FAILURE
    })
}

fn block_on(work: impl Future<Output = Result<ExitCode, Failure>>) -> Result<ExitCode, Failure> {
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(work);
    // What still runs has had its time to drain.
    runtime.shutdown_background();
    outcome
}
