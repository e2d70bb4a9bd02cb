//! Why one play was better than another, from playing out the deal with guessed hands.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::Seen;
use crate::elewenjewe::game::Events;
use crate::elewenjewe::shuffle::Key;
use crate::elewenjewe::{Action, Cards, Elewenjewe, Event, Referee, Refusal};
use crate::practice::{Explanation, Why};
use crate::{Entry, Game, Level, Practice, Seat, Situation, Thinking, Viewer};

const GUESSES: u64 = 32;
/// A smaller difference in cards, on average, is not given as a reason.
const LEAST_DIFFERENCE: f32 = 0.25;

impl Practice for Elewenjewe {
    fn imagined(&self, seat: Seat, seed: u64) -> Self {
        let mut game = self.clone();
        // A try that does not add up is refused with its reason, and nobody accuses.
        game.rules.referee = Referee::Guided;
        let round = &mut game.round;
        round.open = false;
        round.play = None;
        round.key = Key::default();
        let others = round.players.iter_mut().enumerate().filter(|(at, _)| *at != seat.index());
        let places: Vec<_> =
            others.flat_map(|(_, player)| &mut player.hand).chain(&mut round.stock).collect();
        // As a set, they keep no trace of who really held them.
        let mut unseen = places.iter().map(|card| **card).collect::<Cards>().to_vec();
        unseen.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        for (place, card) in places.into_iter().zip(unseen) {
            *place = card;
        }
        game
    }

    fn try_out(&mut self, entry: &Entry<Action>) -> Result<Events, Refusal> {
        self.apply_within_deal(entry)
    }

    fn explain(
        &self,
        seen: &Seen<'_>,
        played: &Action,
        better: &Action,
        thinking: Thinking<'_>,
    ) -> Option<Explanation<Self>> {
        let guess = |number: u64| {
            let thinking = Thinking { seed: thinking.seed.wrapping_add(number), ..thinking };
            let start = self.imagined(seen.seat, thinking.seed);
            let course = |first| Course::of(start.clone(), seen, first, thinking);
            Some(Guess { played: course(played)?, better: course(better)?, start })
        };
        let guesses: Vec<Guess> = (0..GUESSES).map(guess).collect::<Option<_>>()?;
        let mean = |of: fn(&Guess) -> f32| guesses.iter().map(of).sum::<f32>() / GUESSES as f32;
        let (more_taken, less_given) = (mean(Guess::more_taken), mean(Guess::less_given));

        // The line that is shown is a typical one, and not the luckiest.
        let oddness = |guess: &Guess| {
            (guess.more_taken() - more_taken).abs() + (guess.less_given() - less_given).abs()
        };
        let typical = guesses.into_iter().min_by(|a, b| oddness(a).total_cmp(&oddness(b)))?;
        let (now, then) = (typical.better.taken_at_once, typical.played.taken_at_once);
        let why = if now > then {
            Why::TakesMore { better: now, played: then }
        } else if matches!(better, Action::Build { .. }) && !matches!(played, Action::Build { .. })
        {
            Why::Builds
        } else if more_taken.max(less_given) < LEAST_DIFFERENCE {
            Why::Position
        } else if more_taken >= less_given {
            Why::TakesLater
        } else {
            Why::GivesLess
        };
        Some(Explanation { start: typical.start, line: typical.better.line, why })
    }
}

/// Both plays, followed with the same guess at the other hands.
struct Guess {
    start: Elewenjewe,
    played: Course,
    better: Course,
}

impl Guess {
    fn more_taken(&self) -> f32 {
        f32::from(self.better.taken) - f32::from(self.played.taken)
    }

    fn less_given(&self) -> f32 {
        f32::from(self.played.given) - f32::from(self.better.given)
    }
}

/// The rest of a deal, with the cards that the seat and its opponents take in it.
#[derive(Default)]
struct Course {
    line: Vec<Entry<Action>>,
    taken_at_once: u8,
    taken: u8,
    given: u8,
}

impl Course {
    fn of(
        mut game: Elewenjewe,
        seen: &Seen<'_>,
        first: &Action,
        thinking: Thinking<'_>,
    ) -> Option<Course> {
        let thinking = Thinking { level: Level::Club, tricky: false, ..thinking };
        let round = seen.events.iter().rposition(|event| matches!(event, Event::Shuffle { .. }));
        let mut events = seen.events[round.unwrap_or(0)..].to_vec();
        // Every seat is given these, so they hold only what the whole table has heard.
        events.retain(|event| !matches!(event, Event::Hand { .. } | Event::Seen { .. }));
        let (mut course, mut entry) = (Course::default(), Entry::by(seen.seat, first.clone()));
        loop {
            let seat = entry.seat?;
            let scooped = |game: &Elewenjewe| game.round.players[seat.index()].scooped.len();
            let before = scooped(&game);
            let told = game.apply_within_deal(&entry).ok()?;
            events.extend(told.iter().filter_map(|it| it.heard_by(Viewer::Spectator)).cloned());
            let cards = scooped(&game).saturating_sub(before);
            if course.line.is_empty() {
                course.taken_at_once = cards;
            }
            *(if seat == seen.seat { &mut course.taken } else { &mut course.given }) += cards;
            course.line.push(entry);

            let Some(seat) = game.awaited() else { return Some(course) };
            let view = &game.view(Viewer::Seat(seat));
            let situation = Situation { rules: &game.rules, seat, view, events: &events };
            entry = Entry::by(seat, Elewenjewe::bot_action(&situation, thinking)?);
        }
    }
}
