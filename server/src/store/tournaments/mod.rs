//! A tournament is one row that holds its state, or the head of a large one, whose parts are rows
//! of their own. Its version lets only one of two writers in.

mod changes;
mod chat;
mod history;
mod notices;
mod own;
mod results;
mod schedule;

use std::collections::HashMap;

use protocol::api::tournament::{AuditEntry, EntrantView, TournamentPhase};
use protocol::{MatchId, RoomCode, TournamentId};
use room::NewRoom;
use serde_json::{Value, json};
use tournament::{StoredPart, StoredState, Tournament};

pub use history::AuditPage;
pub use notices::RoundNotice;
pub use results::Offence;

use super::clubs::note_club_event;
use super::transaction::Outcome::{Keep, Undo};
use super::{Engine, Store, StoreResult, named_row};
use changes::Changes;

const INSERT: &str = "INSERT INTO tournaments
    (id, format, version, title, game, phase, wake_ms, created_ms, touched_ms, state, is_listed)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $8, $9, $10) ON CONFLICT (id) DO NOTHING";
const UPDATE: &str = "UPDATE tournaments
    SET format = $2, version = $3, title = $4, game = $5, phase = $6, wake_ms = $7,
        touched_ms = $8, state = $9,
    is_listed = CASE WHEN is_listed IS NOT NULL THEN CAST($10 AS BIGINT) END
    WHERE id = $1 AND version = $3 - 1";

named_row! {
    /// The tournament's own row, whose `number` is its format, or a part.
    struct PartRow {
        kind: Option<String>,
        number: i64,
        version: i64,
        part: Option<String>,
    }
}

named_row! {
    struct VersionRow {
        id: String,
        version: i64,
    }
}

pub struct StoredTournament {
    pub version: u64,
    /// `None` if it is still at the version that the reader knows.
    pub state: Option<StoredState>,
}

/// All that one change of a tournament stores.
pub struct TournamentStep<'a> {
    /// `None` for a new tournament.
    pub before: Option<Previous<'a>>,
    pub state: &'a Tournament,
    pub stored: &'a StoredState,
    pub audit: &'a [AuditEntry],
    pub amendments: Vec<SignedAmendment>,
    pub rooms: Vec<(RoomCode, NewRoom)>,
    pub at_ms: u64,
}

/// The version that a step starts from. Only the rows that differ from it are written.
pub struct Previous<'a> {
    pub state: &'a Tournament,
    pub entrants: &'a [EntrantView],
}

pub struct SignedAmendment {
    pub number: u32,
    /// The match whose record it goes beside.
    pub amends: Option<MatchId>,
    pub document: Value,
}

impl Store {
    /// With the parts that were written after `known_version`. It is one statement, so that they
    /// belong to the head.
    pub async fn read_tournament(
        &self,
        id: &TournamentId,
        known_version: Option<u64>,
    ) -> StoreResult<Option<StoredTournament>> {
        // Nearly always nothing has changed, and Postgres plans the longer statement anew each time.
        if let Some(version) = known_version {
            let query = sqlx::query("SELECT id FROM tournaments WHERE id = $1 AND version = $2");
            let query = query.bind(id.as_str()).bind(version.cast_signed());
            if query.fetch_optional(&self.reader).await?.is_some() {
                return Ok(Some(StoredTournament { version, state: None }));
            }
        }
        let query = sqlx::query_as(
            "SELECT kind, number, version, part FROM tournament_parts
             WHERE tournament = $1 AND version > $2
             UNION ALL
             SELECT NULL, format, version, CASE WHEN version <> $2 THEN state END FROM tournaments
             WHERE id = $1",
        );
        let query = query.bind(id.as_str()).bind(known_version.unwrap_or(0).cast_signed());
        let (mut head, mut parts) = (None, Vec::new());
        for row in query.fetch_all(&self.reader).await? {
            match row {
                PartRow { kind: Some(kind), number, part: Some(text), .. } => {
                    parts.push(StoredPart { kind, number: number as u32, text });
                }
                _ => head = Some(row),
            }
        }
        Ok(head.map(|PartRow { number: format, version, part, .. }| StoredTournament {
            version: version.cast_unsigned(),
            state: part.map(|text| StoredState { format, text, parts }),
        }))
    }

    /// The [`Tournament::stamp`] of those that exist.
    pub async fn tournament_stamps(
        &self,
        ids: &[TournamentId],
    ) -> StoreResult<HashMap<TournamentId, u64>> {
        let chosen = match self.engine() {
            Engine::Postgres => "= ANY (ARRAY(SELECT jsonb_array_elements_text($1::jsonb)))",
            Engine::Sqlite => "IN (SELECT value FROM json_each($1))",
        };
        let query = sqlx::AssertSqlSafe(format!(
            "SELECT id, version + coalesce((
                 SELECT roll_version FROM club_events JOIN clubs ON clubs.id = club
                 WHERE tournament = tournaments.id), 0) AS version
             FROM tournaments WHERE id {chosen}"
        ));
        let rows: Vec<VersionRow> =
            sqlx::query_as(query).bind(json!(ids).to_string()).fetch_all(&self.reader).await?;
        let entry = |row: VersionRow| Some((row.id.parse().ok()?, row.version.cast_unsigned()));
        Ok(rows.into_iter().filter_map(entry).collect())
    }

    /// Stores a step whole, with its rooms. False, and nothing is stored, if the tournament has
    /// moved on or a new code is taken.
    pub async fn save_tournament(&self, step: &TournamentStep<'_>) -> StoreResult<bool> {
        let state = step.state;
        let changes = Changes::of(step)?;
        let homes = own::changed_homes(step).into_bulk();

        self.transact_or_undo(async |tx| {
            let saved = sqlx::query(if step.before.is_some() { UPDATE } else { INSERT })
                .bind(state.id().as_str())
                .bind(step.stored.format)
                .bind(state.version().cast_signed())
                .bind(state.setup().title.as_str())
                .bind(state.setup().settings.game.name())
                .bind(if state.is_closed() {
                    "closed".to_owned()
                } else {
                    state.phase().as_ref().into()
                })
                .bind(state.wake_ms().map(u64::cast_signed))
                .bind(step.at_ms.cast_signed())
                .bind(step.stored.text.as_str())
                .bind(i64::from(is_listed(state)))
                .execute(&mut *tx)
                .await?;
            if saved.rows_affected() != 1 {
                return Ok(Undo(false));
            }
            // Before the rooms, whose players are among these, so that keys are locked in order.
            homes.insert(tx, self.engine()).await?;
            let rooms: Vec<_> =
                step.rooms.iter().map(|(code, new_room)| (*code, new_room)).collect();
            if !self.insert_rooms(tx, &rooms).await? {
                return Ok(Undo(false));
            }
            self.schedule_tournament(tx, step).await?;
            note_club_event(tx, self.engine(), step).await?;
            self.notify_subscribers(tx, notices::of(step)).await?;
            changes.write(tx, self.engine()).await?;
            Ok(Keep(true))
        })
        .await
    }

    /// The title of the tournament in which this match was played.
    pub async fn event_of(&self, id: &MatchId) -> StoreResult<Option<String>> {
        let query = sqlx::query_scalar(
            "SELECT title FROM tournaments WHERE id = (SELECT tournament FROM matches WHERE id = $1)",
        );
        Ok(query.bind(id.as_str()).fetch_optional(&self.reader).await?)
    }
}

/// Whether the first page offers it to anyone.
fn is_listed(state: &Tournament) -> bool {
    let setup = state.setup();
    let is_open = state.phase() == TournamentPhase::Entry && !state.is_closed();
    is_open && !setup.private && !setup.invitation_only
}
