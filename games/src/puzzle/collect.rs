//! Finds puzzles in the bots' play.

use std::collections::{BTreeMap, HashSet};
use std::fmt;

use sha2::{Digest, Sha256};
use strum::{IntoStaticStr, VariantArray};

use super::Puzzles;
use crate::arena::{Arena, ArenaError};
use crate::{Awaiting, Knowledge, Situation, Thinking};

const ID_BYTES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: &[Grade] = Grade::VARIANTS;

    /// For something that makes a puzzle harder as it grows, and where each grade begins.
    pub(crate) fn by(amount: usize, medium: usize, hard: usize) -> Grade {
        match amount {
            _ if amount >= hard => Grade::Hard,
            _ if amount >= medium => Grade::Medium,
            _ => Grade::Easy,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    pub grade: Grade,
    pub theme: &'static str,
}

/// Whether more puzzles of a theme and grade are needed. A proof is spent only on those.
pub type Wanted<'a> = &'a dyn Fn(&'static str, Grade) -> bool;

/// One line of a collection: an id, the theme, the grade and the puzzle's own text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub kind: Kind,
    pub text: String,
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Links and progress keep the id, so it depends on nothing but the puzzle itself.
        let id = hex::encode(&Sha256::digest(&self.text)[..ID_BYTES]);
        let grade: &str = self.kind.grade.into();
        write!(f, "{id} {} {grade} {}", self.kind.theme, self.text)
    }
}

/// How many puzzles of a theme are wanted in each grade.
fn quota<G: Puzzles>(theme: &str, each: usize) -> usize {
    if G::SCARCE.contains(&theme) { each.div_ceil(2) } else { each }
}

/// How many puzzles [`collect`] finds if it has matches enough.
pub fn full_size<G: Puzzles>(each: usize) -> usize {
    G::THEMES.iter().map(|theme| quota::<G>(theme, each) * Grade::ALL.len()).sum()
}

/// Plays up to `matches` matches, until it has its quota of every theme and grade. They come
/// easiest first, with the themes in turn. A match gives at most one, so that no two are alike.
/// No clock is read, so the same arguments give the same puzzles.
pub fn collect<G: Puzzles>(
    seed: u64,
    each: usize,
    matches: usize,
    knowledge: &Knowledge,
) -> Result<Vec<Puzzle>, ArenaError> {
    let (mut kinds, mut texts) = (BTreeMap::<Kind, Vec<String>>::new(), HashSet::new());
    for number in 0..matches {
        if texts.len() >= full_size::<G>(each) {
            break;
        }
        let wanted = |theme, grade| {
            kinds.get(&Kind { grade, theme }).map_or(0, Vec::len) < quota::<G>(theme, each)
        };
        let mut found = None;
        let mut watch = |game: &G, seen: &Situation<'_, G>, thinking: Thinking<'_>| {
            if found.is_none() && game.awaiting() == Awaiting::Move(seen.seat) {
                found = game.find(&wanted, knowledge, thinking.seed);
            }
            G::bot_action(seen, thinking)
        };
        let (rules, level) = G::sparring(number);
        let arena = Arena::<G>::new(rules, vec![level; 2], 2, seed)?;
        // Two matches in a row would share their deals.
        arena.play_with(2 * number, knowledge, &|| Box::new(|| false), &mut watch)?;
        if let Some(Puzzle { kind, text }) = found.filter(|it| texts.insert(it.text.clone())) {
            kinds.entry(kind).or_default().push(text);
        }
    }
    let mut puzzles = Vec::new();
    for (kind, texts) in kinds {
        puzzles.extend(texts.into_iter().map(|text| Puzzle { kind, text }).enumerate());
    }
    puzzles.sort_by_key(|(place, puzzle)| (puzzle.kind.grade, *place));
    Ok(puzzles.into_iter().map(|(_, puzzle)| puzzle).collect())
}
