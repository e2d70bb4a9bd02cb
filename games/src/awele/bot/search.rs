//! Iterative deepening.

use super::endgames::Endgames;
use super::line::{Columns, Line};
use super::path::Path;
use super::transpositions::Transpositions;
use super::tree::Search;
use super::value::{Evaluation, Node, PROVEN, Value, WON};
use crate::awele::{Cup, Cups, Position};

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
    columns: Columns,
}

impl Choice {
    pub fn line(&self) -> Line {
        Line { cup: self.cup, value: self.value, columns: self.columns }
    }
}

/// The lines of several moves from one position, which [`Searcher::deepen`] takes a depth further.
#[derive(Clone, Debug)]
pub struct Lines {
    /// At `depth`, the best first. Those beyond the `wanted` are known only to be no better.
    ranked: Vec<Line>,
    /// As many of them as have been searched one depth further.
    deeper: Vec<Line>,
    wanted: usize,
    pub depth: u8,
    pub nodes: u64,
}

impl Lines {
    /// For the `wanted` best of those `cups` that are legal.
    pub fn new(position: &Position, cups: Cups, wanted: usize) -> Lines {
        let legal = position.legal().iter().filter(|&cup| cups.contains(cup));
        let line = |cup: Cup| Line { cup, value: 0, columns: Columns::NONE };
        let (ranked, wanted) = (legal.map(line).collect(), wanted.max(1));
        Lines { ranked, deeper: Vec::new(), wanted, depth: 0, nodes: 0 }
    }

    /// The best first.
    pub fn best(&self) -> &[Line] {
        &self.ranked[..self.wanted.min(self.ranked.len())]
    }

    /// Whether a deeper search could say no more.
    pub fn is_settled(&self) -> bool {
        self.depth >= Limits::NONE.depth
            || self.best().iter().all(|line| ends_within(line.value, self.depth))
    }

    /// What a move must beat to be among the wanted, at the depth being searched.
    fn floor(&self) -> Value {
        let mut values: Vec<Value> = self.deeper.iter().map(|line| line.value).collect();
        values.sort_by_key(|value| -value);
        values.get(self.wanted - 1).copied().unwrap_or(-WON)
    }
}

fn ends_within(value: Value, depth: u8) -> bool {
    value.abs() > PROVEN && WON - value.abs() < depth.into()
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

    pub(super) fn remembering(
        evaluation: &'a E,
        endgames: &'a Endgames,
        transpositions: Transpositions,
    ) -> Self {
        Searcher { evaluation, endgames, transpositions }
    }

    pub(super) fn into_memory(self) -> Transpositions {
        self.transpositions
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
        let mut choice =
            Choice { cup: first, value: 0, depth: 0, nodes: 0, columns: Columns::NONE };
        for depth in 1..=limits.depth.clamp(1, Limits::NONE.depth) {
            search.may_stop = depth > 1;
            search.expand(root, depth.into(), -WON, WON, 0);
            // The last depth's choice is tried first, so even half a depth improves on it.
            if let Some((columns, value)) = search.root_best.take()
                && let Some((column, rest)) = columns.split_first()
            {
                choice.cup = Cup::counted_from(position.to_move, column);
                choice.columns = rest;
                choice.value = value;
            }
            choice.nodes = search.nodes;
            if search.stopped {
                break;
            }
            choice.depth = depth;
            (limits.progress)(&choice);
            if ends_within(choice.value, depth) || search.is_spent() {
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

    /// Searches the `lines` of this position one depth further, and says whether it did. If the
    /// limits stop it half-way, the next call goes on from there. The first depth ignores them.
    pub fn deepen(
        &mut self,
        position: &Position,
        earlier: &[Position],
        lines: &mut Lines,
        limits: Limits<'_>,
    ) -> bool {
        let (root, mut search) = self.begin(position, earlier, limits);
        search.nodes = lines.nodes;
        search.may_stop = lines.depth > 0;
        if lines.is_settled()
            || (search.may_stop && (lines.depth >= limits.depth || search.is_spent()))
        {
            return false;
        }
        search.path.push(root.board);
        while let Some(&Line { cup, .. }) = lines.ranked.get(lines.deeper.len()) {
            let child = root.after(&root.board.sow(cup.column()));
            let value = -search.visit(child, lines.depth.into(), -WON, -lines.floor(), 1);
            lines.nodes = search.nodes;
            if search.stopped {
                return false;
            }
            lines.deeper.push(Line { cup, value, columns: search.line });
        }
        lines.ranked = std::mem::take(&mut lines.deeper);
        lines.ranked.sort_by_key(|line| -line.value);
        lines.depth += 1;
        true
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
        let path = Path::new(since_capture.map(|position| position.board));
        let Searcher { evaluation, endgames, transpositions } = self;
        let search = Search::new(*evaluation, endgames, transpositions, path, limits, root_seeds);
        (root, search)
    }
}
