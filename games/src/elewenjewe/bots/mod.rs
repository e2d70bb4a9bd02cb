//! Bots, which know only what their seat has been shown.

mod beginner;
mod cheating;
mod club;
mod coach;
mod endgame;
mod expert;
mod greedy;
mod memory;
mod model;
mod moves;
mod network;
mod practice;
mod prospects;
pub(super) mod puzzles;
mod search;
mod threat;
pub mod training;
mod worlds;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Action, Elewenjewe, Phase};
use crate::{Level, Situation, Thinking};

type Seen<'a> = Situation<'a, Elewenjewe>;

pub(super) fn act(seen: &Seen<'_>, thinking: Thinking<'_>) -> Option<Action> {
    let Situation { rules, seat, view, .. } = *seen;
    if cheating::catches_cheat(seen, thinking.level) {
        return Some(Action::Accuse);
    }
    if view.awaited != Some(seat) {
        return None;
    }
    let rng = &mut ChaCha8Rng::seed_from_u64(thinking.seed);
    if view.phase == Phase::Cut {
        return Some(Action::Cut { text: format!("{:016x}", rng.next_u64()) });
    }
    if view.phase == Phase::Forfeit {
        let card = if thinking.level <= Level::Greedy {
            view.hand.choose(rng).copied()
        } else {
            club::forfeit(seen)
        };
        return card.map(|card| Action::Forfeit { card });
    }
    let trick = thinking.tricky.then(|| cheating::trick(seen, rng)).flatten();
    trick.or_else(|| match thinking.level {
        Level::Beginner => beginner::play(rules, view, beginner::BEGINNER, rng),
        Level::Novice => beginner::play(rules, view, beginner::NOVICE, rng),
        Level::Apprentice => beginner::play(rules, view, beginner::APPRENTICE, rng),
        Level::Greedy => greedy::play(rules, view, rng),
        Level::Expert => expert::play(seen, thinking.out_of_time, rng),
        // The club player, and the levels that only Awèlé offers.
        _ => club::play(seen, rng),
    })
}
