use std::sync::Arc;

use clap::Parser;
use elewenjewe::loadtest::{self, LoadError, Phase, Plan, Progress, Report};
use futures_util::future::join_all;
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, waitid};
use tokio::task::JoinHandle;

use super::Nats;
use crate::support::{Database, Process, eventually};

pub struct Nodes {
    pub all: Vec<Process>,
    pub database: Database,
    pub nats: Nats,
}

impl Nodes {
    /// They start at once on an empty database, so they race to migrate it and to make its key.
    pub async fn start() -> Option<Nodes> {
        let (database, nats) = (Database::postgres().await?, Nats::start().await?);
        let flags = ["--nats-url", &nats.url()];
        let all = join_all([(); 3].map(|()| Process::start(&database, &flags))).await;
        Some(Nodes { all, database, nats })
    }

    /// On the port that it had.
    pub async fn start_again(&mut self, index: usize) {
        let flags =
            ["--nats-url", &self.nats.url(), "--listen", &self.all[index].address.to_string()];
        self.all[index] = Process::start(&self.database, &flags).await;
    }

    /// After `STOP`, it returns once every thread has stopped.
    pub fn signal(&self, index: usize, signal: Signal) {
        let id = Pid::from_raw(self.all[index].child.id().unwrap().cast_signed()).unwrap();
        kill_process(id, signal).unwrap();
        if signal == Signal::STOP {
            waitid(WaitId::Pid(id), WaitIdOptions::STOPPED).unwrap();
        }
    }

    /// Twelve tables in play, each with its players on different nodes.
    pub async fn load(&self) -> Load {
        let flags = "loadtest --game awele --rooms 12 --rate 60 --seconds 120 --warm-up 0 --url";
        let urls = self.all.iter().map(|node| format!("http://{}", node.address));
        let plan = Plan::parse_from(flags.split(' ').map(String::from).chain(urls));
        let progress = Arc::new(Progress::default());
        let load = Load { run: tokio::spawn(loadtest::run(plan, progress.clone())), progress };
        load.moves_on().await;
        load.progress.reached(Phase::Measuring).await;
        load
    }
}

pub struct Load {
    run: JoinHandle<Result<Report, LoadError>>,
    progress: Arc<Progress>,
}

impl Load {
    pub async fn moves_on(&self) {
        let enough = self.progress.moves() + 60;
        eventually("more moves are made", async || self.progress.moves() >= enough).await;
    }

    /// Every table must finish its match, with each acknowledged move in its record once.
    pub async fn finish(self) -> Report {
        self.moves_on().await;
        self.progress.stop.cancel();
        let report = self.run.await.unwrap().unwrap();
        assert!(report.is_clean() && report.verified >= 12, "{report}");
        report
    }
}
