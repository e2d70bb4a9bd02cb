use super::VARIANT;
use crate::Seat;
use crate::awele::{Cup, CupError, FenError, Refusal, SEEDS, side_name};

/// Why a game cannot have been played as it is told.
#[derive(Debug, thiserror::Error)]
pub enum GameError {
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    #[error("tag Variant: {0:?} is not {VARIANT:?}, the only variant that is read")]
    OtherGame(String),
    #[error("tag FEN: {0}")]
    Fen(#[from] FenError),
    #[error("tag FEN: the player to move has no legal move")]
    NoFirstMove,
    /// `index` counts single moves from 0, and `number` is as it is written.
    #[error("move {number}, {} plays {cup}: {refusal}", side_name(*seat))]
    Move { index: usize, number: usize, seat: Seat, cup: Cup, refusal: Refusal },
    #[error(
        "the result {}-{} is impossible: South has captured {} and North {} of the {SEEDS} seeds",
        stated[0], stated[1], captured[0], captured[1]
    )]
    Result { stated: [u8; 2], captured: [u8; 2] },
    /// Only in writing.
    #[error("{refusal}")]
    Entry { index: usize, refusal: Refusal },
    /// Only in writing.
    #[error("the variations cannot be written: {0}")]
    Variations(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {mistake}")]
pub struct SyntaxError {
    /// Of the file, from 1.
    pub line: usize,
    pub mistake: Mistake,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mistake {
    #[error(transparent)]
    NotACup(CupError),
    #[error(r#"a tag is written [Name "value"]"#)]
    BrokenTag,
    #[error("a game has at most {0} tags")]
    TooManyTags(usize),
    #[error("a comment opens with `{{` and never closes")]
    OpenComment,
    #[error("a variation opens with `(` and never closes")]
    OpenVariation,
    #[error("{0:?} is in numeric notation, which is not read: write the cups as A to F and a to f")]
    Numeric(String),
    #[error(
        "{0:?} is in the algebraic notation of chess, which is not read: write the cups as A to F and a to f"
    )]
    Squares(String),
    #[error(
        "the move says that cup {cup} is sown as far as {written}, but its last seed falls in {last}"
    )]
    LastCup { cup: Cup, written: Cup, last: Cup },
}
