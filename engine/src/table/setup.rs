//! Seats the players of a new table by the room's own commands, and starts its first match.

use games::Level;
use protocol::api::RoomRequest;
use protocol::socket::{ClientMessage, Command};
use protocol::{Clock, Code, Problem, Settings};
use room::{Commit, ConnId, Input, JOURNAL_FORMAT, NewRoom, Now, Output, Row};
use serde::Deserialize;

use super::{Saved, Table, key_of};

#[derive(Deserialize)]
pub struct Setup {
    settings: Settings,
    /// The name of someone who plays alone against bots.
    name: Option<String>,
    /// The names of those who share the device. The host then only watches, for all of them.
    #[serde(default)]
    people: Vec<String>,
    #[serde(default)]
    bots: Vec<Level>,
}

impl Setup {
    pub fn begin(self, seed: [u8; 32], now: Now) -> Result<Saved, Problem> {
        let Setup { settings, name, people, bots } = self;
        let too_many = |_| Problem::new(Code::TableFull, "That is more people than a game seats.");
        let sharers = u8::try_from(people.len()).map_err(too_many)?;
        let asked = RoomRequest {
            // A match may be put away at any moment, so no clock runs.
            settings: Settings { clock: Clock::None, ..settings },
            name,
            spectate: sharers > 0,
            bots: Vec::new(),
            start: false,
            start_with: None,
        };
        let (lines, names) = (Vec::new(), Vec::new());
        let mut saved = Saved { format: JOURNAL_FORMAT, base_seq: 0, lines, names, sharers };
        saved.add(NewRoom::for_friends(asked, key_of(0)?, now.wall_ms)?.commit);

        let mut commands = Vec::new();
        for (person, name) in (1..=sharers).zip(people) {
            commands.push((person, Command::Join { name, spectate: true }));
            commands.push((person, Command::Sit { seated: true }));
        }
        commands.extend(bots.into_iter().map(|level| (0, Command::AddBot { level })));
        commands.push((0, Command::Start));

        let mut table = Table::open(saved.clone(), seed, now)?;
        for person in 0..=sharers {
            let conn = ConnId(person.into());
            table.room.handle(Input::Connect { conn, key: key_of(person)? }, now);
        }
        for (person, command) in commands {
            let message = Box::new(ClientMessage { id: None, command });
            table
                .room
                .handle(Input::Message { conn: ConnId(person.into()), message, lag_ms: 0 }, now);
            let effects = table.take_effects()?;
            for output in effects.outputs {
                if let Output::Refused(code) = output {
                    return Err(Problem::new(code, "These players cannot start a match."));
                }
            }
            saved.add(effects.commit);
        }
        Ok(saved)
    }
}

impl Saved {
    fn add(&mut self, commit: Commit) {
        self.lines.extend(commit.lines);
        for row in commit.rows {
            if let Row::Member { member, name: Some(name), .. } = row {
                self.names.push((member, name));
            }
        }
    }
}
