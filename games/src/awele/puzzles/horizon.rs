//! An exhaustive search that counts only seeds and endings, so that what it finds is a proof.

use crate::awele::bot::{Endgames, Node};
use crate::awele::{Cup, Ending, MAJORITY, Position};

/// A win is worth at least this, which is more than any lead.
pub const WON: i32 = 100;
const UNBOUNDED: i32 = 10 * WON;
/// The only move is better than every other by this many seeds.
const MARGIN: i32 = 2;

/// Moves from a position.
#[derive(Clone)]
pub struct Line {
    earlier: Vec<Position>,
    position: Position,
    cups: Vec<Cup>,
}

impl Line {
    pub fn new(position: Position) -> Line {
        Line { earlier: Vec::new(), position, cups: Vec::new() }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn earlier(&self) -> &[Position] {
        &self.earlier
    }

    pub fn cups(&self) -> &[Cup] {
        &self.cups
    }

    /// South's lead in captures.
    pub fn lead(&self) -> i32 {
        let [south, north] = self.position.captured;
        i32::from(south) - i32::from(north)
    }

    pub fn is_over(&self) -> bool {
        result(&self.position, &self.earlier).is_some()
    }

    /// The cup must be legal.
    pub fn sow(&mut self, cup: Cup) {
        self.earlier.push(self.position);
        self.position = self.position.after(cup).unwrap_or(self.position);
        self.cups.push(cup);
    }

    /// Each move of the first player, with the line before it.
    pub fn solvers_turns(&self) -> impl Iterator<Item = (Line, Cup)> {
        (0..self.cups.len()).step_by(2).map(|at| {
            let (earlier, cups) = (self.earlier[..at].to_vec(), self.cups[..at].to_vec());
            (Line { earlier, position: self.earlier[at], cups }, self.cups[at])
        })
    }

    /// With its value when both sides make `depth` moves in all. `None` once the game is over.
    pub fn best_move(&self, depth: u8) -> Option<(Cup, i32)> {
        if self.is_over() {
            return None;
        }
        let (mut best, path) = (None, &mut self.earlier.clone());
        for cup in self.position.legal().iter() {
            let floor = best.map_or(-UNBOUNDED, |(_, value)| value);
            let value = after(self.position, cup, path, depth, (floor, UNBOUNDED));
            if value > floor {
                best = Some((cup, value));
            }
        }
        best
    }

    /// The best move, if every other is clearly worse. A slower win or loss is not worse.
    pub fn only_move(&self, depth: u8) -> Option<Cup> {
        let (best, value) = self.best_move(depth).filter(|&(_, value)| value > -WON)?;
        let (bar, path) = (value.min(WON) - MARGIN, &mut self.earlier.clone());
        let mut others = self.position.legal().iter().filter(|&cup| cup != best);
        others
            .all(|cup| after(self.position, cup, path, depth, (bar, bar + 1)) <= bar)
            .then_some(best)
    }
}

/// Whether the player to move has won (1), drawn (0) or lost (-1), if the game is over.
fn result(position: &Position, earlier: &[Position]) -> Option<i32> {
    // Asking whether a capture is still possible is slow, and matters only on a thin board.
    let may_be_over = position.board.seeds() <= Endgames::SEEDS
        || position.captured.iter().any(|&won| won >= MAJORITY)
        || position.board.legal() == 0
        || earlier.contains(position);
    let ending = may_be_over.then(|| Ending::natural(position, earlier, true))??;
    Some(match ending.winners[..] {
        [winner] if winner == position.to_move => 1,
        [_] => -1,
        _ => 0,
    })
}

/// Alpha-beta: the mover's lead `depth` moves on, or only a bound if that is outside the window.
fn after(
    position: Position,
    cup: Cup,
    path: &mut Vec<Position>,
    depth: u8,
    (low, high): (i32, i32),
) -> i32 {
    let Ok(next) = position.after(cup) else { return -UNBOUNDED };
    path.push(position);
    let theirs = match result(&next, path) {
        // The sooner a win comes, the better.
        Some(result) => result * (WON + i32::from(depth)),
        None if depth <= 1 => Node::from(&next).lead,
        None => {
            let captures = |cup: &Cup| next.board.sow(cup.column()).captured > 0;
            let legal = next.legal().iter();
            let mut best = -UNBOUNDED;
            for reply in legal.clone().filter(captures).chain(legal.filter(|it| !captures(it))) {
                best = best.max(after(next, reply, path, depth - 1, (best.max(-high), -low)));
                if best >= -low {
                    break;
                }
            }
            best
        }
    };
    path.pop();
    -theirs
}
