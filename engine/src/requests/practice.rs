//! Sets a mistake of a match as an exercise, or judges a new try at it.

use games::practice::Mistake;
use games::{Level, Practice, Thinking, with_game};
use protocol::Problem;
use record::Record;
use serde::Deserialize;
use serde_json::Value;

use super::{bad_record, malformed, reply};
use crate::{Context, Unanswered};

/// Most searches end by themselves well before this.
const MOST_THINKING_MS: f64 = 1500.0;

#[derive(Deserialize)]
pub struct Request {
    record: Value,
    /// These two are from the coach's advice.
    entry: usize,
    better: Value,
    tried: Option<Value>,
}

pub fn answer(mut request: Request, context: &Context) -> Result<String, Unanswered> {
    let record = Record::from_json(request.record.take()).map_err(bad_record)?;
    context.need_network(record.game)?;
    Ok(with_game!(record.game, G => practise::<G>(&record, &request, context))?)
}

fn practise<G: Practice>(
    record: &Record,
    request: &Request,
    context: &Context,
) -> Result<String, Problem> {
    let action = |written: &Value| G::Action::deserialize(written).map_err(malformed);
    let (rules, better) = (record.rules_as::<G>().map_err(bad_record)?, action(&request.better)?);
    let mut entries = Vec::new();
    record.replay::<G>(|step| entries.push(step.entry.clone())).map_err(bad_record)?;
    let mistake = Mistake::<G>::new(&rules, record.players.len(), &entries, request.entry, &better)
        .map_err(malformed)?;

    mistake.prepare(&context.knowledge);
    let elapsed_ms = context.stopwatch();
    let thinking = Thinking {
        level: Level::Expert,
        tricky: false,
        seed: request.entry as u64,
        out_of_time: &|| elapsed_ms() >= MOST_THINKING_MS,
        knowledge: &context.knowledge,
    };
    match &request.tried {
        Some(tried) => reply(&mistake.judge(&action(tried)?, thinking)),
        None => reply(&mistake.exercise(thinking).ok_or_else(|| malformed("that is no mistake"))?),
    }
}
