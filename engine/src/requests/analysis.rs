//! The analysis board: a game's OGN as a tree and back, its positions, and what their cups are worth.

use games::awele::bot::Limits;
use games::awele::ogn::{self, Study, Tree};
use games::awele::{Action, Awele, Cup, Event, Move, Position, Rules, View};
use games::registry::GameKind;
use games::{Entry, Game, Viewer};
use protocol::Problem;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{bad_record, malformed, reply};
use crate::{Context, Unanswered};

pub fn open(text: String) -> Result<String, Problem> {
    reply(&Study::read(&text).map_err(|fault| bad_record(fault.into()))?)
}

#[derive(Deserialize)]
pub struct Work {
    game: String,
    tree: Tree,
}

#[derive(Serialize)]
struct Files {
    ogn: String,
    record: Value,
}

pub fn write(Work { game, tree }: Work) -> Result<String, Problem> {
    let ogn = Study::write(&game, tree).map_err(|fault| bad_record(fault.into()))?;
    let written = ogn::parse(&ogn).next().unwrap_or_default();
    reply(&Files { record: record::from_ogn(&written, 1).map_err(bad_record)?, ogn })
}

#[derive(Deserialize)]
pub struct Request {
    rules: Rules,
    /// The cups' letters, from the start.
    moves: String,
    #[serde(default)]
    think_ms: u32,
}

/// A position, with the move that led to it.
#[derive(Serialize)]
struct Sight<'a> {
    view: View,
    fen: Position,
    events: Vec<Event>,
    last: Option<&'a Move>,
}

pub fn position(request: Request) -> Result<String, Problem> {
    let (game, events) = played(&request)?;
    let (view, fen) = (game.view(Viewer::Spectator), game.position());
    reply(&Sight { view, fen, events, last: game.history().last() })
}

/// Thinks for one spell. The next request for the same position goes on from there.
pub fn analyse(request: Request, context: &mut Context) -> Result<String, Unanswered> {
    context.need_network(GameKind::Awele)?;
    let (game, _) = played(&request)?;
    let mut analyst = std::mem::take(&mut context.analyst);
    let analysis = {
        let elapsed_ms = context.stopwatch();
        let out_of_time = &|| elapsed_ms() >= f64::from(request.think_ms);
        analyst.think(&game, &context.knowledge, Limits { out_of_time, ..Limits::NONE })
    };
    context.analyst = analyst;
    Ok(reply(&analysis)?)
}

/// The game after the moves, and the events of the last.
fn played(Request { rules, moves, .. }: &Request) -> Result<(Awele, Vec<Event>), Problem> {
    let mut game = Awele::new(rules.clone(), 2).map_err(malformed)?;
    let mut told = Vec::new();
    for letter in moves.chars() {
        // A file from another program may go on where our rules end the game.
        if game.outcome().is_some() {
            let rules = Rules { start: Some(game.position()), ..rules.clone() };
            game = Awele::new(rules, 2).map_err(malformed)?;
        }
        let cup = Cup::try_from(letter).map_err(malformed)?;
        told = game.apply(&Entry::by(cup.owner(), Action::Sow { cup })).map_err(malformed)?;
    }
    let events = told.iter().filter_map(|told| told.heard_by(Viewer::Spectator));
    Ok((game, events.cloned().collect()))
}
