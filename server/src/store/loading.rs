//! Taking rooms over and reading them, many in one query.

use std::collections::HashMap;

use protocol::socket::ChatLine;
use protocol::{ChatText, Json, MemberId, Name, RoomCode};
use room::{CHAT_LINES, StoredRoom};
use sqlx::AssertSqlSafe;

use super::bulk::{among_numbers, json_rows};
use super::gather::Gatherer;
use super::uptime::restart_until;
use super::{Engine, Epoch, Pool, Store, StoreResult, named_row, nodes};

/// A room that this process has taken over.
pub struct ClaimedRoom {
    pub epoch: Epoch,
    pub stored: StoredRoom,
}

/// Each claim names a room, and the cluster's node that wants it.
pub(super) type Claims = Gatherer<(RoomCode, Option<String>), Option<ClaimedRoom>>;

named_row! {
    /// Which lines of a room's journal it is rebuilt from.
    pub(super) struct Bounds {
        pub id: i64,
        pub epoch: i64,
        pub format: i64,
        pub base_seq: i64,
        pub next_seq: i64,
    }
}

named_row! {
    /// Each text has one item on each line, since no item holds a line break.
    struct Contents {
        lines: Option<String>,
        /// The member's id, a space and the name.
        names: Option<String>,
        /// The line's number, its member's id or a dash, and its text, with spaces between.
        chat: Option<String>,
        restarted_ms: Option<i64>,
    }
}

impl Store {
    /// Takes the room over: from now on only commits under the returned epoch are stored.
    /// A cluster's `node` respects other nodes' leases; a server on its own takes any room.
    pub async fn claim_room(
        &self,
        code: RoomCode,
        node: Option<&str>,
    ) -> StoreResult<Option<ClaimedRoom>> {
        let mut claimed = self.claims.ask((code, node.map(String::from))).await?;
        if let Some(claimed) = &mut claimed {
            claimed.stored.uptime_ms = self.uptime_ms();
        }
        Ok(claimed)
    }

    pub(super) async fn read_room(&self, bounds: Bounds) -> sqlx::Result<StoredRoom> {
        let mut rooms = read(&self.reader, self.engine(), &[bounds]).await?;
        rooms.pop().ok_or(sqlx::Error::RowNotFound)
    }
}

pub(super) fn claims(reader: Pool, writer: Pool, engine: Engine) -> Claims {
    Claims::start(move |asked| {
        let (reader, writer) = (reader.clone(), writer.clone());
        async move {
            let mut taken = Vec::new();
            for same_node in asked.chunk_by(|one, other| one.1 == other.1) {
                taken.extend(take_over(&writer, engine, same_node).await?);
            }
            let rooms = taken.iter().zip(read(&reader, engine, &taken).await?);
            let claimed = rooms
                .map(|(row, stored)| (row.id, ClaimedRoom { epoch: Epoch(row.epoch), stored }));
            let mut claimed: HashMap<_, _> = claimed.collect();
            Ok(asked.iter().map(|(code, _)| claimed.remove(&code.number())).collect())
        }
    })
}

/// The UPDATE takes each room's row lock, so it is ordered with every commit.
async fn take_over(
    writer: &Pool,
    engine: Engine,
    asked: &[(RoomCode, Option<String>)],
) -> sqlx::Result<Vec<Bounds>> {
    let node = asked.first().and_then(|(_, node)| node.as_deref());
    let sql = format!(
        "UPDATE rooms SET epoch = epoch + 1, owner = $2 WHERE id {} AND next_seq > base_seq AND {}
         RETURNING id, epoch, format, base_seq, next_seq",
        among_numbers(engine, 1),
        if node.is_some() { nodes::IS_NOT_ANOTHERS } else { "true" },
    );
    let rooms = Json::of(&asked.iter().map(|(code, _)| code.number()).collect::<Vec<_>>());
    sqlx::query_as(AssertSqlSafe(sql)).bind(rooms.text()).bind(node).fetch_all(writer).await
}

/// Subqueries, and not joins, for which Postgres might choose to read a whole table.
async fn read(reader: &Pool, engine: Engine, rooms: &[Bounds]) -> sqlx::Result<Vec<StoredRoom>> {
    if rooms.is_empty() {
        return Ok(Vec::new());
    }
    let sql = format!(
        "SELECT (SELECT string_agg(line, '\n' ORDER BY seq) FROM journal
                WHERE room = asked.id AND seq >= asked.base_seq AND seq < asked.next_seq) AS lines,
            (SELECT string_agg(CAST(member AS TEXT) || ' ' || name, '\n') FROM members
                WHERE room = asked.id) AS names,
            (SELECT string_agg(CAST(seq AS TEXT) || ' ' || coalesce(CAST(member AS TEXT), '-')
                    || ' ' || text, '\n' ORDER BY seq)
                FROM (SELECT seq, member, text FROM chat WHERE room = asked.id
                    ORDER BY seq DESC LIMIT {CHAT_LINES}) AS latest) AS chat,
            (SELECT CAST(value AS BIGINT) FROM server_values
                WHERE name = 'restarted_ms') AS restarted_ms
         FROM (SELECT CAST(value ->> 0 AS BIGINT) AS place, CAST(value ->> 1 AS BIGINT) AS id,
            CAST(value ->> 2 AS BIGINT) AS base_seq, CAST(value ->> 3 AS BIGINT) AS next_seq
            FROM {}) AS asked
         ORDER BY place",
        json_rows(engine, 1)
    );
    let asked = (0..).zip(rooms).map(|(place, it)| [place, it.id, it.base_seq, it.next_seq]);
    let asked = Json::of(&asked.collect::<Vec<_>>());
    let query = sqlx::query_as(AssertSqlSafe(sql)).bind(asked.text());
    let contents: Vec<Contents> = query.fetch_all(reader).await?;
    Ok(rooms.iter().zip(&contents).map(stored_room).collect())
}

fn stored_room((bounds, contents): (&Bounds, &Contents)) -> StoredRoom {
    fn items(text: &Option<String>) -> impl Iterator<Item = &str> {
        text.iter().flat_map(|text| text.split('\n'))
    }
    let member = |id: &str| id.parse().ok().map(MemberId);
    let named = |item: &str| {
        let (id, name) = item.split_once(' ')?;
        Some((member(id)?, Name::new(name).ok()?))
    };
    let names: Vec<_> = items(&contents.names).filter_map(named).collect();
    let said = |item: &str| {
        let (seq, (id, text)) =
            item.split_once(' ').and_then(|it| Some((it.0, it.1.split_once(' ')?)))?;
        let mut line = ChatLine::new(seq.parse().ok()?, member(id), ChatText::new(text).ok()?);
        let speaker = names.iter().find(|(id, _)| Some(*id) == line.member);
        line.set_name(speaker.map(|(_, name)| name.clone()));
        Some(line)
    };
    let restart = contents.restarted_ms.map(|at_ms| restart_until(at_ms.cast_unsigned()));
    StoredRoom {
        format: bounds.format,
        base_seq: bounds.base_seq.cast_unsigned(),
        next_seq: bounds.next_seq.cast_unsigned(),
        lines: items(&contents.lines).map(String::from).collect(),
        chat: items(&contents.chat).filter_map(said).collect(),
        names,
        uptime_ms: 0,
        restart: restart.unwrap_or_default(),
    }
}
