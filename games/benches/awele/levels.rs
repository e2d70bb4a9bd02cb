//! Each level against the one below, or only the levels that are named.

use std::time::Duration;

use cpu_time::ThreadTime;
use games::arena::Arena;
use games::awele::{Awele, Rules};
use games::{Game, Knowledge};

use crate::play::Fallible;

pub fn run(games: usize, move_ms: u64, only: &[&str]) -> Fallible<()> {
    let knowledge = Knowledge::default();
    knowledge.fill();
    let start_clock = || -> Box<dyn Fn() -> bool> {
        let clock = ThreadTime::now();
        Box::new(move || clock.elapsed() >= Duration::from_millis(move_ms))
    };
    for pair in Awele::LEVELS.windows(2) {
        if !only.is_empty() && !only.contains(&pair[1].name()) {
            continue;
        }
        let arena = Arena::<Awele>::new(Rules::default(), vec![pair[1], pair[0]], 2, 1)?;
        let clock = ThreadTime::now();
        let played = (0..games).map(|number| arena.play(number, &knowledge, &start_clock));
        let tally = arena.tally(&played.collect::<Result<Vec<_>, _>>()?);
        let (stronger, weaker, each) =
            (pair[1].name(), pair[0].name(), clock.elapsed() / games as u32);
        println!("{stronger} against {weaker}, {each:.1?} a game: {tally:.3?}");
    }
    Ok(())
}
