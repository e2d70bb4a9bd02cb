//! Sockets that linger, go silent, or are never read.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio::net::TcpSocket;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;

use super::*;
use crate::rooms::awele;
use crate::support::{Flow, Proxy, eventually, secret};

#[tokio::test]
async fn the_late_close_of_an_old_socket_does_not_mark_its_player_absent() {
    let server = Server::start().await;
    let proxy = Proxy::to(server.address).await;
    let mut opponent = server.host(NAMES[0], json!({"settings": awele()})).await;
    let old = proxy.join(&opponent.code(), NAMES[1]).await;
    opponent.ok(json!({"type": "start"})).await;
    proxy.set(Flow::Frozen);

    let moved = TcpSocket::new_v4().unwrap();
    if cfg!(target_os = "linux") {
        moved.bind("127.0.0.2:0".parse().unwrap()).unwrap();
    }
    let new = Client::over(moved.connect(server.address).await.unwrap(), &[]).await.unwrap();
    let mut new = new.greet(&old.code(), &secret(NAMES[1])).await;
    opponent.ok(sow(&opponent, "A")).await;
    new.until(|new| new.state["match"]["turn"] == 1).await;
    new.ok(sow(&new, "a")).await;

    proxy.set(Flow::Cut);
    eventually("the old socket is gone", async || server.metric("connections").await == 2.0).await;
    opponent.catch_up().await;
    assert!(!opponent.heard.concat().contains("\"away\""));
    assert!(server.record(&new.match_id()).await["notes"][0].is_null());
}

/// Each takes ten seconds, so they pass them together.
#[tokio::test]
async fn silence_is_told_apart_from_a_quiet_table() {
    tokio::join!(
        the_server_notices_that_traffic_has_stopped(),
        a_quiet_table_outlives_a_proxys_idle_timeout(),
        a_socket_that_never_says_hello_gives_up_its_place(),
        a_socket_that_asks_for_rare_beats_gets_no_others_and_stays_open(),
    );
}

async fn a_socket_that_asks_for_rare_beats_gets_no_others_and_stays_open() {
    let server = Server::start().await;
    let mut host = server.host(NAMES[0], json!({"settings": awele()})).await;
    for beat_s in [3, 61] {
        assert_eq!(host.refusal(json!({"type": "ping", "beat_s": beat_s})).await, "malformed");
    }
    host.ok(json!({"type": "ping", "beat_s": 60})).await;
    let mut texts = Vec::new();
    let quiet = timeout(Duration::from_secs(10), async {
        while let Some(Ok(message)) = host.socket.next().await {
            texts.extend(message.is_text().then_some(message));
        }
    });
    assert!(quiet.await.is_err(), "the socket was closed");
    assert_eq!(texts, []);
    host.ok(chat("still here")).await;
}

async fn a_socket_that_never_says_hello_gives_up_its_place() {
    let server = Server::start().await;
    assert_eq!(turned_away(Client::open(server.address).await).await, "hello_first");
}

async fn the_server_notices_that_traffic_has_stopped() {
    let server = Server::start().await;
    let proxy = Proxy::to(server.address).await;
    let mut host = server.host(NAMES[0], json!({"settings": awele()})).await;
    let phone = proxy.join(&host.code(), NAMES[1]).await;
    proxy.set(Flow::Frozen);

    host.until(|host| host.listed(&phone.member())["away"] == true).await;
    assert_eq!(proxy.connect(&host.code(), NAMES[1]).await.member(), phone.member());
}

/// The client only answers pings, as a browser does for a page that is frozen.
async fn a_quiet_table_outlives_a_proxys_idle_timeout() {
    let server = Server::start().await;
    let proxy = Proxy::with_idle_timeout(server.address, Duration::from_secs(7)).await;
    let mut host = proxy.host(NAMES[0], json!({"settings": awele()})).await;
    let mut without_beats = Client::open(proxy.address).await;

    let quiet = timeout(Duration::from_secs(10), host.hear(|_| false));
    let (_, cut_off) = tokio::join!(quiet, without_beats.try_next());
    assert_eq!(cut_off, None, "the proxy does cut an idle connection");
    host.ok(chat("still here")).await;
}

#[tokio::test]
async fn a_client_that_never_reads_is_dropped_delays_nobody_and_can_come_back() {
    let server = Server::start().await;
    let mut talker = server.host(NAMES[0], json!({"settings": awele()})).await;
    let narrow = TcpSocket::new_v4().unwrap();
    narrow.set_recv_buffer_size(4096).unwrap();
    let deaf = Client::over(narrow.connect(server.address).await.unwrap(), &[]).await.unwrap();
    let mut deaf = deaf.greet(&talker.code(), &secret(NAMES[1])).await;
    deaf.ok(json!({"type": "join", "name": NAMES[1]})).await;
    talker.ok(json!({"type": "start"})).await;

    // Every line is acknowledged while the deaf socket's buffers fill, and after they are full.
    let (line, mut sent) = (chat(&"🂡".repeat(300)), 0);
    while talker.listed(&deaf.member())["away"].is_null() {
        // It still writes, so its silence is not what gives it away.
        let _ = deaf.socket.send(Message::Pong(Default::default())).await;
        for _ in 0..50 {
            talker.send(line.clone()).await;
        }
        talker.ok(line.clone()).await;
        sent += 51;
        assert!(sent < 20_000, "the server is keeping over 20 MB for one socket");
    }
    assert!(server.metric("slow_clients_total").await >= 1.0);
    talker.ok(sow(&talker, "A")).await;

    let mut back = server.connect(&talker.code(), NAMES[1]).await;
    back.ok(sow(&back, "a")).await;
}

#[tokio::test]
async fn a_hello_that_meets_a_slow_commit_is_still_answered() {
    let server = Server::start().await;
    let mut clients = timed_game(&server).await;
    let member = clients.pop().unwrap().member();
    clients[0].until(|client| client.listed(&member)["away"] == true).await;

    // Noting that the player is back has to wait for this transaction.
    let mut in_the_way = server.database.connect().await;
    sqlx::query("BEGIN IMMEDIATE").execute(&mut in_the_way).await.unwrap();
    let mut back = Client::open(server.address).await;
    let hello = json!({"type": "hello", "room": clients[0].code(), "secret": secret(NAMES[1])});
    let id = back.post(hello).await;
    assert_eq!(back.next().await["stalled"], true);
    sqlx::query("ROLLBACK").execute(&mut in_the_way).await.unwrap();
    assert_eq!(back.answer(&id).await["type"], "ack");
    assert_eq!(back.member(), member);
}
