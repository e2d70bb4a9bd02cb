//! Reads and writes the moves of a game together with what is said about them.

use super::token::{JUDGEMENTS, MAX_VARIATION_DEPTH, Token, is_space, token};
use super::tree::MAX_MOVES;
use super::{GameError, Tree};
use crate::awele::{Move, Position, SOUTH};

/// A move of a tree, or its start, with the position there.
#[derive(Clone, Copy)]
struct Place {
    branch: Option<usize>,
    position: Position,
}

impl Tree {
    /// Nothing is refused: from the first move that cannot be read or played, the rest of its line
    /// is kept as a comment.
    pub fn read(start: Position, movetext: &str) -> Tree {
        let mut tree = Tree::default();
        tree.read_line(Place { branch: None, position: start }, movetext, 0);
        tree
    }

    /// Adds the line's own moves before its variations, so that they are the main ones.
    fn read_line(&mut self, from: Place, text: &str, depth: usize) {
        let (mut places, mut asides) = (vec![from], Vec::new());
        let mut rest = text.trim_start_matches(is_space);
        while !rest.is_empty() {
            let (word, after) = token(rest);
            let made = places.len() - 1;
            let is_understood = match word {
                Token::Move { cup, .. } => {
                    let Place { branch, position } = places[made];
                    let sown = position.sow(cup).ok().filter(|_| self.branches.len() < MAX_MOVES);
                    if let Some((position, sowing)) = sown {
                        let branch =
                            Some(self.add(branch, Move { cup, captured: sowing.captured }));
                        places.push(Place { branch, position });
                    }
                    sown.is_some()
                }
                Token::Mistake(_) | Token::Tag(..) => false,
                Token::MoveNumber(_) | Token::Decoration => true,
                aside => {
                    asides.push((made, aside));
                    true
                }
            };
            if !is_understood {
                asides.push((made, Token::Comment(rest)));
                break;
            }
            rest = after.trim_start_matches(is_space);
        }

        for (made, aside) in asides {
            // What opens a variation is said of its first move, and not of the move that it replaces.
            let subject = places.get(made.max(depth.min(1))).unwrap_or(&from).branch;
            match aside {
                Token::Comment(text) | Token::LineComment(text) | Token::Result(text) => {
                    self.say(subject, text);
                }
                Token::Judgement(signs) if made > 0 => self.judge(subject, signs),
                Token::Variation(text) => match fork(&places, made, text) {
                    Some(fork)
                        if self.branches.len() < MAX_MOVES && depth < MAX_VARIATION_DEPTH =>
                    {
                        self.read_line(fork, text, depth + 1)
                    }
                    _ => self.say(subject, &format!("({text})")),
                },
                _ => {}
            }
        }
    }

    fn say(&mut self, branch: Option<usize>, text: &str) {
        let comment = branch.map_or(&mut self.comment, |at| &mut self.branches[at].comment);
        let text = as_comment(text);
        if !comment.is_empty() && !text.is_empty() {
            comment.push(' ');
        }
        *comment += &text;
    }

    fn judge(&mut self, branch: Option<usize>, signs: &str) {
        let judgement = branch.map(|at| &mut self.branches[at].judgement);
        if let Some(judgement) = judgement.filter(|it| it.len() + signs.len() <= 2) {
            *judgement += signs;
        }
    }

    /// On one line.
    pub fn write(&self, start: Position) -> Result<String, GameError> {
        Ok(self.words(start, &[])?.join(" "))
    }

    /// The main line is written with the gains of `main`, as far as that goes.
    pub(super) fn words(&self, start: Position, main: &[Move]) -> Result<Vec<String>, GameError> {
        let mut following = vec![Vec::new(); self.branches.len() + 1];
        for (place, branch) in self.branches.iter().enumerate() {
            if branch.parent.is_some_and(|parent| parent >= place) {
                return Err(GameError::Variations("a move comes before the one that it follows"));
            }
            following[branch.parent.map_or(0, |parent| parent + 1)].push(place);
        }
        let mut writer = Writer { tree: self, following: &following, words: Vec::new() };
        writer.comment(&self.comment);
        writer.line(&following[0], start, start.to_move().index(), main, 0)?;
        Ok(writer.words)
    }
}

/// Where a variation leaves a line of which `made` moves have been made. It replaces the last of
/// them, or the next if its first move is the other player's. `None` if it cannot be played there.
fn fork(places: &[Place], made: usize, mut text: &str) -> Option<Place> {
    let cup = loop {
        text = Some(text.trim_start_matches(is_space)).filter(|rest| !rest.is_empty())?;
        match token(text) {
            (Token::Move { cup, .. }, _) => break cup,
            (Token::Mistake(_) | Token::Tag(..) | Token::Variation(_), _) => return None,
            (_, after) => text = after,
        }
    };
    let replaced = places[..places.len() - 1].iter().take(made + 1).skip(made.saturating_sub(1));
    replaced.copied().find(|place| place.position.after(cup).is_ok())
}

/// The text as a comment can hold it: on one line, and without braces.
pub(super) fn as_comment(text: &str) -> String {
    let words = text.split(|it: char| is_space(it) || it.is_control()).filter(|it| !it.is_empty());
    words.collect::<Vec<_>>().join(" ").replace('{', "(").replace('}', ")")
}

struct Writer<'a> {
    tree: &'a Tree,
    /// The moves that follow the start, and then those that follow each move.
    following: &'a [Vec<usize>],
    words: Vec<String>,
}

impl<'a> Writer<'a> {
    /// Writes the first of the `choices` and all that follows it, with the others as its variations.
    /// `ply` counts single moves from South's first.
    fn line(
        &mut self,
        mut choices: &'a [usize],
        mut position: Position,
        mut ply: usize,
        gains: &[Move],
        depth: usize,
    ) -> Result<(), GameError> {
        if depth > MAX_VARIATION_DEPTH {
            return Err(GameError::Variations("they lie too deep within each other"));
        }
        let (mut gains, mut needs_number) = (gains.iter(), true);
        while let Some((&first, others)) = choices.split_first() {
            let branch = &self.tree.branches[first];
            let cup = branch.played.cup;
            let illegal = |_| GameError::Variations("one of their moves is illegal");
            let (next, sowing) = position.sow(cup).map_err(illegal)?;
            let played = gains.next().copied().unwrap_or(Move { cup, captured: sowing.captured });
            let judgement = JUDGEMENTS.into_iter().find(|it| *it == branch.judgement);
            let number = match (cup.owner(), needs_number) {
                (SOUTH, _) => format!("{}. ", ply / 2 + 1),
                (_, true) => format!("{}... ", ply / 2 + 1),
                (_, false) => String::new(),
            };
            self.words.push(format!("{number}{played}{}", judgement.unwrap_or_default()));

            let written = self.words.len();
            self.comment(&branch.comment);
            for other in others {
                let from = self.words.len();
                self.line(std::slice::from_ref(other), position, ply, &[], depth + 1)?;
                self.enclose(from, '(', ')');
            }
            needs_number = self.words.len() > written;
            choices = &self.following[first + 1];
            position = next;
            ply += 1;
        }
        Ok(())
    }

    fn comment(&mut self, text: &str) {
        let from = self.words.len();
        self.words.extend(as_comment(text).split_whitespace().map(String::from));
        self.enclose(from, '{', '}');
    }

    fn enclose(&mut self, from: usize, open: char, close: char) {
        let words = &mut self.words[from..];
        if let Some(first) = words.first_mut() {
            first.insert(0, open);
        }
        if let Some(last) = words.last_mut() {
            last.push(close);
        }
    }
}
