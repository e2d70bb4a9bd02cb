//! The packed board and its bounded search, against plain versions of the same rules.

use std::collections::HashSet;

use games::awele::{
    Action, Awele, Cup, End, NORTH, Position, Rules, SOUTH, opponent, random_action,
};
use games::{Game, Seat};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::table::{act, view};

/// Scatters seeds over a few cups, so that laps and empty rows are both common.
fn scatter(seeds: u8, rng: &mut ChaCha8Rng) -> Position {
    let chosen: Vec<usize> =
        (0..rng.random_range(1..16)).map(|_| rng.random_range(0..12)).collect();
    let mut cups = [0; 12];
    (0..seeds).for_each(|_| cups[chosen[rng.random_range(0..chosen.len())]] += 1);
    let won = (48 - seeds) / 2;
    Position::new(cups, [won, 48 - seeds - won], Seat(rng.random_range(0..2))).unwrap()
}

fn sow_by_hand(position: &Position, cup: Cup) -> Option<Position> {
    let (mut cups, mut captured, mover) =
        (position.cups(), position.captured(), position.to_move());
    let theirs = |index: usize| index / 6 != mover.index();
    let starved = |cups: &[u8; 12]| (0..12).all(|index| !theirs(index) || cups[index] == 0);

    let mut at = cup.index();
    let mut hand = std::mem::take(&mut cups[at]);
    if theirs(at) || hand == 0 {
        return None;
    }
    while hand > 0 {
        at = (at + 1) % 12;
        if at != cup.index() {
            cups[at] += 1;
            hand -= 1;
        }
    }
    let (mut reaped, mut taken) = (cups, 0);
    while theirs(at) && matches!(reaped[at], 2 | 3) {
        taken += std::mem::take(&mut reaped[at]);
        at = (at + 11) % 12;
    }
    if !starved(&reaped) {
        cups = reaped;
        captured[mover.index()] += taken;
    }
    (!starved(&cups)).then(|| Position::new(cups, captured, opponent(mover)).unwrap())
}

fn can_capture(start: Position) -> bool {
    let (mut seen, mut waiting) = (HashSet::new(), vec![start]);
    while let Some(position) = waiting.pop() {
        if position.captured() != start.captured() {
            return true;
        }
        if seen.insert((position.cups(), position.to_move())) {
            waiting.extend(position.legal().iter().map(|cup| position.after(cup).unwrap()));
        }
    }
    false
}

#[test]
fn every_move_is_what_sowing_seed_by_seed_gives() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..10_000 {
        let position = scatter(rng.random_range(1..=48), &mut rng);
        assert_eq!(position.to_string().parse(), Ok(position));
        for cup in Cup::all() {
            assert_eq!(position.after(cup).ok(), sow_by_hand(&position, cup), "{position} {cup}");
        }
    }
}

#[test]
fn no_capture_is_declared_exactly_when_an_unbounded_search_finds_none() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut declared = 0;
    for _ in 0..10_000 {
        let start = scatter(rng.random_range(1..=8), &mut rng);
        let Some(cup) = start.legal().iter().last() else { continue };
        let mut game = Awele::new(Rules { stop_at_25: false, start: Some(start) }, 2).unwrap();
        act(&mut game, start.to_move(), Action::Sow { cup }).unwrap();
        let end = view(&game).ending.map(|ending| ending.end);
        assert_eq!(end.is_none(), can_capture(game.position()), "{start} {cup}");
        declared += usize::from(end == Some(End::NoCapture));
    }
    assert!(declared > 100, "only {declared} cases were without a capture");
}

#[test]
fn random_players_act_legally_and_every_game_ends_with_48_seeds() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let mut ends = HashSet::new();
    for _ in 0..500 {
        let mut game = Awele::new(Rules { stop_at_25: rng.random(), start: None }, 2).unwrap();
        while game.outcome().is_none() {
            let seat = if rng.random() { SOUTH } else { NORTH };
            if let Some(action) = random_action(&view(&game), seat, rng.random()) {
                act(&mut game, seat, action).unwrap();
            }
        }
        let outcome = game.outcome().unwrap();
        assert_eq!(outcome.scores.iter().sum::<i32>(), 48);
        ends.insert(outcome.details.end);
    }
    let expected = [End::Majority, End::Repetition, End::NoFeed, End::NoCapture, End::Agreed];
    assert_eq!(ends, expected.into());
}
