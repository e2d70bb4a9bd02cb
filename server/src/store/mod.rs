//! One store for SQLite and Postgres, through `sqlx::Any`. All SQL is in this folder, and no pool,
//! connection or transaction leaves it.

mod append;
pub mod backup;
mod bulk;
mod checkpoint;
mod closing;
mod clubs;
mod connect;
mod deadlines;
mod error;
mod failover;
mod fair_play;
mod gather;
mod home_versions;
mod journal;
mod listings;
mod loading;
mod location;
mod matches;
mod migrate;
mod moderation;
mod named_row;
mod names;
mod nodes;
mod notices;
mod open;
mod pace;
mod players;
mod pool;
mod pools;
mod postgres_url;
mod push;
mod ratings;
mod rooms;
mod rows;
mod survey;
mod sweep;
mod tournaments;
mod transaction;
mod uptime;
mod values;
mod version_1;

use std::fs::File;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

pub use clubs::{
    Club, ClubEdit, ClubFact, ClubStamp, CountedSeat, EventRow, MatchToCount, Meetings, MemberRow,
    NewResult, SeatToCount, Situation, TableNotice, Total, WHOLE_POINT,
};
pub use deadlines::{Claim, DeadlineKind, Next, room_of};
pub use error::{StoreError, StoreResult};
pub use fair_play::{CountedMatch, MatchToAnalyse, StoredTallies};
pub use home_versions::HomeVersion;
pub use journal::{AppendError, Epoch, Journal};
pub use listings::TableRow;
pub use loading::ClaimedRoom;
pub use location::{Engine, Location};
pub use matches::{HistoryCursor, MATCHES_A_PAGE, PlayedMatch, PlayedSeat, StoredMatch};
pub use moderation::{
    Action, BanRow, ChatRow, LogRow, NameRow, NewAction, ReportRow, Reported, ReporterRow,
};
pub use nodes::{LeaseConnection, RoomOwner};
pub use notices::{Addressee, Notice};
pub use open::{OpenError, Sharing};
pub use players::{Attached, Credential, EXPORTS, Export, RecordCursor, Standing};
pub use pools::{Crowd, NewEntry, OpponentSeat, PoolEntry, Waiter};
pub use push::{NewDeadline, Subscription};
pub use ratings::Rebuilt;
pub use rows::readers_of;
pub use survey::{RoomRow, TournamentRow};
pub use tournaments::{
    AuditPage, Offence, Previous, RoundNotice, SignedAmendment, StoredTournament, TournamentStep,
};

use named_row::named_row;
use pool::Pool;

#[derive(Clone)]
pub struct Store {
    location: Arc<Location>,
    reader: Pool,
    /// For SQLite a single connection, so that writers queue in order instead of polling a lock.
    /// So never use it while holding a transaction.
    writer: Pool,
    claims: Arc<loading::Claims>,
    standings: Arc<players::Standings>,
    /// Keeps a second server off an SQLite file.
    lock: Arc<Mutex<Option<File>>>,
    uptime: Arc<Mutex<uptime::Uptime>>,
    bells: Arc<deadlines::Bells>,
    closed: CancellationToken,
}

impl Store {
    pub fn location(&self) -> &Location {
        &self.location
    }

    pub fn engine(&self) -> Engine {
        self.location.engine()
    }

    pub async fn close(&self) {
        self.closed.cancel();
        self.reader.close().await;
        self.writer.close().await;
        self.lock.lock().take();
    }
}
