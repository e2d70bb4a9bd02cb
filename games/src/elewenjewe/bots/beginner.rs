use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::elewenjewe::judge::takes;
use crate::elewenjewe::{Action, Cards, Rules, View};

const SEES_A_MATCH: f64 = 0.8;
const SEES_A_SUM: f64 = 0.35;

/// Takes one equal card, one sum of two cards or a pile, if it happens to see any.
pub(super) fn play(rules: &Rules, view: &View, rng: &mut impl Rng) -> Option<Action> {
    let mut seen = Vec::new();
    for &card in &view.hand {
        let falls = |cards: &Cards| takes(card.rank(), *cards, rules.yoruba);
        let singles = view.loose().iter().map(Cards::from);
        let lower = view.loose().iter().filter(|other| other.rank() < card.rank());
        let mut pairs = lower.clone().flat_map(|high| {
            lower.clone().filter(move |&low| low < high).map(move |low| Cards::from(low) | high)
        });
        let equal = singles.clone().find(falls).filter(|_| rng.random_bool(SEES_A_MATCH));
        let sum = pairs.find(falls).filter(|_| rng.random_bool(SEES_A_SUM));
        let pile = view.piles.iter().find(|pile| falls(&pile.cards) && rng.random_bool(SEES_A_SUM));
        seen.extend(equal.into_iter().chain(sum).map(|cards| Action::scoop(card, cards)));
        seen.extend(pile.map(|pile| Action::scoop_pile(card, pile.name)));
    }
    seen.choose(rng).cloned().or_else(|| view.hand.choose(rng).map(|&card| Action::lay(card)))
}
