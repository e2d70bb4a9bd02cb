//! Alpha-beta over the tree of moves.

use super::endgames::Endgames;
use super::line::Columns;
use super::path::Path;
use super::search::Limits;
use super::transpositions::{Bound, Finding, Transpositions};
use super::value::{Evaluation, Node, Value, WON};
use crate::awele::board::ROW;

/// Forced moves cost no depth, so a line can be longer than the deepest search.
const LONGEST_LINE: usize = 200;
const NODES_BETWEEN_POLLS: u64 = 1024;
/// From this depth on it pays to order moves by evaluating them, and to reduce the late ones.
const CAREFUL_DEPTH: i32 = 3;

/// One search from one root.
pub struct Search<'a, E> {
    evaluation: &'a E,
    endgames: &'a Endgames,
    transpositions: &'a mut Transpositions,
    pub path: Path,
    limits: Limits<'a>,
    root_seeds: u8,
    pub root_best: Option<(Columns, Value)>,
    /// Best play from the position that was left last, if its value fell inside its window.
    pub line: Columns,
    /// By column and seeds, how well sowing them has refuted other moves lately.
    cutoffs: [[i32; 16]; ROW],
    pub nodes: u64,
    next_poll: u64,
    pub may_stop: bool,
    pub stopped: bool,
}

#[derive(Clone, Copy)]
struct Move {
    column: usize,
    child: Node,
    captured: u8,
    promise: i32,
}

impl<'a, E: Evaluation> Search<'a, E> {
    pub fn new(
        evaluation: &'a E,
        endgames: &'a Endgames,
        transpositions: &'a mut Transpositions,
        path: Path,
        limits: Limits<'a>,
        root_seeds: u8,
    ) -> Self {
        Search {
            evaluation,
            endgames,
            transpositions,
            path,
            limits,
            root_seeds,
            root_best: None,
            line: Columns::NONE,
            cutoffs: [[0; 16]; ROW],
            nodes: 0,
            next_poll: 0,
            may_stop: false,
            stopped: false,
        }
    }

    pub fn is_spent(&self) -> bool {
        self.nodes >= self.limits.nodes || (self.limits.out_of_time)()
    }

    pub fn visit(
        &mut self,
        node: Node,
        depth: i32,
        alpha: Value,
        beta: Value,
        ply: usize,
    ) -> Value {
        self.nodes += 1;
        self.line = Columns::NONE;
        let seeds = node.board.seeds();
        if -node.lead > seeds.into() {
            return ply as Value - WON;
        }
        if node.board.legal() == 0 || self.path.repeats(node.board) {
            return node.ended(ply);
        }
        // Boards as full as the root's are searched even if solved, to see real repetitions.
        let is_leaf = depth <= 0 || ply >= LONGEST_LINE;
        if (is_leaf || seeds < self.root_seeds)
            && let Some(solved) = self.endgames.get(node.board)
        {
            return node.solved(solved, seeds == self.root_seeds);
        }
        if is_leaf {
            return self.resolve_captures(node, alpha, beta, ply);
        }
        if self.nodes >= self.next_poll {
            self.next_poll = self.nodes + NODES_BETWEEN_POLLS;
            self.stopped |= self.may_stop && self.is_spent();
        }
        self.expand(node, depth, alpha, beta, ply)
    }

    fn resolve_captures(&mut self, node: Node, alpha: Value, beta: Value, ply: usize) -> Value {
        let (mut best, mut line) = (self.evaluation.evaluate(node), Columns::NONE);
        for column in node.board.moves() {
            if best >= beta {
                break;
            }
            let sowing = node.board.sow(column);
            if sowing.captured > 0 {
                let value = -self.visit(node.after(&sowing), 0, -beta, -alpha.max(best), ply + 1);
                if value > best {
                    best = value;
                    line = self.line.preceded_by(column);
                }
            }
        }
        self.line = line;
        best
    }

    pub fn expand(
        &mut self,
        node: Node,
        depth: i32,
        alpha: Value,
        beta: Value,
        ply: usize,
    ) -> Value {
        let key = Transpositions::key(node);
        let known = self.transpositions.get(key, ply);
        // The main line is always searched afresh, because findings know nothing of the path.
        if let Some(known) = known.filter(|it| beta - alpha == 1 && it.settles(depth, alpha, beta))
        {
            return known.value;
        }

        let mut moves = [Move { column: 0, child: node, captured: 0, promise: 0 }; ROW];
        let (count, remembered) = generate(node, known.map(|known| known.column), &mut moves);
        let deeper = depth - i32::from(count > 1);
        let (mut best, mut best_column) = (-WON, moves[0].column);
        let mut line = Columns::NONE;
        self.path.push(node.board);
        for index in 0..count {
            if index == usize::from(remembered) && index + 1 < count {
                self.order(node, depth, &mut moves[index..count]);
            }
            let Move { column, child, captured, .. } = moves[index];
            let floor = alpha.max(best);
            let value = if index == 0 {
                -self.visit(child, deeper, -beta, -floor, ply + 1)
            } else {
                let reduction = if captured > 0 { 0 } else { reduction(depth, index) };
                self.challenge(child, deeper, reduction, floor, beta, ply + 1)
            };
            if self.stopped {
                break;
            }
            if value > best {
                best = value;
                best_column = column;
                line = self.line.preceded_by(column);
                if ply == 0 {
                    self.root_best = Some((line, value));
                }
            }
            let record = self.record_of(node, column);
            *record += (if best >= beta { 1024 } else { 0 } - *record) / 16;
            if best >= beta {
                break;
            }
        }
        self.path.pop();
        self.line = line;

        if !self.stopped {
            let bound = match best {
                _ if best >= beta => Bound::AtLeast,
                _ if best > alpha => Bound::Exact,
                _ => Bound::AtMost,
            };
            let column = if best > alpha { best_column } else { moves[0].column };
            self.transpositions.put(key, ply, Finding { value: best, bound, depth, column });
        }
        best
    }

    /// Tries cheaply to show that a move is no better than `floor`, and looks harder if it is.
    #[inline]
    fn challenge(
        &mut self,
        child: Node,
        depth: i32,
        reduction: i32,
        floor: Value,
        beta: Value,
        ply: usize,
    ) -> Value {
        let mut value = -self.visit(child, depth - reduction, -floor - 1, -floor, ply);
        if value > floor && reduction > 0 && !self.stopped {
            value = -self.visit(child, depth, -floor - 1, -floor, ply);
        }
        if value > floor && value < beta && !self.stopped {
            value = -self.visit(child, depth, -beta, -floor, ply);
        }
        value
    }

    #[inline]
    fn order(&mut self, node: Node, depth: i32, moves: &mut [Move]) {
        for next in moves.iter_mut() {
            next.promise = if depth >= CAREFUL_DEPTH {
                -self.evaluation.evaluate(next.child)
            } else {
                1024 * i32::from(next.captured) + *self.record_of(node, next.column)
            };
        }
        moves.sort_by_key(|next| -next.promise);
    }

    #[inline]
    fn record_of(&mut self, node: Node, column: usize) -> &mut i32 {
        &mut self.cutoffs[column][usize::from(node.board.own.cup(column).min(15))]
    }
}

/// Fills in the legal moves and counts them. Says whether `favourite` is one, and puts it first.
#[inline]
fn generate(node: Node, favourite: Option<usize>, moves: &mut [Move; ROW]) -> (usize, bool) {
    let (mut count, mut found) = (0, false);
    for column in node.board.moves() {
        let sowing = node.board.sow(column);
        let child = node.after(&sowing);
        moves[count] = Move { column, child, captured: sowing.captured, promise: 0 };
        if favourite == Some(column) {
            moves.swap(0, count);
            found = true;
        }
        count += 1;
    }
    (count, found)
}

/// How much less deeply a quiet move is searched at first, for coming late in the order.
#[inline]
fn reduction(depth: i32, index: usize) -> i32 {
    if depth < CAREFUL_DEPTH {
        return 0;
    }
    i32::from(index >= 2 || depth >= 6) + i32::from(index >= 2 && depth >= 8)
}
