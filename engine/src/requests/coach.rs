//! Goes over a match, as the server's coach does.

use games::{Practice, coach, with_game};
use protocol::Problem;
use record::Record;
use serde::Deserialize;
use serde_json::Value;

use super::{bad_record, malformed, reply};
use crate::{Context, Unanswered};

#[derive(Deserialize)]
pub struct Request {
    record: Value,
    /// For the whole match.
    think_ms: u32,
}

pub fn answer(request: Request, context: &Context) -> Result<String, Unanswered> {
    let record = Record::from_json(request.record).map_err(bad_record)?;
    context.need_network(record.game)?;
    Ok(with_game!(record.game, G => advise::<G>(&record, request.think_ms, context))?)
}

fn advise<G: Practice>(
    record: &Record,
    think_ms: u32,
    context: &Context,
) -> Result<String, Problem> {
    let rules = record.rules_as::<G>().map_err(bad_record)?;
    let mut entries = Vec::new();
    let replayed = record.replay::<G>(|step| {
        entries.push(step.entry.clone());
        step.game.prepare(&context.knowledge);
    });
    replayed.map_err(bad_record)?;
    let elapsed_ms = context.stopwatch();
    let spent = || elapsed_ms() / f64::from(think_ms.max(1));
    let seats = record.players.len();
    reply(
        &coach::coach::<G>(&rules, seats, &entries, &context.knowledge, &spent)
            .map_err(malformed)?,
    )
}
