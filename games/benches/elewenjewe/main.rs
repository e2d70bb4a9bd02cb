//! Measures Eléwénjewé's referee and bots. `docs/bots/elewenjewe.md` has the commands and figures.

mod duel;
mod speed;

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["duel", ref duel @ ..] => duel::run(duel),
        _ => {
            divan::main();
            Ok(())
        }
    }
}
