//! Looks at rooms and tournaments without taking them from the server that has them.

use std::collections::HashMap;
use std::sync::Arc;

use protocol::RoomCode;
use room::{Room, RoomContext, Status};
use serde::Serialize;
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, FromRow, Row};

use super::bulk::among_numbers;
use super::loading::Bounds;
use super::{Store, StoreResult, named_row};
use crate::time::now;

/// A room's row at one moment.
pub struct RoomRow {
    pub code: RoomCode,
    pub game: String,
    pub touched_ms: u64,
    format: i64,
    pub(super) epoch: i64,
    pub(super) base_seq: i64,
    pub(super) next_seq: i64,
}

impl FromRow<'_, AnyRow> for RoomRow {
    fn from_row(row: &AnyRow) -> sqlx::Result<RoomRow> {
        Ok(RoomRow {
            code: RoomCode::from_number(row.try_get::<i64, _>("id")?.cast_unsigned()),
            game: row.try_get("game")?,
            touched_ms: row.try_get::<i64, _>("touched_ms")?.cast_unsigned(),
            format: row.try_get("format")?,
            epoch: row.try_get("epoch")?,
            base_seq: row.try_get("base_seq")?,
            next_seq: row.try_get("next_seq")?,
        })
    }
}

impl RoomRow {
    pub fn has_expired(&self) -> bool {
        self.base_seq == self.next_seq
    }
}

named_row! {
    #[derive(Serialize)]
    pub struct TournamentRow {
        pub code: String,
        pub game: String,
        /// Its phase, or `closed`.
        pub state: String,
        pub touched_ms: i64,
        pub entrants: i64,
        pub title: String,
    }
}

impl Store {
    pub async fn recent_tournaments(&self, limit: u32) -> StoreResult<Vec<TournamentRow>> {
        let rows = sqlx::query_as(
            "SELECT id AS code, game, phase AS state, touched_ms, title,
                (SELECT count(*) FROM tournament_entrants WHERE tournament = recent.id) AS entrants
             FROM (SELECT id, game, phase, touched_ms, title FROM tournaments
                ORDER BY touched_ms DESC, id LIMIT $1) AS recent
             ORDER BY touched_ms DESC, id",
        );
        Ok(rows.bind(i64::from(limit)).fetch_all(&self.reader).await?)
    }

    /// It reads every room's row: an index on `touched_ms` would be rewritten by every move.
    pub async fn recent_rooms(&self, limit: u32) -> StoreResult<Vec<RoomRow>> {
        let rows = sqlx::query_as(
            "SELECT id, game, touched_ms, format, epoch, base_seq, next_seq FROM rooms
             WHERE next_seq > base_seq ORDER BY touched_ms DESC, id LIMIT $1",
        );
        Ok(rows.bind(i64::from(limit)).fetch_all(&self.reader).await?)
    }

    pub async fn room_row(&self, code: RoomCode) -> StoreResult<Option<RoomRow>> {
        let row = sqlx::query_as(
            "SELECT id, game, touched_ms, format, epoch, base_seq, next_seq FROM rooms WHERE id = $1",
        );
        Ok(row.bind(code.number()).fetch_optional(&self.reader).await?)
    }

    /// The last line of each room's journal, in one query. A room that has expired has none.
    pub async fn last_lines(&self, codes: &[RoomCode]) -> StoreResult<HashMap<RoomCode, String>> {
        let query = sqlx::query_as(AssertSqlSafe(format!(
            "SELECT id, (SELECT line FROM journal WHERE room = id AND seq = next_seq - 1)
             FROM rooms WHERE next_seq > base_seq AND id {}",
            among_numbers(self.engine(), 1)
        )));
        let numbers: Vec<_> = codes.iter().map(|code| code.number()).collect();
        let query = query.bind(serde_json::to_string(&numbers)?);
        let rows: Vec<(i64, Option<String>)> = query.fetch_all(&self.reader).await?;
        let code = |id: i64| RoomCode::from_number(id.cast_unsigned());
        Ok(rows.into_iter().filter_map(|(id, line)| Some((code(id), line?))).collect())
    }

    /// The room as it stood when `row` was read. `None` if this version cannot replay it.
    pub async fn peek(
        &self,
        row: &RoomRow,
        context: &Arc<RoomContext>,
    ) -> StoreResult<Option<Status>> {
        Ok(self.replay(row, context).await?.map(|room| room.status()))
    }

    pub(super) async fn replay(
        &self,
        row: &RoomRow,
        context: &Arc<RoomContext>,
    ) -> StoreResult<Option<Box<Room>>> {
        let RoomRow { code, epoch, format, base_seq, next_seq, .. } = *row;
        let bounds = Bounds { id: code.number(), epoch, format, base_seq, next_seq };
        let stored = self.read_room(bounds).await?;
        Ok(Room::restore(code, stored, context.clone(), now()).ok().map(Box::new))
    }
}
