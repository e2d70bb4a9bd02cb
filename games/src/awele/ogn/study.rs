//! A game on the analysis board, where its moves may be changed and added to.

use serde::Serialize;

use super::{GameError, PLAYED_RESULT, RULING, TERMINATION, Transcript, Tree, parse};
use crate::awele::Rules;

/// These describe one ending, and are wrong for any other.
const ENDING_TAGS: [&str; 5] = ["Result", TERMINATION, RULING, PLAYED_RESULT, "Forfeit"];

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Study {
    /// The game's OGN as it was opened, without comments or variations.
    pub game: String,
    pub rules: Rules,
    /// South and North. Empty where unknown.
    pub players: [String; 2],
    pub tree: Tree,
    /// The text held further games.
    pub is_first_of_several: bool,
}

impl Study {
    /// Of the first game in the text. With none, it is a new game.
    pub fn read(text: &str) -> Result<Study, GameError> {
        let mut games = parse(text);
        let written = games.next().unwrap_or_default();
        let (transcript, _) = written.judge()?;
        let tree = Tree::read(transcript.rules.start.unwrap_or_default(), &written.movetext);
        let plain = Transcript { annotated: None, ..transcript };
        let (game, is_first_of_several) = (plain.write()?, games.next().is_some());
        Ok(Study { game, rules: plain.rules, players: plain.players, tree, is_first_of_several })
    }

    /// The OGN of a study's `game` with this `tree`. It keeps its result if it keeps its main line.
    pub fn write(game: &str, tree: Tree) -> Result<String, GameError> {
        let mut written = parse(game).next().unwrap_or_default();
        let moves = tree.main_line();
        if moves != written.moves {
            let is_of_ending =
                |name: &str| ENDING_TAGS.iter().any(|it| it.eq_ignore_ascii_case(name));
            written.tags.retain(|(name, _)| !is_of_ending(name));
            written.result = None;
            written.movetext.clear();
            written.moves = moves;
        }
        Transcript { annotated: Some(tree), ..written.judge()?.0 }.write()
    }
}
