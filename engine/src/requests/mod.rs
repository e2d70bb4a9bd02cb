//! One module for each kind of request, with its twin in `web-client/src/engine/requests/`.

mod analysis;
mod coach;
mod export;
mod game_info;
mod lesson;
mod practice;
mod puzzle;
mod replay;
mod table;

use games::registry::GameKind;
use protocol::{Code, Problem};
use record::{ReadError, RecordError};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Context;

/// Why a request has no reply.
#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Unanswered {
    Problem(Problem),
    /// Nothing was done. Fetch this game's network, and ask again.
    Needs(GameKind),
}

impl From<Problem> for Unanswered {
    fn from(problem: Problem) -> Unanswered {
        Unanswered::Problem(problem)
    }
}

/// Answers a request. Both it and the reply are JSON.
pub fn answer(kind: &str, request: &str, context: &mut Context) -> Result<String, Unanswered> {
    Ok(match kind {
        "analyse" => analysis::analyse(read(request)?, context)?,
        "coach" => coach::answer(read(request)?, context)?,
        "export" => export::answer(read(request)?)?,
        "games" => game_info::answer()?,
        "lesson" => lesson::answer(read(request)?)?,
        "puzzle" => puzzle::answer(read(request)?)?,
        "new_table" => table::create(read(request)?, context)?,
        "open_study" => analysis::open(read(request)?)?,
        "open_table" => table::open(read(request)?, context)?,
        "position" => analysis::position(read(request)?)?,
        "practise" => practice::answer(read(request)?, context)?,
        "replay" => replay::answer(read(request)?)?,
        "table" => table::answer(read(request)?, context)?,
        "write_study" => analysis::write(read(request)?)?,
        _ => Err(Problem::new(Code::UnknownType, format!("The engine has no request `{kind}`.")))?,
    })
}

fn read<T: DeserializeOwned>(request: &str) -> Result<T, Problem> {
    serde_json::from_str(request).map_err(malformed)
}

fn malformed(fault: impl std::fmt::Display) -> Problem {
    Problem::new(Code::Malformed, format!("The request cannot be read: {fault}."))
}

fn bad_record(fault: RecordError) -> Problem {
    ReadError::Record(fault).into()
}

fn reply(value: &impl Serialize) -> Result<String, Problem> {
    serde_json::to_string(value)
        .map_err(|fault| Problem::new(Code::Internal, format!("The reply is unwritable: {fault}.")))
}
