//! Lists the games with their presets and bots, as `GET /api/v1/server` does.

use games::registry::GameKind;
use protocol::Problem;
use protocol::api::GameInfo;

use super::reply;

pub fn answer() -> Result<String, Problem> {
    reply(&GameKind::ALL.iter().copied().map(GameInfo::of).collect::<Vec<_>>())
}
