//! One game as its text has it, and where that text ends.

use std::ops::Range;

use super::token::{Token, is_space, split_line, token};
use super::{Mistake, Remark, SyntaxError, playstrategy};
use crate::awele::{Cup, FenError, NORTH, Position, SOUTH};

/// A game has few tags. Each new one is compared with those before it.
const MAX_TAGS: usize = 200;
/// So many moves of a line are enough to tell whether it goes on with a game.
const MAX_MOVES_AHEAD: usize = 100;

#[derive(Debug, Default)]
pub struct Written {
    /// Where it stands in the text, in bytes.
    pub(super) span: Range<usize>,
    pub(super) tags: Vec<(String, String)>,
    pub(super) moves: Vec<Cup>,
    /// The moves again, with the comments, variations and judgements between them.
    pub(super) movetext: String,
    /// The one after the moves.
    pub(super) result: Option<String>,
    /// The first. The text is read on, to find where the next game begins.
    pub(super) error: Option<SyntaxError>,
    /// At most one of each kind.
    pub(super) remarks: Vec<Remark>,
    /// The line on which the moves begin.
    pub(super) moves_from: Option<usize>,
    /// After the `moves`, unless one is illegal or the text has a mistake.
    position: Option<Position>,
    /// The latest move number, and how many moves came before it.
    pub(super) numbered: Option<(usize, usize)>,
}

/// What a line of moves is to the game before it.
#[derive(PartialEq)]
pub(super) enum Line {
    GoesOn,
    NewGame,
    Either,
}

impl Written {
    pub fn event(&self) -> Option<&str> {
        self.known("Event")
    }

    pub fn date(&self) -> Option<&str> {
        self.known("Date").or(self.known("UTCDate"))
    }

    /// South and North. Empty where unknown.
    pub fn players(&self) -> [String; 2] {
        [["South", "P1"], ["North", "P2"]].map(|tags| {
            tags.into_iter().find_map(|name| self.known(name)).unwrap_or_default().to_owned()
        })
    }

    /// The bytes of the text that give the same game by themselves. Nothing if a remark names a
    /// line, since the lines would be counted anew.
    pub fn span(&self) -> Option<Range<usize>> {
        self.remarks.is_empty().then(|| self.span.clone())
    }

    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// Its mistake, unless it has a tag to show that it was meant as a game.
    pub fn as_other_text(&self) -> Option<&SyntaxError> {
        self.error.as_ref().filter(|_| self.tags.is_empty())
    }

    pub(super) fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(other, _)| other.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.trim())
    }

    pub(super) fn known(&self, name: &str) -> Option<&str> {
        self.tag(name).filter(|value| is_known(value))
    }

    pub(super) fn start(&self) -> Result<Option<Position>, FenError> {
        let read =
            |fen: &str| if fen.contains('/') { playstrategy::position(fen) } else { fen.parse() };
        self.known("FEN").map(read).transpose()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.tags.is_empty() && self.moves.is_empty() && self.error.is_none()
    }

    pub(super) fn add_tag(&mut self, name: String, value: String, line: usize) {
        if self.tags.len() < MAX_TAGS {
            self.tags.push((name, value));
        } else {
            self.spoil(Mistake::TooManyTags(MAX_TAGS), line);
        }
    }

    pub(super) fn add_move(&mut self, cup: Cup, written_last: Option<Cup>, line: usize) {
        if self.moves.is_empty() && self.error.is_none() {
            self.position = self.start().ok().map(Option::unwrap_or_default);
        }
        self.moves.push(cup);
        self.movetext.push(cup.into());
        let sown = self.position.and_then(|position| position.sow(cup).ok());
        self.position = sown.as_ref().map(|(position, _)| *position);
        if let (Some((_, sowing)), Some(written)) = (sown, written_last) {
            let last = Cup::counted_from(cup.owner(), sowing.last);
            if last != written {
                self.spoil(Mistake::LastCup { cup, written, last }, line);
            }
        }
    }

    pub(super) fn spoil(&mut self, mistake: Mistake, line: usize) {
        self.error.get_or_insert(SyntaxError { line, mistake });
        self.position = None;
    }

    pub(super) fn remark(&mut self, remark: Remark) {
        let kind = std::mem::discriminant(&remark);
        if !self.remarks.iter().any(|other| std::mem::discriminant(other) == kind) {
            self.remarks.push(remark);
        }
    }

    /// Whether the move numbers so far lead on to this token.
    pub(super) fn is_numbered_up_to(&self, token: &Token) -> bool {
        let Some((number, before)) = self.numbered else { return false };
        let since = self.moves.len() - before;
        match *token {
            Token::MoveNumber(next) => {
                since <= 2 && matches!(next.checked_sub(number), Some(0 | 1))
            }
            _ => since < 2,
        }
    }

    /// Whether `text` holds nothing but moves that could be played next.
    pub(super) fn could_go_on_with(&self, text: &str) -> bool {
        let (moves, is_clean) = moves_of_line(text);
        is_clean && !moves.is_empty() && legal_count(self.position, &moves) == moves.len()
    }

    /// Judges the line that `text` starts with by how far each reading of it is legal.
    pub(super) fn relation_to(&self, text: &str, line: usize) -> Line {
        let (moves, is_clean) = moves_of_line(text);
        let afresh = legal_count(Some(Position::default()), &moves);
        let Some(position) = self.position else {
            // A few moves are legal from the start by chance, and the rest of a spoilt game must
            // not become games.
            let follows_one_line = self.moves_from == line.checked_sub(1);
            let is_new = afresh > 2 || (afresh > 0 && follows_one_line);
            return if is_new { Line::NewGame } else { Line::GoesOn };
        };
        let onward = legal_count(Some(position), &moves);
        let first = moves.first().map_or(SOUTH, |cup| cup.owner());
        if onward > afresh || (first, position.to_move()) == (NORTH, NORTH) {
            Line::GoesOn
        } else if !is_clean || onward < moves.len() {
            Line::NewGame
        } else if moves.is_empty() {
            Line::GoesOn
        } else {
            Line::Either
        }
    }
}

/// Whether a tag's value says more than that it is unknown.
pub(super) fn is_known(value: &str) -> bool {
    !matches!(value.trim(), "" | "?" | "*" | "????.??.??")
}

/// The moves with which a line begins, and whether no mistake cut them short.
fn moves_of_line(text: &str) -> (Vec<Cup>, bool) {
    let (mut rest, mut moves) = (split_line(text).0.trim_start_matches(is_space), Vec::new());
    while !rest.is_empty() && moves.len() < MAX_MOVES_AHEAD {
        let (token, after) = token(rest);
        rest = after.trim_start_matches(is_space);
        match token {
            Token::Move { cup, .. } => moves.push(cup),
            // It may close on a later line.
            Token::Mistake(Mistake::OpenComment | Mistake::OpenVariation) => break,
            Token::Mistake(_) => return (moves, false),
            Token::Tag(..) | Token::Result(_) => break,
            _ => {}
        }
    }
    (moves, true)
}

fn legal_count(start: Option<Position>, moves: &[Cup]) -> usize {
    let play = |position: &mut Option<Position>, &cup| {
        *position = position.and_then(|position| position.after(cup).ok());
        *position
    };
    moves.iter().scan(start, play).count()
}
