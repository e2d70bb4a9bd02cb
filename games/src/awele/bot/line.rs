//! A move with the play that the search expects after it.

use super::endgames::Endgames;
use super::value::{PROVEN, Value};
use crate::awele::{Cup, Ending, Move, Position};

/// The longest line that is kept.
const MOST_MOVES: usize = 42;

/// The columns of a line, three bits each from the lowest, so that a search can copy it for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Columns(u128);

impl Columns {
    pub const NONE: Columns = Columns(0);

    /// A line that is full loses its last move.
    #[inline]
    pub fn preceded_by(self, column: usize) -> Columns {
        Columns((self.0 << 3 | (column as u128 + 1)) & ((1 << (3 * MOST_MOVES)) - 1))
    }

    pub fn split_first(self) -> Option<(usize, Columns)> {
        ((self.0 & 7) as usize).checked_sub(1).map(|column| (column, Columns(self.0 >> 3)))
    }
}

/// A move, its value for the player who makes it, and what follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub cup: Cup,
    pub value: Value,
    pub(super) columns: Columns,
}

impl Line {
    /// From the position that was searched. Where the search stopped at the endgame table, the table
    /// carries the line on. It ends no later than the game does.
    pub fn moves(
        &self,
        position: &Position,
        earlier: &[Position],
        endgames: &Endgames,
    ) -> Vec<Move> {
        // A game that is decided and goes on is played for the seeds that are left.
        let stop_at_25 = !super::offers::is_decided(position);
        let (mut position, mut earlier) = (*position, earlier.to_vec());
        let (mut moves, mut column, mut rest) = (Vec::new(), self.cup.column(), self.columns);
        loop {
            let cup = Cup::counted_from(position.to_move, column);
            let Ok((next, sowing)) = position.sow(cup) else { return moves };
            moves.push(Move { cup, captured: sowing.captured });
            earlier.push(std::mem::replace(&mut position, next));
            if moves.len() == MOST_MOVES
                || Ending::natural(&position, &earlier, stop_at_25).is_some()
            {
                return moves;
            }
            let from_table = || {
                let column = endgames.best_column(position.board)?;
                (self.value.abs() <= PROVEN).then_some((column, Columns::NONE))
            };
            let Some(next) = rest.split_first().or_else(from_table) else { return moves };
            (column, rest) = next;
        }
    }
}
