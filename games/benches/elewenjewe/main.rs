//! Measures Eléwénjewé's referee and bots. `docs/bots/elewenjewe.md` has the commands and figures.

mod duel;
mod judge;
mod speed;
mod tune;

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

fn main() -> Fallible<()> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["duel", ref duel @ ..] => duel::run(duel),
        ["judge"] => judge::run(),
        ["tune", generations, file] => tune::run(generations.parse()?, file),
        _ => {
            divan::main();
            Ok(())
        }
    }
}
