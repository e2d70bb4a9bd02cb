//! Measures and trains the Awèlé bot. `docs/bots/awele.md` has the commands and the figures.
//!
//! Time is the thread's own processor time, so that a busy machine changes little.

mod duel;
mod levels;
mod play;
mod speed;
mod tune;

use std::error::Error;

const USAGE: &str = "expected `speed`, `duel GAMES MOVE_MS`, `levels GAMES MOVE_MS [LEVEL…]` \
    or `tune GENERATIONS FILE`";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] | ["speed"] => speed::run(),
        ["duel", games, move_ms] => duel::run(games.parse()?, move_ms.parse()?),
        ["levels", games, move_ms, ref only @ ..] => {
            levels::run(games.parse()?, move_ms.parse()?, only)
        }
        ["tune", generations, file] => tune::run(generations.parse()?, file),
        _ => Err(USAGE.into()),
    }
}
