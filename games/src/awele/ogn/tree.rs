//! A game's moves with their variations and comments.

use serde::{Deserialize, Serialize};

use crate::awele::{Cup, Move};

/// The most moves that a tree is read with, those of its variations included.
pub(super) const MAX_MOVES: usize = 10_000;

/// It is a list, so that a long game is no deep structure. Of the moves that follow one position,
/// the first in the list is the main line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tree {
    /// Before the first move.
    pub comment: String,
    pub branches: Vec<Branch>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Branch {
    /// The place in the list of the move before, which is an earlier one.
    pub parent: Option<usize>,
    #[serde(rename = "move")]
    pub played: Move,
    /// Such as `!` or `?!`, or empty.
    pub judgement: String,
    pub comment: String,
}

impl Tree {
    /// One line, with nothing said about it.
    pub fn plain(moves: impl IntoIterator<Item = Move>) -> Tree {
        let mut tree = Tree::default();
        for played in moves {
            tree.add(tree.branches.len().checked_sub(1), played);
        }
        tree
    }

    pub fn main_line(&self) -> Vec<Cup> {
        self.main_moves().map(|played| played.cup).collect()
    }

    pub(super) fn main_moves(&self) -> impl Iterator<Item = Move> {
        let mut last = None;
        self.branches.iter().enumerate().filter_map(move |(place, branch)| {
            let follows = branch.parent == last;
            if follows {
                last = Some(place);
            }
            follows.then_some(branch.played)
        })
    }

    /// Gives the new move's place.
    pub(super) fn add(&mut self, parent: Option<usize>, played: Move) -> usize {
        let (judgement, comment) = Default::default();
        self.branches.push(Branch { parent, played, judgement, comment });
        self.branches.len() - 1
    }
}
