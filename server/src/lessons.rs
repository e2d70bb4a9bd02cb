//! Judging a step of a lesson. Nothing is stored.

use games::registry::GameKind;
use games::{Lessons, lesson, with_game};
use protocol::api::LessonActions;
use protocol::{Code, Problem};

use crate::json::EncodedJson;

pub fn judge(game: GameKind, step: &str, done: LessonActions) -> Result<EncodedJson, Problem> {
    with_game!(game, G => attempt::<G>(step, done))
}

fn attempt<G: Lessons>(step: &str, done: LessonActions) -> Result<EncodedJson, Problem> {
    let actions: Vec<G::Action> = serde_json::from_value(done.actions.into())
        .map_err(|e| Problem::new(Code::Malformed, format!("An action cannot be read: {e}.")))?;
    EncodedJson::of(&lesson::play::<G>(step, &actions)?)
}
