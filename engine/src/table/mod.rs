//! A room on one device. This does for it what an actor does on the server, and the page stores it.

mod setup;

use std::sync::{Arc, Mutex, PoisonError};

use games::registry::GameKind;
use protocol::socket::{ClientMessage, ServerMessage};
use protocol::{Code, Conclusion, MemberId, Name, PlayerKey, Problem, RoomCode};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use record::Record;
use room::{
    BotRequest, ConnId, Entropy, Input, Now, Output, Room, RoomContext, Row, StoredRoom, Timing,
    Unsigned,
};
use serde::{Deserialize, Serialize};

pub use setup::Setup;

use crate::Context;

/// A bot waits this long before it thinks, so that people can follow its move.
const BOT_PACE_MS: u64 = 700;
const BOT_THINK_MS: f64 = 300.0;
/// Longer than any page stays open.
const UNHURRIED_MS: u64 = 365 * 24 * 60 * 60 * 1000;

/// All that a table is rebuilt from.
#[derive(Clone, Serialize, Deserialize)]
pub struct Saved {
    format: i64,
    /// The number of the first of `lines`.
    base_seq: u64,
    lines: Vec<String>,
    names: Vec<(MemberId, Name)>,
    /// How many people share the device. With none, its one player is the host.
    sharers: u8,
}

/// Something that happens to a table.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// Person 0 is the host, and those who share the device count from 1.
    Connect {
        conn: u64,
        person: u8,
    },
    Message {
        conn: u64,
        text: String,
    },
    Disconnect {
        conn: u64,
    },
    Tick,
}

/// The page stores `lines` and `finished`, and only then delivers `frames`.
#[derive(Serialize)]
pub struct Effects {
    first_seq: u64,
    lines: Vec<String>,
    /// The lines before this one are no longer needed.
    base_seq: Option<u64>,
    finished: Vec<Finished>,
    frames: Vec<(u64, String)>,
    /// When the table next needs a tick.
    due_in_ms: Option<u64>,
    is_playing: bool,
}

/// A match that has just ended.
#[derive(Serialize)]
struct Finished {
    conclusion: Option<Conclusion>,
    record: Record,
}

impl Finished {
    fn of(row: Row) -> Option<Finished> {
        let Row::Finished(finished) = row else { return None };
        let record = Record::from_json(serde_json::from_str(&finished.record).ok()?).ok()?;
        Some(Finished { conclusion: record.conclusion(), record })
    }
}

pub struct Table {
    room: Room,
    /// Each with the time from which its bot may think.
    bots: Vec<(u64, Box<BotRequest>)>,
}

impl Table {
    pub fn open(saved: Saved, seed: [u8; 32], now: Now) -> Result<Table, Problem> {
        let Saved { format, base_seq, lines, names, sharers } = saved;
        let next_seq = base_seq.saturating_add(lines.len() as u64);
        let stored =
            StoredRoom { format, base_seq, next_seq, lines, names, ..StoredRoom::default() };
        let context = Arc::new(RoomContext {
            timing: timing(sharers),
            max_watchers: sharers.into(),
            entropy: Arc::new(Seeded(Mutex::new(ChaCha8Rng::from_seed(seed)))),
            key: Unsigned,
        });
        let room = Room::restore(RoomCode::from_number(0), stored, context, now)
            .map_err(|why| Problem::new(Code::BadFile, format!("The table is lost: {why}.")))?;
        Ok(Table { room, bots: Vec::new() })
    }

    pub fn game(&self) -> GameKind {
        self.room.status().room.settings.game
    }

    pub fn handle(
        &mut self,
        event: Event,
        now: Now,
        context: &Context,
    ) -> Result<Effects, Problem> {
        let mut frames = Vec::new();
        let input = match event {
            Event::Connect { conn, person } => {
                Input::Connect { conn: ConnId(conn), key: key_of(person)? }
            }
            Event::Message { conn, text } => match ClientMessage::read(&text) {
                Ok(message) => {
                    Input::Message { conn: ConnId(conn), message: Box::new(message), lag_ms: 0 }
                }
                Err((id, problem)) => {
                    frames.push((conn, ServerMessage::error(id, problem).encode()));
                    Input::Tick
                }
            },
            Event::Disconnect { conn } => Input::Disconnect { conn: ConnId(conn) },
            Event::Tick => self.think(now, context).unwrap_or(Input::Tick),
        };
        self.room.handle(input, now);

        let room::Effects { commit, outputs, .. } = self.take_effects()?;
        for output in outputs {
            match output {
                Output::Send(conn, frame) | Output::Snapshot(conn, frame) => {
                    frames.push((conn.0, frame.to_string()));
                }
                Output::Think(request) => {
                    let pace_ms = if request.paced { BOT_PACE_MS } else { 0 };
                    self.bots.push((now.steady_ms + pace_ms, request));
                }
                Output::Close(_) | Output::Moved | Output::Refused(_) => {}
            }
        }
        let due_ms = self.bots.iter().map(|bot| bot.0).chain(self.room.deadline_ms()).min();
        Ok(Effects {
            first_seq: commit.first_seq,
            lines: commit.lines,
            base_seq: commit.base_seq,
            finished: commit.rows.into_iter().filter_map(Finished::of).collect(),
            frames,
            due_in_ms: due_ms.map(|due_ms| due_ms.saturating_sub(now.steady_ms)),
            is_playing: self.room.status().playing,
        })
    }

    /// One bot thinks in each tick, so that a person's tap waits for no more than that.
    fn think(&mut self, now: Now, context: &Context) -> Option<Input> {
        let due = self.bots.iter().position(|bot| bot.0 <= now.steady_ms)?;
        let (_, request) = self.bots.remove(due);
        let elapsed_ms = context.stopwatch();
        let reply = request.think(&context.knowledge, &|| elapsed_ms() >= BOT_THINK_MS);
        Some(Input::BotReply(Box::new(reply)))
    }

    fn take_effects(&mut self) -> Result<room::Effects, Problem> {
        let effects = self.room.take_effects();
        match effects.fault {
            Some(fault) => Err(Problem::new(Code::Internal, format!("The room failed: {fault}."))),
            None => Ok(effects),
        }
    }
}

/// Where people share the device, a scoop waits for their word, and the referee cuts the pack.
fn timing(sharers: u8) -> Timing {
    let usual = Timing::default();
    if sharers == 0 {
        return usual;
    }
    Timing { hold_ms: UNHURRIED_MS, longest_hold_ms: UNHURRIED_MS, formality_ms: 0, ..usual }
}

/// Whoever holds the device is every player, so a key is only a number.
fn key_of(person: u8) -> Result<PlayerKey, Problem> {
    PlayerKey::try_from(format!("{person:032x}"))
        .map_err(|_| Problem::new(Code::Internal, "A key could not be made."))
}

struct Seeded(Mutex<ChaCha8Rng>);

impl Entropy for Seeded {
    fn shuffle(&self) -> [u8; 32] {
        self.other()
    }

    fn other(&self) -> [u8; 32] {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).random()
    }
}
