//! Plays real matches against a server as browsers do, and then checks that it kept every move.

mod audit;
mod follow;
mod frames;
mod party;
mod player;
mod report;
mod site;
mod socket;

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use clap::{Parser, value_parser};
use games::registry::GameKind;
use games::{Level, with_game};
use parking_lot::Mutex;
use protocol::{Problem, Settings};
use tokio::sync::{Notify, Semaphore, mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

pub use report::Report;

use follow::Follow;
use report::Tally;
use site::Site;

const SET_UP_AT_ONCE: usize = 64;
/// How long a table may take to be set up or to finish, and a record to be read.
const STEP_TIMEOUT: Duration = Duration::from_secs(60);
/// Lets an observer sample the server before the tables break up.
const COOL_DOWN: Duration = Duration::from_millis(250);

#[derive(Clone, Debug, Parser)]
pub struct Plan {
    /// The server, as http://HOST:PORT. With several, a table's players are spread over them
    #[arg(long = "url", value_name = "URL", required = true, num_args = 1..)]
    #[arg(value_parser = site::authority)]
    pub hosts: Vec<String>,
    /// elewenjewe or awele
    #[arg(long, default_value = "elewenjewe")]
    pub game: GameKind,
    /// How many tables play at once
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub rooms: u32,
    /// How long to measure
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    pub seconds: u32,
    /// Moves a second over all tables; 0 keeps them seated and idle [default: flat out]
    #[arg(long)]
    pub rate: Option<u32>,
    /// At each table
    #[arg(long, default_value_t = 2)]
    pub players: u8,
    /// A bot of this level takes one seat of each table. Latencies then include its turns
    #[arg(long, value_name = "LEVEL")]
    pub bot: Option<Level>,
    /// Watching the first table
    #[arg(long, default_value_t = 0)]
    pub spectators: u32,
    /// How long to play before measuring
    #[arg(long, value_name = "SECONDS", default_value_t = 1)]
    pub warm_up: u32,
    /// Once the tables are seated, say so and wait for a line of input, to begin with other runs
    #[arg(long)]
    pub wait: bool,
    /// The rules to play by [default: the game's own]
    #[arg(long)]
    pub preset: Option<String>,
}

impl Plan {
    /// The players of a table who need a socket.
    fn people(&self) -> u8 {
        self.players - u8::from(self.bot.is_some())
    }
}

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("{game} is for {min} to {max} players")]
    Players { game: &'static str, min: u8, max: u8 },
    #[error("{needed} open files are needed and {allowed} allowed; raise `ulimit -n`")]
    Files { needed: u64, allowed: u64 },
    #[error("no answer from the server: {0}")]
    Unreachable(String),
    #[error(transparent)]
    Refused(#[from] Problem),
    #[error("a table did not {0} within a minute")]
    Stuck(&'static str),
    #[error("the server ended a player's session: {0}")]
    Dismissed(String),
    #[error("the server's message cannot be read: {0}")]
    Unreadable(#[from] serde_json::Error),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    #[default]
    SettingUp,
    Seated,
    WarmingUp,
    Measuring,
    Measured,
    Checking,
}

/// For whoever follows a run.
#[derive(Default)]
pub struct Progress {
    pub phase: watch::Sender<Phase>,
    /// Ends the measurement early. The checks still follow.
    pub stop: CancellationToken,
    /// Begins a run that waits.
    pub begin: Notify,
    moves: AtomicU64,
}

impl Progress {
    /// Acknowledged so far, the warm-up included.
    pub fn moves(&self) -> u64 {
        self.moves.load(Ordering::Relaxed)
    }

    pub async fn reached(&self, phase: Phase) {
        let _ = self.phase.subscribe().wait_for(|&now| now >= phase).await;
    }

    fn phase(&self) -> Phase {
        *self.phase.borrow()
    }
}

/// What all tables share.
struct Run {
    plan: Plan,
    settings: Settings,
    site: Site,
    progress: Arc<Progress>,
    setting_up: Semaphore,
    began: OnceLock<Instant>,
    /// When the tables were told to finish.
    ended: OnceLock<Instant>,
    tally: Mutex<Tally>,
}

/// Should the system give none, the players share a secret and the run fails at its first table.
fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    let _ = getrandom::fill(&mut bytes);
    bytes
}

pub async fn run(plan: Plan, progress: Arc<Progress>) -> Result<Report, LoadError> {
    with_game!(plan.game, G => run_game::<G>(plan, progress).await)
}

async fn run_game<G: Follow>(plan: Plan, progress: Arc<Progress>) -> Result<Report, LoadError> {
    if !G::SEATS.contains(&plan.players) {
        let (min, max) = G::SEATS.into_inner();
        return Err(LoadError::Players { game: plan.game.title(), min, max });
    }
    let sockets = u64::from(plan.rooms) * u64::from(plan.people()) + u64::from(plan.spectators);
    let needed = sockets + (SET_UP_AT_ONCE * plan.hosts.len()) as u64 + 32;
    if let Some(allowed) =
        rlimit::increase_nofile_limit(needed).ok().filter(|&allowed| allowed < needed)
    {
        return Err(LoadError::Files { needed, allowed });
    }
    let run = Arc::new(Run {
        settings: Settings { preset: plan.preset.clone(), ..Settings::of(plan.game) }
            .completed()?,
        site: Site::reach(&plan.hosts).await?,
        setting_up: Semaphore::new(SET_UP_AT_ONCE),
        began: OnceLock::new(),
        ended: OnceLock::new(),
        tally: Mutex::default(),
        plan,
        progress,
    });

    let (mut parties, mut spectators) = (JoinSet::new(), JoinSet::new());
    let (seated, mut arrivals) = mpsc::channel(SET_UP_AT_ONCE);
    let mut first_room = None;
    for number in 0..run.plan.rooms {
        parties.spawn(party::play::<G>(run.clone(), number, seated.clone()));
    }
    for _ in 0..run.plan.rooms {
        let (number, code) = arrivals.recv().await.ok_or(LoadError::Stuck("start"))??;
        if number == 0 {
            first_room = Some(code);
        }
    }
    for (number, code) in (0..run.plan.spectators).zip(first_room.into_iter().cycle()) {
        spectators.spawn(party::watch::<G>(run.clone(), number, code, seated.clone()));
    }
    for _ in 0..run.plan.spectators {
        arrivals.recv().await.ok_or(LoadError::Stuck("let its spectators in"))??;
    }

    if run.plan.wait {
        run.progress.phase.send_replace(Phase::Seated);
        run.progress.begin.notified().await;
    }
    let (window, cpu) = measure(&run).await;
    sleep(COOL_DOWN).await;
    run.ended.get_or_init(Instant::now);
    run.progress.phase.send_replace(Phase::Checking);
    let played = parties.join_all().await;
    spectators.shutdown().await;
    let findings = audit::check::<G>(&run.site, played.into_iter().flatten()).await?;
    Ok(run.tally.lock().report(&run.plan, window, cpu, &findings))
}

/// Returns how long the measurement lasted, and the processor time that this process took over it.
async fn measure(run: &Run) -> (Duration, Option<Duration>) {
    let Progress { phase, stop, .. } = &*run.progress;
    let pass = |seconds: u32| stop.run_until_cancelled(sleep(Duration::from_secs(seconds.into())));
    run.began.get_or_init(Instant::now);
    phase.send_replace(Phase::WarmingUp);
    pass(run.plan.warm_up).await;
    let (started, cpu_before) = (Instant::now(), report::cpu_time());
    phase.send_replace(Phase::Measuring);
    pass(run.plan.seconds).await;
    phase.send_replace(Phase::Measured);
    let cpu = report::cpu_time().zip(cpu_before).map(|(now, before)| now.saturating_sub(before));
    (started.elapsed(), cpu)
}
