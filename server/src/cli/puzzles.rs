//! `elewenjewe puzzles`

use std::process::ExitCode;

use games::puzzle::{self, Puzzles};
use games::registry::GameKind;
use games::{Knowledge, with_game};

use super::CommandError;
use super::files::print;

#[derive(clap::Args)]
pub struct Options {
    /// elewenjewe or awele
    #[arg(long, default_value = "elewenjewe")]
    game: GameKind,
    /// Decides the matches that are searched. The same seed gives the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many puzzles to find of each theme and grade, or half as many of a scarce theme
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    each: u32,
    /// How many matches to search at most
    #[arg(long, default_value_t = 200_000, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    matches: u32,
}

pub fn run(options: &Options) -> Result<ExitCode, CommandError> {
    with_game!(options.game, G => collect::<G>(options))
}

fn collect<G: Puzzles>(
    &Options { seed, each, matches, .. }: &Options,
) -> Result<ExitCode, CommandError> {
    let knowledge = Knowledge::default();
    let puzzles = puzzle::collect::<G>(seed, each as usize, matches as usize, &knowledge)?;
    print(puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect::<String>().as_bytes())?;
    let (found, asked) = (puzzles.len(), puzzle::full_size::<G>(each as usize));
    if found < asked {
        let advice = "allow more with --matches";
        return Err(format!("{matches} matches gave {found} puzzles of {asked}; {advice}").into());
    }
    Ok(ExitCode::SUCCESS)
}
