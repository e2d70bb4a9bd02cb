//! The arena on one thread and by that thread's processor time, which a busy machine leaves alone.

use std::time::Duration;

use cpu_time::ThreadTime;
use games::Knowledge;
use games::arena::Arena;
use games::elewenjewe::{Elewenjewe, Rules};

use crate::Fallible;

const USAGE: &str = "expected `duel BOT OTHERS PLAYERS MATCHES MOVE_MS [RULES_AS_JSON]`";

pub fn run(arguments: &[&str]) -> Fallible<()> {
    let [bot, others, players, matches, move_ms, options @ ..] = arguments else {
        return Err(USAGE.into());
    };
    let rules = serde_json::from_str(options.first().unwrap_or(&"{}"))?;
    let bots = serde_json::from_value(serde_json::json!([bot, others]))?;
    let arena = Arena::<Elewenjewe>::new(Rules { rounds: 3, ..rules }, bots, players.parse()?, 1)?;
    let (limit, start) = (Duration::from_millis(move_ms.parse()?), ThreadTime::now());
    let start_clock = || {
        let asked = ThreadTime::now();
        Box::new(move || asked.elapsed() >= limit) as Box<dyn Fn() -> bool>
    };
    let knowledge = Knowledge::default();
    let played = (0..matches.parse()?).map(|number| arena.play(number, &knowledge, &start_clock));
    let tally = arena.tally(&played.collect::<Result<Vec<_>, _>>()?);
    println!("{} in {:.0?}", serde_json::to_string(&tally)?, start.elapsed());
    Ok(())
}
