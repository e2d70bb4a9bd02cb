//! Makes, opens and plays at a table on this device. The page stores its journal.

use protocol::{Code, Problem};
use room::Now;
use serde::Deserialize;

use super::reply;
use crate::table::{Event, Saved, Setup, Table};
use crate::{Context, Unanswered};

#[derive(Deserialize)]
pub struct Start<T> {
    table: T,
    /// Fresh and secret. Every shuffle follows from it, until the table is next opened.
    seed: [u8; 32],
    wall_ms: u64,
}

#[derive(Deserialize)]
pub struct Request {
    event: Event,
    wall_ms: u64,
}

/// Answers with the table as it is to be saved, with its first match begun.
pub fn create(start: Start<Setup>, context: &Context) -> Result<String, Problem> {
    let now = Now { wall_ms: start.wall_ms, steady_ms: context.steady_ms() };
    reply(&start.table.begin(start.seed, now)?)
}

pub fn open(start: Start<Saved>, context: &mut Context) -> Result<String, Problem> {
    let now = Now { wall_ms: start.wall_ms, steady_ms: context.steady_ms() };
    context.table = Some(Table::open(start.table, start.seed, now)?);
    reply(&())
}

/// After a refusal the table is gone, and must be opened again from what was saved.
pub fn answer(request: Request, context: &mut Context) -> Result<String, Unanswered> {
    // Before anyone thinks, so that no match has to stop for it. The game can change between matches.
    if let Some(table) = &context.table {
        context.need_network(table.game())?;
    }
    let closed = || Problem::new(Code::NoSuchRoom, "No table is open.");
    let mut table = context.table.take().ok_or_else(closed)?;
    let now = Now { wall_ms: request.wall_ms, steady_ms: context.steady_ms() };
    let effects = table.handle(request.event, now, context)?;
    context.table = Some(table);
    Ok(reply(&effects)?)
}
