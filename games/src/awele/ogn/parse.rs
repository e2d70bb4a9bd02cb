//! Splits OGN text into games. A mistake spoils only the game that it is in.

use super::movetext::as_comment;
use super::token::{Token, is_space, is_square, quoted, seeds, token};
use super::written::{Line, Written};
use super::{Mistake, Remark};
use crate::awele::SOUTH;

/// The games of a text, one at a time, so that a collection is never in memory whole.
pub fn parse(text: &str) -> impl Iterator<Item = Written> {
    Parser {
        length: text.len(),
        rest: text,
        line: 1,
        gap: Gap::None,
        follows_result: false,
        game: Written::default(),
    }
}

/// The widest break in the text since the last tag, move, number or result.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    None,
    LineEnd,
    BlankLine,
}

struct Parser<'a> {
    /// Of the whole text.
    length: usize,
    rest: &'a str,
    /// Where `rest` starts, from 1.
    line: usize,
    gap: Gap,
    follows_result: bool,
    game: Written,
}

impl Iterator for Parser<'_> {
    type Item = Written;

    fn next(&mut self) -> Option<Written> {
        while let Some(start) = self.rest.find(|it| !is_space(it)) {
            let gap = match self.advance_to(&self.rest[start..]) {
                0 => Gap::None,
                1 => Gap::LineEnd,
                _ => Gap::BlankLine,
            };
            self.gap = self.gap.max(gap);
            let (token, after) = token(self.rest);
            let ended = self.ends_before(&token, after).then(|| self.end_game(self.rest));
            self.take(token, ended.is_some());
            self.advance_to(after);
            if let Some(game) = ended.filter(|game| !game.is_blank()) {
                return Some(game);
            }
        }
        Some(self.end_game("")).filter(|game| !game.is_blank())
    }
}

impl<'a> Parser<'a> {
    /// The next game begins with `rest`.
    fn end_game(&mut self, rest: &str) -> Written {
        let end = self.length - rest.len();
        self.game.span.end = end;
        let ended = std::mem::take(&mut self.game);
        self.game.span.start = end;
        ended
    }

    /// Gives how many lines ended on the way.
    fn advance_to(&mut self, rest: &'a str) -> usize {
        let passed = &self.rest[..self.rest.len() - rest.len()];
        let line_end = if passed.contains('\n') { '\n' } else { '\r' };
        let lines = passed.matches(line_end).count();
        self.rest = rest;
        self.line += lines;
        lines
    }

    /// Whether this token belongs to the next game.
    fn ends_before(&mut self, token: &Token, after: &str) -> bool {
        let game = &self.game;
        match token {
            Token::Decoration
            | Token::Comment(_)
            | Token::LineComment(_)
            | Token::Variation(_)
            | Token::Judgement(_) => false,
            Token::Result(_) => game.result.is_some() && self.gap > Gap::None,
            _ if game.result.is_some() => true,
            Token::Tag(name, _) => game.moves_from.is_some() || game.tag(name).is_some(),
            Token::Mistake(Mistake::BrokenTag) => game.moves_from.is_some(),
            Token::MoveNumber(1) if game.moves_from.is_some() => match game.moves[..] {
                // In `1. F 1... f` the number only comes again for North.
                [only] => {
                    let next = after.trim_start_matches(|it| it == '.' || is_space(it));
                    only.owner() == SOUTH && next.starts_with(char::is_uppercase)
                }
                [] => game.error.is_some(),
                _ => true,
            },
            _ if game.moves_from.is_none() || game.is_numbered_up_to(token) => false,
            _ => match (self.gap, game.tags.is_empty()) {
                (Gap::None, _) | (Gap::LineEnd, false) => false,
                (Gap::BlankLine, true) => true,
                (Gap::LineEnd, true) | (Gap::BlankLine, false) => {
                    let line = game.relation_to(self.rest, self.line);
                    if line == Line::Either {
                        self.game.remark(Remark::LinesJoined { line: self.line });
                    }
                    line == Line::NewGame
                }
            },
        }
    }

    fn take(&mut self, token: Token, opens_game: bool) {
        let (line, follows_result) = (self.line, self.follows_result && !opens_game);
        let token = self.naming_other_notation(token, follows_result);
        let is_result = matches!(token, Token::Result(_));
        self.keep_annotation(&token);
        let game = &mut self.game;
        match token {
            Token::Decoration | Token::Comment(_) | Token::Variation(_) | Token::Judgement(_) => {
                return;
            }
            Token::LineComment(text) => {
                if game.could_go_on_with(text) {
                    game.remark(Remark::MovesInComment { line });
                }
                return;
            }
            Token::Tag(name, value) => game.add_tag(name, value, line),
            Token::Move { cup, last } => {
                game.moves_from.get_or_insert(line);
                game.add_move(cup, last, line);
            }
            Token::MoveNumber(number) => game.numbered = Some((number, game.moves.len())),
            Token::Result(result) => {
                if !game.is_blank() && game.result.as_deref().is_none_or(|first| first == "*") {
                    game.result = Some(result.into());
                }
            }
            Token::Mistake(mistake) => {
                let is_among_tags = mistake == Mistake::BrokenTag
                    || (!game.tags.is_empty()
                        && game.numbered.is_none()
                        && self.gap < Gap::BlankLine);
                if !is_among_tags {
                    game.moves_from.get_or_insert(line);
                }
                game.spoil(mistake, line);
            }
        }
        self.follows_result = is_result;
        self.gap = Gap::None;
    }

    fn keep_annotation(&mut self, token: &Token) {
        // What stands on the lines between two games belongs to neither.
        if self.game.result.is_some() && self.gap > Gap::None {
            return;
        }
        let movetext = &mut self.game.movetext;
        match *token {
            Token::Comment(text) => movetext.extend(["{", text, "}"]),
            // A line after `%` is for programs.
            Token::LineComment(text) if self.rest.starts_with(';') => {
                movetext.extend(["{", &as_comment(text), "}"]);
            }
            Token::Variation(text) => movetext.extend(["(", text, ")"]),
            Token::Judgement(signs) => movetext.push_str(signs),
            _ => {}
        }
    }

    /// Moves in numbers or squares can pass for move numbers, results or cups. Their place in the
    /// game gives them away.
    fn naming_other_notation<'t>(&self, token: Token<'t>, follows_result: bool) -> Token<'t> {
        let game = &self.game;
        let awaited = game.numbered.filter(|&(_, before)| before == game.moves.len());
        let is_numeric = match token {
            Token::MoveNumber(number) => {
                awaited.is_some_and(|(last, _)| number != last && number != 1)
            }
            Token::Result(result) => match seeds(result).map(|[one, other]| one.max(other)) {
                Some(2..) if game.moves.is_empty() => awaited.is_some() || follows_result,
                Some(2..=12) => awaited.is_some(),
                _ => false,
            },
            _ => false,
        };
        let may_be_square =
            matches!(token, Token::Move { last: None, .. } | Token::Mistake(Mistake::NotACup(_)))
                && game.moves.is_empty()
                && game.tag("FEN").is_none();
        if is_numeric {
            Token::Mistake(Mistake::Numeric(quoted(self.rest)))
        } else if may_be_square && is_square(&quoted(self.rest)) {
            Token::Mistake(Mistake::Squares(quoted(self.rest)))
        } else {
            token
        }
    }
}
