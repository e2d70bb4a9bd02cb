//! `elewenjewe loadtest`

use std::io::stdin;
use std::process::ExitCode;
use std::sync::Arc;

use loadtest::{Phase, Plan, Progress};
use protocol::Json;
use tokio::runtime::Builder;
use tokio::task::spawn_blocking;

use super::CommandError;
use super::files::print;
use crate::memory::{CROWDED, use_huge_pages};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    plan: Plan,
    /// How many threads generate the load
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    /// Print the results as one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<ExitCode, CommandError> {
    use_huge_pages(options.plan.rooms as usize >= CROWDED);
    let runtime = match options.threads {
        1 => Builder::new_current_thread().enable_all().build(),
        threads => Builder::new_multi_thread().worker_threads(threads.into()).enable_all().build(),
    }?;
    let progress = Arc::new(Progress::default());
    runtime.spawn(announce(progress.clone(), options.plan.wait));
    let report = runtime.block_on(loadtest::run(options.plan.clone(), progress))?;
    let text = match options.json {
        true => format!("{}\n", Json::of(&report).text()),
        false => report.to_string(),
    };
    print(text.as_bytes())?;
    Ok(if report.is_clean() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// On standard error, so that a script can sample the server at both ends of the measurement.
async fn announce(progress: Arc<Progress>, waits: bool) {
    if waits {
        progress.reached(Phase::Seated).await;
        eprintln!("seated");
        let _ = spawn_blocking(|| stdin().lines().next()).await;
        progress.begin.notify_one();
    }
    for (phase, word) in [(Phase::Measuring, "measuring"), (Phase::Measured, "measured")] {
        progress.reached(phase).await;
        eprintln!("{word}");
    }
}
