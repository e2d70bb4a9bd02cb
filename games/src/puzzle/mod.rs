//! Puzzles: positions with one best answer, judged by the real rules.
//!
//! A puzzle is a line of text that holds its position and its answer, so judging one needs no
//! search. As in a lesson, nothing is kept between calls.

mod collect;

use serde::Serialize;

pub use collect::{Grade, Kind, Puzzle, Wanted, collect, full_size};

use crate::lesson::{Attempt, AttemptAt, MAX_ACTIONS, Progress};
use crate::{Entry, Game, Knowledge, Level, Seat, Told, Viewer};

pub const SOLVER: Seat = Seat(0);
pub const OPPONENT: Seat = Seat(1);

/// A game that has puzzles.
pub trait Puzzles: Game {
    /// What the solver is told that the view does not show.
    type Clue: Serialize;

    const THEMES: &'static [&'static str];
    /// Themes with so few different puzzles that a collection takes half as many.
    const SCARCE: &'static [&'static str] = &[];

    /// Reads what [`Puzzles::find`] wrote.
    fn read(text: &str) -> Option<Setting<Self>>;

    fn clue(&self) -> Self::Clue;

    /// Of the actions that are as good as this one here, always the same one.
    fn plainest(&self, _seat: Seat, action: &Self::Action) -> Self::Action {
        action.clone()
    }

    /// The rules and the bots of the match with this number, in which puzzles are looked for.
    fn sparring(number: usize) -> (Self::Rules, Level);

    /// A proved puzzle of a wanted kind for the seat that is to move, if this position is one.
    fn find(&self, wanted: Wanted<'_>, knowledge: &Knowledge, seed: u64) -> Option<Puzzle>;
}

/// A puzzle, ready to be played.
pub struct Setting<G: Game> {
    pub rules: G::Rules,
    pub start: G,
    /// What the opponent does first, if the puzzle is to judge that.
    pub opening: Option<G::Action>,
    /// The solver's actions, with the opponent's between them. If there are none, the answer is
    /// to let the opening stand.
    pub line: Vec<G::Action>,
}

/// Where a puzzle stands.
#[derive(Serialize)]
#[serde(bound = "")]
pub struct Solving<G: Puzzles> {
    #[serde(flatten)]
    pub attempt: AttemptAt<G>,
    pub clue: G::Clue,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error("that is not a puzzle of this game")]
    Unreadable,
    #[error("a puzzle takes at most {MAX_ACTIONS} answers")]
    TooManyAnswers,
    #[error("the puzzle ended after {after} answers; start it again with none")]
    Over { after: usize },
}

/// Plays the solver's `answers` from the start of a puzzle. `None` lets the opening stand.
pub fn play<G: Puzzles>(
    text: &str,
    answers: &[Option<G::Action>],
) -> Result<Solving<G>, PuzzleError> {
    if answers.len() > MAX_ACTIONS {
        return Err(PuzzleError::TooManyAnswers);
    }
    let Setting { rules, start: mut game, opening, mut line } =
        G::read(text).ok_or(PuzzleError::Unreadable)?;
    let mut told = opening.map_or(Ok(Vec::new()), |action| reply(&mut game, &action))?;
    let (mut at, mut refusal, mut progress) = (0, None, Progress::Playing);
    for (after, answer) in answers.iter().enumerate() {
        if progress != Progress::Playing {
            return Err(PuzzleError::Over { after });
        }
        told.clear();
        refusal = None;
        let Some(action) = answer else {
            progress = Progress::decided(line.is_empty());
            continue;
        };
        let tried = game.plainest(SOLVER, action);
        let is_right = line.get(at).is_some_and(|right| game.plainest(SOLVER, right) == tried);
        match game.apply(&Entry::by(SOLVER, action.clone())) {
            Ok(outcome) => told = outcome,
            Err(reason) => {
                refusal = Some(reason);
                continue;
            }
        }
        if let Some(next) = line.get(at + 1).filter(|_| is_right) {
            told.extend(reply(&mut game, next)?);
        }
        at += 2;
        if line.is_empty() {
            // Playing on lets the opening stand too, and a wrong accusation does not.
            progress = Progress::decided(G::is_play(action));
        } else if !is_right || at >= line.len() {
            progress = Progress::decided(is_right);
        }
    }
    // The solver may have used other suits than the line does.
    if let Some(next) = line.get_mut(at).filter(|_| progress == Progress::Playing) {
        *next = game.plainest(SOLVER, next);
    }
    let viewer = Viewer::Seat(SOLVER);
    let attempt = Attempt {
        rules,
        seat: SOLVER,
        view: game.view(viewer),
        events: told.iter().filter_map(|told| told.heard_by(viewer).cloned()).collect(),
        refusal,
        progress,
        solution: line.into_iter().step_by(2).collect(),
    };
    Ok(Solving { attempt, clue: game.clue() })
}

fn reply<G: Puzzles>(game: &mut G, action: &G::Action) -> Result<Vec<Told<G::Event>>, PuzzleError> {
    let entry = Entry::by(OPPONENT, game.plainest(OPPONENT, action));
    game.apply(&entry).map_err(|_| PuzzleError::Unreadable)
}
