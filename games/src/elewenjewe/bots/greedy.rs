use rand::Rng;
use rand::seq::IndexedRandom;

use crate::elewenjewe::judge::takes;
use crate::elewenjewe::{Action, Cards, Rules, View, largest_scoop};

/// Makes the legal scoop that takes the most cards, and otherwise trails a random card.
pub(super) fn play(rules: &Rules, view: &View, rng: &mut impl Rng) -> Option<Action> {
    let bonus = (view.table & Cards::JOKERS).len();
    let mut scoops = Vec::new();
    for &card in &view.hand {
        if card.is_joker() {
            let piled: Cards = view.piles.iter().map(|pile| pile.cards).collect();
            scoops.push(((piled | view.table).len(), Action::lay(card)));
            continue;
        }
        let cards = largest_scoop(card, view.loose(), rules.yoruba);
        if !cards.is_empty() {
            scoops.push((cards.len() + bonus, Action::scoop(card, cards)));
        }
        for pile in view.piles.iter().filter(|pile| takes(card.rank(), pile.cards, rules.yoruba)) {
            scoops.push((pile.cards.len() + bonus, Action::scoop_pile(card, pile.name)));
        }
    }
    let most = scoops.iter().map(|&(taken, _)| taken).max().unwrap_or(0);
    scoops.retain(|&(taken, _)| taken == most && taken > 0);
    let scoop = scoops.choose(rng).map(|(_, action)| action.clone());
    scoop.or_else(|| view.hand.choose(rng).map(|&card| Action::lay(card)))
}
