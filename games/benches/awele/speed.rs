//! Positions a second for the search and moves a second for the referee.

use std::hint::black_box;

use cpu_time::ThreadTime;
use games::awele::bot::{Evaluation, Limits, Network, Searcher};
use games::{Game, Viewer};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::play::{Fallible, FourTerms, random_cup, random_opening, solved_endgames, sow};

pub fn run() -> Fallible<()> {
    let clock = ThreadTime::now();
    solved_endgames();
    println!("endgame table: {:.2} s", clock.elapsed().as_secs_f64());
    search("network", Network::trained())?;
    search("four terms", &FourTerms)?;
    referee()
}

fn search(name: &str, evaluation: &impl Evaluation) -> Fallible<()> {
    const POSITIONS: usize = 20;
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let (clock, mut nodes, mut depths) = (ThreadTime::now(), 0, 0);
    for moves in 0..POSITIONS {
        let game = random_opening(2 * moves, &mut rng)?;
        let limits = Limits { nodes: 1_000_000, ..Limits::NONE };
        let mut searcher = Searcher::new(evaluation, solved_endgames(), 17);
        let choice = searcher.best(&game.position(), game.earlier(), limits).ok_or("no move")?;
        nodes += choice.nodes;
        depths += usize::from(choice.depth);
    }
    let millions = nodes as f64 / clock.elapsed().as_secs_f64() / 1e6;
    println!("{name}: {millions:.1} million positions a second, depth {}", depths / POSITIONS);
    Ok(())
}

fn referee() -> Fallible<()> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let (clock, mut moves) = (ThreadTime::now(), 0);
    for _ in 0..10_000 {
        let mut game = random_opening(0, &mut rng)?;
        while black_box(game.view(Viewer::Spectator)).ending.is_none() {
            let cup = random_cup(&game, &mut rng)?;
            sow(&mut game, cup)?;
        }
        moves += u128::from(game.turn());
    }
    println!("referee: {} ns for a move and a view", clock.elapsed().as_nanos() / moves);
    Ok(())
}
