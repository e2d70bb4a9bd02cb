//! The rooms that are in memory. Each is owned by one actor, and loaded when it is first wanted.

mod actor;
mod bots;
mod cluster;
mod fanout;
mod frames;
mod link;
mod load;
mod mail;
mod ownership;
mod waker;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use protocol::{Code, PlayerKey, Problem, RoomCode};
use room::{ConnId, Order, Reply, RoomContext, Status};
use tokio::sync::{Semaphore, mpsc, oneshot};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use bots::Bots;
pub use cluster::{JoinError, Membership};
pub use frames::{Frame, FrameKind, SocketEvent};
pub use link::Link;
pub use waker::Waker;

use crate::memory;
use crate::metrics::Metrics;
use crate::shares::Ledger;
use crate::store::{Journal, RoomOwner, Store};
use cluster::{Cluster, Lease};
use mail::{AskError, Connect, Mail, Responder, unavailable};

const MAILBOX: usize = 64;
/// A client that is this many messages behind is dropped, and gets a snapshot when it returns.
const MAX_QUEUED_FRAMES: usize = 256;
/// Longer than a dead node's lease, and shorter than a client waits.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(8);
/// Few, because each load writes to the database, where the players' moves wait behind it.
const VISITS_AT_ONCE: usize = 4;
const LONGEST_RETRY: Duration = Duration::from_millis(400);

/// Whether a room on another node is followed there.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    Here,
    Anywhere,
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
    context: Arc<RoomContext>,
    store: Store,
    journal: Journal,
    bots: Bots,
    ledger: Arc<Ledger>,
    cluster: Option<Cluster>,
    metrics: Arc<Metrics>,
    visits: Semaphore,
    tasks: TaskTracker,
}

impl Shared {
    fn lease(&self) -> Option<&Lease> {
        self.cluster.as_ref().map(|cluster| &cluster.lease)
    }
}

/// What the actors are started with.
pub struct RoomsSetup {
    /// The most rooms in memory at once.
    pub max_rooms: usize,
    /// How long an empty room stays in memory.
    pub linger_ms: u64,
    pub context: Arc<RoomContext>,
    pub store: Store,
    pub bots: Bots,
    pub ledger: Arc<Ledger>,
    pub membership: Option<Membership>,
    pub metrics: Arc<Metrics>,
}

/// The way to any room's actor, on this node or another.
#[derive(Clone)]
pub struct Rooms(Arc<Shared>);

impl Rooms {
    /// At `stopping` the rooms store what is under way and tell their clients to reconnect.
    pub fn start(setup: RoomsSetup, tasks: &TaskTracker, stopping: CancellationToken) -> Rooms {
        let (cluster, calls) = match setup.membership {
            Some(Membership { cluster, calls }) => (Some(cluster), Some(calls)),
            None => (None, None),
        };
        let rooms = Rooms(Arc::new(Shared {
            loaded: Mutex::default(),
            next_conn: AtomicU64::new(0),
            max_rooms: setup.max_rooms,
            linger_ms: setup.linger_ms,
            context: setup.context,
            journal: Journal::start(setup.store.clone(), setup.metrics.clone()),
            store: setup.store,
            bots: setup.bots,
            ledger: setup.ledger,
            cluster,
            metrics: setup.metrics,
            visits: Semaphore::new((setup.max_rooms / 4).clamp(1, VISITS_AT_ONCE)),
            tasks: tasks.clone(),
        }));
        tasks.spawn(rooms.clone().run(calls, stopping));
        rooms
    }

    async fn run(self, calls: Option<async_nats::Subscriber>, stopping: CancellationToken) {
        let closing = async {
            stopping.cancelled().await;
            self.0.loaded.lock().stopping = true;
        };
        if let (Some(cluster), Some(calls)) = (&self.0.cluster, calls) {
            tokio::join!(closing, cluster.serve(&self, calls, stopping.clone()));
            stop_each(cluster.edge_mailboxes());
        } else {
            closing.await;
        }
        self.unload_all();
    }

    /// The link's first frame is a snapshot, or the room's refusal.
    pub async fn connect(&self, code: RoomCode, key: PlayerKey) -> Result<Link, Problem> {
        Ok(self.connect_within(Reach::Anywhere, code, key).await?)
    }

    /// Loads the room if need be. It returns once what the order did is stored.
    pub async fn order(&self, code: RoomCode, order: Order) -> Result<Reply, Problem> {
        Ok(self.order_within(Reach::Anywhere, code, order).await?)
    }

    /// For every order but [`Order::Record`].
    pub async fn status_after(&self, code: RoomCode, order: Order) -> Result<Status, Problem> {
        match self.order(code, order).await? {
            Reply::Status(status) => Ok(*status),
            Reply::Record(_) => Err(Problem::new(Code::Internal, "That order gives no status.")),
        }
    }

    /// The same for the server's own work on many rooms. Only a few are loaded at once, so that it
    /// cannot take the places of rooms that have people in them.
    pub async fn visit(&self, code: RoomCode, order: Order) -> Result<Status, Problem> {
        let _turn = if self.is_loaded(code) { None } else { self.0.visits.acquire().await.ok() };
        self.status_after(code, order).await
    }

    /// On this node.
    pub fn is_loaded(&self, code: RoomCode) -> bool {
        self.0.loaded.lock().mailboxes.contains_key(&code)
    }

    pub async fn is_loaded_anywhere(&self, code: RoomCode) -> Result<bool, Problem> {
        if self.is_loaded(code) || self.0.cluster.is_none() {
            return Ok(self.is_loaded(code));
        }
        Ok(matches!(self.0.store.owner_of(code).await?, RoomOwner::Node(_)))
    }

    /// Why this node cannot do its part in the cluster, if it cannot.
    pub async fn cluster_fault(&self) -> Option<&'static str> {
        let cluster = self.0.cluster.as_ref()?;
        if !cluster.does_nats_answer().await {
            return Some("NATS cannot be reached");
        }
        if cluster.lease.term().is_none() {
            return Some("this node has no lease");
        }
        None
    }

    async fn store_all_clocks(&self) {
        let mailboxes: Vec<_> = self.0.loaded.lock().mailboxes.clone().into_iter().collect();
        let store = |(code, mailbox): (RoomCode, mpsc::Sender<Mail>)| async move {
            let (done, stored) = oneshot::channel();
            let _ = mailbox.send(Mail::Order(code, Box::new(Order::StoreClocks), done)).await;
            let _ = stored.await;
        };
        futures_util::future::join_all(mailboxes.into_iter().map(store)).await;
    }

    fn unload_all(&self) {
        stop_each(self.0.loaded.lock().mailboxes.values().cloned().collect());
    }

    async fn connect_within(
        &self,
        reach: Reach,
        code: RoomCode,
        key: PlayerKey,
    ) -> Result<Link, AskError> {
        let conn = ConnId(self.0.next_conn.fetch_add(1, Ordering::Relaxed));
        let mail = |done| Mail::Connect(Box::new(Connect { conn, code, key, done }));
        let (mailbox, frames) = self.ask(reach, code, mail).await?;
        Ok(Link::new(conn, mailbox, frames))
    }

    async fn order_within(
        &self,
        reach: Reach,
        code: RoomCode,
        order: Order,
    ) -> Result<Reply, AskError> {
        let mail = |done| Mail::Order(code, Box::new(order.clone()), done);
        self.ask(reach, code, mail).await.map(|(_, reply)| reply)
    }

    /// Tries again while the room is unloading, or its owner is gone and still has a lease.
    async fn ask<T>(
        &self,
        reach: Reach,
        code: RoomCode,
        mail: impl Fn(Responder<T>) -> Mail,
    ) -> Result<(mpsc::Sender<Mail>, T), AskError> {
        let deliver = async |mailbox: mpsc::Sender<Mail>| {
            let (done, answer) = oneshot::channel();
            mailbox.send(mail(done)).await.map_err(|_| AskError::Unread)?;
            Ok((mailbox, answer.await.map_err(|_| AskError::Unread)??))
        };
        let asking = async {
            let mut pause = Duration::ZERO;
            loop {
                let outcome = match (deliver(self.mailbox(code)?).await, &self.0.cluster) {
                    (Err(AskError::Elsewhere(node)), Some(cluster)) if reach == Reach::Anywhere => {
                        deliver(cluster.mailbox_of(&node, self)).await
                    }
                    (outcome, _) => outcome,
                };
                if reach == Reach::Here || !matches!(outcome, Err(AskError::Unread)) {
                    return outcome;
                }
                tokio::time::sleep(pause).await;
                pause = (pause * 2).clamp(LONGEST_RETRY / 16, LONGEST_RETRY);
            }
        };
        let late = || unavailable("The room did not answer in time; try again shortly.");
        tokio::time::timeout(ANSWER_TIMEOUT, asking).await.unwrap_or_else(|_| Err(late().into()))
    }

    fn mailbox(&self, code: RoomCode) -> Result<mpsc::Sender<Mail>, AskError> {
        let mut loaded = self.0.loaded.lock();
        if loaded.stopping {
            return Err(AskError::Stopping);
        }
        if let Some(mailbox) = loaded.mailboxes.get(&code).filter(|mailbox| !mailbox.is_closed()) {
            return Ok(mailbox.clone());
        }
        if loaded.mailboxes.len() >= self.0.max_rooms {
            let message = "The server has all the rooms it can hold.";
            return Err(Problem::new(Code::ServerFull, message).into());
        }
        let (mailbox, inbox) = mpsc::channel(MAILBOX);
        loaded.mailboxes.insert(code, mailbox.clone());
        if loaded.mailboxes.len() == memory::CROWDED {
            memory::use_huge_pages(true);
        }
        drop(loaded);
        self.0.tasks.spawn(load::run(self.0.clone(), code, mailbox.clone(), inbox));
        Ok(mailbox)
    }
}

/// A full mailbox must not keep the others waiting.
fn stop_each(mailboxes: Vec<mpsc::Sender<Mail>>) {
    for mailbox in mailboxes {
        if mailbox.try_send(Mail::Stop).is_err() {
            tokio::spawn(async move { _ = mailbox.send(Mail::Stop).await });
        }
    }
}
