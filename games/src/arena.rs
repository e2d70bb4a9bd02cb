//! Bots against bots, in any game.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

use crate::{
    Awaiting, Entry, Game, Knowledge, Level, Seat, SetupError, Situation, Thinking, Viewer,
};

/// In a game without chance, the weakest bot makes this many moves so that matches differ.
const OPENING_MOVES: u32 = 4;
/// How many standard errors make a 95% interval.
const Z: f64 = 1.96;

/// Starts the clock for one decision, and gives what tells whether it has run out.
pub type StartClock<'a> = &'a dyn Fn() -> Box<dyn Fn() -> bool>;

/// Chooses for a bot. It is shown the whole game, for a caller that studies the play.
pub type Chooser<'a, G> =
    dyn FnMut(&G, &Situation<'_, G>, Thinking<'_>) -> Option<<G as Game>::Action> + 'a;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ArenaError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("name at least two bots, and no more than there are players")]
    Bots,
    #[error("this game has no `{}` bot; its bots are {}", level.name(), known.join(", "))]
    Level { level: Level, known: Vec<&'static str> },
    #[error("match {number} broke down: {reason}")]
    Broken { number: usize, reason: String },
}

/// A series of matches. Every deal or opening is played with the bots in each seat in turn.
pub struct Arena<G: Game> {
    rules: G::Rules,
    start: G,
    /// The last also takes any further seats.
    bots: Vec<Level>,
    players: usize,
    seed: u64,
}

/// One match, by bot.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    /// Its share of the win.
    points: Vec<f64>,
    /// Its mean score in the game's own points.
    scores: Vec<f64>,
}

/// The results of a series. Lists are by bot.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tally {
    pub wins: Vec<usize>,
    /// Matches whose first place different bots shared.
    pub draws: usize,
    pub matches: usize,
    /// The share of the points, from 0 to 1. A draw's point is divided.
    pub score: Vec<f64>,
    /// Wilson's 95% interval for `score`.
    pub interval: Vec<[f64; 2]>,
    /// Cards or seeds a match.
    pub mean_points: Vec<f64>,
}

impl<G: Game> Arena<G> {
    pub fn new(
        rules: G::Rules,
        bots: Vec<Level>,
        players: usize,
        seed: u64,
    ) -> Result<Self, ArenaError> {
        if !(2..=players.max(2)).contains(&bots.len()) {
            return Err(ArenaError::Bots);
        }
        if let Some(&level) = bots.iter().find(|level| !G::LEVELS.contains(level)) {
            let known = G::LEVELS.iter().map(|level| level.name()).collect();
            return Err(ArenaError::Level { level, known });
        }
        Ok(Arena { start: G::new(rules.clone(), players)?, rules, bots, players, seed })
    }

    /// Plays the match with this number, counted from 0. Matches may be played in any order.
    pub fn play(
        &self,
        number: usize,
        knowledge: &Knowledge,
        start_clock: StartClock<'_>,
    ) -> Result<Played, ArenaError> {
        self.play_with(number, knowledge, start_clock, &mut |_, seen, thinking| {
            G::bot_action(seen, thinking)
        })
    }

    /// The same, with every decision put to `choose`.
    pub fn play_with(
        &self,
        number: usize,
        knowledge: &Knowledge,
        start_clock: StartClock<'_>,
        choose: &mut Chooser<'_, G>,
    ) -> Result<Played, ArenaError> {
        let bot_at = |seat: Seat| ((seat.index() + number) % self.players).min(self.bots.len() - 1);
        let seats = Seat::all(self.players as u8);
        let stream = |stream: usize| {
            let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
            rng.set_stream(stream as u64);
            rng
        };
        let mut running = RunningMatch {
            rules: &self.rules,
            game: self.start.clone(),
            levels: seats.clone().map(|seat| self.bots[bot_at(seat)]).collect(),
            heard: vec![Vec::new(); self.players],
            chance: stream(number / self.players * 2),
            whims: stream(number * 2 + 1),
            opening_moves: if self.start.awaiting() == Awaiting::Referee {
                0
            } else {
                OPENING_MOVES
            },
            knowledge,
            start_clock,
            choose,
        };
        running.play_out().map_err(|reason| ArenaError::Broken { number, reason })?;

        let card = running.game.scorecard().unwrap_or_default();
        let by_bot = (0..self.bots.len()).map(|bot| {
            let own: Vec<Seat> = seats.clone().filter(|&seat| bot_at(seat) == bot).collect();
            let won = card.winners.iter().filter(|seat| own.contains(seat)).count();
            let scored: i32 = own.iter().filter_map(|seat| card.scores.get(seat.index())).sum();
            (won as f64 / card.winners.len() as f64, f64::from(scored) / own.len() as f64)
        });
        let (points, scores) = by_bot.unzip();
        Ok(Played { points, scores })
    }

    pub fn tally(&self, played: &[Played]) -> Tally {
        let (bots, matches) = (0..self.bots.len(), played.len());
        let mean =
            |of: &dyn Fn(&Played) -> f64| played.iter().map(of).sum::<f64>() / matches as f64;
        let won = |bot: usize| played.iter().filter(|it| it.points[bot] == 1.0).count();
        let wins: Vec<usize> = bots.clone().map(won).collect();
        let score: Vec<f64> = bots.clone().map(|bot| mean(&|it| it.points[bot])).collect();
        Tally {
            draws: matches - wins.iter().sum::<usize>(),
            wins,
            matches,
            interval: score.iter().map(|&score| wilson(score, matches as f64)).collect(),
            score,
            mean_points: bots.map(|bot| mean(&|it| it.scores[bot])).collect(),
        }
    }
}

fn wilson(score: f64, matches: f64) -> [f64; 2] {
    let prior = Z * Z / matches;
    let reach = (prior * (score * (1.0 - score) + prior / 4.0)).sqrt();
    [-reach, reach].map(|reach| ((score + prior / 2.0 + reach) / (1.0 + prior)).clamp(0.0, 1.0))
}

struct RunningMatch<'a, 'c, G: Game> {
    rules: &'a G::Rules,
    game: G,
    levels: Vec<Level>,
    heard: Vec<Vec<G::Event>>,
    /// Decides deals and openings, and is the same however the bots are seated.
    chance: ChaCha8Rng,
    whims: ChaCha8Rng,
    opening_moves: u32,
    knowledge: &'a Knowledge,
    start_clock: StartClock<'a>,
    choose: &'a mut Chooser<'c, G>,
}

impl<G: Game> RunningMatch<'_, '_, G> {
    fn play_out(&mut self) -> Result<(), String> {
        while self.game.awaiting() != Awaiting::Nobody {
            let entry =
                self.answer().or_else(|| self.awaited_entry()).ok_or("nobody would move")?;
            let told = self.game.apply(&entry).map_err(|why| format!("{entry:?}: {why}"))?;
            for (seat, heard) in (0..).map(Seat).map(Viewer::Seat).zip(&mut self.heard) {
                heard.extend(told.iter().filter_map(|told| told.heard_by(seat).cloned()));
            }
        }
        Ok(())
    }

    /// The seat that is to move answers, if it wants to, when it is asked for its move.
    fn answer(&mut self) -> Option<Entry<G::Action>> {
        Seat::all(self.levels.len() as u8).find_map(|seat| {
            let may = self.game.may_answer(seat) && self.game.awaiting() != Awaiting::Move(seat);
            if may { self.ask(seat) } else { None }
        })
    }

    fn awaited_entry(&mut self) -> Option<Entry<G::Action>> {
        match self.game.awaiting() {
            Awaiting::Move(seat) => self.ask(seat),
            // A bot's own cut would change the deal.
            Awaiting::Formality(_) => self.game.timeout_entry(),
            Awaiting::Referee => {
                // Only a shuffle uses chance up: how often the referee acts depends on the play.
                let mut chance = self.chance.clone();
                let action = self.game.referee_action(chance.random())?;
                if G::commitment(&action).is_some() {
                    self.chance = chance;
                }
                Some(Entry::referee(action))
            }
            Awaiting::Nobody => None,
        }
    }

    fn ask(&mut self, seat: Seat) -> Option<Entry<G::Action>> {
        let (level, seed) = if self.game.turn() < self.opening_moves {
            (*G::LEVELS.first()?, self.chance.random())
        } else {
            (self.levels[seat.index()], self.whims.random())
        };
        let view = &self.game.view(Viewer::Seat(seat));
        let situation =
            Situation { rules: self.rules, seat, view, events: &self.heard[seat.index()] };
        let out_of_time = &(self.start_clock)();
        let thinking =
            Thinking { level, tricky: false, seed, out_of_time, knowledge: self.knowledge };
        (self.choose)(&self.game, &situation, thinking).map(|action| Entry::by(seat, action))
    }
}
