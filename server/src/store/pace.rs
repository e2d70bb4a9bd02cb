//! When the journal's next commit may begin.
//!
//! A commit costs the database about as much as twenty moves in it. So while a crowd is playing, a
//! move waits a few milliseconds for others. At any other time it waits for nothing.

use std::collections::HashSet;
use std::time::Duration;

use protocol::RoomCode;
use tokio::time::Instant;

/// More rooms than this that store something within one `WINDOW` are a crowd.
const CROWD: usize = 500;
const WINDOW: Duration = Duration::from_millis(250);
/// From the start of one of a crowd's commits to that of the next.
const INTERVAL: Duration = Duration::from_millis(8);

pub struct Pace {
    /// Rooms are counted, not commits, because a few that play flat out gain nothing by waiting.
    rooms: HashSet<RoomCode>,
    since: Instant,
    was_crowded: bool,
}

impl Pace {
    pub fn new(now: Instant) -> Pace {
        Pace { rooms: HashSet::new(), since: now, was_crowded: false }
    }

    /// Takes note of a commit that begins now. Returns when the next may, if it must wait.
    pub fn begin(
        &mut self,
        rooms: impl Iterator<Item = RoomCode>,
        now: Instant,
    ) -> Option<Instant> {
        if now >= self.since + WINDOW {
            self.was_crowded = self.rooms.len() > CROWD && now < self.since + 2 * WINDOW;
            self.since = now;
            self.rooms.clear();
        }
        if self.rooms.len() <= CROWD {
            self.rooms.extend(rooms);
        }
        self.was_crowded.then(|| now + INTERVAL)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether the commit at each of these milliseconds is followed by a wait.
    fn waits(at_ms: impl Iterator<Item = u64>, rooms_each: u64, of_rooms: u64) -> Vec<bool> {
        let start = Instant::now();
        let mut pace = Pace::new(start);
        let commit = |ms| {
            let rooms = (ms * rooms_each..).take(rooms_each as usize);
            let rooms = rooms.map(|room| RoomCode::from_number(room % of_rooms));
            pace.begin(rooms, start + Duration::from_millis(ms)).is_some()
        };
        at_ms.map(commit).collect()
    }

    #[test]
    fn only_a_crowd_waits_and_only_while_it_plays() {
        assert!(!waits(0..1000, 1, 7500).contains(&true), "a thousand moves a second");
        assert!(!waits(0..1000, 20, 100).contains(&true), "a few rooms flat out");
        let crowd = waits((0..1000).chain([2000]), 4, 7500);
        assert_eq!(crowd, [vec![false; 250], vec![true; 750], vec![false]].concat());
    }
}
