//! Writes a game as Aualé reads it.

use super::result::result_tag;
use super::token::{is_tag_name, seeds};
use super::{
    FIRST_TAGS, GameError, Remark, STOP_AT_25, TERMINATION, Transcript, Tree, VARIANT, termination,
};
use crate::awele::{Action, Awele, Cup, Event, Move, NORTH, Position, SOUTH};
use crate::{Game, Viewer};

const LINE_WIDTH: usize = 79;

impl Transcript {
    pub fn write(&self) -> Result<String, GameError> {
        let (game, moves) = self.replay()?;
        let mut tags = self.tags.clone();
        let is_awarded = self.remarks.contains(&Remark::ForfeitAssumed);
        let scores = game.outcome().map(|outcome| result_tag(&outcome, is_awarded));
        let result = tags.remove("Result").or(scores).unwrap_or("*".into());
        // An ending that the reader only assumed is not passed on as a fact.
        let is_assumed = self.remarks.iter().any(Remark::is_assumed_ending);
        let last = self.log.last().filter(|_| !is_assumed);
        let ended_by = last.and_then(|last| termination(last.seat?, &last.action));
        let own_tags = [
            ("Variant", Some(VARIANT.into())),
            ("South", Some(self.players[SOUTH.index()].clone())),
            ("North", Some(self.players[NORTH.index()].clone())),
            ("Result", Some(result.clone())),
            ("FEN", self.rules.start.as_ref().map(Position::to_string)),
            (STOP_AT_25, (!self.rules.stop_at_25).then(|| "no".into())),
            (TERMINATION, ended_by),
        ];
        for (name, value) in own_tags {
            if let Some(value) = value {
                tags.insert(name.into(), value);
            }
        }

        let mut text = String::new();
        for name in FIRST_TAGS {
            let value = tags.remove(name).filter(|value| !value.is_empty());
            text += &tag(name, value.as_deref().unwrap_or("?"));
        }
        for (name, value) in tags.iter().filter(|(name, _)| is_tag_name(name)) {
            text += &tag(name, value);
        }
        let cups = moves.iter().map(|played| played.cup);
        let annotated = self.annotated.as_ref().filter(|tree| cups.eq(tree.main_line()));
        let start = self.rules.start.unwrap_or_default();
        let mut words = match annotated {
            Some(tree) => tree.words(start, &moves)?,
            None => Tree::plain(moves.iter().copied()).words(start, &moves)?,
        };
        if let Some([south, north]) = seeds(&result) {
            words.push(format!("{south}-{north}"));
        }
        Ok(text + &wrapped(&words))
    }

    /// In OGN the move that ends a game also captures the mover's share of the board.
    fn replay(&self) -> Result<(Awele, Vec<Move>), GameError> {
        let mut game = Awele::new(self.rules.clone(), 2).map_err(|_| GameError::NoFirstMove)?;
        let mut moves = Vec::new();
        for (index, entry) in self.log.iter().enumerate() {
            let told = game.apply(entry).map_err(|refusal| GameError::Entry { index, refusal })?;
            if let Action::Sow { cup } = entry.action {
                let events = told.iter().filter_map(|told| told.heard_by(Viewer::Spectator));
                moves.push(Move { cup, captured: events.map(|event| gain(event, cup)).sum() });
            }
        }
        moves.extend(self.played_on.iter().map(|&cup| Move { cup, captured: 0 }));
        Ok((game, moves))
    }
}

/// What the player who sowed `cup` gained by this event.
fn gain(event: &Event, cup: Cup) -> u8 {
    match event {
        Event::Captured { seeds, .. } => seeds.iter().sum(),
        Event::Ended(ending) => ending.share[cup.owner().index()],
        _ => 0,
    }
}

fn tag(name: &str, value: &str) -> String {
    let value = value.replace('\\', r"\\").replace('"', r#"\""#).replace(char::is_control, " ");
    format!("[{name} \"{value}\"]\n")
}

/// The words in lines, after an empty one.
fn wrapped(words: &[String]) -> String {
    let (mut text, mut width) = (String::new(), LINE_WIDTH);
    for word in words {
        let fits = width + 1 + word.len() <= LINE_WIDTH;
        text.push(if fits { ' ' } else { '\n' });
        text += word;
        width = word.len() + if fits { width + 1 } else { 0 };
    }
    text + "\n"
}
