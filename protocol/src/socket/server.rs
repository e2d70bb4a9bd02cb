use games::registry::AnyAction;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{ChatLine, ClaimEnd, MatchView, RoomView, Update, You};
use crate::{CommandId, Json, MemberId, Problem};

/// From the server to a client, which ignores a `type` that it does not know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    /// Replaces all that the client knew. It follows `hello`, the start of a match, and any change
    /// in who the client is.
    Snapshot(Box<Snapshot>),
    /// The room changed.
    Room {
        room: Box<RoomView>,
    },
    /// The match changed.
    Update(Update),
    Chat {
        line: ChatLine,
    },
    /// How many are watching without having joined. Sent at most every few seconds.
    Watchers {
        count: u32,
    },
    /// The command is applied and stored. What it caused has been sent before this.
    Ack {
        id: CommandId,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schemars(with = "Option<AnyAction>")]
        hint: Option<Json>,
    },
    /// The play waits until opponents have had time to accuse the last one. Its `ack` or `error`
    /// follows.
    Held {
        id: CommandId,
    },
    Error {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<CommandId>,
        #[serde(flatten)]
        problem: Problem,
    },
    /// To a claimant whose claim has failed.
    ClaimEnded {
        member: MemberId,
        why: ClaimEnd,
    },
    /// The server cannot store moves (`true`), so nothing happens and no clock runs, or it can
    /// again (`false`).
    Stalled {
        stalled: bool,
    },
    /// Sent on a quiet socket every four seconds, unless a `ping` has asked for fewer. Five more
    /// seconds of silence mean that it is dead.
    Beat,
    /// The last message before the server closes the socket.
    Bye {
        reason: Farewell,
    },
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Snapshot {
    pub room: RoomView,
    pub you: You,
    /// The match in progress, or else the last one. Null for an outsider at a locked room.
    #[serde(rename = "match")]
    pub current: Option<MatchView>,
    /// The latest lines, oldest first.
    pub chat: Vec<ChatLine>,
    pub watchers: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Farewell {
    /// Connect again: the server is restarting, or the room has moved.
    Reconnect,
    /// The `error` before this says why. Only `rate_limited`, `server_full` and `unavailable` are
    /// worth another try.
    Refused,
    /// This player left, perhaps in another tab.
    Left,
    /// The host removed this player.
    Removed,
    /// This player's place has moved to another device.
    Replaced,
    /// This player has too many tabs open on the room, and this was the oldest.
    TooManyTabs,
    /// The operator closed the room.
    Closed,
}

impl ServerMessage {
    pub fn error(id: Option<CommandId>, problem: Problem) -> ServerMessage {
        ServerMessage::Error { id, problem }
    }

    /// For a message with no game's values in it. Should it not encode, the client is told so.
    pub fn encode(&self) -> String {
        const FAILED: &str =
            r#"{"type":"error","code":"internal","message":"A message could not be encoded."}"#;
        serde_json::to_string(self).unwrap_or_else(|_| FAILED.to_owned())
    }
}
