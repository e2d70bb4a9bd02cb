use futures_util::SinkExt;
use reqwest::Method;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use super::*;
use crate::support::{Server, secret};

#[tokio::test]
async fn each_bad_message_gets_its_code_and_changes_nothing() {
    let server = Server::start().await;
    let mut clients = server.table(learner(), &NAMES[..2]).await;
    cut(&mut clients).await;
    let lines = server.database.numbers("SELECT count(*) FROM journal").await;
    let mut stale = trail(&clients[0]);
    stale["turn"] = json!(0);
    let (their_card, out_of_turn) = (clients[1].view()["hand"][0].clone(), trail(&clients[1]));

    let player = &mut clients[0];
    let illegal = json!({"do": "scoop", "card": player.view()["hand"][0], "cards": ["KD", "QD"]});
    for (message, code) in [
        (json!({"type": "dance"}), "unknown_type"),
        (json!({"type": "play", "turn": "now"}), "malformed"),
        (player.play(json!({"do": "trail", "card": "1Z"})), "malformed"),
        (player.play(json!({"do": "sow", "cup": "A"})), "malformed"),
        (json!({"type": "chat", "text": "x".repeat(5000)}), "too_large"),
        (json!({"type": "chat", "text": "x".repeat(301)}), "bad_chat"),
        (json!({"type": "remove", "member": 99}), "no_such_member"),
        (json!({"type": "start"}), "match_in_progress"),
        (stale, "stale"),
        (player.play(json!({"do": "trail", "card": their_card})), "refused"),
        (player.play(json!({"do": "shuffle", "seed": "0".repeat(64)})), "refused"),
        (player.play(illegal), "refused"),
    ] {
        assert_eq!(player.refusal(message.clone()).await, code, "{message}");
    }
    player.socket.send(Message::text("{not json")).await.unwrap();
    assert_eq!(player.hear(|message| message["type"] == "error").await["code"], "malformed");
    let answer = clients[1].ask(out_of_turn).await;
    assert!(answer["refusal"]["code"].as_str().unwrap().contains("turn"), "{answer}");

    assert_eq!(server.database.numbers("SELECT count(*) FROM journal").await, lines);
    let play = trail(&clients[0]);
    clients[0].ok(play).await;
}

#[tokio::test]
async fn a_socket_that_starts_badly_is_told_why_and_closed() {
    let server = Server::start().await;
    let hello = |room, secret| {
        Message::text(json!({"type": "hello", "room": room, "secret": secret}).to_string())
    };
    for (first, code) in [
        (Message::text(r#"{"type":"start"}"#), "hello_first"),
        (Message::binary(vec![1, 2, 3]), "malformed"),
        (Message::text("x".repeat(20_000)), "too_large"),
        (hello("BBBBBBBB", secret("a")), "no_such_room"),
        (hello("what?", secret("a")), "bad_room_code"),
        (hello("BBBBBBBB", "short".into()), "bad_secret"),
    ] {
        let mut client = Client::open(server.address).await;
        client.socket.send(first).await.unwrap();
        assert_eq!(client.next().await["code"], code);
        assert_eq!(client.next().await["reason"], "refused");
    }
}

#[tokio::test]
async fn every_bad_request_gets_a_problem_as_json() {
    let server = Server::start().await;
    let (get, post, own) = (Method::GET, Method::POST, secret("a"));
    let room = |change: serde_json::Value| {
        let mut room = json!({"settings": awele()});
        room.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        Some(room)
    };
    for (method, path, secret, body, expected) in [
        (&post, "/api/v1/rooms", None, room(json!({})), (401, "bad_secret")),
        (&post, "/api/v1/rooms", Some(&own), Some(json!([])), (400, "malformed")),
        (&post, "/api/v1/rooms", Some(&own), room(json!({"name": "?"})), (400, "bad_name")),
        (
            &post,
            "/api/v1/rooms",
            Some(&own),
            room(json!({"bots": ["greedy"]})),
            (400, "bad_settings"),
        ),
        (
            &post,
            "/api/v1/rooms",
            Some(&own),
            room(json!({"start": true})),
            (409, "too_few_players"),
        ),
        (
            &post,
            "/api/v1/rooms",
            Some(&own),
            room(json!({"x": "x".repeat(20_000)})),
            (413, "too_large"),
        ),
        (&post, "/api/v1/replays", None, Some(json!("nonsense")), (400, "bad_file")),
        (&post, "/api/v1/server", None, None, (405, "malformed")),
        (&get, "/api/v1/rooms/%FF", None, None, (400, "malformed")),
        (&get, "/api/v1/rooms/BBBBBBBB", None, None, (404, "no_such_room")),
        (&get, "/api/v1/matches/1'%00/record", None, None, (404, "no_such_match")),
        (&get, "/api/v1/me/matches?after=x", Some(&own), None, (400, "malformed")),
        (&get, "/api/v1/nothing", None, None, (404, "not_found")),
    ] {
        let (status, problem) =
            server.call(method.clone(), path, secret.map(String::as_str), body).await;
        assert_eq!((status, problem["code"].as_str().unwrap()), expected, "{path}: {problem}");
    }
    assert_eq!(server.database.numbers("SELECT count(*) FROM rooms").await, [0]);
}

#[tokio::test]
async fn every_documented_route_is_served() {
    let server = Server::start().await;
    let document = server.get("/api/v1/openapi.json").await;
    assert!(server.get("/api/v1/schema.json").await["definitions"]["ServerMessage"].is_object());
    for (path, methods) in document["paths"].as_object().unwrap() {
        for method in methods.as_object().unwrap().keys() {
            let method = method.to_uppercase().parse().unwrap();
            let (status, body) =
                server.call(method, &path.replace(['{', '}'], ""), None, None).await;
            assert!(status != 405 && status < 500, "{path}: {status}");
            assert_ne!(body["message"], "There is nothing at this path.", "{path}");
        }
    }
}
