//! What every cup of a position is worth, for a person who studies it.

use serde::Serialize;

use super::transpositions::Transpositions;
use super::value::PER_SOLVED_SEED;
use super::{Endgames, Limits, Line, Lines, Network, Node, PROVEN, Searcher, centiseeds, offers};
use crate::Knowledge;
use crate::awele::board::ROW;
use crate::awele::{Action, Awele, Cups, Move, opponent};

const MEMORY_BITS: u32 = 20;
/// The table knows nothing of the game's own repetitions, so its word waits for this deep a search.
const DEPTH_TO_CONFIRM: u8 = 16;

/// The values of a position's moves, as far as they have been searched.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Analysis {
    pub depth: u8,
    /// The best first. Empty once the game is over.
    pub cups: Vec<CupAnalysis>,
    /// More time would change nothing.
    pub is_finished: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CupAnalysis {
    /// It begins with the cup itself.
    pub line: Vec<Move>,
    /// The seeds by which the player to move finishes ahead. Of a forced result it is unknown.
    pub lead: Option<f32>,
    pub certainty: Certainty,
}

/// How far a value can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Certainty {
    Estimate,
    /// The move ends the game with this lead, or the endgame table gives it.
    Exact,
    /// The player to move wins against any defence.
    Win,
    Loss,
}

/// Thinks about one position at a time, in spells, and keeps what it has found between them.
#[derive(Default)]
pub struct Analyst {
    memory: Option<Transpositions>,
    subject: Option<(Awele, Lines)>,
}

impl Analyst {
    /// Goes on with the same game as before, or starts on another. The second spell on an endgame
    /// first solves the table that it needs, which `limits` do not cut short.
    pub fn think(&mut self, game: &Awele, knowledge: &Knowledge, limits: Limits<'_>) -> Analysis {
        let (position, endgames) = (&game.position, &knowledge.endgames);
        let cups = if game.ending.is_some() { Cups::default() } else { position.legal() };
        let known = self.subject.take().filter(|(subject, _)| subject == game);
        let is_known = known.is_some();
        let mut lines = known.map_or_else(|| Lines::new(position, cups, ROW), |(_, lines)| lines);
        if is_known && !lines.is_settled() && endgames.solve_near(position.board) {
            // What was found without the table would only mislead.
            self.memory = None;
            lines = Lines::new(position, cups, ROW);
        }

        let memory = self.memory.take().unwrap_or_else(|| Transpositions::new(MEMORY_BITS));
        let mut searcher = Searcher::remembering(Network::trained(), endgames, memory);
        while searcher.deepen(position, game.earlier(), &mut lines, limits) {}
        self.memory = Some(searcher.into_memory());

        let cups: Vec<_> = lines.best().iter().map(|line| appraise(game, line, endgames)).collect();
        let is_certain = cups.iter().all(|cup| cup.certainty != Certainty::Estimate);
        let is_finished = lines.is_settled() || (is_certain && lines.depth >= DEPTH_TO_CONFIRM);
        let analysis = Analysis { depth: lines.depth, cups, is_finished };
        self.subject = Some((game.clone(), lines));
        analysis
    }
}

fn appraise(game: &Awele, line: &Line, endgames: &Endgames) -> CupAnalysis {
    let (lead, certainty) = match exact_lead(game, line, endgames) {
        Some(lead) => (Some(lead as f32), Certainty::Exact),
        None => searched_lead(game, line),
    };
    let mut moves = line.moves(&game.position, game.earlier(), endgames);
    if final_lead(game, line).is_some() {
        moves.truncate(1);
    }
    CupAnalysis { line: moves, lead, certainty }
}

/// The mover's lead, if the line's first move ends the game.
fn final_lead(game: &Awele, line: &Line) -> Option<i32> {
    let (mut after, seat) = (game.clone(), game.position.to_move);
    after.act(seat, &Action::Sow { cup: line.cup }).ok()?;
    let scores = after.ending?.scores.map(i32::from);
    Some(scores[seat.index()] - scores[opponent(seat).index()])
}

fn exact_lead(game: &Awele, line: &Line, endgames: &Endgames) -> Option<i32> {
    if let Some(lead) = final_lead(game, line) {
        return Some(lead);
    }
    let root = Node::from(&game.position);
    let child = root.after(&root.board.sow(line.cup.column()));
    let lead = -(child.lead + i32::from(endgames.get(child.board)?.gain));
    // The search sees the game's real repetitions, and must not have found otherwise.
    let searched = lead - uncounted_lead(game);
    let agrees = if line.value.abs() > PROVEN {
        line.value.signum() == searched.signum()
    } else {
        (line.value - searched * PER_SOLVED_SEED).abs() < PER_SOLVED_SEED / 2
    };
    // Scores add up to 48, so an odd lead stands for an endless chase that may go either way.
    (agrees && lead % 2 == 0).then_some(lead)
}

fn searched_lead(game: &Awele, line: &Line) -> (Option<f32>, Certainty) {
    let root = Node::from(&game.position);
    let is_decided = offers::is_decided(&game.position);
    if line.value.abs() > PROVEN {
        let wins = if is_decided { root.lead > 0 } else { line.value > 0 };
        return (None, if wins { Certainty::Win } else { Certainty::Loss });
    }
    let uncounted = uncounted_lead(game);
    let centiseeds = centiseeds(line.value, Node { lead: root.lead - uncounted, ..root });
    (Some(uncounted as f32 + centiseeds as f32 / 100.0), Certainty::Estimate)
}

/// The search plays a decided game for the seeds that are left, as if it were level.
fn uncounted_lead(game: &Awele) -> i32 {
    let lead = Node::from(&game.position).lead;
    if offers::is_decided(&game.position) { lead - lead % 2 } else { 0 }
}
