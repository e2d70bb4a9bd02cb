//! The referee's work, beside writing one view as JSON, which every move needs anyway.

use std::cell::RefCell;
use std::hint::black_box;

use divan::Bencher;
use games::elewenjewe::*;
use games::{Entry, Game, Seat, Viewer};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Ends the run if a fixture is wrong.
fn fixed<T, E: std::fmt::Display>(result: Result<T, E>) -> T {
    result.unwrap_or_else(|error| {
        eprintln!("{error}");
        std::process::exit(1)
    })
}

/// Scoops of 10 to 39 number cards by an 8, a 9 or a 10, whose total divides evenly, so that
/// only a search for groups can judge them. Each sample times one, so `slowest` is the worst.
fn crowded_scoops() -> impl Fn() -> (Card, Cards) {
    let rng = RefCell::new(ChaCha8Rng::seed_from_u64(1));
    let played = ["8C", "9C", "TC"].map(|name| fixed(name.parse::<Card>()));
    move || loop {
        let rng = &mut *rng.borrow_mut();
        let (card, count) = (played[rng.random_range(0..3)], rng.random_range(10..40));
        let lower = (Cards::pack(false) - card).iter().filter(|other| other.rank() <= card.rank());
        let cards = lower.sample(rng, count);
        if cards.iter().map(|card| card.rank()).sum::<u8>().is_multiple_of(card.rank()) {
            return (card, cards[..].into());
        }
    }
}

#[divan::bench(sample_count = 100_000, sample_size = 1)]
fn judge_a_crowded_scoop(bencher: Bencher<'_, '_>) {
    let scoops = bencher.with_inputs(crowded_scoops());
    scoops.bench_local_values(|(card, cards)| judge_scoop(card, cards, false));
}

#[divan::bench(sample_count = 20_000, sample_size = 1)]
fn find_the_largest_scoop_on_a_crowded_table(bencher: Bencher<'_, '_>) {
    let tables = bencher.with_inputs(crowded_scoops());
    tables.bench_local_values(|(card, table)| largest_scoop(card, table, false));
}

/// The positions and entries of careless professional matches, one after another.
fn careless_entries() -> impl Fn() -> (Elewenjewe, Entry<Action>) {
    let start = fixed(Elewenjewe::new(Rules::professional(), 2));
    let state = RefCell::new((start.clone(), ChaCha8Rng::seed_from_u64(1)));
    move || loop {
        let (game, rng) = &mut *state.borrow_mut();
        let before = game.clone();
        let Some(entry) = random_entry(game, rng) else {
            *game = start.clone();
            continue;
        };
        fixed(game.apply(&entry));
        return (before, entry);
    }
}

#[divan::bench(sample_count = 1000)]
fn apply_an_entry_and_build_two_views(bencher: Bencher<'_, '_>) {
    bencher.with_inputs(careless_entries()).bench_local_refs(|(game, entry)| {
        black_box(game.apply(entry).is_ok());
        [0, 1].map(|seat| game.view(Viewer::Seat(Seat(seat))))
    });
}

#[divan::bench(sample_count = 1000)]
fn write_a_view_as_json(bencher: Bencher<'_, '_>) {
    let next = careless_entries();
    let views = bencher.with_inputs(move || next().0.view(Viewer::Seat(Seat(0))));
    views.bench_local_refs(|view| serde_json::to_string(view));
}
