use axum::extract::Path;
use axum::routing::post;
use axum::{Json, Router};
use games::lesson::{self, LessonError};
use games::registry::GameKind;
use games::{Lessons, with_game};
use protocol::api::LessonActions;
use protocol::{Code, Problem};

use super::extract::Body;
use super::{Answer, Routes};

pub fn routes() -> Routes {
    Router::new().route("/api/v1/lessons/{game}/{step}", post(judge))
}

async fn judge(
    Path((game, step)): Path<(String, String)>,
    Body(done): Body<LessonActions>,
) -> Answer<Json<protocol::Json>> {
    let unknown = |fault| Problem::new(Code::NotFound, format!("There is no such game; {fault}."));
    let game: GameKind = game.parse().map_err(unknown)?;
    Ok(Json(with_game!(game, G => attempt::<G>(&step, done))?))
}

fn attempt<G: Lessons>(step: &str, done: LessonActions) -> Result<protocol::Json, Problem> {
    let actions: Vec<G::Action> = serde_json::from_value(done.actions.into())
        .map_err(|e| Problem::new(Code::Malformed, format!("An action cannot be read: {e}.")))?;
    let attempt = lesson::play::<G>(step, &actions).map_err(|fault| {
        let code = match fault {
            LessonError::NoSuchStep { .. } => Code::NotFound,
            LessonError::TooManyActions => Code::TooLarge,
            LessonError::StepOver { .. } => Code::Stale,
        };
        Problem::new(code, format!("That cannot be judged: {fault}."))
    })?;
    Ok(protocol::Json::of(&attempt))
}
