//! Iterative-deepening alpha-beta.

use super::endgames::Endgames;
use super::path::Path;
use super::transpositions::{Bound, Finding, Transpositions};
use super::value::{Evaluation, Node, PROVEN, Value, WON};
use crate::awele::board::ROW;
use crate::awele::{Cup, Position};

/// Forced moves cost no depth, so a line can be longer than the deepest search.
const LONGEST_LINE: usize = 200;
const NODES_BETWEEN_POLLS: u64 = 1024;
/// From this depth on it pays to order moves by evaluating them, and to reduce the late ones.
const CAREFUL_DEPTH: i32 = 3;

/// When a search ends.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub depth: u8,
    pub nodes: u64,
    pub out_of_time: &'a dyn Fn() -> bool,
    /// Hears of each depth that is finished.
    pub progress: &'a dyn Fn(&Choice),
}

impl Limits<'_> {
    pub const NONE: Limits<'static> =
        Limits { depth: 100, nodes: u64::MAX, out_of_time: &|| false, progress: &|_| () };
}

/// The best move found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub cup: Cup,
    pub value: Value,
    pub depth: u8,
    pub nodes: u64,
}

/// A player's judgement and memory. The memory may be kept from move to move.
pub struct Searcher<'a, E> {
    evaluation: &'a E,
    endgames: &'a Endgames,
    transpositions: Transpositions,
}

impl<'a, E: Evaluation> Searcher<'a, E> {
    /// It remembers two to the power of `memory_bits` positions, at eight bytes each.
    pub fn new(evaluation: &'a E, endgames: &'a Endgames, memory_bits: u32) -> Self {
        Searcher { evaluation, endgames, transpositions: Transpositions::new(memory_bits) }
    }

    /// `earlier` are the game's positions before this one, oldest first. One move is always
    /// looked ahead, whatever the limits. `None` means that there is no legal move.
    pub fn best(
        &mut self,
        position: &Position,
        earlier: &[Position],
        limits: Limits<'_>,
    ) -> Option<Choice> {
        let (root, mut search) = self.begin(position, earlier, limits);
        let first = Cup::counted_from(position.to_move, root.board.moves().next()?);
        let mut choice = Choice { cup: first, value: 0, depth: 0, nodes: 0 };
        for depth in 1..=limits.depth.clamp(1, Limits::NONE.depth) {
            search.may_stop = depth > 1;
            search.expand(root, depth.into(), -WON, WON, 0);
            // The last depth's choice is tried first, so even half a depth improves on it.
            if let Some((column, value)) = search.root_best.take() {
                (choice.cup, choice.value) = (Cup::counted_from(position.to_move, column), value);
            }
            choice.nodes = search.nodes;
            if search.stopped {
                break;
            }
            choice.depth = depth;
            (limits.progress)(&choice);
            let ends_in = WON - choice.value.abs();
            if (choice.value.abs() > PROVEN && ends_in < depth.into()) || search.is_spent() {
                break;
            }
        }
        Some(choice)
    }

    /// The value of every legal move, all at the deepest depth that the limits let it finish.
    pub fn values(
        &mut self,
        position: &Position,
        earlier: &[Position],
        limits: Limits<'_>,
    ) -> Vec<(Cup, Value)> {
        let (root, mut search) = self.begin(position, earlier, limits);
        search.path.push(root.board);
        let mut values = Vec::new();
        for depth in 0..limits.depth.clamp(1, Limits::NONE.depth) {
            search.may_stop = depth > 0;
            let value_of = |cup: Cup| {
                let child = root.after(&root.board.sow(cup.column()));
                (!search.stopped).then(|| (cup, -search.visit(child, depth.into(), -WON, WON, 1)))
            };
            let deeper = position.legal().iter().filter_map(value_of).collect();
            if search.stopped {
                break;
            }
            values = deeper;
        }
        values
    }

    fn begin<'s>(
        &'s mut self,
        position: &Position,
        earlier: &[Position],
        limits: Limits<'s>,
    ) -> (Node, Search<'s, E>) {
        let mut root = Node::from(position);
        let root_seeds = root.board.seeds();
        if root.lead.abs() > root_seeds.into() {
            // The game is decided but goes on, so play for the remaining seeds as if it were level.
            root.lead %= 2;
        }
        let since_capture = earlier.iter().filter(|other| other.captured == position.captured);
        let search = Search {
            evaluation: self.evaluation,
            endgames: self.endgames,
            transpositions: &mut self.transpositions,
            path: Path::new(since_capture.map(|position| position.board)),
            limits,
            root_seeds,
            root_best: None,
            cutoffs: [[0; 16]; ROW],
            nodes: 0,
            next_poll: 0,
            may_stop: false,
            stopped: false,
        };
        (root, search)
    }
}

struct Search<'a, E> {
    evaluation: &'a E,
    endgames: &'a Endgames,
    transpositions: &'a mut Transpositions,
    path: Path,
    limits: Limits<'a>,
    root_seeds: u8,
    root_best: Option<(usize, Value)>,
    /// By column and seeds, how well sowing them has refuted other moves lately.
    cutoffs: [[i32; 16]; ROW],
    nodes: u64,
    next_poll: u64,
    may_stop: bool,
    stopped: bool,
}

#[derive(Clone, Copy)]
struct Move {
    column: usize,
    child: Node,
    captured: u8,
    promise: i32,
}

impl<E: Evaluation> Search<'_, E> {
    fn is_spent(&self) -> bool {
        self.nodes >= self.limits.nodes || (self.limits.out_of_time)()
    }

    fn visit(&mut self, node: Node, depth: i32, alpha: Value, beta: Value, ply: usize) -> Value {
        self.nodes += 1;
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
        let mut best = self.evaluation.evaluate(node);
        for column in node.board.moves() {
            if best >= beta {
                break;
            }
            let sowing = node.board.sow(column);
            if sowing.captured > 0 {
                let value = -self.visit(node.after(&sowing), 0, -beta, -alpha.max(best), ply + 1);
                best = best.max(value);
            }
        }
        best
    }

    fn expand(&mut self, node: Node, depth: i32, alpha: Value, beta: Value, ply: usize) -> Value {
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
                (best, best_column) = (value, column);
                if ply == 0 {
                    self.root_best = Some((column, value));
                }
            }
            let record = self.record_of(node, column);
            *record += (if best >= beta { 1024 } else { 0 } - *record) / 16;
            if best >= beta {
                break;
            }
        }
        self.path.pop();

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
        moves.sort_unstable_by_key(|next| -next.promise);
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
