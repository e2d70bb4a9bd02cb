//! The computer's play.

use super::board::Board;
use super::{Action, Awele, Position, opponent};
use crate::{Level, Situation, Thinking};

pub fn act(situation: &Situation<'_, Awele>, thinking: Thinking<'_>) -> Option<Action> {
    let Situation { view, seat, .. } = *situation;
    let position = Position::new(view.cups, view.captured, view.to_move?).ok()?;
    let depth = match thinking.level {
        Level::Beginner | Level::Greedy => 0,
        Level::Club => 3,
        Level::Expert => 6,
    };
    if let Some(offer) = view.offer.filter(|offer| offer.by != seat) {
        let scores = position.scores_with(offer.share);
        let wins = scores[seat.index()] > scores[opponent(seat).index()];
        return Some(if wins { Action::Accept } else { Action::Decline });
    }
    let legal = view.legal.iter().filter(|cup| cup.owner() == seat);
    let best = legal.max_by_key(|cup| {
        (gain(position.board, cup.column(), depth), (thinking.seed >> (8 * cup.column())) as u8)
    });
    best.map(|cup| Action::Sow { cup })
}

/// How many more seeds than the opponent a move captures, looking `depth` replies ahead.
fn gain(board: Board, column: usize, depth: u8) -> i32 {
    let sowing = board.sow(column);
    let replies = sowing.next.moves().filter(|_| depth > 0);
    let reply = replies.map(|column| gain(sowing.next, column, depth - 1)).max();
    i32::from(sowing.captured) - reply.unwrap_or(0)
}
