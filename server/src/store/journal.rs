//! The one writer of the journal. It commits whatever all rooms have waiting.

use std::sync::Arc;
use std::time::Duration;

use protocol::RoomCode;
use room::Commit;
use sqlx::error::ErrorKind;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout};

use super::append::{Append, append, setup};
use super::pace::Pace;
use super::pool::{HeldConnection, PING_TIMEOUT, timed_out};
use super::{Engine, Store};
use crate::metrics::Metrics;

const MAX_BATCH: usize = 1024;
/// A connection that has gone silent is given up after this.
const COMMIT_TIMEOUT: Duration = Duration::from_secs(10);
/// So that no router takes the connection for idle and forgets it.
const PING_EVERY: Duration = Duration::from_secs(2);

/// Proof of being the last to load a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Epoch(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppendError {
    /// It may or may not be stored. Sending the same commit again is safe.
    Unavailable,
    /// Another process has the room now.
    Fenced,
    /// The database will never take this commit.
    Rejected,
}

struct Request {
    code: RoomCode,
    epoch: Epoch,
    commit: Arc<Commit>,
    done: oneshot::Sender<Result<(), AppendError>>,
}

#[derive(Clone)]
pub struct Journal {
    requests: mpsc::Sender<Request>,
}

impl Journal {
    pub fn start(store: Store, metrics: Arc<Metrics>) -> Journal {
        let (requests, inbox) = mpsc::channel(4 * MAX_BATCH);
        let connection = store.writer.hold(setup(store.engine()));
        tokio::spawn(Writer { store, metrics, connection }.run(inbox));
        Journal { requests }
    }

    /// Returns once the commit is on disk. A room has one of these under way at a time.
    pub async fn append(
        &self,
        code: RoomCode,
        epoch: Epoch,
        commit: Arc<Commit>,
    ) -> Result<(), AppendError> {
        let (done, outcome) = oneshot::channel();
        let request = Request { code, epoch, commit, done };
        self.requests.send(request).await.map_err(|_| AppendError::Unavailable)?;
        outcome.await.unwrap_or(Err(AppendError::Unavailable))
    }
}

struct Writer {
    store: Store,
    metrics: Arc<Metrics>,
    connection: HeldConnection,
}

impl Writer {
    async fn run(mut self, mut inbox: mpsc::Receiver<Request>) {
        let (mut batch, mut pace) = (Vec::new(), Pace::new(Instant::now()));
        let closed = self.store.closed.clone();
        loop {
            let waiting = timeout(PING_EVERY, inbox.recv_many(&mut batch, MAX_BATCH));
            match closed.run_until_cancelled(waiting).await {
                Some(Ok(1..)) => {}
                Some(Ok(0)) | None => return,
                Some(Err(_)) => {
                    self.connection.discard_if_lost().await;
                    continue;
                }
            }
            let next_at = pace.begin(batch.iter().map(|request| request.code), Instant::now());
            match self.commit(&batch).await {
                // One room's commit may be at fault, and must not take the others with it.
                Err(AppendError::Rejected) if batch.len() > 1 => {
                    for request in batch.drain(..) {
                        let mut alone = vec![request];
                        answer(self.commit(&alone).await, &mut alone);
                    }
                }
                outcome => answer(outcome, &mut batch),
            }
            if let Some(next_at) = next_at.filter(|&at| at > Instant::now()) {
                sleep_until(next_at).await;
            }
        }
    }

    async fn commit(&mut self, batch: &[Request]) -> Result<Fenced, AppendError> {
        let started = Instant::now();
        let outcome = self.write(batch).await;
        self.metrics.commit_seconds.observe(started.elapsed().as_secs_f64());
        let fault = match outcome {
            Ok(fenced) => {
                self.connection.note_answer();
                // SQLite's one writing connection is shared with the rest of the server.
                if self.store.engine() == Engine::Sqlite {
                    self.connection.give_back();
                }
                return Ok(fenced);
            }
            Err(fault) => fault,
        };
        self.connection.discard();
        self.metrics.failed_commits.inc();
        tracing::warn!(%fault, rooms = batch.len(), "a commit failed");
        Err(if is_the_datas_fault(&fault) {
            AppendError::Rejected
        } else {
            AppendError::Unavailable
        })
    }

    /// A batch can be sent twice, so it tests the connection itself and no move waits for a ping.
    async fn write(&mut self, batch: &[Request]) -> sqlx::Result<Fenced> {
        if self.connection.is_open() {
            let has_paused = self.connection.has_paused();
            let limit = if has_paused { PING_TIMEOUT } else { COMMIT_TIMEOUT };
            match self.attempt(batch, limit).await {
                Err(fault) if !is_the_datas_fault(&fault) => {
                    tracing::info!(%fault, "a commit is sent again on a new connection");
                    self.connection.discard();
                }
                outcome => return outcome,
            }
        }
        self.attempt(batch, COMMIT_TIMEOUT).await
    }

    async fn attempt(&mut self, batch: &[Request], limit: Duration) -> sqlx::Result<Fenced> {
        let appends: Vec<_> = batch
            .iter()
            .map(|Request { code, epoch, commit, .. }| Append {
                code: *code,
                epoch: *epoch,
                commit,
            })
            .collect();
        let engine = self.store.engine();
        let work = async { append(self.connection.get_untested().await?, engine, &appends).await };
        let outcome = timeout(limit, self.store.writer.unless_replaced(work)).await;
        outcome.unwrap_or_else(|_| Err(timed_out()))
    }
}

/// The numbers of the rooms whose commits were kept out.
type Fenced = std::collections::HashSet<i64>;

fn answer(outcome: Result<Fenced, AppendError>, batch: &mut Vec<Request>) {
    for Request { code, done, .. } in batch.drain(..) {
        let _ = done.send(match &outcome {
            Ok(fenced) if fenced.contains(&code.number()) => Err(AppendError::Fenced),
            Ok(_) => Ok(()),
            Err(error) => Err(*error),
        });
    }
}

/// A broken constraint, or one of Postgres's data exceptions (class 22).
fn is_the_datas_fault(fault: &sqlx::Error) -> bool {
    fault.as_database_error().is_some_and(|fault| {
        let bad_data = fault.code().is_some_and(|code| code.len() == 5 && code.starts_with("22"));
        bad_data || fault.kind() != ErrorKind::Other
    })
}
