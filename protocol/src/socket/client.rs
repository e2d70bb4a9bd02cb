use games::Level;
use games::registry::AnyAction;
use schemars::JsonSchema;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Code, CommandId, MemberId, Problem, Secret, Settings};

/// From a client to the server. A message with an `id` gets exactly one `ack` or `error` with that
/// id. One without gets only errors, and is not safe to send twice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ClientMessage {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<CommandId>,
    #[serde(flatten)]
    pub command: Command,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Command {
    /// The first message on a socket, answered by a `snapshot`. A secret that the room does not
    /// know watches until it joins.
    Hello {
        room: String,
        secret: Secret,
    },
    /// Answered by a `beat`.
    Ping {
        /// From now on this socket gets a beat after so many quiet seconds, from 4 to 60.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        beat_s: Option<u32>,
    },
    /// Becomes a member, or changes one's name. It takes a seat for the next match if one is free.
    Join {
        name: String,
        #[serde(default)]
        spectate: bool,
    },
    /// Takes or gives up a seat for the next match.
    Sit {
        seated: bool,
    },
    /// Gives up the membership for good, and resigns a match in progress.
    Leave,
    /// Host only, between matches.
    Configure {
        settings: Settings,
    },
    /// Host only. Nobody new may join a locked room, and only its members may watch.
    Lock {
        locked: bool,
    },
    /// Host only.
    AddBot {
        level: Level,
    },
    /// Host only. A bot finishes the match of someone who is removed during it.
    Remove {
        member: MemberId,
    },
    /// Host only.
    PassHost {
        member: MemberId,
    },
    /// Starts a match: the host, or any seated player while the host is overdue.
    Start,
    /// Host only, at a slow table: the next match starts by itself once this many are seated. Null
    /// takes that back.
    StartWith {
        players: Option<u8>,
    },
    /// Offers to go on with a live match as a slow one, or agrees to an offer with the same time.
    GoSlow {
        turn_s: u32,
    },
    /// Declines or withdraws that offer.
    StayLive,
    /// Asks for another match. It starts when every seated person has asked.
    Rematch,
    /// A game action, in answer to `turn`. Looks and resignations need only be of this match.
    Play {
        turn: u32,
        #[schemars(with = "AnyAction")]
        action: Value,
    },
    /// This device has shown the play that is open to accusation at `turn`. In a slow match it has
    /// shown all that happened up to that turn.
    Shown {
        turn: u32,
    },
    /// "Fine by me": this seat does not hold up the next play. It implies `shown`.
    Wave {
        turn: u32,
    },
    /// At a table with aids, on one's own turn. The `ack` carries the hint.
    Hint,
    Chat {
        text: String,
    },
    /// Hands an overdue player's seat to a bot, until its owner returns.
    StandIn {
        member: MemberId,
    },
    /// "That's me": asks the others for an absent member's place. A seat in a match is given only
    /// after the grace period, and its first owner takes it back with no vote.
    Claim {
        member: MemberId,
    },
    /// Takes back one's own claim, if it still waits.
    WithdrawClaim,
    /// Answers the claim to a member's place. One refusal ends it.
    Vote {
        member: MemberId,
        approve: bool,
    },
    /// Whether this connection's page is out of sight, which at first it is not. A player is sent no
    /// notification of a table that they are looking at.
    Attention {
        hidden: bool,
    },
    /// Any `type` that this version does not know.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

impl ClientMessage {
    pub const MAX_BYTES: usize = 4096;
    pub const MAX_DEPTH: usize = 8;

    /// A fault comes with the message's id where that could be read, so that it can be answered.
    pub fn read(text: &str) -> Result<ClientMessage, (Option<CommandId>, Problem)> {
        let problem = if text.len() > Self::MAX_BYTES {
            Problem::new(Code::TooLarge, "A message has at most 4096 bytes.")
        } else if depth(text) > Self::MAX_DEPTH {
            Problem::new(Code::TooLarge, "A message nests at most 8 levels deep.")
        } else {
            match usual_play(text).map_or_else(|| serde_json::from_str(text), Ok) {
                Ok(ClientMessage { command: Command::Unknown, .. }) => {
                    Problem::new(Code::UnknownType, "This server knows no message of that `type`.")
                }
                Ok(message) => return Ok(message),
                Err(fault) => malformed(text, &fault),
            }
        };
        Err((id_of(text), problem))
    }
}

/// Nearly every message is a play, and the general reader copies each one before it reads it.
fn usual_play(text: &str) -> Option<ClientMessage> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Play {
        #[serde(rename = "type")]
        _kind: IgnoredAny,
        id: Option<CommandId>,
        turn: u32,
        action: Value,
    }
    let text = Some(text).filter(|text| text.starts_with(r#"{"type":"play","#))?;
    let Play { id, turn, action, .. } = serde_json::from_str(text).ok()?;
    Some(ClientMessage { id, command: Command::Play { turn, action } })
}

/// The parser's own words can quote a value, which in a `hello` may be the secret.
fn malformed(text: &str, fault: &serde_json::Error) -> Problem {
    let message = serde_json::from_str::<Value>(text).unwrap_or_default();
    if message["type"] != "hello" {
        return Problem::new(Code::Malformed, format!("The message cannot be read: {fault}."));
    }
    let secret = message["secret"].as_str().unwrap_or_default().to_owned();
    Secret::try_from(secret).err().unwrap_or_else(|| {
        Problem::new(Code::Malformed, "A `hello` has a `room` and a `secret`, both as text.")
    })
}

fn id_of(text: &str) -> Option<CommandId> {
    #[derive(Deserialize)]
    struct Head {
        id: CommandId,
    }
    serde_json::from_str::<Head>(text).ok().map(|head| head.id)
}

fn depth(text: &str) -> usize {
    let (mut level, mut deepest, mut in_string, mut escaped) = (0_usize, 0, false, false);
    for byte in text.bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' if in_string => escaped = true,
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string => level += 1,
            b'}' | b']' if !in_string => level = level.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(level);
    }
    deepest
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault(text: &str) -> (bool, Code) {
        let (id, problem) = ClientMessage::read(text).unwrap_err();
        (id.is_some(), problem.code)
    }

    #[test]
    fn unknown_fields_are_ignored() {
        let message = ClientMessage::read(r#"{"type":"start","id":"a","later":[1]}"#).unwrap();
        assert_eq!(message.command, Command::Start);
    }

    #[test]
    fn each_kind_of_fault_has_its_code_and_keeps_the_id() {
        assert_eq!(fault("{"), (false, Code::Malformed));
        assert_eq!(fault(r#"{"id":"a","type":"play"}"#), (true, Code::Malformed));
        assert_eq!(fault(r#"{"id":"a","type":"dance"}"#), (true, Code::UnknownType));
        assert_eq!(fault(r#"{"id":"a","x":[[[[[[[[]]]]]]]]}"#), (true, Code::TooLarge));
        let long = format!(r#"{{"id":"a","type":"chat","text":"{}"}}"#, "x".repeat(5000));
        assert_eq!(fault(&long), (true, Code::TooLarge));
        assert_eq!(fault(r#"{"type":"hello","room":"x","secret":"short"}"#).1, Code::BadSecret);
    }

    #[test]
    fn brackets_in_text_are_not_nesting() {
        assert!(ClientMessage::read(r#"{"type":"chat","text":"\"[[[[[[[[[[[["}"#).is_ok());
    }
}
