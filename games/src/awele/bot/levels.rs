//! How each level chooses its move.

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Board, Endgames, Limits, Network, SHALLOW_MEMORY_BITS, Searcher, Value};
use crate::awele::{Cup, Position};
use crate::{Level, Thinking};

/// How often the beginner notices that it can capture.
const BEGINNER_ATTENTION: f64 = 0.5;
const CLUB_DEPTH: u8 = 4;
/// A planner takes moves within this of each other for equally good, and so varies its play.
const BLUR: Value = 30;
const DEEP_MEMORY_BITS: u32 = 14;
/// Ends the expert's search if the clock never does.
const EXPERT_NODES: u64 = 30_000_000;
const EXPERT_MEMORY_BITS: u32 = 17;
/// The endgames are first asked for when an expert's game has come down to this many seeds.
const ENDGAME_IN_SIGHT: u8 = 32;

/// A way to choose one move.
#[derive(Clone, Copy)]
enum Method {
    /// Never looks at the reply.
    Grab,
    /// Looks for a capture and for the reply to it, and notices each with these chances.
    Glance { capture: f64, reply: f64 },
    /// Looks this many moves ahead.
    Plan(u8),
    /// Searches for as long as it may, with the endgame table.
    Search,
}

/// A level's usual method, how often its attention lapses, and its method then.
fn habits(level: Level) -> (Method, f64, Method) {
    use Method::{Glance, Grab, Plan, Search};
    let always = |method| (method, 0.0, method);
    let wary = Glance { capture: 1.0, reply: 0.9 };
    match level {
        Level::Beginner | Level::Greedy => always(Grab),
        Level::Novice => always(Glance { capture: 0.85, reply: 0.33 }),
        Level::Apprentice => always(Glance { capture: 0.95, reply: 0.7 }),
        Level::Casual => (Plan(2), 0.96, wary),
        Level::Keen => (Plan(2), 0.71, wary),
        Level::Careful => (Plan(2), 0.46, wary),
        Level::Steady => (Plan(2), 0.23, wary),
        Level::Regular => (Plan(3), 0.14, wary),
        Level::Shrewd => (Plan(3), 0.03, wary),
        Level::Club => always(Plan(CLUB_DEPTH)),
        Level::Skilled => always(Plan(6)),
        Level::Seasoned => always(Plan(8)),
        Level::Veteran => always(Plan(12)),
        // It follows the clock as the expert does, so that this step is alike on any server.
        Level::Champion => (Search, 0.4, Plan(12)),
        Level::Expert => always(Search),
    }
}

pub(super) fn choose(
    position: &Position,
    earlier: &[Position],
    thinking: Thinking<'_>,
) -> Option<Cup> {
    let rng = &mut ChaCha8Rng::seed_from_u64(thinking.seed);
    let (usual, lapses, lapsed) = habits(thinking.level);
    match if lapses > 0.0 && rng.random_bool(lapses) { lapsed } else { usual } {
        Method::Grab => grab(position, rng),
        Method::Glance { capture, reply } => glance(position, capture, reply, rng),
        Method::Plan(depth) => plan(position, earlier, depth, thinking, rng),
        Method::Search => search(position, earlier, thinking),
    }
}

fn grab(position: &Position, rng: &mut ChaCha8Rng) -> Option<Cup> {
    let captured = |cup: &Cup| position.board.sow(cup.column()).captured;
    let greedy = position.legal().iter().max_by_key(captured).filter(|cup| captured(cup) > 0);
    greedy.filter(|_| rng.random_bool(BEGINNER_ATTENTION)).or(position.legal().iter().choose(rng))
}

fn glance(position: &Position, capture: f64, reply: f64, rng: &mut ChaCha8Rng) -> Option<Cup> {
    position.legal().iter().max_by_key(|cup| {
        let won = noticed(position.board, cup.column(), capture, rng);
        let next = position.board.sow(cup.column()).next;
        let lost = next.moves().map(|column| noticed(next, column, reply, rng)).max();
        (won - lost.unwrap_or(0), rng.random::<u8>())
    })
}

/// The seeds that a sowing is seen to capture. As for people, a long one is harder to count.
fn noticed(board: Board, column: usize, attention: f64, rng: &mut ChaCha8Rng) -> i32 {
    let ease = match board.own.cup(column) {
        0..=6 => 1.0,
        7..=11 => 0.8,
        _ => 0.5,
    };
    let captured = board.sow(column).captured;
    if captured > 0 && rng.random_bool(attention * ease) { captured.into() } else { 0 }
}

fn plan(
    position: &Position,
    earlier: &[Position],
    depth: u8,
    thinking: Thinking<'_>,
    rng: &mut ChaCha8Rng,
) -> Option<Cup> {
    let (memory_bits, out_of_time) = if depth > CLUB_DEPTH {
        (DEEP_MEMORY_BITS, thinking.out_of_time)
    } else {
        // It takes microseconds, so a busy server need not weaken it.
        (SHALLOW_MEMORY_BITS, Limits::NONE.out_of_time)
    };
    let no_endgames = Endgames::default();
    let mut searcher = Searcher::new(Network::trained(), &no_endgames, memory_bits);
    let values = searcher.values(position, earlier, Limits { depth, out_of_time, ..Limits::NONE });
    values.into_iter().max_by_key(|(_, value)| value + rng.random_range(0..BLUR)).map(|it| it.0)
}

fn search(position: &Position, earlier: &[Position], thinking: Thinking<'_>) -> Option<Cup> {
    if position.board.seeds() <= ENDGAME_IN_SIGHT {
        thinking.knowledge.ask_to_fill();
    }
    let limits = Limits { nodes: EXPERT_NODES, out_of_time: thinking.out_of_time, ..Limits::NONE };
    let mut searcher =
        Searcher::new(Network::trained(), &thinking.knowledge.endgames, EXPERT_MEMORY_BITS);
    searcher.best(position, earlier, limits).map(|choice| choice.cup)
}
