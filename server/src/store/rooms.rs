use protocol::{PlayerKey, RoomCode};
use room::{JOURNAL_FORMAT, NewRoom};
use sqlx::AnyConnection;

use super::append::lines_of;
use super::bulk::Bulk;
use super::rows::Rows;
use super::{DeadlineKind, Store, StoreResult};

const ROOMS: &[&str] = &[
    "id BIGINT",
    "game TEXT",
    "format BIGINT",
    "epoch BIGINT",
    "base_seq BIGINT",
    "next_seq BIGINT",
    "created_ms BIGINT",
    "touched_ms BIGINT",
    "scheduled BIGINT",
    "progress_seq BIGINT",
];
const JOURNAL: &[&str] = &["room BIGINT", "seq BIGINT", "line TEXT"];

impl Store {
    /// False if a room has had that code.
    pub async fn create_room(&self, code: RoomCode, new_room: &NewRoom) -> StoreResult<bool> {
        self.transact(async |tx| Ok(self.insert_rooms(tx, &[(code, new_room)]).await?)).await
    }

    /// Adds rooms as part of the caller's transaction, which must be given up if this is false: a
    /// room has had one of the codes. A whole round takes two round trips, since on SQLite every
    /// table's moves wait meanwhile.
    pub(super) async fn insert_rooms(
        &self,
        tx: &mut AnyConnection,
        new_rooms: &[(RoomCode, &NewRoom)],
    ) -> sqlx::Result<bool> {
        let mut rooms = Bulk::new("rooms", ROOMS, "ON CONFLICT (id) DO NOTHING");
        let mut lines = Bulk::new("journal", JOURNAL, "");
        let mut rows = Rows::of(new_rooms.iter().map(|(code, new)| (*code, &new.commit)));
        for &(code, NewRoom { game, commit }) in new_rooms {
            let (id, at_ms, seq) = (code.number(), commit.at_ms, commit.next_seq());
            rooms.push((id, game.name(), JOURNAL_FORMAT, 0, 0, seq, at_ms, at_ms, 1, seq));
            for line in lines_of(code, commit) {
                lines.push(line);
            }
            for kind in [DeadlineKind::UnplayedRoom, DeadlineKind::IdleRoom] {
                rows.deadlines.set_for_room(kind, id, Some(at_ms));
            }
        }
        if rooms.insert(tx, self.engine()).await? != new_rooms.len() as u64 {
            return Ok(false);
        }
        Bulk::insert_all(rows.by_table().into_iter().chain([lines]), tx, self.engine()).await?;
        Ok(true)
    }

    /// Whether this player has ever joined the room.
    pub async fn has_joined(&self, code: RoomCode, key: PlayerKey) -> StoreResult<bool> {
        let row =
            sqlx::query("SELECT member FROM members WHERE room = $1 AND player_key = $2 LIMIT 1")
                .bind(code.number())
                .bind(String::from(key))
                .fetch_optional(&self.reader)
                .await?;
        Ok(row.is_some())
    }
}
