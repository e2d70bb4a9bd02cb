//! Leases, which decide who owns a room in a cluster. Postgres only, and by its clock alone.

use protocol::RoomCode;
use sqlx::AnyConnection;

use super::{Epoch, Store};

macro_rules! now_ms {
    () => {
        "(extract(epoch FROM clock_timestamp()) * 1000)::bigint"
    };
}

/// The conditional UPDATE takes the room's row lock, so it is ordered with every commit.
pub const CLAIM_UNLESS_OWNED: &str = concat!(
    "UPDATE rooms SET epoch = epoch + 1, owner = $2
     WHERE id = $1 AND next_seq > base_seq AND NOT EXISTS (
         SELECT 1 FROM nodes WHERE nodes.id = rooms.owner AND nodes.id <> $2 AND lease_until_ms > ",
    now_ms!(),
    ") RETURNING epoch, format, base_seq, next_seq"
);

/// Starts a lease, and clears away those that ended over a day ago.
pub async fn begin_lease(tx: &mut AnyConnection, node: &str, for_ms: u64) -> sqlx::Result<()> {
    let sql = concat!(
        "WITH cleared AS (DELETE FROM nodes WHERE id <> $1 AND lease_until_ms + 86400000 < ",
        now_ms!(),
        ") INSERT INTO nodes (id, lease_until_ms) VALUES ($1, $2 + ",
        now_ms!(),
        ") ON CONFLICT (id) DO UPDATE SET lease_until_ms = excluded.lease_until_ms"
    );
    sqlx::query(sql).bind(node).bind(for_ms.cast_signed()).execute(tx).await.map(drop)
}

/// False if the lease has already ended, in which case its rooms may have been taken.
pub async fn renew_lease(tx: &mut AnyConnection, node: &str, for_ms: u64) -> sqlx::Result<bool> {
    let sql = concat!(
        "UPDATE nodes SET lease_until_ms = $2 + ",
        now_ms!(),
        " WHERE id = $1 AND lease_until_ms > ",
        now_ms!()
    );
    let renewed = sqlx::query(sql).bind(node).bind(for_ms.cast_signed()).execute(tx).await?;
    Ok(renewed.rows_affected() == 1)
}

pub async fn end_lease(tx: &mut AnyConnection, node: &str) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM nodes WHERE id = $1").bind(node).execute(tx).await.map(drop)
}

impl Store {
    /// `None` if there is no such room, and `Some(None)` if no node with a lease owns it.
    pub async fn owner_of(&self, code: RoomCode) -> sqlx::Result<Option<Option<String>>> {
        let sql = concat!(
            "SELECT nodes.id FROM rooms
             LEFT JOIN nodes ON nodes.id = rooms.owner AND lease_until_ms > ",
            now_ms!(),
            " WHERE rooms.id = $1 AND next_seq > base_seq"
        );
        sqlx::query_scalar(sql).bind(code.number()).fetch_optional(self.reader()).await
    }

    /// Lets the node of whoever comes next have the room, which saves them a hop.
    pub async fn release_room(&self, code: RoomCode, epoch: Epoch) -> sqlx::Result<()> {
        sqlx::query("UPDATE rooms SET owner = NULL WHERE id = $1 AND epoch = $2")
            .bind(code.number())
            .bind(epoch.0)
            .execute(self.writer())
            .await
            .map(drop)
    }
}
