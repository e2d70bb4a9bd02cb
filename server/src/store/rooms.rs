use protocol::socket::ChatLine;
use protocol::{ChatText, MemberId, Name, PlayerKey, RoomCode};
use sqlx::AnyConnection;

use super::append::{JOURNAL, lines_of};
use super::rows::Rows;
use super::{Bulk, Epoch, Store, nodes};
use crate::entropy::Entropy;
use crate::room::{CHAT_LINES, Founding, JOURNAL_FORMAT, Stored};

impl Store {
    pub async fn create_room(
        &self,
        founding: &Founding,
        entropy: &dyn Entropy,
    ) -> sqlx::Result<RoomCode> {
        let mut tx = self.begin().await?;
        loop {
            let code = RoomCode::from_number(entropy.number());
            if self.insert_room(&mut tx, code, founding).await? {
                return tx.commit().await.map(|()| code);
            }
        }
    }

    /// Adds a room as part of the caller's transaction. False if a room has had that code.
    pub async fn insert_room(
        &self,
        tx: &mut AnyConnection,
        code: RoomCode,
        Founding { game, commit }: &Founding,
    ) -> sqlx::Result<bool> {
        let inserted = sqlx::query(
            "INSERT INTO rooms (id, game, format, epoch, base_seq, next_seq, created_ms, touched_ms)
             VALUES ($1, $2, $3, 0, 0, $4, $5, $5) ON CONFLICT (id) DO NOTHING",
        )
        .bind(code.number())
        .bind(game.name())
        .bind(JOURNAL_FORMAT)
        .bind(commit.next_seq().cast_signed())
        .bind(commit.at_ms.cast_signed())
        .execute(&mut *tx)
        .await?;
        if inserted.rows_affected() == 0 {
            return Ok(false);
        }
        let mut lines = Bulk::new("journal", JOURNAL, "");
        lines_of(code, commit).for_each(|line| lines.push(line));
        lines.insert(tx, self.engine()).await?;
        Rows::of([(code, commit)].into_iter()).insert(tx, self.engine()).await?;
        Ok(true)
    }

    /// Takes the room over: from now on only commits under the returned epoch are stored.
    /// A cluster's `node` respects other nodes' leases; a server on its own takes any room.
    pub async fn claim_room(
        &self,
        code: RoomCode,
        node: Option<&str>,
    ) -> sqlx::Result<Option<(Epoch, Stored)>> {
        let claim = match node {
            Some(_) => nodes::CLAIM_UNLESS_OWNED,
            None => {
                "UPDATE rooms SET epoch = epoch + 1, owner = $2 WHERE id = $1 AND next_seq > base_seq
                 RETURNING epoch, format, base_seq, next_seq"
            }
        };
        let claimed: Vec<(i64, i64, i64, i64)> =
            sqlx::query_as(claim).bind(code.number()).bind(node).fetch_all(self.writer()).await?;
        let Some(&(epoch, format, base_seq, next_seq)) = claimed.first() else { return Ok(None) };

        let mut connection = self.reader().acquire().await?;
        let stored = Stored {
            format,
            base_seq: base_seq.cast_unsigned(),
            next_seq: next_seq.cast_unsigned(),
            lines: lines(&mut connection, code, base_seq..next_seq).await?,
            names: names(&mut connection, code).await?,
            chat: chat(&mut connection, code).await?,
        };
        Ok(Some((Epoch(epoch), stored)))
    }

    /// Whether this player has ever joined the room.
    pub async fn has_joined(&self, code: RoomCode, key: PlayerKey) -> sqlx::Result<bool> {
        sqlx::query("SELECT member FROM members WHERE room = $1 AND player_key = $2 LIMIT 1")
            .bind(code.number())
            .bind(String::from(key))
            .fetch_optional(self.reader())
            .await
            .map(|row| row.is_some())
    }
}

fn member_id(number: i64) -> Option<MemberId> {
    u32::try_from(number).ok().map(MemberId)
}

pub(super) async fn lines(
    tx: &mut AnyConnection,
    code: RoomCode,
    seqs: std::ops::Range<i64>,
) -> sqlx::Result<Vec<String>> {
    sqlx::query_scalar(
        "SELECT line FROM journal WHERE room = $1 AND seq >= $2 AND seq < $3 ORDER BY seq",
    )
    .bind(code.number())
    .bind(seqs.start)
    .bind(seqs.end)
    .fetch_all(tx)
    .await
}

pub(super) async fn names(
    tx: &mut AnyConnection,
    code: RoomCode,
) -> sqlx::Result<Vec<(MemberId, Name)>> {
    let rows: Vec<(i64, String)> =
        sqlx::query_as("SELECT member, name FROM members WHERE room = $1 AND name IS NOT NULL")
            .bind(code.number())
            .fetch_all(tx)
            .await?;
    Ok(rows
        .iter()
        .filter_map(|(id, name)| Some((member_id(*id)?, Name::new(name).ok()?)))
        .collect())
}

async fn chat(tx: &mut AnyConnection, code: RoomCode) -> sqlx::Result<Vec<ChatLine>> {
    let rows: Vec<(i64, Option<i64>, Option<String>, String)> = sqlx::query_as(
        "SELECT chat.seq, chat.member, members.name, chat.text FROM chat
         LEFT JOIN members ON members.room = chat.room AND members.member = chat.member
         WHERE chat.room = $1 ORDER BY chat.seq DESC LIMIT $2",
    )
    .bind(code.number())
    .bind(CHAT_LINES as i64)
    .fetch_all(tx)
    .await?;
    let lines = rows.into_iter().rev().filter_map(|(seq, member, name, text)| {
        Some(ChatLine {
            number: seq.cast_unsigned(),
            member: member.and_then(member_id),
            name: name.and_then(|name| Name::new(&name).ok()),
            text: ChatText::new(&text).ok()?,
        })
    });
    Ok(lines.collect())
}
