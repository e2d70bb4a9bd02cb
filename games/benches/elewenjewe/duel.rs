//! The arena on one thread and by that thread's processor time, which a busy machine leaves alone.

use std::time::Duration;

use cpu_time::ThreadTime;
use games::arena::Arena;
use games::elewenjewe::{Elewenjewe, Rules, training};
use games::{Game, Knowledge};

use crate::Fallible;

/// Names the expert of version 1, which is no level of its own.
const PLAIN: &str = "plain";
const USAGE: &str = "expected `duel BOT OTHERS PLAYERS MATCHES MOVE_MS [RULES_AS_JSON [SEED]]`";

pub fn run(arguments: &[&str]) -> Fallible<()> {
    let [bot, others, players, matches, move_ms, options @ ..] = arguments else {
        return Err(USAGE.into());
    };
    let rules = serde_json::from_str(options.first().unwrap_or(&"{}"))?;
    let names = [*bot, *others];
    let levels = names.iter().map(|&name| if name == PLAIN { "expert" } else { name }.parse());
    let bots = levels.collect::<Result<_, _>>()?;
    let (rules, seed) = (Rules { rounds: 3, ..rules }, options.get(1).unwrap_or(&"1").parse()?);
    let arena = Arena::<Elewenjewe>::new(rules, bots, players.parse()?, seed)?;
    let (limit, start) = (Duration::from_millis(move_ms.parse()?), ThreadTime::now());
    let start_clock = || {
        let asked = ThreadTime::now();
        Box::new(move || asked.elapsed() >= limit) as Box<dyn Fn() -> bool>
    };
    let knowledge = Knowledge::default();
    let played = (0..matches.parse()?).map(|number| {
        arena.play_with(number, &knowledge, &start_clock, &mut |bot, _, seen, thinking| match names
            [bot]
        {
            PLAIN => training::plain_expert(seen, thinking),
            _ => Elewenjewe::bot_action(seen, thinking),
        })
    });
    let tally = arena.tally(&played.collect::<Result<Vec<_>, _>>()?);
    println!("{} in {:.0?}", serde_json::to_string(&tally)?, start.elapsed());
    Ok(())
}
