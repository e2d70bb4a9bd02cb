//! Connections that are tested after a pause, and can all be replaced at once.
//!
//! sqlx waits for ever on a connection that has gone silent. So whatever runs here also ends, with
//! an error, when its pool has been replaced.

use std::sync::Arc;
use std::task::Poll;
use std::time::{Duration, Instant};

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt, TryFutureExt};
use parking_lot::RwLock;
use sqlx::any::{
    AnyConnectOptions, AnyPoolOptions, AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo,
};
use sqlx::pool::PoolConnection;
use sqlx::{
    Any, AnyConnection, AnyPool, Connection, Either, Execute, Executor, SqlStr, Transaction,
};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};

use super::Engine;
use super::connect::{CONNECT_TIMEOUT, session};

/// A connection that was in use so recently is not tested.
const TRUSTED_FOR: Duration = Duration::from_millis(100);
/// Short, because to give up a sound connection costs only a new one.
pub const PING_TIMEOUT: Duration = Duration::from_millis(300);
/// Less than the time after which routers forget a connection.
const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
/// What runs on a replaced pool has this long to finish.
const GRACE: Duration = Duration::from_millis(500);
/// How many others a [`HeldConnection`] can find ahead of it in a pool of one.
const MAX_QUEUED: usize = 4;

#[derive(Clone, Debug)]
pub struct Pool {
    engine: Engine,
    current: Arc<RwLock<AnyPool>>,
    /// SQLite's one writer is shared with the journal. Everyone else waits here first, or every
    /// move would queue behind all the rooms that are being made and loaded.
    gate: Option<Arc<Semaphore>>,
}

impl Pool {
    pub fn new(engine: Engine, options: &AnyConnectOptions, size: u32) -> Pool {
        let mut settings = AnyPoolOptions::new()
            .max_connections(size)
            .acquire_timeout(CONNECT_TIMEOUT)
            .test_before_acquire(false)
            .after_connect(move |connection, _| {
                Box::pin(async move { connection.execute(session(engine)).await.map(drop) })
            });
        if engine == Engine::Postgres {
            settings = settings.idle_timeout(IDLE_TIMEOUT).before_acquire(|connection, state| {
                Box::pin(async move { test(connection, state.idle_for).await.map(|()| true) })
            });
        }
        Pool {
            engine,
            current: Arc::new(RwLock::new(settings.connect_lazy_with(options.clone()))),
            gate: (size == 1).then(|| Arc::new(Semaphore::new(MAX_QUEUED))),
        }
    }

    fn pass_gate(
        &self,
    ) -> impl Future<Output = sqlx::Result<Option<OwnedSemaphorePermit>>> + use<> {
        let gate = self.gate.clone();
        async move {
            let Some(gate) = gate else { return Ok(None) };
            let passed = timeout(CONNECT_TIMEOUT, gate.acquire_owned()).await;
            Ok(passed.map_err(|_| sqlx::Error::PoolTimedOut)?.ok())
        }
    }

    fn current(&self) -> AnyPool {
        self.current.read().clone()
    }

    /// From now on, uses only new connections to that host.
    pub fn replace(&self, options: &AnyConnectOptions) {
        let new = self.current().options().clone().connect_lazy_with(options.clone());
        let old = std::mem::replace(&mut *self.current.write(), new);
        tokio::spawn(async move {
            sleep(GRACE).await;
            let _ = timeout(GRACE, old.close()).await;
        });
    }

    /// For work of several statements on one connection, such as a transaction.
    pub async fn unless_replaced<T, E: From<sqlx::Error>>(
        &self,
        work: impl Future<Output = Result<T, E>>,
    ) -> Result<T, E> {
        self.current().close_event().do_until(work).await?
    }

    pub async fn acquire(&self) -> sqlx::Result<PoolConnection<Any>> {
        self.unless_replaced(self.current().acquire()).await
    }

    pub async fn begin(&self) -> sqlx::Result<Transaction<'static, Any>> {
        let _passed = self.pass_gate().await?;
        self.unless_replaced(self.current().begin_with(self.engine.begin())).await
    }

    /// `setup` is run on each connection as it is taken.
    pub fn hold(&self, setup: Option<&'static str>) -> HeldConnection {
        HeldConnection { pool: self.clone(), setup, held: None }
    }

    pub async fn close(&self) {
        self.current().close().await;
    }
}

async fn test(connection: &mut AnyConnection, idle_for: Duration) -> sqlx::Result<()> {
    if idle_for <= TRUSTED_FOR {
        return Ok(());
    }
    timeout(PING_TIMEOUT, connection.ping()).await.unwrap_or_else(|_| Err(timed_out()))
}

pub fn timed_out() -> sqlx::Error {
    sqlx::Error::Io(std::io::ErrorKind::TimedOut.into())
}

impl<'p> Executor<'p> for &'_ Pool {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E>(
        self,
        query: E,
    ) -> BoxStream<'e, sqlx::Result<Either<AnyQueryResult, AnyRow>>>
    where
        E: 'q + Execute<'q, Any>,
    {
        let pool = self.current();
        let (mut rows, mut closed) = (pool.fetch_many(query), pool.close_event());
        let after_gate = self.pass_gate().map_ok(move |passed| {
            stream::poll_fn(move |context| {
                let _ = &passed;
                match rows.poll_next_unpin(context) {
                    Poll::Pending => {
                        closed.poll_unpin(context).map(|()| Some(Err(sqlx::Error::PoolClosed)))
                    }
                    ready => ready,
                }
            })
        });
        Box::pin(after_gate.try_flatten_stream())
    }

    fn fetch_optional<'e, 'q: 'e, E>(self, query: E) -> BoxFuture<'e, sqlx::Result<Option<AnyRow>>>
    where
        E: 'q + Execute<'q, Any>,
    {
        let pool = self.current();
        let (row, mut closed) = (pool.fetch_optional(query), pool.close_event());
        let gate = self.pass_gate();
        Box::pin(async move {
            let _passed = gate.await?;
            closed.do_until(row).await?
        })
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        parameters: &'e [AnyTypeInfo],
    ) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'p: 'e,
    {
        self.current().prepare_with(sql, parameters)
    }
}

/// A connection that one task keeps, so that it never queues behind others.
pub struct HeldConnection {
    pool: Pool,
    setup: Option<&'static str>,
    held: Option<Held>,
}

struct Held {
    connection: PoolConnection<Any>,
    /// Tells its pool from a later one.
    options: Arc<AnyConnectOptions>,
    used: Instant,
}

impl HeldConnection {
    pub async fn get(&mut self) -> sqlx::Result<&mut AnyConnection> {
        self.discard_if_lost().await;
        self.get_untested().await
    }

    /// Saves a round trip, for work that can be repeated if the connection turns out to be lost.
    pub async fn get_untested(&mut self) -> sqlx::Result<&mut AnyConnection> {
        self.discard_if_replaced();
        let held = match self.held.take() {
            Some(held) => held,
            None => {
                let options = self.pool.current().connect_options();
                let mut connection = self.pool.acquire().await?;
                if let Some(setup) = self.setup {
                    connection.execute(setup).await?;
                }
                Held { connection, options, used: Instant::now() }
            }
        };
        let held = self.held.insert(held);
        held.used = Instant::now();
        Ok(&mut held.connection)
    }

    /// Or the time that a long piece of work took would count as a pause.
    pub fn note_answer(&mut self) {
        if let Some(held) = &mut self.held {
            held.used = Instant::now();
        }
    }

    pub fn is_open(&self) -> bool {
        self.held.is_some()
    }

    /// Whether it has stood idle for so long that it may have been lost unnoticed.
    pub fn has_paused(&self) -> bool {
        self.held.as_ref().is_some_and(|held| held.used.elapsed() > TRUSTED_FOR)
    }

    pub async fn discard_if_lost(&mut self) {
        self.discard_if_replaced();
        if let Some(Held { connection, used, .. }) = &mut self.held
            && test(connection, used.elapsed()).await.is_err()
        {
            self.discard();
        }
    }

    fn discard_if_replaced(&mut self) {
        let current = self.pool.current().connect_options();
        if self.held.as_ref().is_some_and(|held| !Arc::ptr_eq(&held.options, &current)) {
            self.discard();
        }
    }

    /// After a failure the connection may be in any state.
    pub fn discard(&mut self) {
        if let Some(held) = self.held.take() {
            drop(held.connection.detach());
        }
    }

    pub fn give_back(&mut self) {
        self.held = None;
    }
}
