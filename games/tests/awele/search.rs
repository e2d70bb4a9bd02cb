use games::awele::bot::{Choice, Endgames, Limits, Network, Node, PROVEN, Searcher, WON};
use games::awele::{Awele, NORTH, Position, SOUTH};
use games::{Game, Seat};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::table::{cup, from_fen, play, sow};

fn best(game: &Awele, endgames: &Endgames, depth: u8) -> Choice {
    let mut searcher = Searcher::new(Network::trained(), endgames, 12);
    searcher.best(&game.position(), game.earlier(), Limits { depth, ..Limits::NONE }).unwrap()
}

/// Whether `seat` can force a win within so many moves, by trying everything with the referee.
fn forces_a_win(game: &Awele, seat: Seat, moves: u8) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winners == [seat];
    }
    let mut lines = game.position().legal().iter().map(|cup| {
        let mut next = game.clone();
        sow(&mut next, cup.into()).unwrap();
        forces_a_win(&next, seat, moves - 1)
    });
    moves > 0
        && if game.position().to_move() == seat { lines.any(|it| it) } else { lines.all(|it| it) }
}

#[test]
fn the_search_finds_every_short_forced_win() {
    let (mut rng, mut wins) = (ChaCha8Rng::seed_from_u64(4), 0);
    let endgames = Endgames::default();
    for _ in 0..300 {
        let mut cups = [0; 12];
        (0..20).for_each(|_| cups[rng.random_range(0..12)] += 1);
        let mut game = from_fen(&Position::new(cups, [20, 8], SOUTH).unwrap().to_string());
        if forces_a_win(&game, SOUTH, 3) {
            let choice = best(&game, &endgames, 10);
            sow(&mut game, choice.cup.into()).unwrap();
            assert!(choice.value > PROVEN && forces_a_win(&game, SOUTH, 2), "{cups:?}");
            wins += 1;
        }
    }
    assert!(wins > 30, "only {wins} positions had a forced win");
}

#[test]
fn a_solved_win_is_carried_through_against_any_defence() {
    let (mut rng, mut wins) = (ChaCha8Rng::seed_from_u64(5), 0);
    let endgames = Endgames::default();
    endgames.solve_up_to(6);
    for _ in 0..200 {
        let mut cups = [0; 12];
        (0..6).for_each(|_| cups[rng.random_range(0..12)] += 1);
        let position = Position::new(cups, [21, 21], SOUTH).unwrap();
        let board = Node::from(&position).board;
        if position.legal().is_empty() || endgames.get(board).unwrap().gain < 2 {
            continue;
        }
        let mut game = from_fen(&position.to_string());
        while game.outcome().is_none() {
            let blunders = game.position().to_move() == NORTH && rng.random_bool(0.1);
            let random = game.position().legal().iter().choose(&mut rng).unwrap();
            let cup = if blunders { random } else { best(&game, &endgames, 4).cup };
            sow(&mut game, cup.into()).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winners, [SOUTH], "{position}");
        wins += 1;
    }
    assert!(wins > 30, "only {wins} positions were won");
}

#[test]
fn the_search_sees_a_repetition_of_the_games_own_positions() {
    // Two seeds chase each other round, and the next move brings back the first position.
    let mut game = from_fen("0-0-0-0-0-1-0-0-0-0-0-1-22-24-S");
    let mut earlier = Vec::new();
    let mut position = game.position();
    for letter in "FfAaBbCcDdE".chars() {
        earlier.push(position);
        position = position.after(cup(letter)).unwrap();
    }
    let endgames = Endgames::default();
    let value = |earlier: &[Position]| {
        let mut searcher = Searcher::new(Network::trained(), &endgames, 10);
        searcher.best(&position, earlier, Limits { depth: 1, ..Limits::NONE }).unwrap().value
    };
    assert_eq!(value(&earlier), WON - 1);
    assert!(value(&[]) < WON - 1);
    play(&mut game, "F");
    assert_eq!(game.outcome().unwrap().winners, [NORTH]);
}
