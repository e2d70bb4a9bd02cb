use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::board::{Board, ROW, Row, Sowing};
use super::{Cup, Cups, NORTH, Refusal, SEEDS, SOUTH, opponent};
use crate::Seat;

/// A position as OGN's FEN writes it: the cups `A`–`f`, South's and North's captures, and the
/// side to move, as in `4-4-4-4-4-0-5-5-5-5-4-4-0-0-N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
#[schemars(rename = "AwelePosition")]
pub struct Position {
    pub(super) board: Board,
    pub(super) captured: [u8; 2],
    pub(super) to_move: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FenError {
    #[error("a position is 12 cups, 2 stores and `S` or `N`, joined by hyphens")]
    Shape,
    #[error("a position holds {SEEDS} seeds in all, not {0}")]
    Seeds(u32),
}

impl Default for Position {
    fn default() -> Self {
        let row = Row::new(&[4; ROW]);
        Position { board: Board { own: row, other: row }, captured: [0, 0], to_move: SOUTH }
    }
}

impl Position {
    pub fn new(cups: [u8; 12], captured: [u8; 2], to_move: Seat) -> Result<Self, FenError> {
        let seeds = cups.iter().chain(&captured).map(|&seeds| u32::from(seeds)).sum();
        if seeds != u32::from(SEEDS) {
            return Err(FenError::Seeds(seeds));
        }
        let (south, north) = (Row::new(&cups[..ROW]), Row::new(&cups[ROW..]));
        let board = match to_move {
            SOUTH => Board { own: south, other: north },
            NORTH => Board { own: north, other: south },
            _ => return Err(FenError::Shape),
        };
        Ok(Position { board, captured, to_move })
    }

    /// The seeds in `A`–`F` and `a`–`f`.
    pub fn cups(&self) -> [u8; 12] {
        let rows = self.rows();
        std::array::from_fn(|index| rows[index / ROW].cup(index % ROW))
    }

    /// By seat.
    pub fn captured(&self) -> [u8; 2] {
        self.captured
    }

    pub fn to_move(&self) -> Seat {
        self.to_move
    }

    /// The seeds in each seat's row.
    pub fn own_rows(&self) -> [u8; 2] {
        self.rows().map(Row::seeds)
    }

    pub fn legal(&self) -> Cups {
        Cups::in_row(self.to_move, self.board.legal())
    }

    pub fn must_feed(&self) -> bool {
        self.board.other.is_empty()
    }

    /// The position after a move, whether or not an ending has been passed.
    pub fn after(&self, cup: Cup) -> Result<Position, Refusal> {
        self.sow(cup).map(|(position, _)| position)
    }

    /// The final scores if the seeds on the board are shared out like this.
    pub(super) fn scores_with(&self, share: [u8; 2]) -> [u8; 2] {
        [self.captured[0] + share[0], self.captured[1] + share[1]]
    }

    pub(super) fn sow(&self, cup: Cup) -> Result<(Position, Sowing), Refusal> {
        if cup.owner() != self.to_move {
            return Err(Refusal::NotYourCup { cup });
        }
        if self.board.own.cup(cup.column()) == 0 {
            return Err(Refusal::EmptyCup { cup });
        }
        if !self.legal().contains(cup) {
            return Err(Refusal::MustFeed { cup });
        }
        let sowing = self.board.sow(cup.column());
        let mut captured = self.captured;
        captured[self.to_move.index()] += sowing.captured;
        Ok((Position { board: sowing.next, captured, to_move: opponent(self.to_move) }, sowing))
    }

    fn rows(&self) -> [Row; 2] {
        let Board { own, other } = self.board;
        if self.to_move == SOUTH { [own, other] } else { [other, own] }
    }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        let (numbers, to_move) = match fen.trim().rsplit_once('-') {
            Some((numbers, "S" | "s")) => (numbers, SOUTH),
            Some((numbers, "N" | "n")) => (numbers, NORTH),
            _ => return Err(FenError::Shape),
        };
        let numbers: Option<Vec<u8>> = numbers.split('-').map(|part| part.parse().ok()).collect();
        let [cups @ .., south, north]: [u8; 14] =
            numbers.and_then(|numbers| numbers.try_into().ok()).ok_or(FenError::Shape)?;
        Position::new(cups, [south, north], to_move)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for seeds in self.cups().iter().chain(&self.captured) {
            write!(f, "{seeds}-")?;
        }
        f.write_str(if self.to_move == SOUTH { "S" } else { "N" })
    }
}

impl TryFrom<String> for Position {
    type Error = FenError;

    fn try_from(fen: String) -> Result<Self, FenError> {
        fen.parse()
    }
}

impl From<Position> for String {
    fn from(position: Position) -> String {
        position.to_string()
    }
}
