//! Why one cup was better than another, from the lines that follow each.

use super::{Limits, Lines, Network, PROVEN, Searcher, Value, offers};
use crate::awele::{Action, Awele, Move};
use crate::practice::{Explanation, Why};
use crate::{Entry, Knowledge, Practice, Situation, Thinking};

const DEPTH: u8 = 14;
const MEMORY_BITS: u32 = 16;
/// A line is shown up to its last capture within this many moves.
const MOST_SHOWN: usize = 10;
const FEWEST_SHOWN: usize = 4;

impl Practice for Awele {
    fn prepare(&self, knowledge: &Knowledge) {
        knowledge.endgames.solve_near(self.position.board);
    }

    fn explain(
        &self,
        _: &Situation<'_, Self>,
        played: &Action,
        better: &Action,
        thinking: Thinking<'_>,
    ) -> Option<Explanation<Self>> {
        let (&Action::Sow { cup: played }, &Action::Sow { cup: better }) = (played, better) else {
            return None;
        };
        let (position, endgames) = (&self.position, &thinking.knowledge.endgames);
        let mut searcher = Searcher::new(Network::trained(), endgames, MEMORY_BITS);
        let mut lines = Lines::new(position, [played, better].into_iter().collect(), 2);
        let limits = Limits { depth: DEPTH, out_of_time: thinking.out_of_time, ..Limits::NONE };
        while searcher.deepen(position, self.earlier(), &mut lines, limits) {}

        let course = |cup| {
            let line = lines.best().iter().find(|line| line.cup == cup)?;
            // In a game that is decided, the search's wins are only of the seeds that are left.
            let value = if offers::is_decided(position) { 0 } else { line.value };
            Some(Course { value, moves: line.moves(position, self.earlier(), endgames) })
        };
        let (played, better) = (course(played)?, course(better)?);
        let sow = |it: &Move| Entry::by(it.cup.owner(), Action::Sow { cup: it.cup });
        let line = better.shown().iter().map(sow).collect();
        Some(Explanation { start: self.clone(), line, why: why(&played, &better) })
    }
}

struct Course {
    value: Value,
    moves: Vec<Move>,
}

impl Course {
    fn shown(&self) -> &[Move] {
        if self.value > PROVEN {
            return &self.moves;
        }
        let last_capture = self.moves.iter().take(MOST_SHOWN).rposition(|it| it.captured > 0);
        let count = last_capture.map_or(0, |index| index + 1).max(FEWEST_SHOWN);
        &self.moves[..count.min(self.moves.len())]
    }

    fn captured_by(&self, index: usize) -> u8 {
        self.moves.get(index).map_or(0, |it| it.captured)
    }

    /// By the player who moves `first` (0) or second (1), within the moves that may be shown.
    fn captured_in_all(&self, first: usize) -> i32 {
        (first..MOST_SHOWN).step_by(2).map(|index| i32::from(self.captured_by(index))).sum()
    }
}

fn why(played: &Course, better: &Course) -> Why {
    let more_taken = better.captured_in_all(0) - played.captured_in_all(0);
    let less_given = played.captured_in_all(1) - better.captured_in_all(1);
    if better.value > PROVEN && played.value <= PROVEN {
        Why::Wins
    } else if played.value < -PROVEN && better.value >= -PROVEN {
        Why::AvoidsLoss
    } else if better.captured_by(0) > played.captured_by(0) && more_taken > 0 {
        Why::TakesMore { better: better.captured_by(0), played: played.captured_by(0) }
    } else if played.captured_by(1) > better.captured_by(1) && less_given > 0 {
        Why::Denies { points: played.captured_by(1) }
    } else if more_taken + less_given <= 0 {
        Why::Position
    } else if more_taken >= less_given {
        Why::TakesLater
    } else {
        Why::GivesLess
    }
}
