//! The commands. [`app`] puts the server together from its settings.

pub mod app;
mod arena;
mod backup;
mod banner;
pub mod config;
mod convert;
mod engine;
mod files;
mod health;
mod loadtest;
mod moderation;
mod operator;
mod privacy;
mod puzzles;
mod ratings;
mod report;
mod rooms;
mod serve;
mod tournaments;
mod verify;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;

use config::Config;

const EXAMPLES: &str = "\
Examples:
  Play on this computer:
    elewenjewe
  Let in the phones on your network:
    elewenjewe --listen 0.0.0.0:8080
  Serve from behind a proxy:
    elewenjewe --public-url https://play.example.org --trusted-proxies 127.0.0.1
  Check a downloaded match:
    elewenjewe verify match.json
  Save everything, even while serving:
    elewenjewe backup club.backup";

const COMPLETION_EXAMPLES: &str = "\
Examples:
  mkdir -p ~/.local/share/bash-completion/completions ~/.config/fish/completions
  elewenjewe completions bash > ~/.local/share/bash-completion/completions/elewenjewe
  elewenjewe completions fish > ~/.config/fish/completions/elewenjewe.fish";

/// Plays and referees Eléwénjewé and Awèlé. With no command, it serves.
#[derive(Parser)]
#[command(name = "elewenjewe", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    pub config: Config,
}

#[derive(Subcommand)]
enum Command {
    /// Serve both games to browsers
    #[command(after_help = EXAMPLES)]
    Serve(Box<Config>),
    /// Replay match records or OGN games and say whether they hold
    Verify(verify::Options),
    /// Write match records or OGN games in another format
    Convert(convert::Options),
    /// Add match records up into a fair-play report
    Report(report::Options),
    /// Play bots against bots
    Arena(arena::Options),
    /// Find and prove puzzles in the bots' play
    Puzzles(puzzles::Options),
    /// Play Awèlé over UCI on standard input and output
    Engine,
    /// Play many matches against a server, and check that it kept every move
    Loadtest(loadtest::Options),
    /// List or close rooms, beside a running server
    #[command(subcommand)]
    Rooms(rooms::Command),
    /// List or close tournaments, beside a running server
    #[command(subcommand)]
    Tournaments(tournaments::Command),
    /// Check and mend the ratings, beside a running server
    #[command(subcommand)]
    Ratings(ratings::Command),
    /// Read players' reports, and rename, ban, take down or erase, beside a running server
    #[command(subcommand, after_help = moderation::EXAMPLES)]
    Moderation(moderation::Command),
    /// Write the whole database to a file, beside a running server
    Backup(backup::Backup),
    /// Fill an empty database from a backup
    Restore(backup::Restore),
    /// Copy the whole database into an empty one, as from SQLite to Postgres
    MoveDatabase(backup::Move),
    /// Succeed only if the server on this machine is ready
    Health(health::Options),
    /// Print completions for a shell
    #[command(after_help = COMPLETION_EXAMPLES)]
    Completions { shell: Shell },
}

/// Ends the program with one line on standard error.
pub type CommandError = Box<dyn std::error::Error + Send + Sync>;

pub fn run() -> ExitCode {
    let arguments = without_empty_variables(Cli::command()).get_matches();
    let Cli { command, config } = Cli::from_arg_matches(&arguments).unwrap_or_else(|it| it.exit());
    let outcome = match command.unwrap_or(Command::Serve(Box::new(config))) {
        Command::Serve(config) => block_on(serve::run(*config)),
        Command::Verify(options) => verify::run(&options),
        Command::Convert(options) => convert::run(&options),
        Command::Report(options) => report::run(&options),
        Command::Arena(options) => arena::run(&options),
        Command::Puzzles(options) => puzzles::run(&options),
        Command::Engine => Ok(engine::converse()),
        Command::Loadtest(options) => loadtest::run(&options),
        Command::Rooms(command) => block_on(rooms::run(command)),
        Command::Tournaments(command) => block_on(tournaments::run(command)),
        Command::Ratings(command) => block_on(ratings::run(command)),
        Command::Moderation(command) => block_on(moderation::run(command)),
        Command::Backup(options) => block_on(options.run()),
        Command::Restore(options) => block_on(options.run()),
        Command::MoveDatabase(options) => block_on(options.run()),
        Command::Health(options) => block_on(health::run(options)),
        Command::Completions { shell } => completions(shell),
    };
    outcome.unwrap_or_else(|failure| {
        eprintln!("elewenjewe: {}", files::one_line(failure));
        ExitCode::FAILURE
    })
}

/// `NAME=` in a file of settings means that it is not set.
fn without_empty_variables(command: clap::Command) -> clap::Command {
    let is_empty = |name| std::env::var_os(name).is_some_and(|value| value.is_empty());
    command.mut_subcommands(without_empty_variables).mut_args(|setting| {
        let variable = setting.get_env().map(ToOwned::to_owned);
        if variable.is_some_and(is_empty) { setting.env(None) } else { setting }
    })
}

fn completions(shell: Shell) -> Result<ExitCode, CommandError> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "elewenjewe", &mut script);
    files::print(&script)?;
    Ok(ExitCode::SUCCESS)
}

fn block_on(
    work: impl Future<Output = Result<ExitCode, CommandError>>,
) -> Result<ExitCode, CommandError> {
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(work);
    // What still runs has had its time to drain.
    runtime.shutdown_background();
    outcome
}
