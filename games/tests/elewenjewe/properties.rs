//! What holds throughout seeded careless matches, over all options.

use games::elewenjewe::*;
use games::{Awaiting, Entry, Game, Seat, Viewer};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use crate::table::{Table, entry, rng};

const MATCHES: u64 = 150;

fn after_every_entry(mut check: impl FnMut(&Table)) {
    for seed in 0..MATCHES {
        let rng = &mut rng(seed);
        let mut table = Table::random(rng);
        while let Some(entry) = random_entry(&table.game, rng) {
            table.apply(entry);
            check(&table);
            assert!(table.log.len() < 1000, "match {seed} does not end");
        }
        assert!(table.game.outcome().is_some());
    }
}

#[test]
fn every_card_is_in_exactly_one_place() {
    after_every_entry(|table| {
        let Review { view, hands, stock, scooped, .. } = table.game.review();
        let unswept = table.heard[0].iter().rev().take(3).find_map(|event| match event {
            Event::Sweep { seat: None, cards } if view.rounds.len() == usize::from(view.round) => {
                Some(*cards)
            }
            _ => None,
        });
        let sets = view.piles.iter().map(|pile| pile.cards).chain(scooped).chain(unswept);
        let mut all = [hands.concat(), stock, view.table.to_vec()].concat();
        all.extend(sets.flat_map(Cards::iter));
        all.sort();
        assert_eq!(all, Cards::pack(table.rules.jokers).to_vec());
    });
}

#[test]
fn a_match_goes_on_whenever_everyones_time_runs_out() {
    after_every_entry(|table| {
        let mut game = table.game.clone();
        let next = game.timeout_entry().or(game.referee_action([7; 32]).map(Entry::referee));
        assert_eq!(next.is_none(), game.awaiting() == Awaiting::Nobody);
        assert!(next.is_none_or(|entry| game.apply(&entry).is_ok()));
    });
}

/// Any action by anyone, with cards that are mostly where it needs them.
fn arbitrary_entry(review: &Review, rng: &mut impl Rng) -> Entry<Action> {
    let seat = rng.random_range(0..=review.hands.len());
    let stray = Cards::pack(true).iter().choose(rng);
    let card = review.hands.get(seat).into_iter().flatten().copied().chain(stray).choose(rng);
    let piles = review.view.piles.iter().map(|pile| format!("#{}", pile.name));
    let count = rng.random_range(0..3);
    let chosen = review.view.table.iter().chain(stray).map(|card| card.to_string()).chain(piles);
    let chosen = chosen.sample(rng, count).join(" ");
    let verbs = "shuffle cut trail scoop scoop build ipalemo forfeit accuse proceed look resign";
    let who = if rng.random_ratio(1, 8) { "-".to_owned() } else { seat.to_string() };
    entry(&match verbs.split(' ').choose(rng).unwrap() {
        "look" => format!("{who} look {}", rng.random_range(0..7)),
        verb => format!("{who} {verb} {} {chosen}", card.unwrap()),
    })
}

#[test]
fn a_refused_entry_changes_nothing() {
    let (rng, mut refused) = (&mut rng(0), 0);
    after_every_entry(|table| {
        let review = table.game.review();
        for _ in 0..4 {
            let mut game = table.game.clone();
            if game.apply(&arbitrary_entry(&review, rng)).is_err() {
                assert_eq!(game, table.game);
                refused += 1;
            }
        }
    });
    assert!(refused > 10_000);
}

#[test]
fn views_events_and_entries_survive_json() {
    fn survives<T: games::Data>(value: &T) {
        assert_eq!(
            &serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap(),
            value
        );
    }
    after_every_entry(|table| {
        if table.view().phase == Phase::Over {
            survives(&table.game.view(Viewer::Seat(Seat(0))));
            survives(&table.game.review());
            survives(&table.heard);
            survives(&table.log);
        }
    });
}
