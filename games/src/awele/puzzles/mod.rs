//! Awèlé's puzzles. One is written as its position, with South to move, and its line, as in
//! `2-0-0-4-1-4-4-1-2-1-5-3-10-11-S F`.

mod horizon;

use super::bot::{Endgames, Limits, Network, Node, PER_LOG_ODDS, Searcher, Value};
use super::{Action, Awele, Cup, Position, Rules, SOUTH, opponent};
use crate::puzzle::{Grade, Kind, Puzzle, Puzzles, Setting, Wanted};
use crate::{Game, Knowledge, Level};
use horizon::{Line, WON};

const RUN: &str = "run";
const LARGE_CUP: &str = "large_cup";
const FEEDING: &str = "feeding";
const ENDGAME: &str = "endgame";

/// A cup of this many seeds goes right round the board.
const LARGE: u8 = 12;
/// How far each of the solver's moves is searched while a line is drafted.
const DRAFT_DEPTHS: [u8; 3] = [6, 4, 2];
/// A proof looks this far, so that each side in turn has the last move.
const PROOF_DEPTHS: [u8; 2] = [7, 8];
/// An endgame is won by force within this many moves of both sides.
const ENDGAME_DEPTH: u8 = 7;
const EXPERT_DEPTH: u8 = 14;
const EXPERT_MEMORY_BITS: u32 = 15;
/// By how much the expert too must prefer the answer.
const EXPERT_MARGIN: Value = PER_LOG_ODDS / 2;

impl Puzzles for Awele {
    type Clue = ();

    const THEMES: &'static [&'static str] = &[RUN, LARGE_CUP, FEEDING, ENDGAME];
    const SCARCE: &'static [&'static str] = &[FEEDING];

    fn read(text: &str) -> Option<Setting<Self>> {
        let (position, line) = text.split_once(' ')?;
        let rules = Rules { start: Some(position.parse().ok()?), ..Rules::default() };
        let sow = |letter| Some(Action::Sow { cup: Cup::try_from(letter).ok()? });
        let line = line.chars().map(sow).collect::<Option<_>>()?;
        let start = Awele::new(rules.clone(), 2).ok()?;
        Some(Setting { rules, start, opening: None, line })
    }

    fn clue(&self) {}

    fn sparring(number: usize) -> (Rules, Level) {
        (Rules::default(), [Level::Keen, Level::Steady, Level::Regular][number % 3])
    }

    fn find(&self, wanted: Wanted<'_>, knowledge: &Knowledge, _: u64) -> Option<Puzzle> {
        let Position { board, captured, to_move } = self.position;
        let captured = [to_move, opponent(to_move)].map(|seat| captured[seat.index()]);
        let start = Position { board, captured, to_move: SOUTH };
        let endgames = &knowledge.endgames;
        endgames.solve_up_to(Endgames::SEEDS);
        let drafts = [endgame(start, endgames), combination(start, wanted)];
        let (kind, line) = drafts.into_iter().flatten().find(|(kind, line)| {
            wanted(kind.theme, kind.grade)
                && line.solvers_turns().all(|(before, cup)| {
                    let is_only_move = |&depth| before.only_move(depth) == Some(cup);
                    (matches!(kind.theme, ENDGAME | FEEDING)
                        || PROOF_DEPTHS.iter().all(is_only_move))
                        && expert_agrees(&before, cup, endgames)
                })
        })?;
        let moves: String = line.cups().iter().map(|&cup| char::from(cup)).collect();
        Some(Puzzle { kind, text: format!("{start} {moves}") })
    }
}

/// A line that wins seeds and ends in a run, or in a large cup's capture.
fn combination(start: Position, wanted: Wanted<'_>) -> Option<(Kind, Line)> {
    let is_wanted = |theme| Grade::ALL.iter().any(|&grade| wanted(theme, grade));
    let board = start.board;
    let may_give = is_wanted(RUN)
        || (is_wanted(LARGE_CUP) && (0..6).any(|column| board.own.cup(column) + 2 >= LARGE));
    if !may_give || start.legal().len() < 3 {
        return None;
    }
    let mut line = Line::new(start);
    for (moves, depth) in (1..).zip(DRAFT_DEPTHS) {
        let (before, cup) = (line.position(), line.only_move(depth)?);
        let sowing = before.board.sow(cup.column());
        line.sow(cup);
        let theme = match sowing.captured {
            0 => None,
            _ if before.board.own.cup(cup.column()) >= LARGE => Some(LARGE_CUP),
            4.. => Some(RUN),
            _ => None,
        };
        if let Some(theme) = theme {
            let kind = Kind { theme, grade: Grade::by(moves, 2, 3) };
            return (line.lead() - Node::from(&start).lead >= 2).then_some((kind, line));
        }
        line.sow(line.best_move(depth - 1)?.0);
    }
    None
}

/// A line that wins the game by force, where each time every other move fails to win. It is about
/// feeding if a row is empty on the way.
fn endgame(start: Position, endgames: &Endgames) -> Option<(Kind, Line)> {
    if start.legal().len() < 2 {
        return None;
    }
    let mut line = Line::new(start);
    for (moves, depth) in (1..).zip((1..=ENDGAME_DEPTH).rev().step_by(2)) {
        let cup = only_win(line.position(), endgames)?;
        line.best_move(depth).filter(|&(best, value)| best == cup && value >= WON)?;
        line.sow(cup);
        if let Some((reply, _)) = line.best_move(depth - 1) {
            line.sow(reply);
        }
        if line.is_over() {
            let feeds = line.earlier().iter().any(Position::must_feed);
            let theme = if feeds { FEEDING } else { ENDGAME };
            return Some((Kind { theme, grade: Grade::by(moves, 3, 4) }, line));
        }
    }
    None
}

/// On a thin board, the one move after which the endgame table has the mover ahead.
fn only_win(position: Position, endgames: &Endgames) -> Option<Cup> {
    endgames.get(position.board)?;
    let mut wins = position.legal().iter().filter(|&cup| {
        position.after(cup).is_ok_and(|next| {
            let gain = endgames.get(next.board).map_or(0, |solved| solved.gain);
            Node::from(&next).lead + i32::from(gain) < 0
        })
    });
    wins.next().filter(|_| wins.next().is_none())
}

/// Seeds are not everything, so an answer must also be the best in the long run.
fn expert_agrees(before: &Line, answer: Cup, endgames: &Endgames) -> bool {
    let limits = Limits { depth: EXPERT_DEPTH, ..Limits::NONE };
    let mut searcher = Searcher::new(Network::trained(), endgames, EXPERT_MEMORY_BITS);
    let values = searcher.values(&before.position(), before.earlier(), limits);
    values.iter().find(|(cup, _)| *cup == answer).is_some_and(|&(_, best)| {
        values.iter().all(|&(cup, value)| cup == answer || value + EXPERT_MARGIN <= best)
    })
}
