//! Judges a step of a lesson.

use games::registry::GameKind;
use games::{lesson, with_game};
use protocol::Problem;
use serde::Deserialize;
use serde_json::Value;

use super::{malformed, reply};

#[derive(Deserialize)]
pub struct Request {
    game: GameKind,
    step: String,
    actions: Value,
}

pub fn answer(request: Request) -> Result<String, Problem> {
    with_game!(request.game, G => {
        let actions: Vec<_> = serde_json::from_value(request.actions).map_err(malformed)?;
        reply(&lesson::play::<G>(&request.step, &actions)?)
    })
}
