//! One transaction for many rooms' commits.
//!
//! A commit is let in by a conditional UPDATE of its room's row, which takes the row's lock: it
//! must have the room's epoch, and start where the journal ends. So neither a process that has
//! lost the room nor a repeated attempt can add a line.

use std::collections::HashSet;
use std::fmt::Write;

use protocol::RoomCode;
use sqlx::{AnyConnection, Connection};

use super::rows::Rows;
use super::{Bulk, Engine, Epoch};
use crate::room::Commit;

pub const JOURNAL: &[&str] = &["room BIGINT", "seq BIGINT", "line TEXT"];

#[derive(Clone, Copy)]
pub struct Append<'a> {
    pub code: RoomCode,
    pub epoch: Epoch,
    pub commit: &'a Commit,
}

/// Lines are JSON, which has no raw line break, so they travel joined by one.
const POSTGRES: &str = "
    WITH fenced AS (
        UPDATE rooms SET next_seq = c.next_seq, touched_ms = $6,
            base_seq = greatest(rooms.base_seq, c.base_seq)
        FROM unnest($1::bigint[], $2::bigint[], $3::bigint[], $4::bigint[], $5::bigint[])
            AS c (room, epoch, first_seq, next_seq, base_seq)
        WHERE rooms.id = ANY ($1::bigint[])
            AND rooms.id = c.room AND rooms.epoch = c.epoch AND rooms.next_seq = c.first_seq
        RETURNING rooms.id
    ), added AS (
        INSERT INTO journal (room, seq, line)
        SELECT * FROM unnest($7::bigint[], $8::bigint[], string_to_array($9, E'\\n'))
            AS l (room, seq, line)
        WHERE l.room IN (SELECT id FROM fenced)
    )
    SELECT room FROM unnest($1::bigint[]) AS room WHERE room NOT IN (SELECT id FROM fenced)";

const SQLITE: &str = "
    UPDATE rooms SET next_seq = c.value ->> 3, touched_ms = $2,
        base_seq = max(rooms.base_seq, c.value ->> 4)
    FROM json_each($1) AS c
    WHERE rooms.id = c.value ->> 0
        AND rooms.epoch = c.value ->> 1 AND rooms.next_seq = c.value ->> 2";

/// Returns the rooms that were fenced out. Each room appears in `batch` at most once.
pub async fn append(
    connection: &mut AnyConnection,
    engine: Engine,
    batch: &[Append<'_>],
) -> sqlx::Result<HashSet<i64>> {
    let mut refused = match engine {
        // One statement is its own transaction, which saves two round trips.
        Engine::Postgres if batch.iter().all(|append| append.commit.rows.is_empty()) => {
            lines_to_postgres(connection, batch).await?
        }
        _ => {
            let mut tx = connection.begin_with(engine.begin()).await?;
            let refused = match engine {
                Engine::Postgres => lines_to_postgres(&mut tx, batch).await?,
                Engine::Sqlite => lines_to_sqlite(&mut tx, batch).await?,
            };
            let let_in = batch.iter().filter(|append| !refused.contains(&append.code.number()));
            let rows = Rows::of(let_in.map(|append| (append.code, append.commit)));
            rows.insert(&mut tx, engine).await?;
            tx.commit().await?;
            refused
        }
    };
    for append in batch {
        let room = append.code.number();
        // An earlier attempt was stored, and only its answer was lost.
        if refused.contains(&room) && ends_at(connection, append, append.commit.next_seq()).await? {
            refused.remove(&room);
        }
    }
    Ok(refused)
}

async fn ends_at(tx: &mut AnyConnection, append: &Append<'_>, seq: u64) -> sqlx::Result<bool> {
    sqlx::query("SELECT id FROM rooms WHERE id = $1 AND epoch = $2 AND next_seq = $3")
        .bind(append.code.number())
        .bind(append.epoch.0)
        .bind(seq.cast_signed())
        .fetch_optional(tx)
        .await
        .map(|row| row.is_some())
}

fn fence(append: &Append<'_>) -> [i64; 5] {
    let commit = append.commit;
    [
        append.code.number(),
        append.epoch.0,
        commit.first_seq.cast_signed(),
        commit.next_seq().cast_signed(),
        commit.base_seq.unwrap_or(0).cast_signed(),
    ]
}

fn touched_ms(batch: &[Append<'_>]) -> i64 {
    batch.iter().map(|append| append.commit.at_ms).max().unwrap_or(0).cast_signed()
}

pub fn lines_of(code: RoomCode, commit: &Commit) -> impl Iterator<Item = (i64, i64, &str)> {
    let numbered = (commit.first_seq.cast_signed()..).zip(&commit.lines);
    numbered.map(move |(seq, line)| (code.number(), seq, line.as_str()))
}

fn array(numbers: impl Iterator<Item = i64>) -> String {
    let mut text = String::from("{");
    numbers.for_each(|number| _ = write!(text, "{number},"));
    text.truncate(text.trim_end_matches(',').len());
    text + "}"
}

async fn lines_to_postgres(
    connection: &mut AnyConnection,
    batch: &[Append<'_>],
) -> sqlx::Result<HashSet<i64>> {
    let fences: Vec<_> = batch.iter().map(fence).collect();
    let lines: Vec<_> = batch.iter().flat_map(|a| lines_of(a.code, a.commit)).collect();
    let mut query = sqlx::query_scalar::<_, i64>(POSTGRES);
    for column in 0..5 {
        query = query.bind(array(fences.iter().map(|fence| fence[column])));
    }
    let query = query
        .bind(touched_ms(batch))
        .bind(array(lines.iter().map(|line| line.0)))
        .bind(array(lines.iter().map(|line| line.1)))
        .bind(lines.iter().map(|line| line.2).collect::<Vec<_>>().join("\n"));
    Ok(query.fetch_all(connection).await?.into_iter().collect())
}

async fn lines_to_sqlite(
    tx: &mut AnyConnection,
    batch: &[Append<'_>],
) -> sqlx::Result<HashSet<i64>> {
    let fences = protocol::Json::of(&batch.iter().map(fence).collect::<Vec<_>>());
    let fenced = sqlx::query(SQLITE).bind(fences.text()).bind(touched_ms(batch));
    let all_let_in = fenced.execute(&mut *tx).await?.rows_affected() == batch.len() as u64;

    let (mut refused, mut lines) = (HashSet::new(), Bulk::new("journal", JOURNAL, ""));
    for append in batch {
        if all_let_in || was_just_let_in(tx, append).await? {
            lines_of(append.code, append.commit).for_each(|line| lines.push(line));
        } else {
            refused.insert(append.code.number());
        }
    }
    lines.insert(tx, Engine::Sqlite).await?;
    Ok(refused)
}

/// The room's row has moved past the commit, and the journal does not have its lines yet.
async fn was_just_let_in(tx: &mut AnyConnection, append: &Append<'_>) -> sqlx::Result<bool> {
    let first_line = sqlx::query("SELECT seq FROM journal WHERE room = $1 AND seq = $2")
        .bind(append.code.number())
        .bind(append.commit.first_seq.cast_signed())
        .fetch_optional(&mut *tx)
        .await?;
    Ok(first_line.is_none() && ends_at(tx, append, append.commit.next_seq()).await?)
}
