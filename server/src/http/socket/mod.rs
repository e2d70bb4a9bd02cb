//! `/api/v1/ws`: from the upgrade to a link with a room.

mod pulse;
mod relay;
mod topics;
mod visit;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::http::header::{HOST, ORIGIN};
use axum::response::Response;
use protocol::socket::{ClientMessage, Command, Farewell, ServerMessage};
use protocol::{Code, CommandId, DeviceKey, Problem, RoomCode};
use tokio::time::timeout;

use super::extract::Address;
use super::{Api, ApiResult, Routes};
use crate::actors::Link;
use crate::metrics::Counted;
use visit::Visit;

/// Up to this, an oversized message is answered and the socket stays open.
const MAX_FRAME_BYTES: usize = 4 * ClientMessage::MAX_BYTES;
const HELLO_TIMEOUT: Duration = Duration::from_secs(10);
const CLOSE_TIMEOUT: Duration = Duration::from_millis(500);

/// Why a socket is closed.
enum Ending {
    /// It is dead, or the client or the room is done with it.
    Quiet,
    /// The client is told why, in answer to its message with that id.
    Refused(Option<CommandId>, Problem),
}

pub fn routes() -> Routes {
    Routes::default().get("/api/v1/ws", upgrade).get("/api/v1/topics", topics::upgrade)
}

async fn upgrade(
    State(api): State<Arc<Api>>,
    address: Address,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> ApiResult<Response> {
    check_origin(&headers, api.urls.public.as_deref())?;
    // A browser cannot read a refused upgrade, so it is told over the socket.
    let place = api.limits.place_for_socket(address);
    // The default buffers would cost 136 KiB a connection.
    let upgrade = upgrade.read_buffer_size(1024).write_buffer_size(4096);
    let upgrade = upgrade.max_message_size(MAX_FRAME_BYTES).max_frame_size(MAX_FRAME_BYTES);
    let attend = move |mut socket: Box<WebSocket>| async move {
        let _kept = (api.tasks.token(), Counted::new(&api.metrics.connections));
        let greeted = match &place {
            Ok(_) => Box::pin(greet(&api, &mut socket, address)).await,
            Err(problem) => Err(Ending::Refused(None, problem.clone())),
        };
        let mut socket = Some(socket);
        let ending = match greeted {
            Ok((link, visit, id)) => relay::run(&api, &mut socket, link, visit, id).await,
            Err(ending) => ending,
        };
        if let Some(socket) = socket {
            Box::pin(close(&api, socket, ending)).await;
        }
    };
    Ok(upgrade.on_upgrade(|socket| attend(Box::new(socket))))
}

/// Other sites' pages may not open sockets. Programs send no `Origin`, and are let in.
pub(super) fn check_origin(headers: &HeaderMap, public_url: Option<&str>) -> Result<(), Problem> {
    let Some(origin) = headers.get(ORIGIN) else { return Ok(()) };
    let origin = origin.to_str().unwrap_or_default();
    let from = origin.split_once("://").map(|(_, host)| host);
    let is_own = |host| from.is_some_and(|from| headers.get(host).is_some_and(|h| h == from));
    // A page cannot set these headers, so a forwarded host needs no trusted proxy.
    if Some(origin) == public_url || is_own(HOST.as_str()) || is_own("x-forwarded-host") {
        return Ok(());
    }
    let message = "This page is not the server's own. Behind a proxy, set --public-url.";
    Err(Problem::new(Code::BadOrigin, message))
}

/// `Ok(None)` for a control frame.
fn text_of(received: Option<Result<Message, axum::Error>>) -> Result<Option<Utf8Bytes>, Ending> {
    use tokio_tungstenite::tungstenite::Error;
    let problem = match received {
        Some(Ok(Message::Text(text))) => return Ok(Some(text)),
        Some(Ok(Message::Ping(_) | Message::Pong(_))) => return Ok(None),
        Some(Ok(Message::Close(_))) | None => return Err(Ending::Quiet),
        Some(Ok(Message::Binary(_))) => Problem::new(Code::Malformed, "Messages are JSON text."),
        Some(Err(fault)) => match fault.into_inner().downcast_ref() {
            Some(Error::Capacity(_)) => {
                Problem::new(Code::TooLarge, "A message has at most 4096 bytes.")
            }
            Some(Error::Utf8(_)) => Problem::new(Code::Malformed, "Messages are UTF-8 text."),
            _ => return Err(Ending::Quiet),
        },
    };
    Err(Ending::Refused(None, problem))
}

async fn greet(
    api: &Api,
    socket: &mut WebSocket,
    address: Address,
) -> Result<(Link, Visit, Option<CommandId>), Ending> {
    let hello_first = |id| {
        Ending::Refused(id, Problem::new(Code::HelloFirst, "The first message must be `hello`."))
    };
    let first = async {
        loop {
            if let Some(text) = text_of(socket.recv().await)? {
                return ClientMessage::read(&text)
                    .map_err(|(id, problem)| Ending::Refused(id, problem));
            }
        }
    };
    let first = api.stopping.run_until_cancelled(timeout(HELLO_TIMEOUT, first)).await;
    let ClientMessage { id, command } = match first {
        Some(Ok(read)) => read?,
        Some(Err(_late)) => return Err(hello_first(None)),
        None => return Err(Ending::Quiet),
    };
    let Command::Hello { room, secret } = command else { return Err(hello_first(id)) };
    match enter(api, address, &room, secret.device()).await {
        Ok((link, visit)) => Ok((link, visit, id)),
        Err(problem) => Err(Ending::Refused(id, problem)),
    }
}

async fn enter(
    api: &Api,
    address: Address,
    code: &str,
    device: DeviceKey,
) -> Result<(Link, Visit), Problem> {
    let code: RoomCode = code.parse()?;
    let session = api.sessions.open(device).await?;
    let key = session.player;
    // One guesser must not lock the players who share an address out of their own tables.
    if let Err(barred) = api.limits.check_guessing(address)
        && !api.invitations.has_joined(code, key).await?
    {
        return Err(barred);
    }
    let visit = Visit::new(api, address, code, session)?;
    let link = api.limits.count_guess(address, api.rooms.connect(code, key).await)?;
    visit.take_over_costs(api);
    Ok((link, visit))
}

async fn close(api: &Api, mut socket: Box<WebSocket>, ending: Ending) {
    let is_refused = matches!(ending, Ending::Refused(..));
    let closing = async {
        if let Ending::Refused(id, problem) = ending {
            api.metrics.refused(problem.code);
            let bye = ServerMessage::Bye { reason: Farewell::Refused };
            for message in [ServerMessage::error(id, problem), bye] {
                socket.send(message.encode().into()).await.ok()?;
            }
        }
        socket.send(Message::Close(None)).await.ok()?;
        // Closing with data unread would reset the connection, and lose what was just sent.
        loop {
            match socket.recv().await {
                Some(Ok(Message::Close(_))) => return Some(()),
                Some(Ok(_)) => {}
                // What was refused may be unreadable, and still coming.
                Some(Err(_)) | None if is_refused => std::future::pending().await,
                Some(Err(_)) | None => return None,
            }
        }
    };
    let _ = timeout(CLOSE_TIMEOUT, closing).await;
}
