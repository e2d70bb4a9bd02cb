//! Learning from a mistake: a second try at it, the better line, and why that is better.
//!
//! Nothing here depends on what the seat could not know when it chose.

use serde::Serialize;

use crate::coach::CoachError;
use crate::{Coach, Entry, Game, Knowledge, Seat, Situation, Thinking, Told, Viewer};

/// A try that costs fewer points than this is as good as the best.
const TOLERATED_COST: f32 = 0.5;

/// A game whose decisions can be tried again.
pub trait Practice: Coach {
    /// The match as `seat` might imagine it: whatever is hidden from it is guessed anew.
    fn imagined(&self, _seat: Seat, _seed: u64) -> Self {
        self.clone()
    }

    /// Applies an entry to an imagined match, without going on to anything that is dealt later.
    fn try_out(
        &mut self,
        entry: &Entry<Self::Action>,
    ) -> Result<Vec<Told<Self::Event>>, Self::Refusal> {
        self.apply(entry)
    }

    /// Works out whatever is needed to judge this position well, however long that takes.
    fn prepare(&self, _knowledge: &Knowledge) {}

    /// `None` unless both actions are possible.
    fn explain(
        &self,
        situation: &Situation<'_, Self>,
        played: &Self::Action,
        better: &Self::Action,
        thinking: Thinking<'_>,
    ) -> Option<Explanation<Self>>;
}

pub struct Explanation<G: Game> {
    /// An imagined match, and a way in which it could go on, beginning with the better action.
    pub start: G,
    pub line: Vec<Entry<G::Action>>,
    pub why: Why,
}

/// What the better action does that the played one did not. Points are cards or seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Why {
    /// It wins against any defence.
    Wins,
    /// The played one loses against best play.
    AvoidsLoss,
    /// It takes more at once.
    TakesMore { better: u8, played: u8 },
    /// The played one lets the opponent take this many at once.
    Denies { points: u8 },
    /// It builds a pile for the seat to take.
    Builds,
    /// It leads to taking more later.
    TakesLater,
    /// It leaves less for the opponents to take.
    GivesLess,
    /// The gain lies further off than the line goes.
    Position,
}

/// An entry as the seat sees it happen.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Step<V, E> {
    pub events: Vec<E>,
    pub view: V,
    /// By seat, as far as the view shows them.
    pub scores: Vec<i32>,
}

pub type StepOf<G> = Step<<G as Game>::View, <G as Game>::Event>;

/// The position before a mistake, and the answer to it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Exercise<S> {
    pub start: S,
    pub line: Vec<S>,
    pub why: Why,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Try<S, F> {
    Refused {
        refusal: F,
    },
    /// It was no move, such as a look at one's own cards.
    Aside {
        step: S,
    },
    /// It is the coach's move.
    Best {
        step: S,
    },
    /// It is another, and about as good.
    Good {
        step: S,
    },
    /// It is what was played in the match.
    Same {
        step: S,
    },
    Costly {
        step: S,
        cost: f32,
    },
}

/// The moment before one entry of a match.
pub struct Mistake<'a, G: Game> {
    rules: &'a G::Rules,
    game: G,
    seat: Seat,
    view: G::View,
    heard: Vec<G::Event>,
    played: &'a G::Action,
    better: &'a G::Action,
}

impl<'a, G: Practice> Mistake<'a, G> {
    /// `entry` counts from 0, and `better` is what the coach advised instead.
    pub fn new(
        rules: &'a G::Rules,
        seats: usize,
        entries: &'a [Entry<G::Action>],
        entry: usize,
        better: &'a G::Action,
    ) -> Result<Self, CoachError> {
        let Some(&Entry { seat: Some(seat), action: ref played }) = entries.get(entry) else {
            return Err(CoachError::Impossible { entry, reason: "no player made it".into() });
        };
        let (mut game, mut heard) = (G::new(rules.clone(), seats)?, Vec::new());
        for (entry, earlier) in entries[..entry].iter().enumerate() {
            let impossible =
                |why: G::Refusal| CoachError::Impossible { entry, reason: why.to_string() };
            heard.extend(heard_by(seat, &game.apply(earlier).map_err(impossible)?));
        }
        let view = game.view(Viewer::Seat(seat));
        Ok(Mistake { rules, game, seat, view, heard, played, better })
    }

    /// To be called before the clock for [`Self::exercise`] or [`Self::judge`] is started.
    pub fn prepare(&self, knowledge: &Knowledge) {
        self.game.prepare(knowledge);
    }

    /// `None` if the played or the better action is not possible here.
    pub fn exercise(&self, thinking: Thinking<'_>) -> Option<Exercise<StepOf<G>>> {
        let start = self.game.imagined(self.seat, thinking.seed);
        for action in [self.played, self.better] {
            self.step(&mut start.clone(), &Entry::by(self.seat, action.clone())).ok()?;
        }
        let Explanation { start: mut game, line, why } =
            self.game.explain(&self.situation(), self.played, self.better, thinking)?;
        let line = line.iter().map_while(|entry| self.step(&mut game, entry).ok()).collect();
        Some(Exercise { start: self.sight(&start, &[]), line, why })
    }

    pub fn judge(&self, tried: &G::Action, thinking: Thinking<'_>) -> Try<StepOf<G>, G::Refusal> {
        let after = |action: &G::Action| {
            let game = &mut self.game.imagined(self.seat, thinking.seed);
            self.step(game, &Entry::by(self.seat, action.clone()))
        };
        let step = match after(tried) {
            Ok(step) => step,
            Err(refusal) => return Try::Refused { refusal },
        };
        // One move can be written in several ways, as by naming its cards in another order.
        let is_like = |action| after(action).is_ok_and(|other| other.view == step.view);
        if !G::is_play(tried) {
            Try::Aside { step }
        } else if is_like(self.better) {
            Try::Best { step }
        } else if is_like(self.played) {
            Try::Same { step }
        } else {
            match G::advise(&self.situation(), tried, thinking) {
                Some((_, cost)) if cost >= TOLERATED_COST => Try::Costly { step, cost },
                _ => Try::Good { step },
            }
        }
    }

    fn situation(&self) -> Situation<'_, G> {
        Situation { rules: self.rules, seat: self.seat, view: &self.view, events: &self.heard }
    }

    fn step(&self, game: &mut G, entry: &Entry<G::Action>) -> Result<StepOf<G>, G::Refusal> {
        let told = game.try_out(entry)?;
        Ok(self.sight(game, &told))
    }

    fn sight(&self, game: &G, told: &[Told<G::Event>]) -> StepOf<G> {
        let view = game.view(Viewer::Seat(self.seat));
        Step { events: heard_by(self.seat, told), scores: G::running_scores(&view), view }
    }
}

fn heard_by<E: Clone>(seat: Seat, told: &[Told<E>]) -> Vec<E> {
    told.iter().filter_map(|told| told.heard_by(Viewer::Seat(seat))).cloned().collect()
}
