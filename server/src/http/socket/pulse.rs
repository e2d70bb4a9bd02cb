//! When a socket is owed a beat or a ping, and when it is dead.
//!
//! A browser answers a ping even from a frozen page, but its script sees only the `beat`. Any other
//! message proves as much as they do, so a lively table needs neither.

use std::ops::RangeInclusive;
use std::time::Duration;

use protocol::{Code, Problem};
use tokio::time::Instant;

const BEAT_S: RangeInclusive<u32> = 4..=60;
const USUAL_BEAT: Duration = Duration::from_secs(*BEAT_S.start() as u64);
pub const SILENCE_TIMEOUT: Duration = Duration::from_secs(9);
/// The least time that a ping has for its answer.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(4);
/// Clocks forgive the network's delay, which only a ping measures.
const MEASURE_EVERY: Duration = Duration::from_secs(30);

#[derive(Debug, PartialEq, Eq)]
pub enum Due {
    Nothing,
    Ping,
    /// A ping goes in the same packet.
    Beat,
    Dead,
}

pub struct Pulse {
    beat_every: Duration,
    heard: Instant,
    /// When the first ping since then was sent.
    asked: Option<Instant>,
    /// When the last ping was sent, until its pong comes.
    pinged: Option<Instant>,
    measure_at: Instant,
    pub lag_ms: u32,
}

impl Pulse {
    pub fn new(now: Instant) -> Pulse {
        Pulse {
            beat_every: USUAL_BEAT,
            heard: now,
            asked: None,
            pinged: None,
            measure_at: now + USUAL_BEAT,
            lag_ms: 0,
        }
    }

    pub fn set_beat(&mut self, beat_s: u32) -> Result<(), Problem> {
        if !BEAT_S.contains(&beat_s) {
            return Err(Problem::new(Code::Malformed, "`beat_s` is from 4 to 60 seconds."));
        }
        self.beat_every = Duration::from_secs(beat_s.into());
        Ok(())
    }

    pub fn hear(&mut self, is_pong: bool, now: Instant) {
        (self.heard, self.asked) = (now, None);
        if let Some(pinged) = self.pinged.take_if(|_| is_pong) {
            self.lag_ms = u32::try_from((now - pinged).as_millis()).unwrap_or(u32::MAX);
        }
    }

    /// What must be done now, if the last message was sent at `sent`. It is taken as done.
    pub fn take_due(&mut self, sent: Instant, now: Instant) -> Due {
        let due = if self.dead_at().is_some_and(|dead_at| dead_at <= now) {
            return Due::Dead;
        } else if sent + self.beat_every <= now {
            Due::Beat
        } else if self.ping_at(sent).is_some_and(|ping_at| ping_at <= now) {
            Due::Ping
        } else {
            return Due::Nothing;
        };
        self.asked.get_or_insert(now);
        self.pinged = Some(now);
        self.measure_at = now + MEASURE_EVERY.max(2 * self.beat_every);
        due
    }

    /// Never later than the usual beat, because a room's message wakes nobody.
    pub fn next_look(&self, sent: Instant, now: Instant) -> Instant {
        let beat_at = (sent + self.beat_every).min(now + USUAL_BEAT);
        self.dead_at().or(self.ping_at(sent)).map_or(beat_at, |at| at.min(beat_at))
    }

    /// However rare its beats, a socket must soon show that it got a message.
    fn ping_at(&self, sent: Instant) -> Option<Instant> {
        let doubted_at = self.heard + (SILENCE_TIMEOUT - ANSWER_TIMEOUT);
        let at = if sent > self.heard { doubted_at.min(self.measure_at) } else { self.measure_at };
        self.asked.is_none().then_some(at)
    }

    fn dead_at(&self) -> Option<Instant> {
        Some((self.asked? + ANSWER_TIMEOUT).max(self.heard + SILENCE_TIMEOUT))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A client that speaks and is sent messages at these seconds, and answers pings until the last.
    fn follow(beat_s: u32, speaks: &[u64], is_sent: &[u64], answers_until: u64) -> Vec<(u64, Due)> {
        let start = Instant::now();
        let (mut pulse, mut sent, mut done) = (Pulse::new(start), start, Vec::new());
        pulse.set_beat(beat_s).unwrap();
        let mut look = pulse.next_look(sent, start);
        for second in 1..=40 {
            let now = start + Duration::from_secs(second);
            if speaks.contains(&second) {
                pulse.hear(false, now);
            }
            if is_sent.contains(&second) {
                sent = now;
            }
            if now < look {
                continue;
            }
            let due = pulse.take_due(sent, now);
            match due {
                Due::Dead => return done.into_iter().chain([(second, due)]).collect(),
                Due::Beat => sent = now,
                Due::Ping | Due::Nothing => {}
            }
            if due != Due::Nothing {
                done.push((second, due));
                if second <= answers_until {
                    pulse.hear(true, now);
                }
            }
            look = pulse.next_look(sent, now);
            assert!(look > now);
        }
        done
    }

    fn every(seconds: usize) -> Vec<u64> {
        (0..=40).step_by(seconds).skip(1).collect()
    }

    #[test]
    fn a_quiet_socket_gets_a_beat_every_four_seconds_and_is_dead_after_nine_of_silence() {
        let beats = [4, 8, 12, 16].map(|second| (second, Due::Beat));
        let done = follow(4, &[], &[], 8);
        assert_eq!((&done[..4], &done[4..]), (&beats[..], &[(17, Due::Dead)][..]));
    }

    #[test]
    fn a_lively_table_is_pinged_only_to_measure_its_delay() {
        assert_eq!(follow(4, &every(4), &every(2), 40), [(4, Due::Ping), (34, Due::Ping)]);
    }

    #[test]
    fn a_watcher_of_a_lively_table_is_still_dead_after_nine_seconds() {
        let done = follow(4, &[], &every(1), 9);
        assert_eq!(done, [(4, Due::Ping), (9, Due::Ping), (14, Due::Ping), (18, Due::Dead)]);
    }

    #[test]
    fn a_socket_that_asks_for_fewer_beats_gets_them() {
        let done = follow(16, &[], &[], 16);
        assert_eq!(done, [(4, Due::Ping), (16, Due::Beat), (32, Due::Beat), (36, Due::Dead)]);
    }

    #[test]
    fn such_a_socket_is_found_dead_within_nine_seconds_of_any_message() {
        for sent in 5..40 - 9 {
            let (second, due) = follow(60, &[], &[sent], 4).pop().unwrap();
            assert!(due == Due::Dead && second <= sent + 9, "{sent}: {due:?} at {second}");
        }
    }

    #[test]
    fn the_delay_is_from_a_ping_to_its_pong_whatever_comes_between() {
        let start = Instant::now();
        let (mut pulse, at) = (Pulse::new(start), |ms| start + Duration::from_millis(ms));
        assert_eq!(pulse.take_due(start, at(4000)), Due::Beat);
        pulse.hear(false, at(4100));
        pulse.hear(true, at(4300));
        pulse.hear(true, at(6000));
        assert_eq!(pulse.lag_ms, 300);
    }
}
