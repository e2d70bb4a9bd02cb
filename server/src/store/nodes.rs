//! Leases, which decide who owns a room in a cluster. Postgres only, and by its clock alone.

use protocol::RoomCode;

use super::pool::{HeldConnection, Pool};
use super::{Epoch, Store, StoreResult};

macro_rules! now_ms {
    () => {
        "(extract(epoch FROM clock_timestamp()) * 1000)::bigint"
    };
}

/// Of a row of `rooms`: no node with a lease owns it, unless that is the node `$2`.
pub const IS_NOT_ANOTHERS: &str = concat!(
    "NOT EXISTS (
         SELECT 1 FROM nodes WHERE nodes.id = rooms.owner AND nodes.id <> $2 AND lease_until_ms > ",
    now_ms!(),
    ")"
);

/// Who has a room in memory.
pub enum RoomOwner {
    NoSuchRoom,
    /// No node with a lease.
    Nobody,
    Node(String),
}

/// One node's lease, on a connection of its own, so that a renewal never queues behind a rush of
/// players.
pub struct LeaseConnection {
    pool: Pool,
    connection: HeldConnection,
    node: String,
    for_ms: u64,
}

impl LeaseConnection {
    /// Starts the lease, and clears away those that ended over a day ago.
    pub async fn begin(&mut self) -> StoreResult<()> {
        let sql = concat!(
            "WITH cleared AS (DELETE FROM nodes WHERE id <> $1 AND lease_until_ms + 86400000 < ",
            now_ms!(),
            ") INSERT INTO nodes (id, lease_until_ms) VALUES ($1, $2 + ",
            now_ms!(),
            ") ON CONFLICT (id) DO UPDATE SET lease_until_ms = excluded.lease_until_ms"
        );
        self.extend(sql).await.map(drop)
    }

    /// False if the lease has already ended, in which case its rooms may have been taken.
    pub async fn renew(&mut self) -> StoreResult<bool> {
        let sql = concat!(
            "UPDATE nodes SET lease_until_ms = $2 + ",
            now_ms!(),
            " WHERE id = $1 AND lease_until_ms > ",
            now_ms!()
        );
        Ok(self.extend(sql).await? == 1)
    }

    /// After a failure the connection may be in any state. The next call takes a new one.
    pub fn discard(&mut self) {
        self.connection.discard();
    }

    /// Returns the number of rows changed.
    async fn extend(&mut self, sql: &'static str) -> StoreResult<u64> {
        let query = sqlx::query(sql).bind(self.node.clone()).bind(self.for_ms.cast_signed());
        let extending = async { query.execute(self.connection.get().await?).await };
        Ok(self.pool.unless_replaced(extending).await?.rows_affected())
    }
}

impl Store {
    pub fn lease_connection(&self, node: &str, for_ms: u64) -> LeaseConnection {
        LeaseConnection {
            pool: self.writer.clone(),
            connection: self.writer.hold(None),
            node: node.to_owned(),
            for_ms,
        }
    }

    pub async fn end_lease(&self, node: &str) -> StoreResult<()> {
        sqlx::query("DELETE FROM nodes WHERE id = $1").bind(node).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn owner_of(&self, code: RoomCode) -> StoreResult<RoomOwner> {
        let sql = concat!(
            "SELECT nodes.id FROM rooms
             LEFT JOIN nodes ON nodes.id = rooms.owner AND lease_until_ms > ",
            now_ms!(),
            " WHERE rooms.id = $1 AND next_seq > base_seq"
        );
        let row: Option<Option<String>> =
            sqlx::query_scalar(sql).bind(code.number()).fetch_optional(&self.reader).await?;
        Ok(match row {
            None => RoomOwner::NoSuchRoom,
            Some(None) => RoomOwner::Nobody,
            Some(Some(node)) => RoomOwner::Node(node),
        })
    }

    /// Lets the node of whoever comes next have the room, which saves them a hop.
    pub async fn release_room(&self, code: RoomCode, epoch: Epoch) -> StoreResult<()> {
        sqlx::query("UPDATE rooms SET owner = NULL WHERE id = $1 AND epoch = $2")
            .bind(code.number())
            .bind(epoch.0)
            .execute(&self.writer)
            .await?;
        Ok(())
    }
}
