//! A careless player for simulations, load tests and property tests.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use super::judge::takes;
use super::{Action, Card, Cards, Elewenjewe, Phase, Referee, Rules, View, largest_scoop};
use crate::{Entry, Game, Seat, Viewer};

/// Something that `seat` can do, from its own view alone; always `Some` when it is awaited.
///
/// The game accepts every action that this gives. They include looks, accusations, touching and,
/// unless the referee is `guided`, illegal plays, but never a resignation.
pub fn random_action(rules: &Rules, view: &View, seat: Seat, rng: &mut impl Rng) -> Option<Action> {
    let in_round = matches!(view.phase, Phase::Play | Phase::Forfeit | Phase::Proceed);
    let unguided = rules.referee != Referee::Guided;
    if in_round && rng.random_ratio(1, 40) {
        let at = Seat(rng.random_range(0..view.held.len() as u8));
        if (at == seat && rules.isiwo) || (at != seat && unguided && rng.random_ratio(1, 3)) {
            return Some(Action::Look { at });
        }
    }
    if view.accusable.is_some_and(|accused| accused != seat) && rng.random_ratio(1, 6) {
        return Some(Action::Accuse);
    }
    if view.awaited != Some(seat) {
        return None;
    }
    if view.phase == Phase::Cut {
        return Some(Action::Cut { text: format!("{:016x}", rng.next_u64()) });
    }
    let card = *view.hand.choose(rng)?;
    Some(match view.phase {
        Phase::Forfeit => Action::Forfeit { card },
        _ if card.is_joker() => Action::lay(card),
        _ if unguided && rng.random_ratio(1, 8) => wild_play(rules, view, card, rng),
        _ => legal_play(rules, view, card, rng),
    })
}

/// The next entry of a careless match, the referee's included. `None` once the match is over.
pub fn random_entry(game: &Elewenjewe, rng: &mut impl Rng) -> Option<Entry<Action>> {
    let bystander = Seat(rng.random_range(0..game.seats()));
    let mut seats = [Some(bystander), game.awaited()].into_iter().flatten();
    let by_a_seat = seats.find_map(|seat| {
        let action = random_action(&game.rules, &game.view(Viewer::Seat(seat)), seat, rng)?;
        Some(Entry::by(seat, action))
    });
    by_a_seat.or_else(|| game.referee_action(rng.random()).map(Entry::referee))
}

fn some_of(cards: Cards, rng: &mut impl Rng) -> Cards {
    let count = rng.random_range(1..=3);
    cards.iter().sample(rng, count).into_iter().collect()
}

/// A scoop or a build of whatever comes to hand, which is seldom legal.
fn wild_play(rules: &Rules, view: &View, card: Card, rng: &mut impl Rng) -> Action {
    let cards = some_of(view.loose(), rng);
    let piles: Vec<Card> = view.piles.iter().filter(|_| rng.random()).map(|p| p.name).collect();
    if !piles.is_empty() {
        let cards = if rng.random() { cards.to_vec() } else { Vec::new() };
        Action::Scoop { card, cards, piles }
    } else if cards.is_empty() {
        Action::lay(card)
    } else if rules.esun && rng.random() {
        Action::build(card, cards)
    } else {
        Action::scoop(card, cards)
    }
}

fn legal_play(rules: &Rules, view: &View, card: Card, rng: &mut impl Rng) -> Action {
    let falls_to = |card: Card, cards: Cards| takes(card.rank(), cards, rules.yoruba);
    let pile = view.piles.iter().find(|pile| falls_to(card, pile.cards));
    if let Some(pile) = pile.filter(|_| rng.random_ratio(3, 4)) {
        return Action::scoop_pile(card, pile.name);
    }
    let some = some_of(view.loose(), rng);
    let covered = view.hand.iter().any(|&kept| kept != card && falls_to(kept, some | card));
    if rules.esun && !some.is_empty() && covered {
        return Action::build(card, some);
    }
    let from = if rng.random_ratio(3, 4) { view.loose() } else { some };
    match largest_scoop(card, from, rules.yoruba) {
        Cards::NONE => Action::lay(card),
        cards => Action::scoop(card, cards),
    }
}
