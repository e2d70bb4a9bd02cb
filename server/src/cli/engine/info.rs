//! The `info` lines of a search.

use std::time::Instant;

use games::awele::Position;
use games::awele::bot::{Endgames, Line, PROVEN, WON, centiseeds};

pub struct Info<'a> {
    pub position: &'a Position,
    pub earlier: &'a [Position],
    pub endgames: &'a Endgames,
    pub started: Instant,
}

impl Info<'_> {
    /// `rank` counts from 1, where several lines are shown.
    pub fn of(&self, line: &Line, rank: Option<usize>, depth: u8, nodes: u64) -> String {
        let value = line.value;
        let score = match value.abs() {
            PROVEN.. => format!("mate {}", value.signum() * (WON - value.abs() + 1) / 2),
            _ => format!("cp {}", centiseeds(value, self.position.into())),
        };
        let rank = rank.map(|rank| format!(" multipv {rank}")).unwrap_or_default();
        let time = self.started.elapsed().as_millis();
        let moves = line.moves(self.position, self.earlier, self.endgames);
        let cups: Vec<String> = moves.iter().map(|played| played.cup.to_string()).collect();
        let cups = cups.join(" ");
        format!("info depth {depth}{rank} score {score} nodes {nodes} time {time} pv {cups}")
    }
}
