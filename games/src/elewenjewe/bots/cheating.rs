//! Catching illegal plays, and making them for people to catch.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Seen;
use super::memory::unseen;
use crate::Level;
use crate::elewenjewe::{Action, Cards, Event, Referee, judge_build, judge_scoop, largest_scoop};

/// The chance of cheating when the table offers a near miss, which most tables do not.
const TEMPTATION: f64 = 0.5;

/// Whether the open play is certainly illegal, and the bot notices.
pub(super) fn catches_cheat(seen: &Seen<'_>, level: Level) -> bool {
    let Some(accused) = seen.view.accusable.filter(|&accused| accused != seen.seat) else {
        return false;
    };
    let yoruba = seen.rules.yoruba;
    let mut events = seen.events.iter().rev();
    let play = events.find(|event| matches!(event, Event::Scoop { .. } | Event::Build { .. }));
    let (illegal, played) = match play {
        Some(&Event::Scoop { seat, card, cards, piles, .. }) if seat == accused => {
            let pile = events.find_map(|event| match *event {
                Event::Build { card, cards, .. } if piles.contains(card) => Some(cards | card),
                _ => None,
            });
            let not_alone = pile.is_some_and(|pile| pile != cards);
            (not_alone || judge_scoop(card, cards, yoruba).is_err(), cards | card)
        }
        Some(&Event::Build { seat, card, cards }) if seat == accused => {
            let may_hold = match level {
                _ if seen.view.held[seat.index()] == 0 => Cards::NONE,
                Level::Expert => unseen(seen),
                _ => unseen(&Seen { events: &[], ..*seen }),
            };
            (judge_build(cards | card, may_hold, yoruba).is_err(), cards | card)
        }
        _ => return false,
    };
    let attention = match level {
        Level::Beginner => 0.4,
        Level::Novice => 0.5,
        Level::Apprentice => 0.58,
        Level::Greedy => 0.65,
        Level::Expert => 1.0,
        _ => 0.85,
    };
    // Drawn from the play itself, so that being asked twice gives no second chance.
    let play_and_seat = played.0 ^ u64::from(seen.seat.0) << 56;
    illegal && ChaCha8Rng::seed_from_u64(play_and_seat).random_bool(attention)
}

/// Now and then, an illegal play that is nearly right. Only a `challenge` referee lets it stand.
pub(super) fn trick(seen: &Seen<'_>, rng: &mut impl Rng) -> Option<Action> {
    let Seen { rules, view, seat, .. } = *seen;
    let has_duty = view.piles.iter().any(|pile| pile.builder == seat && !pile.broken);
    if rules.referee != Referee::Challenge || has_duty || !rng.random_bool(TEMPTATION) {
        return None;
    }
    let numbers = || view.loose().iter().filter(|card| card.number().is_some());
    let mut tricks = Vec::new();
    for &card in view.hand.iter().filter(|card| card.number().is_some()) {
        let honest = largest_scoop(card, view.loose(), false);
        let illegal = |cards: &Cards| judge_scoop(card, *cards, rules.yoruba).is_err();
        let mut choices = vec![honest];
        for one in numbers().filter(|one| one.rank() < card.rank()) {
            let nearly = |sum: u8| sum.abs_diff(card.rank()) <= 2;
            let others =
                numbers().filter(|&other| other < one && nearly(one.rank() + other.rank()));
            choices.extend(others.map(|other| Cards::from(one) | other));
            choices.extend((honest.len() > 1).then_some(honest | one));
        }
        tricks.extend(choices.into_iter().filter(illegal).map(|cards| Action::scoop(card, cards)));
    }
    tricks.choose(rng).cloned()
}
