use games::{Game, Seat, Told, Viewer, with_game};

use super::{Fault, Record};
use crate::Json;
use crate::api::{Frame, Replay, Sight};

/// Several times the longest match. A frame is far larger than its entry, so uploads need a limit.
const MAX_ENTRIES: usize = 5_000;

impl Replay {
    /// Replays a record position by position. The signature is not looked at.
    pub fn of(record: Record) -> Result<Replay, Fault> {
        if record.log.len() > MAX_ENTRIES {
            return Err(Fault::new(format!("a replay shows at most {MAX_ENTRIES} entries")));
        }
        let frames = with_game!(record.game, G => frames::<G>(&record))?;
        Ok(Replay { record, frames })
    }
}

fn frames<G: Game>(record: &Record) -> Result<Vec<Frame>, Fault> {
    let seats = record.players.len() as u8;
    let mut frames = vec![frame(&record.opening::<G>()?, seats, &[])];
    record.replay::<G>(|step| frames.push(frame(step.game, seats, step.told)))?;
    Ok(frames)
}

fn frame<G: Game>(game: &G, seats: u8, told: &[Told<G::Event>]) -> Frame {
    let sight = |viewer| {
        let events: Vec<_> = told.iter().filter_map(|told| told.heard_by(viewer)).collect();
        Sight { events: Json::of(&events), view: Json::of(&game.view(viewer)) }
    };
    Frame {
        seats: Seat::all(seats).map(Viewer::Seat).map(sight).collect(),
        spectator: sight(Viewer::Spectator),
        review: Json::of(&game.review()),
    }
}
