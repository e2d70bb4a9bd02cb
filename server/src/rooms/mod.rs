//! The rooms that are in memory. Each is owned by one task, and loaded when it is first wanted.

mod bots;
mod link;
mod task;

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use protocol::{Code, PlayerKey, Problem, RoomCode};
use tokio::sync::{broadcast, mpsc, oneshot};
use tokio_util::task::TaskTracker;

pub use link::Link;

use crate::config::Config;
use crate::metrics::Metrics;
use crate::room::{ConnId, Frame, House, Input, MatchStart, Order, Reply, Status};
use crate::store::{Journal, Store};
use bots::Bots;

const MAILBOX: usize = 64;
/// A client that is this many messages behind is dropped, and gets a snapshot when it returns.
const OUTBOX: usize = 256;
const PATIENCE: Duration = Duration::from_secs(8);

type Answer<T> = oneshot::Sender<Result<T, Problem>>;

enum Mail {
    Input(Input),
    Connect {
        conn: ConnId,
        key: PlayerKey,
        outbox: mpsc::Sender<Frame>,
        done: Answer<()>,
    },
    Order(Box<Order>, Answer<Reply>),
    /// Tells every client to reconnect, and unloads.
    Stop,
}

#[derive(Default)]
struct Loaded {
    mailboxes: HashMap<RoomCode, mpsc::Sender<Mail>>,
    stopping: bool,
}

struct Shared {
    /// Locked only to find a room, never for a move.
    loaded: Mutex<Loaded>,
    next_conn: AtomicU64,
    max_rooms: usize,
    linger_ms: u64,
    house: Arc<House>,
    store: Store,
    journal: Journal,
    bots: Bots,
    metrics: Arc<Metrics>,
    finished: broadcast::Sender<MatchStart>,
    tasks: TaskTracker,
}

impl Shared {
    fn loaded(&self) -> MutexGuard<'_, Loaded> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Clone)]
pub struct Rooms(Arc<Shared>);

fn unavailable(message: &str) -> Problem {
    Problem::new(Code::Unavailable, message)
}

impl Rooms {
    pub fn start(
        config: &Config,
        house: Arc<House>,
        store: Store,
        metrics: Arc<Metrics>,
        tasks: &TaskTracker,
    ) -> std::io::Result<Rooms> {
        Ok(Rooms(Arc::new(Shared {
            loaded: Mutex::default(),
            next_conn: AtomicU64::new(0),
            max_rooms: config.max_rooms,
            linger_ms: config.linger_ms,
            journal: Journal::start(store.clone(), metrics.clone()),
            bots: Bots::start(config, metrics.clone())?,
            finished: broadcast::Sender::new(1024),
            tasks: tasks.clone(),
            house,
            store,
            metrics,
        })))
    }

    /// The link's first frame is a snapshot, or the room's refusal.
    pub async fn connect(&self, code: RoomCode, key: PlayerKey) -> Result<Link, Problem> {
        let conn = ConnId(self.0.next_conn.fetch_add(1, Ordering::Relaxed));
        let (outbox, frames) = mpsc::channel(OUTBOX);
        let mail = |done| Mail::Connect { conn, key, outbox: outbox.clone(), done };
        let (mailbox, ()) = self.ask(code, mail).await?;
        Ok(Link::new(conn, mailbox, frames))
    }

    /// Loads the room if need be. It returns once what the order did is stored.
    pub async fn order(&self, code: RoomCode, order: Order) -> Result<Reply, Problem> {
        let (_, reply) = self.ask(code, |done| Mail::Order(Box::new(order.clone()), done)).await?;
        Ok(reply)
    }

    /// For every order but [`Order::Record`].
    pub async fn status_after(&self, code: RoomCode, order: Order) -> Result<Status, Problem> {
        match self.order(code, order).await? {
            Reply::Status(status) => Ok(*status),
            Reply::Record(_) => Err(Problem::new(Code::Internal, "That order gives no status.")),
        }
    }

    pub fn is_loaded(&self, code: RoomCode) -> bool {
        self.0.loaded().mailboxes.contains_key(&code)
    }

    /// Tournament matches that finish on this node. A reader that lags misses some.
    pub fn finished_tournament_matches(&self) -> broadcast::Receiver<MatchStart> {
        self.0.finished.subscribe()
    }

    pub async fn stop(&self) {
        let mailboxes: Vec<_> = {
            let mut loaded = self.0.loaded();
            loaded.stopping = true;
            loaded.mailboxes.values().cloned().collect()
        };
        for mailbox in mailboxes {
            let _ = mailbox.send(Mail::Stop).await;
        }
    }

    async fn ask<T>(
        &self,
        code: RoomCode,
        mail: impl Fn(Answer<T>) -> Mail,
    ) -> Result<(mpsc::Sender<Mail>, T), Problem> {
        let asking = async {
            // Mail that reaches a room as it unloads is dropped unread, so it is safe to repeat.
            for _ in 0..3 {
                let (mailbox, (done, answer)) = (self.mailbox(code)?, oneshot::channel());
                if mailbox.send(mail(done)).await.is_ok()
                    && let Ok(answer) = answer.await
                {
                    return answer.map(|answer| (mailbox, answer));
                }
            }
            Err(unavailable("The room cannot be opened just now; try again shortly."))
        };
        let late = || unavailable("The room did not answer in time; try again shortly.");
        tokio::time::timeout(PATIENCE, asking).await.unwrap_or_else(|_| Err(late()))
    }

    fn mailbox(&self, code: RoomCode) -> Result<mpsc::Sender<Mail>, Problem> {
        let mut loaded = self.0.loaded();
        if loaded.stopping {
            return Err(unavailable("The server is restarting; try again shortly."));
        }
        if let Some(mailbox) = loaded.mailboxes.get(&code).filter(|mailbox| !mailbox.is_closed()) {
            return Ok(mailbox.clone());
        }
        if loaded.mailboxes.len() >= self.0.max_rooms {
            return Err(Problem::new(
                Code::ServerFull,
                "The server has all the rooms it can hold.",
            ));
        }
        let (mailbox, inbox) = mpsc::channel(MAILBOX);
        loaded.mailboxes.insert(code, mailbox.clone());
        drop(loaded);
        self.0.tasks.spawn(task::run(self.0.clone(), code, mailbox.clone(), inbox));
        Ok(mailbox)
    }
}
