//! `elewenjewe arena`

use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use games::arena::{Arena, Played, Tally};
use games::registry::GameKind;
use games::{Game, Level, with_game};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use super::CommandError;
use super::files::print;

/// For games that are played in rounds, unless a preset or a rule says otherwise.
const ROUNDS: u8 = 3;

#[derive(clap::Args)]
pub struct Options {
    /// elewenjewe or awele
    #[arg(long, default_value = "elewenjewe")]
    game: GameKind,
    /// Two or more levels, such as beginner, club or expert. The last also takes any further seats
    #[arg(long, required = true, value_name = "A,B", value_delimiter = ',')]
    bots: Vec<Level>,
    /// Each deal or opening is played once from each seat, so take a multiple of the players
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    matches: u32,
    /// How long a bot may think about a move
    #[arg(long, default_value_t = 100)]
    move_ms: u64,
    /// Decides the deals and openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many seats there are [default: one for each bot]
    #[arg(long)]
    players: Option<usize>,
    /// The rules to start from [default: learner, with three rounds]
    #[arg(long)]
    preset: Option<String>,
    /// Changes an option of the rules, as in `--rule esun=true`; may be repeated
    #[arg(long = "rule", value_name = "NAME=VALUE", value_parser = rule)]
    rules: Vec<(String, Value)>,
    /// How many matches to play at once [default: one for each core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// Print the results as one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<ExitCode, CommandError> {
    let (rules, tally) = with_game!(options.game, G => series::<G>(options))?;
    let text = if options.json {
        let mut line = json!(tally);
        let settings = [
            ("game", json!(options.game)),
            ("bots", json!(options.bots)),
            ("players", json!(options.players())),
            ("rules", rules),
            ("move_ms", json!(options.move_ms)),
            ("seed", json!(options.seed)),
        ];
        for (name, value) in settings {
            line[name] = value;
        }
        format!("{line}\n")
    } else {
        table(options, &tally)
    };
    print(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

impl Options {
    fn players(&self) -> usize {
        self.players.unwrap_or(self.bots.len())
    }
}

fn series<G: Game>(options: &Options) -> Result<(Value, Tally), CommandError> {
    let rules = rules::<G>(options)?;
    let arena =
        Arena::<G>::new(rules.clone(), options.bots.clone(), options.players(), options.seed)?;
    let (matches, time) = (options.matches as usize, Duration::from_millis(options.move_ms));
    let start_clock = || -> Box<dyn Fn() -> bool> {
        let started = Instant::now();
        Box::new(move || started.elapsed() >= time)
    };
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} matches, {eta} to go")?;
    let (bar, next) = (ProgressBar::new(matches as u64).with_style(style), AtomicUsize::new(0));
    let knowledge = crate::workers::knowledge();
    let work = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let played = numbers
            .take_while(|&it| it < matches)
            .map(|it| arena.play(it, &knowledge, &start_clock));
        played.inspect(|_| bar.inc(1)).collect::<Result<Vec<_>, _>>()
    };

    let threads = options.threads.or(std::thread::available_parallelism().ok());
    let played = std::thread::scope(|scope| -> Result<Vec<Played>, CommandError> {
        let workers = (0..threads.map_or(1, NonZeroUsize::get).min(matches))
            .map(|_| std::thread::Builder::new().spawn_scoped(scope, work))
            .collect::<Result<Vec<_>, _>>()?;
        let mut played = Vec::new();
        for worker in workers {
            played.extend(worker.join().map_err(|_| "a bot crashed")??);
        }
        Ok(played)
    });
    bar.finish_and_clear();
    Ok((json!(rules), arena.tally(&played?)))
}

fn rules<G: Game>(options: &Options) -> Result<G::Rules, CommandError> {
    let presets = G::presets();
    let name = options.preset.as_deref().unwrap_or("learner");
    let Some(preset) = presets.iter().find(|preset| preset.name == name) else {
        let names: Vec<_> = presets.iter().map(|preset| preset.name).collect();
        return Err(format!("there is no preset `{name}`; there are {}", names.join(", ")).into());
    };
    let mut rules = json!(preset.rules);
    if let Some(rounds) = rules.get_mut("rounds").filter(|_| options.preset.is_none()) {
        *rounds = ROUNDS.into();
    }
    for (name, value) in &options.rules {
        rules[name] = value.clone();
        let read: G::Rules = serde_json::from_value(rules.clone())
            .map_err(|error| format!("rule `{name}`: {error}"))?;
        // Rules pass over options that they do not know, and here that would be a typing error.
        if json!(read).get(name).is_none() {
            return Err(format!("there is no rule `{name}`; the rules are {}", json!(read)).into());
        }
    }
    Ok(serde_json::from_value(rules)?)
}

fn table(options: &Options, tally: &Tally) -> String {
    let Tally { wins, draws, matches, score, interval, mean_points } = tally;
    let (game, players) = (options.game.title(), options.players());
    let mut text = format!("{game}, {players} players: {matches} matches, {draws} drawn\n");
    text += "bot           wins   score   95% interval   points a match\n";
    for (bot, level) in options.bots.iter().enumerate() {
        let [score, low, high] =
            [score[bot], interval[bot][0], interval[bot][1]].map(|it| 100.0 * it);
        let (name, wins, points) = (level.name(), wins[bot], mean_points[bot]);
        text += &format!(
            "{name:<10} {wins:>7} {score:>6.1}% {low:>5.1} to {high:>5.1} {points:>16.1}\n"
        );
    }
    text
}

fn rule(text: &str) -> Result<(String, Value), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write it as NAME=VALUE")?;
    Ok((name.into(), value.parse().unwrap_or_else(|_| value.into())))
}
