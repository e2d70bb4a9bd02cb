//! Resolves a secret to its player, and tells open sockets when that stops being true.
//!
//! The database is the bus, as for topics. While any socket is open, a node reads the number of the
//! latest change of a device, so a message on a socket costs no lookup.

use std::collections::BTreeMap;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use futures_util::FutureExt;
use parking_lot::Mutex;
use protocol::{Code, DeviceKey, PlayerKey, Problem};
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use crate::store::{OpenError, Standing, Store, StoreResult};

const LOOK_EVERY: Duration = Duration::from_millis(250);
const QUERY_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Sessions {
    store: Store,
    open: Mutex<Open>,
    /// So that an older reading is never applied after a newer one.
    looking: tokio::sync::Mutex<()>,
}

struct Open {
    /// The sessions have been told of every change up to this number.
    seen: i64,
    opened: u64,
    sessions: BTreeMap<(DeviceKey, u64), (PlayerKey, oneshot::Sender<SessionEnd>)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SessionEnd {
    SignedOut,
    Banned,
    /// The device plays as someone else now.
    Moved,
}

/// One socket's or subscription's right to act as a player. Awaiting it gives why that has ended.
pub struct Session {
    pub player: PlayerKey,
    place: (DeviceKey, u64),
    ended: oneshot::Receiver<SessionEnd>,
    sessions: Arc<Sessions>,
}

pub fn signed_out() -> Problem {
    Problem::new(Code::SignedOut, "This secret has been signed out for good; make a new one.")
}

pub fn banned() -> Problem {
    Problem::new(Code::Banned, "This server's operator has banned you; /privacy has their address.")
}

impl Sessions {
    pub async fn start(store: Store) -> Result<Arc<Sessions>, OpenError> {
        let seen = store.device_changes_at_start().await?;
        let open = Mutex::new(Open { seen, opened: 0, sessions: BTreeMap::new() });
        Ok(Arc::new(Sessions { store, open, looking: Default::default() }))
    }

    /// Even a player who is banned.
    pub async fn resolve(&self, device: DeviceKey) -> Result<PlayerKey, Problem> {
        Ok(self.standing(device).await?.player)
    }

    /// For one request.
    pub async fn standing(&self, device: DeviceKey) -> Result<Standing, Problem> {
        let late = |_| Problem::new(Code::Unavailable, "The database is slow; try again shortly.");
        let found = timeout(QUERY_TIMEOUT, self.store.standing_of(device)).await;
        found.map_err(late)??.ok_or_else(signed_out)
    }

    /// For a socket.
    pub async fn open(self: &Arc<Self>, device: DeviceKey) -> Result<Session, Problem> {
        loop {
            let seen = self.open.lock().seen;
            let Standing { player, is_banned } = self.standing(device).await?;
            if is_banned {
                return Err(banned());
            }
            let mut open = self.open.lock();
            // Otherwise a change may have been told between the reading and now.
            if open.seen == seen {
                open.opened += 1;
                let (place, (end, ended)) = ((device, open.opened), oneshot::channel());
                open.sessions.insert(place, (player, end));
                return Ok(Session { player, place, ended, sessions: self.clone() });
            }
        }
    }

    /// Runs until `stopping`.
    pub async fn run(self: Arc<Self>, stopping: CancellationToken) {
        let watching = async {
            loop {
                sleep(LOOK_EVERY).await;
                if !self.open.lock().sessions.is_empty() {
                    self.catch_up().await;
                }
            }
        };
        stopping.run_until_cancelled(watching).await;
    }

    /// Ends the sessions of the devices that have changed, and of the players who have been banned.
    /// If it fails, the next look does.
    pub(super) async fn catch_up(&self) {
        let _ = timeout(QUERY_TIMEOUT, self.look()).await;
    }

    async fn look(&self) -> StoreResult<()> {
        let _turn = self.looking.lock().await;
        let seen = self.open.lock().seen;
        let latest = self.store.device_changes().await?;
        if latest == seen {
            return Ok(());
        }
        let changed = self.store.devices_changed_after(seen).await?;
        let banned = self.store.banned_after(seen).await?;
        let mut open = self.open.lock();
        open.seen = latest;
        for key in banned {
            for (_, (_, end)) in open.sessions.extract_if(.., |_, (player, _)| *player == key) {
                let _ = end.send(SessionEnd::Banned);
            }
        }
        for (device, now) in changed {
            let why = if now.is_some() { SessionEnd::Moved } else { SessionEnd::SignedOut };
            let of_device = (device, 0)..=(device, u64::MAX);
            let outdated =
                open.sessions.extract_if(of_device, |_, (player, _)| Some(*player) != now);
            for (_, (_, end)) in outdated {
                let _ = end.send(why);
            }
        }
        Ok(())
    }
}

impl Future for Session {
    type Output = SessionEnd;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<SessionEnd> {
        self.ended.poll_unpin(context).map(|why| why.unwrap_or(SessionEnd::Moved))
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.sessions.open.lock().sessions.remove(&self.place);
    }
}
