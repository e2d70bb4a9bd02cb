//! Bots, which know only what their seat has been shown.

mod greedy;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Action, Elewenjewe, Phase};
use crate::{Situation, Thinking};

pub(super) fn act(situation: &Situation<'_, Elewenjewe>, thinking: Thinking<'_>) -> Option<Action> {
    let Situation { rules, seat, view, .. } = *situation;
    let rng = &mut ChaCha8Rng::seed_from_u64(thinking.seed);
    match view.phase {
        _ if view.awaited != Some(seat) => None,
        Phase::Cut => Some(Action::Cut { text: format!("{:016x}", rng.next_u64()) }),
        Phase::Forfeit => view.hand.choose(rng).map(|&card| Action::Forfeit { card }),
        _ => greedy::play(rules, view, rng),
    }
}
