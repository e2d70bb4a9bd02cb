//! Hands-on lessons, judged by the real rules.
//!
//! Nothing is kept between calls: the learner sends all their actions in a step so far, and the
//! step is replayed from its start. The texts belong to the client, keyed by the step's name.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Entry, Game, Seat, Told, Viewer};

/// The most actions that one attempt at a step may hold, refused ones included.
pub const MAX_ACTIONS: usize = 64;

/// A game that can be learned by playing.
pub trait Lessons: Game {
    /// In the order of teaching.
    fn steps() -> Vec<Step<Self>>;

    /// The second lesson, for someone who knows the rules.
    fn strategy() -> Vec<Step<Self>>;
}

/// A set position, a scripted opponent and a goal.
pub struct Step<G: Game> {
    pub name: &'static str,
    pub rules: G::Rules,
    pub start: G,
    pub learner: Seat,
    /// Asked at the start and after each action that leaves the step undecided, until it gives
    /// `None`.
    pub opponent: fn(&G) -> Option<Entry<G::Action>>,
    /// Judges the position straight after an action, given all the learner's accepted actions.
    pub goal: fn(&G, &[G::Action]) -> Progress,
    /// One way to pass.
    pub solution: Vec<G::Action>,
}

/// Whether the learner has reached a step's goal. After `missed`, they start the step again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "LessonProgress")]
pub enum Progress {
    Playing,
    Passed,
    Missed,
}

impl Progress {
    /// For a goal that the latest action either reaches or misses.
    pub fn decided(passed: bool) -> Progress {
        if passed { Progress::Passed } else { Progress::Missed }
    }
}

/// Where a step of a lesson stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "LessonOf{V}")]
pub struct Attempt<R, V, E, A, F> {
    pub rules: R,
    /// The learner's seat.
    pub seat: Seat,
    pub view: V,
    /// What the last action and the reply to it caused; with no actions, the opponent's opening.
    pub events: Vec<E>,
    /// Why the last action was refused. A refused action changes nothing, wherever it stands.
    pub refusal: Option<F>,
    pub progress: Progress,
    /// Actions that pass the step from its start.
    pub solution: Vec<A>,
}

pub type AttemptAt<G> = Attempt<
    <G as Game>::Rules,
    <G as Game>::View,
    <G as Game>::Event,
    <G as Game>::Action,
    <G as Game>::Refusal,
>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LessonError {
    #[error("this lesson has no such step; its steps are {}", known.join(", "))]
    NoSuchStep { known: Vec<&'static str> },
    #[error("a step takes at most {MAX_ACTIONS} actions")]
    TooManyActions,
    #[error("the step ended after {after} actions; start it again with none")]
    StepOver { after: usize },
}

fn all_steps<G: Lessons>() -> impl Iterator<Item = Step<G>> {
    G::steps().into_iter().chain(G::strategy())
}

/// Of both lessons.
pub fn step_names<G: Lessons>() -> Vec<&'static str> {
    all_steps::<G>().map(|step| step.name).collect()
}

/// Plays the learner's `actions` from the start of the step called `name`.
pub fn play<G: Lessons>(name: &str, actions: &[G::Action]) -> Result<AttemptAt<G>, LessonError> {
    if actions.len() > MAX_ACTIONS {
        return Err(LessonError::TooManyActions);
    }
    let step = all_steps::<G>().find(|step| step.name == name);
    let step = step.ok_or_else(|| LessonError::NoSuchStep { known: step_names::<G>() })?;
    let Step { rules, start: mut game, learner, opponent, goal, solution, .. } = step;
    let mut told = replies(&mut game, opponent);
    let (mut accepted, mut refusal, mut progress) = (Vec::new(), None, Progress::Playing);
    for (after, action) in actions.iter().enumerate() {
        if progress != Progress::Playing {
            return Err(LessonError::StepOver { after });
        }
        match game.apply(&Entry::by(learner, action.clone())) {
            Ok(outcome) => {
                told = outcome;
                refusal = None;
                accepted.push(action.clone());
                progress = goal(&game, &accepted);
                if progress == Progress::Playing {
                    told.extend(replies(&mut game, opponent));
                }
            }
            Err(reason) => {
                told.clear();
                refusal = Some(reason);
            }
        }
    }
    let viewer = Viewer::Seat(learner);
    let events = told.iter().filter_map(|told| told.heard_by(viewer).cloned()).collect();
    Ok(Attempt {
        rules,
        seat: learner,
        view: game.view(viewer),
        events,
        refusal,
        progress,
        solution,
    })
}

fn replies<G: Game>(
    game: &mut G,
    opponent: fn(&G) -> Option<Entry<G::Action>>,
) -> Vec<Told<G::Event>> {
    let reply = || opponent(game).and_then(|entry| game.apply(&entry).ok());
    std::iter::from_fn(reply).take(MAX_ACTIONS).flatten().collect()
}
