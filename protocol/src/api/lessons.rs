use games::lesson::{Attempt, LessonError};
use games::registry::{AnyAction, AnyEvent, AnyRefusal, AnyRules, AnyView};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Code, Problem};

/// `POST /api/v1/lessons/{game}/{step}`: all that the learner has done in this step so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct LessonActions {
    #[schemars(with = "Vec<AnyAction>")]
    pub actions: Vec<Value>,
}

/// Describes the answer, whatever the game.
pub type AnyAttempt = Attempt<AnyRules, AnyView, AnyEvent, AnyAction, AnyRefusal>;

impl From<LessonError> for Problem {
    fn from(fault: LessonError) -> Problem {
        let code = match fault {
            LessonError::NoSuchStep { .. } => Code::NotFound,
            LessonError::TooManyActions => Code::TooLarge,
            LessonError::StepOver { .. } => Code::Stale,
        };
        Problem::new(code, format!("That cannot be judged: {fault}."))
    }
}
