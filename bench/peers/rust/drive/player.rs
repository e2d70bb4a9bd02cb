//! One seat, in each peer's own protocol.

use super::socket::{BINARY, Socket, TEXT, find, post};
use crate::Fallible;
use crate::board::Board;

// The first byte of a Colyseus message.
const JOIN_ROOM: u8 = 10;
const ROOM_DATA: u8 = 13;
const ROOM_STATE: u8 = 14;
const ROOM_STATE_PATCH: u8 = 15;
/// In MessagePack, a string of one letter follows.
const ONE_LETTER: u8 = 0xa1;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Protocol {
    Axum,
    Colyseus,
    Bgio,
}

pub struct Player {
    protocol: Protocol,
    pub socket: Socket,
}

fn unexpected(message: &[u8]) -> Fallible {
    Err(format!("unexpected from the peer: {}", String::from_utf8_lossy(message)).into())
}

pub async fn seat_both(protocol: Protocol, port: u16, room: u32) -> Fallible<[Player; 2]> {
    Ok(match protocol {
        Protocol::Axum => [join_axum(port, room, 0).await?, join_axum(port, room, 1).await?],
        Protocol::Bgio => [join_bgio(port, room, 0).await?, join_bgio(port, room, 1).await?],
        Protocol::Colyseus => {
            let (first, id) = join_colyseus(port, "create/awele").await?;
            [first, join_colyseus(port, &format!("joinById/{id}")).await?.0]
        }
    })
}

async fn join_axum(port: u16, room: u32, seat: u8) -> Fallible<Player> {
    let mut player = Player::open(Protocol::Axum, port, &format!("/ws/{room}/{seat}")).await?;
    player.expect(br#"{"type":"state""#).await?;
    Ok(player)
}

async fn join_bgio(port: u16, room: u32, seat: u8) -> Fallible<Player> {
    let path = "/socket.io/?EIO=4&transport=websocket";
    let mut player = Player::open(Protocol::Bgio, port, path).await?;
    player.expect(b"0").await?;
    player.socket.send(TEXT, b"40/awele,")?;
    player.expect(b"40/awele,").await?;
    let sync = format!(r#"42/awele,["sync","m{room}","{seat}",null,2]"#);
    player.socket.send(TEXT, sync.as_bytes())?;
    player.expect(br#"42/awele,["sync""#).await?;
    Ok(player)
}

/// Also returns the room's id.
async fn join_colyseus(port: u16, method: &str) -> Fallible<(Player, String)> {
    let reservation = post(port, &format!("/matchmake/{method}")).await?;
    let field = |pointer| {
        let text = reservation.pointer(pointer).and_then(|value| value.as_str());
        text.ok_or_else(|| format!("no seat was reserved: {reservation}"))
    };
    let (process, room) = (field("/room/processId")?, field("/room/roomId")?);
    let path = format!("/{process}/{room}?sessionId={}", field("/sessionId")?);
    let mut player = Player::open(Protocol::Colyseus, port, &path).await?;
    player.expect(&[JOIN_ROOM]).await?;
    player.socket.send(BINARY, &[JOIN_ROOM])?;
    player.expect(&[ROOM_STATE]).await?;
    Ok((player, room.to_owned()))
}

impl Player {
    async fn open(protocol: Protocol, port: u16, path: &str) -> Fallible<Player> {
        Ok(Player { protocol, socket: Socket::open(port, path).await? })
    }

    async fn expect(&mut self, start: &[u8]) -> Fallible {
        let message = self.receive().await?;
        if message.starts_with(start) { Ok(()) } else { unexpected(&message) }
    }

    /// It is safe to cancel.
    pub async fn receive(&mut self) -> Fallible<Vec<u8>> {
        loop {
            let message = self.socket.receive().await?;
            // Socket.IO has pings of its own.
            if self.protocol != Protocol::Bgio || message != b"2" {
                return Ok(message);
            }
            self.socket.send(TEXT, b"3")?;
        }
    }

    pub fn sow(&mut self, room: u32, before: &Board, pit: u8) -> Fallible {
        let Board { turn: seat, seq, .. } = before;
        let text = match self.protocol {
            Protocol::Colyseus => {
                return self.socket.send(BINARY, &[ROOM_DATA, ONE_LETTER, b'm', pit]);
            }
            Protocol::Axum => format!(r#"{{"type":"move","pit":{pit}}}"#),
            Protocol::Bgio => {
                let payload = format!(r#"{{"type":"sow","args":[{pit}],"playerID":"{seat}"}}"#);
                let action = format!(r#"{{"type":"MAKE_MOVE","payload":{payload}}}"#);
                format!(r#"42/awele,["update",{action},{seq},"m{room}","{seat}"]"#)
            }
        };
        self.socket.send(TEXT, text.as_bytes())
    }

    /// Waits for the state after a move. In JSON it must have these fields of the driver's own
    /// board; Colyseus's is known by its type only.
    pub async fn see(&mut self, fields: &[u8]) -> Fallible {
        loop {
            let message = self.receive().await?;
            let is_right = match self.protocol {
                Protocol::Axum => message.ends_with(fields),
                Protocol::Bgio if message.starts_with(br#"42/awele,["matchData""#) => continue,
                Protocol::Bgio => find(&message, fields).is_some(),
                Protocol::Colyseus => {
                    matches!(
                        message[..],
                        [ROOM_STATE_PATCH, ..] | [ROOM_DATA, ONE_LETTER, b's', ..]
                    )
                }
            };
            return if is_right { Ok(()) } else { unexpected(&message) };
        }
    }
}
