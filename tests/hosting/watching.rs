//! The banner, logs, metrics and the health check.

use std::process::Stdio;

use reqwest::Method;
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};

use super::*;
use crate::support::{Process, Server, eventually, secret};
use crate::tournaments::event::resign;

#[cfg(target_os = "linux")]
#[tokio::test]
async fn from_any_folder_it_says_where_to_play_and_where_the_data_is() {
    let home = TempDir::new().unwrap();
    let mut server = command();
    server.args(["--listen", "localhost:0", "--public-url", "https://play.example.org/"]);
    // As a file of settings may leave them.
    server.envs(["DATABASE_URL", "ELEWENJEWE_NATS_URL", "ELEWENJEWE_MAX_ROOMS"].map(|it| (it, "")));
    server.env("HOME", home.path()).current_dir(home.path()).stdout(Stdio::piped());
    let mut server = server.spawn().unwrap();
    let mut lines = BufReader::new(server.stdout.take().unwrap()).lines();
    let mut next = async || lines.next_line().await.unwrap().unwrap();

    let address = next().await.strip_prefix("Play at http://").unwrap().to_owned();
    let data = home.path().join(".local/share/elewenjewe/elewenjewe.db");
    assert_eq!(next().await, format!("Data is in {}", data.display()));
    assert!(data.exists());
    while next().await != "Friends use https://play.example.org" {}
    assert!(next().await.starts_with("█████"));

    let (unused, health) = (Database::sqlite(), ["health", "--listen", &address]);
    assert_eq!(operate(&unused, &health).await.unwrap(), "ready\n");
}

#[tokio::test]
async fn without_a_public_url_a_link_names_the_host_that_was_asked_if_others_can_use_it() {
    let server = Server::start().await;
    let own = server.address.to_string();
    for (asked, linked) in [("club.test:81", "club.test:81"), ("0.0.0.0:81", &own)] {
        let request = server.request(Method::POST, "/api/v1/rooms").header("host", asked);
        let request = request.bearer_auth(secret("Ada")).json(&json!({"settings": awele()}));
        let link: Value = request.send().await.unwrap().json().await.unwrap();
        assert_eq!(link["url"], format!("http://{linked}/r/{}", link["code"].as_str().unwrap()));
    }
}

#[tokio::test]
async fn the_health_check_fails_where_no_server_answers() {
    // Bound but not listening, so that the port is ours and refuses.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let address = socket.local_addr().unwrap().to_string();
    assert_refused(&Database::sqlite(), &["health", "--listen", &address], "no server").await;
}

/// The log of a short match, with its room's code and its id.
async fn log_of_a_match(flags: &[&str]) -> (String, String, String) {
    let database = Database::sqlite();
    let server = Process::start(&database, flags).await;
    let mut clients = server.table(awele(), &PAIR).await;
    resign(&mut clients[0]).await;
    (server.log(), clients[0].code(), clients[0].match_id())
}

#[tokio::test]
async fn json_logs_name_the_room_and_the_match() {
    let (log, code, id) = log_of_a_match(&["--log-format", "json"]).await;
    let lines = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let told = lines.map(|it| json!([it["level"], it["message"], it["room"], it["match"]]));
    let expected = ["a match started", "a match finished"].map(|it| json!(["INFO", it, code, id]));
    assert_eq!(told.collect::<Vec<_>>(), expected, "{log}");
}

#[tokio::test]
async fn text_logs_name_them_too_and_at_no_level_hold_a_secret_or_a_name() {
    let (log, code, id) = log_of_a_match(&["--log-filter", "trace"]).await;
    let line = log.lines().find(|line| line.contains("a match finished")).unwrap();
    assert!(line.contains(&format!("room={code}")) && line.contains(&format!(" match={id}")));
    for private in [&secret(PAIR[1]), "Guessan", "\x1b"] {
        assert_eq!(log.lines().find(|line| line.contains(private)), None);
    }
}

async fn metric(server: &Server, name: &str) -> f64 {
    let (text, name) = (server.text("/metrics").await, format!("elewenjewe_{name} "));
    let value = text.lines().find_map(|line| line.strip_prefix(&name));
    value.unwrap_or_else(|| panic!("{name}is not in {text}")).parse().unwrap()
}

#[tokio::test]
async fn metrics_count_rooms_connections_latency_refusals_and_bots() {
    let server = Server::start().await;
    let room = json!({"settings": awele(), "bots": ["club"], "start": true});
    let mut player = server.host("Ada", room).await;
    player.until(|player| player.seat().is_some()).await;
    player.play_until(1, |player| player.turn() >= 4).await;
    assert_eq!(player.refusal(json!({"type": "hint"})).await, "no_hints");
    resign(&mut player).await;
    player.catch_up().await;

    let moves = server.record(&player.match_id()).await["log"].as_array().unwrap().len() as f64;
    for (name, value) in [
        ("rooms", 1.0),
        ("connections", 1.0),
        ("matches_total", 1.0),
        ("moves_total", moves),
        ("move_seconds_count", moves),
        ("refusals_total{code=\"no_hints\"}", 1.0),
    ] {
        assert_eq!(metric(&server, name).await, value, "{name}");
    }
    for name in ["move_seconds_sum", "commit_seconds_sum", "bot_seconds_sum"] {
        assert!(metric(&server, name).await > 0.0, "{name}");
    }
    drop(player);
    for name in ["connections", "bots_waiting"] {
        eventually(name, async || metric(&server, name).await == 0.0).await;
    }

    let (manual, text) = (text_of("docs/hosting.md"), server.text("/metrics").await);
    for declared in text.lines().filter_map(|line| line.strip_prefix("# TYPE elewenjewe_")) {
        let (name, kind) = declared.split_once(' ').unwrap();
        let name = format!("`{name}{}`", if kind == "counter" { "_total" } else { "" });
        assert!(manual.contains(&name), "docs/hosting.md lacks the metric {name}");
    }
}
