//! One task plays both seats of a table, one move at a time.

use std::cell::RefCell;
use std::mem::take;
use std::rc::Rc;
use std::time::Duration;

use tokio::sync::SetOnce;
use tokio::time::{Instant, sleep_until};

use super::player::Player;
use super::{Schedule, Tally};
use crate::Fallible;
use crate::board::Board;

pub struct Table {
    room: u32,
    players: [Player; 2],
    board: Board,
    rng: fastrand::Rng,
    tally: Rc<RefCell<Tally>>,
}

impl Table {
    pub fn new(room: u32, players: [Player; 2], tally: Rc<RefCell<Tally>>) -> Table {
        let rng = fastrand::Rng::with_seed(room.into());
        Table { room, players, board: Board::default(), rng, tally }
    }

    /// Returns itself, so that no socket closes while other tables are being measured.
    pub async fn play(mut self, schedule: Rc<SetOnce<Schedule>>) -> Fallible<Table> {
        let schedule = *self.listen(schedule.wait()).await?;
        self.listen(sleep_until(schedule.first_move)).await?;
        while Instant::now() < schedule.end {
            let mut due = Instant::now();
            if let Some(period_s) = schedule.period_s {
                // One move at a random instant of each period. A late table is charged its wait.
                let at_s = (f64::from(self.board.seq) + self.rng.f64()) * period_s;
                due = schedule.first_move + Duration::from_secs_f64(at_s);
                if due >= schedule.end {
                    break;
                }
                if due > Instant::now() {
                    self.listen(sleep_until(due)).await?;
                    due = Instant::now();
                }
            }
            self.take_turn().await?;
            self.count(&schedule, due);
        }
        Ok(self)
    }

    async fn take_turn(&mut self) -> Fallible {
        let seat = self.board.turn;
        let pit = loop {
            let pit = self.rng.u8(..6);
            if self.board.is_legal(seat, pit.into()) {
                break pit;
            }
        };
        self.players[seat].sow(self.room, &self.board, pit)?;
        self.board.play(seat, pit.into());
        let expected = serde_json::to_vec(&self.board)?;
        for player in &mut self.players {
            player.see(&expected[1..]).await?;
        }
        Ok(())
    }

    fn count(&mut self, schedule: &Schedule, due: Instant) {
        let (now, mut tally) = (Instant::now(), self.tally.borrow_mut());
        let (mut up_bytes, mut down_bytes) = (0, 0);
        for Player { socket, .. } in &mut self.players {
            up_bytes += take(&mut socket.up_bytes);
            down_bytes += take(&mut socket.down_bytes);
        }
        tally.all_moves += 1;
        if (schedule.start..schedule.end).contains(&now) {
            tally.latencies.push(now - due);
            tally.up_bytes += up_bytes;
            tally.down_bytes += down_bytes;
        }
    }

    /// Answers pings until `done`.
    async fn listen<T>(&mut self, done: impl Future<Output = T>) -> Fallible<T> {
        let ([south, north], mut done) = (&mut self.players, std::pin::pin!(done));
        loop {
            tokio::select! {
                outcome = &mut done => return Ok(outcome),
                message = south.receive() => drop(message?),
                message = north.receive() => drop(message?),
            }
        }
    }
}
