//! Judges the answers to a puzzle.

use games::registry::GameKind;
use games::{puzzle, with_game};
use protocol::Problem;
use serde::Deserialize;
use serde_json::Value;

use super::{malformed, reply};

#[derive(Deserialize)]
pub struct Request {
    game: GameKind,
    puzzle: String,
    answers: Vec<Value>,
}

pub fn answer(request: Request) -> Result<String, Problem> {
    with_game!(request.game, G => {
        let read = |answer: Value| (!answer.is_null()).then(|| serde_json::from_value(answer));
        let answers = request.answers.into_iter().map(|answer| read(answer).transpose());
        let answers = answers.collect::<Result<Vec<_>, _>>().map_err(malformed)?;
        reply(&puzzle::play::<G>(&request.puzzle, &answers).map_err(malformed)?)
    })
}
