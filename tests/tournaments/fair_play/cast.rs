//! Bots of mixed strength, a few of whom are planted to misbehave.

use std::cell::Cell;

use games::awele::Awele;
use games::elewenjewe::{Action, Elewenjewe, View};
use games::{Awaiting, Entry, Game, Knowledge, Level, Seat, Situation, Thinking, Viewer};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Honest,
    Cheat,
    FalseAccuser,
    /// Plays like a beginner against the `Partner`, and well against everyone else.
    Thrower,
    Partner,
    /// Plays whatever the engine says.
    Copier,
}

/// The shares are chances from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Player {
    pub role: Role,
    level: Level,
    /// How long an expert thinks, in looks at the clock.
    effort: u32,
    /// Of moves that are made as a beginner would.
    careless: f64,
    /// Of turns at which an illegal scoop is considered. Honest players miscount now and then.
    tricky: f64,
    /// Of the opponent's scoops and builds that are checked.
    watchful: f64,
    /// Of them that are accused without checking.
    rash: f64,
}

impl Player {
    pub fn new<G: Game>(role: Role, rng: &mut ChaCha8Rng) -> Player {
        let mut levels = vec![Level::Greedy, Level::Club, Level::Expert];
        levels.retain(|level| G::LEVELS.contains(level));
        let honest = Player {
            role,
            level: levels[rng.random_range(0..levels.len())],
            effort: rng.random_range(2..12),
            careless: rng.random_range(0.1..0.6),
            tricky: rng.random_range(0.0..0.08),
            watchful: rng.random_range(0.1..0.5),
            rash: rng.random_range(0.0..0.015),
        };
        match role {
            Role::Honest | Role::Partner => honest,
            Role::Cheat => Player { tricky: rng.random_range(0.5..1.0), ..honest },
            Role::FalseAccuser => Player { rash: 0.12, ..honest },
            Role::Thrower => Player { level: Level::Club, careless: 0.1, ..honest },
            Role::Copier => Player { level: Level::Expert, effort: 200, careless: 0.0, ..honest },
        }
    }

    fn against(self, opponent: Player) -> Player {
        let throws = (self.role, opponent.role) == (Role::Thrower, Role::Partner);
        if throws { Player { careless: 1.0, ..self } } else { self }
    }

    fn think<G: Game>(&self, seen: &Situation<G>, mind: &mut Mind) -> Option<G::Action> {
        let (rng, polls) = (&mut mind.rng, Cell::new(0));
        let thinking = Thinking {
            level: if rng.random_bool(self.careless) { Level::Beginner } else { self.level },
            tricky: rng.random_bool(self.tricky),
            seed: rng.random(),
            out_of_time: &|| polls.replace(polls.get() + 1) >= self.effort,
            knowledge: mind.knowledge,
        };
        G::bot_action(seen, thinking)
    }
}

pub struct Mind<'a> {
    rng: ChaCha8Rng,
    knowledge: &'a Knowledge,
}

/// A game that the cast can play.
pub trait Acted: Game {
    fn answer(_: &Player, _: &Situation<Self>, _: &mut Mind) -> Option<Self::Action> {
        None
    }

    fn play(player: &Player, seen: &Situation<Self>, mind: &mut Mind) -> Option<Self::Action> {
        player.think(seen, mind)
    }
}

impl Acted for Awele {}

impl Acted for Elewenjewe {
    fn answer(player: &Player, seen: &Situation<Self>, mind: &mut Mind) -> Option<Action> {
        if mind.rng.random_bool(player.rash) {
            return Some(Action::Accuse);
        }
        let view = &View { awaited: None, ..seen.view.clone() };
        let checks = mind.rng.random_bool(player.watchful);
        checks.then(|| player.think(&Situation { view, ..*seen }, mind)).flatten()
    }

    fn play(player: &Player, seen: &Situation<Self>, mind: &mut Mind) -> Option<Action> {
        let view = &View { accusable: None, ..seen.view.clone() };
        player.think(&Situation { view, ..*seen }, mind)
    }
}

/// A match of two, worked out before it is played on a server.
pub struct Script<G: Game> {
    /// Each with the turn that it answers.
    pub entries: Vec<(u32, Entry<G::Action>)>,
    /// What the referee draws for each of its entries.
    pub chance: Vec<[u8; 32]>,
    pub scores: Vec<i32>,
}

impl<G: Acted> Script<G> {
    pub fn of(
        rules: &G::Rules,
        [one, other]: [Player; 2],
        knowledge: &Knowledge,
        seed: u64,
    ) -> Self {
        let players = [one.against(other), other.against(one)];
        let mind = &mut Mind { rng: ChaCha8Rng::seed_from_u64(seed), knowledge };
        let mut game = G::new(rules.clone(), 2).unwrap();
        let mut heard = [Vec::new(), Vec::new()];
        let (mut entries, mut chance) = (Vec::new(), Vec::new());
        loop {
            let mut ask = |seat: Seat, act: fn(&Player, &Situation<G>, &mut Mind) -> _| {
                let (view, events) = (&game.view(Viewer::Seat(seat)), &heard[seat.index()]);
                let action =
                    act(&players[seat.index()], &Situation { rules, seat, view, events }, mind);
                Option::map(action, |action| Entry::by(seat, action))
            };
            let answerer = Seat::all(2).find(|&seat| game.may_answer(seat));
            let entry = match (answerer.and_then(|seat| ask(seat, G::answer)), game.awaiting()) {
                (Some(answer), _) => answer,
                (_, Awaiting::Move(seat) | Awaiting::Formality(seat)) => {
                    ask(seat, G::play).unwrap()
                }
                (_, Awaiting::Referee) => {
                    let entropy = mind.rng.random();
                    chance.push(entropy);
                    Entry::referee(game.referee_action(entropy).unwrap())
                }
                (_, Awaiting::Nobody) => break,
            };
            let turn = game.turn();
            let told = game.apply(&entry).unwrap();
            for (events, seat) in heard.iter_mut().zip(Seat::all(2).map(Viewer::Seat)) {
                events.extend(told.iter().filter_map(|told| told.heard_by(seat).cloned()));
            }
            entries.push((turn, entry));
        }
        Script { entries, chance, scores: game.scorecard().unwrap().scores }
    }
}
