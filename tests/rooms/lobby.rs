use reqwest::Method;
use serde_json::json;

use super::*;
use crate::support::{Server, eventually, secret};

#[tokio::test]
async fn a_code_works_in_any_case_and_with_spaces() {
    let server = Server::start().await;
    let code = server.lobby(learner(), &NAMES[..1]).await[0].code();
    let typed = format!(" {} {}", &code[..4], &code[4..]).to_lowercase();
    assert_eq!(server.connect(&typed, "a friend").await.code(), code);
    let preview = server.get(&format!("/api/v1/rooms/{typed}")).await;
    assert_eq!((&preview["code"], &preview["host"]), (&json!(code), &json!(NAMES[0])));
}

#[tokio::test]
async fn links_use_the_public_url_and_a_loopback_server_admits_to_having_none() {
    let server = Server::start().await;
    let info = server.get("/api/v1/server").await;
    assert!(info["public_url"].is_null() && info["network_url"].is_null());

    let server = Server::with(|c| c.public_url = Some("https://play.example.org".into())).await;
    let room = json!({"settings": learner()});
    let (_, link) =
        server.call(Method::POST, "/api/v1/rooms", Some(&secret("a")), Some(room)).await;
    assert_eq!(
        link["url"],
        format!("https://play.example.org/r/{}", link["code"].as_str().unwrap())
    );
}

#[tokio::test]
async fn a_links_preview_keeps_the_hosts_name_as_text() {
    let server = Server::start().await;
    let host = server.host("\"><b>Adé", json!({"settings": awele()})).await;
    let page = server.text(&format!("/r/{}", host.code())).await;
    assert!(
        page.contains("content=\"&quot;&gt;&lt;b&gt;Adé invites you to play Awèlé\""),
        "{page}"
    );
}

#[tokio::test]
async fn a_look_alike_name_is_refused() {
    let server = Server::start().await;
    let clients = server.lobby(learner(), &NAMES[..2]).await;
    let mut friend = server.connect(&clients[0].code(), "a friend").await;
    for name in ["ola", "0LA", "N’guessan"] {
        assert_eq!(friend.refusal(json!({"type": "join", "name": name})).await, "name_taken");
    }
    assert_eq!(friend.refusal(json!({"type": "join", "name": " \u{0}"})).await, "bad_name");
    friend.ok(json!({"type": "join", "name": "Olu"})).await;
}

#[tokio::test]
async fn a_preset_fills_in_options_and_jokers_end_the_professional_name() {
    let server = Server::start().await;
    let mut host = server.lobby(learner(), &NAMES[..1]).await.remove(0);
    let configure = |rules| {
        let settings = json!({"game": "elewenjewe", "preset": "professional", "rules": rules});
        json!({"type": "configure", "settings": settings})
    };
    host.ok(configure(json!({"yoruba": true}))).await;
    let settings = host.state["room"]["settings"].clone();
    assert_eq!(
        (&settings["preset"], &settings["rules"]["rounds"]),
        (&json!("professional"), &json!(3))
    );
    assert_eq!(settings["rules"]["yoruba"], true);

    host.ok(configure(json!({"jokers": true}))).await;
    assert!(host.state["room"]["settings"]["preset"].is_null());

    for (option, value) in [("rounds", json!(13)), ("referee", json!("asleep"))] {
        let answer = host.ask(configure(json!({ option: value }))).await;
        assert_eq!(answer["code"], "bad_settings");
        assert!(answer["message"].as_str().unwrap().contains(option), "{answer}");
    }
}

#[tokio::test]
async fn host_commands_from_anyone_else_are_refused() {
    let server = Server::start().await;
    let mut clients = server.lobby(learner(), &NAMES[..2]).await;
    let mut stranger = server.connect(&clients[0].code(), "a stranger").await;
    for command in [
        json!({"type": "start"}),
        json!({"type": "lock", "locked": true}),
        json!({"type": "add_bot", "level": "greedy"}),
        json!({"type": "remove", "member": 0}),
        json!({"type": "pass_host", "member": 1}),
        json!({"type": "configure", "settings": learner()}),
    ] {
        assert_eq!(clients[1].refusal(command.clone()).await, "not_host");
        assert_eq!(stranger.refusal(command).await, "not_joined");
    }
}

#[tokio::test]
async fn the_host_may_sit_out_and_watch_bots() {
    let server = Server::start().await;
    let mut host = server.lobby(learner(), &NAMES[..1]).await.remove(0);
    host.ok(json!({"type": "sit", "seated": false})).await;
    for _ in 0..6 {
        host.ok(json!({"type": "add_bot", "level": "greedy"})).await;
    }
    assert_eq!(host.refusal(json!({"type": "add_bot", "level": "greedy"})).await, "table_full");
    assert_eq!(host.refusal(json!({"type": "sit", "seated": true})).await, "table_full");
    host.ok(json!({"type": "start"})).await;
    host.until(|host| !host.result().is_null()).await;
    assert_eq!(host.seat(), None);
    assert!(!host.heard.iter().any(|text| text.contains(r#""is":"hand""#)));
}

#[tokio::test]
async fn a_locked_room_shows_outsiders_no_match_or_chat_and_lets_members_back() {
    let server = Server::start().await;
    let mut clients = server.table(awele(), &NAMES[..2]).await;
    let mut outsider = server.connect(&clients[0].code(), "late").await;
    clients[0].ok(json!({"type": "lock", "locked": true})).await;
    clients[0].ok(json!({"type": "chat", "text": "just us"})).await;
    let play = sow(&clients[0], "A");
    clients[0].ok(play).await;

    assert_eq!(outsider.refusal(json!({"type": "join", "name": "late"})).await, "locked");
    assert!(outsider.state["match"].is_null());
    assert!(!outsider.heard.iter().any(|text| text.contains("just us") || text.contains("update")));
    assert!(server.connect(&clients[0].code(), NAMES[1]).await.seat().is_some());
}

#[tokio::test]
async fn a_removed_player_cannot_return_and_a_bot_finishes_their_match() {
    let server = Server::start().await;
    let mut clients = server.table(awele(), &NAMES[..2]).await;
    clients[0].ok(json!({"type": "remove", "member": 1})).await;
    assert_eq!(clients[1].hear(|message| message["type"] == "bye").await["reason"], "removed");

    let mut again = Client::hello(server.address, &clients[0].code(), &secret(NAMES[1])).await;
    assert_eq!(again.next().await["code"], "removed");
    let play = sow(&clients[0], "A");
    clients[0].ok(play).await;
    clients[0].until(|host| host.turn() == 2).await;
}

#[tokio::test]
async fn leaving_resigns_revokes_the_seat_and_passes_on_the_host_role() {
    let server = Server::start().await;
    let mut clients = server.table(learner(), &NAMES[..2]).await;
    clients[0].ok(json!({"type": "leave"})).await;
    clients[1].catch_up().await;
    assert_eq!(clients[1].result()["winners"], json!([1]));
    assert_eq!(clients[1].state["room"]["host"], 1);
    let again = server.connect(&clients[1].code(), NAMES[0]).await;
    assert_eq!(again.state["you"], json!({"member": null, "seat": null}));
}

#[tokio::test]
async fn an_empty_room_is_unloaded_and_its_link_reopens_it() {
    let server = Server::with(|config| config.linger_ms = 0).await;
    let mut clients = server.table(awele(), &NAMES[..2]).await;
    let play = sow(&clients[0], "C");
    clients[0].ok(play).await;
    let (code, view) = (clients[0].code(), clients[0].view().clone());
    drop(clients);
    eventually("the room is unloaded", async || server.app.metrics.rooms.get() == 0).await;

    let host = server.connect(&code, NAMES[0]).await;
    assert_eq!((host.view(), &host.state["room"]["host"]), (&view, &host.member()));
}

#[tokio::test]
async fn watchers_get_the_match_back_when_the_last_person_leaves_a_locked_room() {
    let server = Server::start().await;
    let room = json!({"settings": awele(), "bots": ["beginner"], "start": true});
    let mut host = server.host(NAMES[0], room).await;
    host.ok(json!({"type": "lock", "locked": true})).await;
    let mut watcher = server.connect(&host.code(), "a watcher").await;
    assert!(watcher.state["match"].is_null());

    host.ok(json!({"type": "leave"})).await;
    assert_eq!(watcher.next().await["type"], "snapshot");
    assert_eq!(watcher.result()["end"], "resigned");
}
