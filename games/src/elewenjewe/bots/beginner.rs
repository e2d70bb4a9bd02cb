//! The levels that overlook scoops, as people do while they learn.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::greedy;
use crate::elewenjewe::judge::takes;
use crate::elewenjewe::{Action, Cards, Rules, View};

/// The chances of seeing each kind of scoop.
#[derive(Clone, Copy)]
pub(super) struct Eye {
    a_match: f64,
    a_sum: f64,
    /// Of going through the whole table, and so finding long sums and several sets.
    everything: f64,
}

pub(super) const BEGINNER: Eye = Eye { a_match: 0.8, a_sum: 0.35, everything: 0.0 };
pub(super) const NOVICE: Eye = Eye { a_match: 0.88, a_sum: 0.46, everything: 0.17 };
pub(super) const APPRENTICE: Eye = Eye { a_match: 0.94, a_sum: 0.66, everything: 0.44 };

/// Takes one equal card, one sum of two cards or a pile, if it happens to see any.
pub(super) fn play(rules: &Rules, view: &View, eye: Eye, rng: &mut impl Rng) -> Option<Action> {
    if eye.everything > 0.0 && rng.random_bool(eye.everything) {
        return greedy::play(rules, view, rng);
    }
    let mut seen = Vec::new();
    for &card in &view.hand {
        let falls = |cards: &Cards| takes(card.rank(), *cards, rules.yoruba);
        let singles = view.loose().iter().map(Cards::from);
        let lower = view.loose().iter().filter(|other| other.rank() < card.rank());
        let mut pairs = lower.clone().flat_map(|high| {
            lower.clone().filter(move |&low| low < high).map(move |low| Cards::from(low) | high)
        });
        let equal = singles.clone().find(falls).filter(|_| rng.random_bool(eye.a_match));
        let sum = pairs.find(falls).filter(|_| rng.random_bool(eye.a_sum));
        let pile = view.piles.iter().find(|pile| falls(&pile.cards) && rng.random_bool(eye.a_sum));
        seen.extend(equal.into_iter().chain(sum).map(|cards| Action::scoop(card, cards)));
        seen.extend(pile.map(|pile| Action::scoop_pile(card, pile.name)));
    }
    seen.choose(rng).cloned().or_else(|| view.hand.choose(rng).map(|&card| Action::lay(card)))
}
