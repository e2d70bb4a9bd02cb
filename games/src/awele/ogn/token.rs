//! The words of OGN. Whatever is not understood is a mistake, and is never passed over.

use super::{Mistake, playstrategy};
use crate::awele::{Cup, CupError};

const DASHES: [char; 4] = ['-', '–', '—', '−'];
const LINE_ENDS: [char; 2] = ['\r', '\n'];
/// Punctuation, and the marks with which annotators judge a move or a position.
const MARKS: &str = ".…,#=/|~‼⁇⁈⁉±∓⩱⩲∞□↑→⇆";
/// In the order of their numbers, from `$1`.
pub(super) const JUDGEMENTS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];
/// It keeps each `(` that never closes from costing a pass over the whole file.
pub(super) const MAX_VARIATION_DEPTH: usize = 32;
const MAX_QUOTED_CHARS: usize = 20;

pub(super) enum Token<'a> {
    Tag(String, String),
    /// PlayStrategy also writes the `last` cup that the sowing reaches.
    Move {
        cup: Cup,
        last: Option<Cup>,
    },
    MoveNumber(usize),
    Result(&'a str),
    /// What follows a `;` or `%` on its line.
    LineComment(&'a str),
    /// What stands between the braces.
    Comment(&'a str),
    /// What stands between the brackets.
    Variation(&'a str),
    /// One of the signs that judge a move, or as `$1` to `$6` all of them.
    Judgement(&'static str),
    /// Gains, and other marks.
    Decoration,
    Mistake(Mistake),
}

/// The token that `text` starts with, and what follows it.
pub(super) fn token(text: &str) -> (Token<'_>, &str) {
    if let Some((fen, rest)) = bare_fen(text) {
        return (Token::Tag("FEN".into(), fen.into()), rest);
    }
    if let Some((cup, last, rest)) = playstrategy::sowing(text) {
        return (Token::Move { cup, last: Some(last) }, rest);
    }
    if let Some(rest) = after_novelty(text) {
        return (Token::Decoration, rest);
    }
    let mut chars = text.chars();
    let (first, rest) = (chars.next().unwrap_or(' '), chars.as_str());
    let spoilt_line = |mistake| (Token::Mistake(mistake), split_line(rest).1);
    let passed = |rest| (Token::Decoration, rest);
    match first {
        '[' => tag(rest).unwrap_or_else(|| spoilt_line(Mistake::BrokenTag)),
        '0'..='9' | '½' => numeric(text),
        '*' => (Token::Result("*"), rest),
        '{' => match comment(rest) {
            Some(after) => (Token::Comment(enclosed(rest, after)), after),
            None => spoilt_line(Mistake::OpenComment),
        },
        '(' => match variation(rest) {
            Some(after) => (Token::Variation(enclosed(rest, after)), after),
            None => spoilt_line(Mistake::OpenVariation),
        },
        '!' => (Token::Judgement("!"), rest),
        '?' => (Token::Judgement("?"), rest),
        ';' | '%' => {
            let (comment, rest) = split_line(rest);
            (Token::LineComment(comment), rest)
        }
        '+' => passed(after_digits(rest)),
        '$' => {
            let (number, rest) = split_while(rest, |it| it.is_ascii_digit());
            let judgement = number.parse().ok().and_then(|it: usize| it.checked_sub(1));
            let judgement = judgement.and_then(|index| JUDGEMENTS.get(index).copied());
            (judgement.map_or(Token::Decoration, Token::Judgement), rest)
        }
        // A gain, as in `ax2`.
        'x' | '×' if rest.starts_with(|it: char| it.is_ascii_digit()) => {
            passed(after_digits(rest))
        }
        // A side and the number of its cup, as in `S6`.
        'S' | 'N' if rest.starts_with(|it: char| it.is_ascii_digit()) => {
            (Token::Mistake(Mistake::Numeric(quoted(text))), after_word(rest))
        }
        mark if MARKS.contains(mark) || DASHES.contains(&mark) => passed(rest),
        letter => match Cup::try_from(letter) {
            Ok(cup) => (Token::Move { cup, last: None }, after_bare_gain(rest)),
            Err(error) => (Token::Mistake(Mistake::NotACup(error)), after_word(rest)),
        },
    }
}

/// The rest of the line, and what follows it.
pub(super) fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.find(LINE_ENDS).unwrap_or(text.len()))
}

/// A zero-width space is left where a file without a last line feed was joined to another.
pub(super) fn is_space(it: char) -> bool {
    it.is_whitespace() || it == '\u{feff}'
}

/// South's and North's seeds, from `26-22`.
pub(super) fn seeds(result: &str) -> Option<[u8; 2]> {
    let (south, north) = result.split_once(DASHES)?;
    Some([south.trim().parse().ok()?, north.trim().parse().ok()?])
}

pub(super) fn is_tag_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(is_in_tag_name)
}

/// The word that `text` starts with, cut short for a message.
pub(super) fn quoted(text: &str) -> String {
    text.chars().take_while(|&it| !is_space(it)).take(MAX_QUOTED_CHARS).collect()
}

/// Whether this first move is written as in chess: `e4`, `Nf3` or `e2e4`.
pub(super) fn is_square(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b'a'..=b'h', b'1'..=b'8']
            | [b'N', b'a'..=b'h', b'1'..=b'8']
            | [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8']
    )
}

fn is_in_tag_name(it: char) -> bool {
    it.is_alphanumeric() || it == '_' || it == '-'
}

fn split_while(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|it| !belongs(it)).unwrap_or(text.len()))
}

fn after_digits(text: &str) -> &str {
    text.trim_start_matches(|it: char| it.is_ascii_digit())
}

fn after_word(text: &str) -> &str {
    text.trim_start_matches(|it| !is_space(it) && !"[{(*".contains(it))
}

/// Annotators mark a new move with `N` or `TN`.
fn after_novelty(text: &str) -> Option<&str> {
    let rest = text.strip_prefix("TN").or(text.strip_prefix('N'))?;
    rest.chars().next().is_none_or(is_space).then_some(rest)
}

/// Some write `a2` for `a+2`. In `Ff2.Be` the digit is a move's number.
fn after_bare_gain(text: &str) -> &str {
    Some(after_digits(text)).filter(|rest| rest.chars().next().is_none_or(is_space)).unwrap_or(text)
}

/// A position that stands outside any tag, in OGN's form or PlayStrategy's.
fn bare_fen(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix("FEN").map_or(text, |rest| rest.trim_start_matches([':', ' ']));
    if !text.starts_with(|it: char| it.is_ascii_digit()) {
        return None;
    }
    let (numbers, rest) = split_while(text, |it| it.is_ascii_digit() || it == '-');
    if numbers.matches('-').count() > 2 && rest.starts_with(['S', 'N', 's', 'n']) {
        return Some(text.split_at(numbers.len() + 1));
    }
    playstrategy::split_fen(text)
}

/// A number counts as a move's only where a dot or a move follows it. Any other may be a move.
fn numeric(text: &str) -> (Token<'_>, &str) {
    let (word, rest) =
        split_while(text, |it| it.is_ascii_digit() || "/½".contains(it) || DASHES.contains(&it));
    let next = rest.trim_start();
    let word = word.trim_end_matches(DASHES);
    if let Ok(number) = word.parse() {
        if let Some(rest) = next.strip_prefix(['.', '…', ')', ':']) {
            return (Token::MoveNumber(number), rest);
        } else if next.starts_with(|it| it == '{' || Cup::try_from(it).is_ok()) {
            return (Token::MoveNumber(number), rest);
        } else if let Some(letter) = next.chars().next().filter(|it| it.is_alphabetic()) {
            return (Token::Mistake(Mistake::NotACup(CupError(letter))), after_word(rest));
        }
    } else if word.matches(DASHES).count() == 1 {
        return (Token::Result(word), rest);
    } else if word == "1/2" || word == "½" {
        return (Token::Result("1/2-1/2"), rest);
    }
    (Token::Mistake(Mistake::Numeric(quoted(text))), after_word(rest))
}

fn tag(text: &str) -> Option<(Token<'_>, &str)> {
    let (name, rest) = split_while(text.trim_start(), is_in_tag_name);
    let mut chars = rest.trim_start().chars();
    let closing = match chars.next()? {
        _ if name.is_empty() => return None,
        '"' => '"',
        '“' => '”',
        _ => return None,
    };
    let mut value = String::new();
    loop {
        match chars.next()? {
            '\r' | '\n' => return None,
            '\\' if chars.as_str().starts_with(['"', '\\']) => value.extend(chars.next()),
            // A quote that someone forgot to escape is part of the value.
            quote if quote == closing => match chars.as_str().trim_start().strip_prefix(']') {
                Some(rest) => return Some((Token::Tag(name.into(), value), rest)),
                None => value.push(quote),
            },
            // As it would be written.
            other if other.is_control() => value.push(' '),
            other => value.push(other),
        }
    }
}

/// What `text` holds before the one-byte sign that closes it, which `after` follows.
fn enclosed<'a>(text: &'a str, after: &str) -> &'a str {
    &text[..text.len() - after.len() - 1]
}

/// One that was left open must not swallow the moves and games up to the end of the next.
fn comment(text: &str) -> Option<&str> {
    text[text.find(['{', '}'])?..].strip_prefix('}')
}

fn variation(mut text: &str) -> Option<&str> {
    let mut depth = 1;
    while depth > 0 {
        let (mark, rest) = text[text.find(['(', ')', '{', '\n'])?..].split_at(1);
        text = rest;
        match mark {
            "{" => text = comment(rest)?,
            ")" => depth -= 1,
            "(" if depth < MAX_VARIATION_DEPTH => depth += 1,
            "\n" if !rest.starts_with('[') => {}
            _ => return None,
        }
    }
    Some(text)
}
