//! The network against Aalina's evaluation, with the same search, table and time.

use std::time::Duration;

use cpu_time::ThreadTime;
use games::awele::bot::{Evaluation, Limits, Network, Searcher};
use games::awele::{Awele, NORTH, SOUTH};
use games::{Game, Seat};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::play::{Fallible, FourTerms, points, random_opening, solved_endgames, sow};

const OPENING_MOVES: usize = 6;
const MEMORY_BITS: u32 = 17;

pub fn run(games: usize, move_ms: u64) -> Fallible<()> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut results = Vec::new();
    while results.len() < games {
        let opening = random_opening(OPENING_MOVES, &mut rng)?;
        for seat in [SOUTH, NORTH] {
            results.push(play(opening.clone(), seat, Duration::from_millis(move_ms))?);
        }
    }
    let count = |points: f32| results.iter().filter(|&&result| result == points).count();
    let games = results.len() as f32;
    let mean = results.iter().sum::<f32>() / games;
    let variance = results.iter().map(|result| (result - mean).powi(2)).sum::<f32>() / games;
    println!(
        "network: {} won, {} drawn, {} lost: {:.1}% ± {:.1}",
        count(1.0),
        count(0.5),
        count(0.0),
        100.0 * mean,
        196.0 * (variance / games).sqrt(),
    );
    Ok(())
}

/// The network's points when it plays `seat`.
fn play(mut game: Awele, seat: Seat, time: Duration) -> Fallible<f32> {
    let mut network = Searcher::new(Network::trained(), solved_endgames(), MEMORY_BITS);
    let mut four_terms = Searcher::new(&FourTerms, solved_endgames(), MEMORY_BITS);
    while game.outcome().is_none() {
        if game.position().to_move() == seat {
            take_turn(&mut game, &mut network, time)?;
        } else {
            take_turn(&mut game, &mut four_terms, time)?;
        }
    }
    points(&game, seat)
}

fn take_turn(
    game: &mut Awele,
    searcher: &mut Searcher<'_, impl Evaluation>,
    time: Duration,
) -> Fallible<()> {
    let clock = ThreadTime::now();
    let limits = Limits { out_of_time: &|| clock.elapsed() >= time, ..Limits::NONE };
    let choice = searcher.best(&game.position(), game.earlier(), limits).ok_or("no move")?;
    sow(game, choice.cup)
}
