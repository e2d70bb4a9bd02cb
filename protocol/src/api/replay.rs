use games::registry::{AnyEvent, AnyReview, AnyView};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Json;
use crate::record::Record;

/// `GET /api/v1/matches/{id}/replay`, and `POST /api/v1/replays` with a record or OGN file: a
/// match, position by position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Replay {
    pub record: Record,
    /// The opening position, and then one frame after each entry of the log.
    pub frames: Vec<Frame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Frame {
    /// By seat.
    pub seats: Vec<Sight>,
    pub spectator: Sight,
    /// The position with nothing hidden.
    #[schemars(with = "AnyReview")]
    pub review: Json,
}

/// What one viewer was shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Sight {
    #[schemars(with = "Vec<AnyEvent>")]
    pub events: Json,
    #[schemars(with = "AnyView")]
    pub view: Json,
}
