//! No identities, hidden views, heartbeats or results, so it bounds a real server from above.

mod store;

use std::collections::HashMap;
use std::net::Ipv4Addr;
use std::sync::Arc;

use axum::Router;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::response::Response;
use axum::routing::get;
use axum::serve::ListenerExt;
use serde::{Deserialize, Serialize};
use tokio::net::TcpListener;
use tokio::sync::{Mutex, mpsc};

use crate::Fallible;
use crate::board::Board;
use store::{Row, Store};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long)]
    port: u16,
    /// An empty database, which gets every move before the players do [default: none]
    #[arg(long)]
    database_url: Option<String>,
}

#[derive(Default)]
struct Room {
    board: Board,
    seats: [Option<mpsc::Sender<Utf8Bytes>>; 2],
}

struct App {
    rooms: Mutex<HashMap<i64, Arc<Mutex<Room>>>>,
    store: Option<Store>,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum FromClient {
    Move { pit: usize },
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum ToClient {
    State(Board),
    Error,
}

impl ToClient {
    fn text(&self) -> Fallible<Utf8Bytes> {
        Ok(serde_json::to_string(self)?.into())
    }
}

pub async fn run(options: Options) -> Fallible {
    let store = match &options.database_url {
        Some(url) => Some(Store::open(url).await?),
        None => None,
    };
    let app = Arc::new(App { rooms: Mutex::default(), store });
    let router = Router::new().route("/ws/{room}/{seat}", get(upgrade)).with_state(app);
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port)).await?;
    Ok(axum::serve(listener.tap_io(|stream| _ = stream.set_nodelay(true)), router).await?)
}

async fn upgrade(
    upgrade: WebSocketUpgrade,
    Path((room, seat)): Path<(i64, usize)>,
    State(app): State<Arc<App>>,
) -> Response {
    upgrade.read_buffer_size(4096).on_upgrade(move |socket| async move {
        if let Err(fault) = attend(socket, &app, room, seat % 2).await {
            eprintln!("room {room}: {fault}");
        }
    })
}

async fn attend(mut socket: WebSocket, app: &App, id: i64, seat: usize) -> Fallible {
    let room = app.rooms.lock().await.entry(id).or_default().clone();
    let (mine, mut outbox) = mpsc::channel(16);
    {
        let mut room = room.lock().await;
        mine.try_send(ToClient::State(room.board).text()?)?;
        room.seats[seat] = Some(mine.clone());
    }
    loop {
        tokio::select! {
            Some(text) = outbox.recv() => socket.send(Message::Text(text)).await?,
            message = socket.recv() => {
                let Some(Ok(Message::Text(text))) = message else { return Ok(()) };
                let FromClient::Move { pit } = serde_json::from_str(&text)?;
                let mut room = room.lock().await;
                if !room.board.play(seat, pit) {
                    mine.try_send(ToClient::Error.text()?)?;
                    continue;
                }
                if let Some(store) = &app.store {
                    let (seq, body) = (room.board.seq.cast_signed(), text.to_string());
                    // Boxed, so that an idle connection does not carry its size.
                    Box::pin(store.append(Row { room: id, seq, body })).await?;
                }
                let state = ToClient::State(room.board).text()?;
                for player in room.seats.iter().flatten() {
                    let _ = player.try_send(state.clone());
                }
            }
        }
    }
}
