//! The computer's play. `docs/bots/awele.md` describes the methods.

mod analyst;
mod coach;
mod endgames;
mod levels;
mod line;
pub mod network;
mod offers;
mod path;
mod practice;
mod search;
mod transpositions;
mod tree;
mod value;

pub use super::board::{Board, Row};
pub use analyst::{Analysis, Analyst, Certainty, CupAnalysis};
pub use endgames::{Endgames, Solved};
pub use line::Line;
pub use network::Network;
pub use search::{Choice, Limits, Lines, Searcher};
pub use value::{Evaluation, Node, PER_LOG_ODDS, PROVEN, Value, WON, centiseeds, expected_score};

use super::{Action, Awele, Event, Position, opponent};
use crate::{Situation, Thinking};

const SHALLOW_MEMORY_BITS: u32 = 10;
/// How far any level looks before it offers or answers.
const BARGAINING_DEPTH: u8 = 8;

/// Moves when it is the seat's turn and answers an offer. On the opponent's turn it may offer.
pub(super) fn act(situation: &Situation<'_, Awele>, thinking: Thinking<'_>) -> Option<Action> {
    let Situation { view, seat, events, .. } = *situation;
    let position = Position::new(view.cups, view.captured, view.to_move?).ok()?;
    let earlier = earlier_positions(situation, &position);
    let endgames = &thinking.knowledge.endgames;
    let judge = || {
        let value = judge(&position, &earlier, thinking);
        if position.to_move == seat { value } else { -value }
    };

    if let Some(offer) = view.offer.filter(|offer| offer.by == opponent(seat)) {
        return Some(offers::answer(&position, view, offer, judge(), endgames));
    }
    if position.to_move != seat {
        if !offers::is_due(&position, view, seat, events) {
            return None;
        }
        let share = offers::settlement(&position, seat, judge(), endgames)?;
        return Some(Action::Offer { share });
    }
    let cup = match view.legal.len() {
        1 => view.legal.iter().next(),
        _ => levels::choose(&position, &earlier, thinking),
    };
    cup.map(|cup| Action::Sow { cup })
}

/// The value of the position for the player to move.
fn judge(position: &Position, earlier: &[Position], thinking: Thinking<'_>) -> Value {
    if offers::is_decided(position) {
        return Node::from(position).lead.signum() * WON;
    }
    let limits =
        Limits { depth: BARGAINING_DEPTH, out_of_time: thinking.out_of_time, ..Limits::NONE };
    let mut searcher =
        Searcher::new(Network::trained(), &thinking.knowledge.endgames, SHALLOW_MEMORY_BITS);
    searcher.best(position, earlier, limits).map_or(0, |choice| choice.value)
}

/// The positions that the events tell of, or none if they do not lead to `position`.
fn earlier_positions(situation: &Situation<'_, Awele>, position: &Position) -> Vec<Position> {
    let mut positions = vec![situation.rules.start.unwrap_or_default()];
    for event in situation.events {
        if let Event::Sown { cup, .. } = event {
            positions.extend(positions.last().and_then(|last| last.after(*cup).ok()));
        }
    }
    if positions.pop() == Some(*position) { positions } else { Vec::new() }
}
