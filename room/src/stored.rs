//! The journal's format, apart from the live types and the API's, so that those are free to change.
//!
//! What was released never changes: add optional fields or new events. Ids, and the names of games,
//! levels, authors and notes, are written as in the match record. So are rules and actions, whose
//! shape belongs to the match's `rules_version`.

use games::registry::GameKind;
use games::{Level, Seat};
use protocol::api::tournament::EntrantId;
use protocol::{Author, ChatText, ClubId, CommandId, Json, MatchId, MemberId, NoteKind, PlayerKey};
use serde::{Deserialize, Serialize};

/// Stored with each room.
pub const JOURNAL_FORMAT: i64 = 1;

/// `A` is an action: typed when it is written, and plain JSON until its game is known.
#[derive(Debug, Serialize, Deserialize)]
pub struct Line<A> {
    pub at_ms: u64,
    /// The command that caused this line, so that it applies once even across a restart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub command: Option<(MemberId, CommandId)>,
    pub event: Event<A>,
    /// Beside a `Roster`, or in a slow match beside any event. It holds while this is the last line.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub asleep: Option<Box<Sleep>>,
}

/// The timers of a room that has left memory, and in which time goes on passing.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Sleep {
    /// The server's uptime when it fell asleep.
    pub uptime_ms: u64,
    /// `None` while its time stands still.
    pub due_in_ms: Option<u64>,
    /// The room's own time then, by which the other times here are given.
    pub timer_ms: u64,
    /// Whoever is not listed has the whole grace period.
    pub absences: Vec<Absence>,
    pub play: Option<SleepingMatch>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Absence {
    pub member: MemberId,
    pub overdue_ms: u64,
    pub is_overdue: bool,
    pub since_loading: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct SleepingMatch {
    pub turn_began_ms: u64,
    pub window_since_ms: Option<u64>,
    /// A slow match's clocks, which do not stop for being stored.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub left_ms: Vec<u64>,
    // The rest lets a live board show the match without replaying it.
    pub id: MatchId,
    pub entries: usize,
    pub disclosed: usize,
    pub scores: Vec<i32>,
    #[serde(default)]
    pub deserted: bool,
}

/// Events hold outcomes, not intentions, so that replaying them decides nothing anew.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event<A> {
    /// The whole roster after a change.
    #[serde(rename = "lobby")]
    Roster(Box<Roster>),
    /// A `Roster` follows in the same commit, so no earlier line is needed any more.
    Started {
        terms: Box<Terms>,
        commands: Vec<(MemberId, CommandId)>,
    },
    Played {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seat: Option<Seat>,
        action: A,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        by: Option<Author>,
        /// The clocks afterwards.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        left_ms: Vec<u64>,
    },
    Clocks {
        left_ms: Vec<u64>,
    },
    Noted {
        seat: Option<Seat>,
        note: NoteKind,
        /// Beside a note that settles the match.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        counted: Option<Box<CountedResult>>,
    },
    /// The seat's device has shown the play that is open to accusation.
    Shown {
        seat: Seat,
        /// In a slow match: the turn up to which it has shown everything.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        turn: Option<u32>,
    },
    /// The match goes on as a slow one.
    Slowed {
        turn_s: u32,
    },
    /// A line of chat, which is kept elsewhere under this line's number.
    Said,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct CountedResult {
    pub winners: Vec<Seat>,
    pub scores: Vec<i32>,
    /// The organiser changed a result that the match had reached.
    pub amended: bool,
    pub reason: Option<ChatText>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Terms {
    pub id: MatchId,
    pub game: GameKind,
    pub rules_version: u32,
    pub rules: Json,
    pub clock: Clock,
    pub seats: Vec<MemberId>,
    pub first_turn: u32,
}

/// It holds no names, since those can be removed.
#[derive(Debug, Serialize, Deserialize)]
pub struct Roster {
    pub settings: Settings,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub previous_settings: Option<Settings>,
    pub host: Option<MemberId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub absent_host: Option<MemberId>,
    pub members: Vec<Member>,
    pub next_member: u32,
    pub played: u32,
    pub series: Option<Series>,
    #[serde(rename = "fixture")]
    pub tournament: Option<TournamentSlot>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub club: Option<ClubId>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub pool: bool,
    pub starts_itself: bool,
    pub locked: bool,
    pub paused: bool,
    pub closed: bool,
    pub banned: Vec<PlayerKey>,
    /// The room is open, and its match was stopped. `closed` is set only for version 1, which would
    /// otherwise play on.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stopped: bool,
    /// The number of the last numbered order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_order: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start_with: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slow_offer: Option<SlowOffer>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct SlowOffer {
    pub turn_s: u32,
    pub agreed: Vec<MemberId>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub key: Option<PlayerKey>,
    /// Always a level that version 1 knows, so that it can still load the room.
    pub bot: Option<Level>,
    /// The bot's true level, where that is a later one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    pub seated: bool,
    pub stand_in: bool,
    pub gone: bool,
    pub wants_rematch: bool,
    pub wins: u32,
    pub points: i32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub takeover: Option<Takeover>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub left_match: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Takeover {
    pub first_owner: PlayerKey,
    pub hidden_before: Option<usize>,
    pub waits_in_deal: Option<u32>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Series {
    pub remaining: Vec<MemberId>,
    pub eliminated: Vec<MemberId>,
    pub by_lot: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub last_out: Vec<MemberId>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct TournamentSlot {
    pub table: TournamentTable,
    pub grace_ms: u64,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct TournamentTable {
    pub id: String,
    pub round: u32,
    pub table: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub entrants: Vec<EntrantId>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Settings {
    pub game: GameKind,
    pub preset: Option<String>,
    pub rules: Json,
    pub clock: Clock,
    pub series: bool,
    pub tricky_bots: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aids: Option<bool>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Clock {
    None,
    PerTurn { turn_s: u32 },
    Bank { initial_s: u32, increment_s: u32 },
    Slow { turn_s: u32 },
}

impl From<protocol::Settings> for Settings {
    fn from(settings: protocol::Settings) -> Settings {
        let protocol::Settings { game, preset, rules, clock, series, tricky_bots, aids, rated } =
            settings;
        Settings { game, preset, rules, clock: clock.into(), series, tricky_bots, aids, rated }
    }
}

impl From<Settings> for protocol::Settings {
    fn from(settings: Settings) -> protocol::Settings {
        let Settings { game, preset, rules, clock, series, tricky_bots, aids, rated } = settings;
        protocol::Settings {
            game,
            preset,
            rules,
            clock: clock.into(),
            series,
            tricky_bots,
            aids,
            rated,
        }
    }
}

impl From<protocol::Clock> for Clock {
    fn from(clock: protocol::Clock) -> Clock {
        match clock {
            protocol::Clock::None => Clock::None,
            protocol::Clock::Slow { turn_s } => Clock::Slow { turn_s },
            protocol::Clock::PerTurn { turn_s } => Clock::PerTurn { turn_s },
            protocol::Clock::Bank { initial_s, increment_s } => {
                Clock::Bank { initial_s, increment_s }
            }
        }
    }
}

impl From<Clock> for protocol::Clock {
    fn from(clock: Clock) -> protocol::Clock {
        match clock {
            Clock::None => protocol::Clock::None,
            Clock::Slow { turn_s } => protocol::Clock::Slow { turn_s },
            Clock::PerTurn { turn_s } => protocol::Clock::PerTurn { turn_s },
            Clock::Bank { initial_s, increment_s } => {
                protocol::Clock::Bank { initial_s, increment_s }
            }
        }
    }
}
