use protocol::record::verify;
use serde_json::json;

use super::*;
use crate::support::Server;

#[tokio::test]
async fn when_a_turns_time_runs_out_the_referee_trails_the_first_card() {
    let server = Server::start().await;
    let settings = json!({"game": "elewenjewe", "clock": {"kind": "per_turn", "turn_s": 1}});
    let mut clients = server.table(settings, &NAMES[..2]).await;
    let cut = clients[0].play(json!({"do": "cut", "text": ""}));
    clients[0].ok(cut).await;
    let (late, turn) = (trail(&clients[0]), clients[0].turn());
    clients[0].until(|client| client.turn() > turn).await;
    assert_eq!(clients[0].refusal(late.clone()).await, "out_of_time");

    let resign = clients[0].play(json!({"do": "resign"}));
    clients[0].ok(resign).await;
    let entry = &server.record(&clients[0].match_id()).await["log"][2];
    assert_eq!((&entry["do"], &entry["by"]), (&json!("trail"), &json!("referee")));
    assert_eq!(entry["card"], late["action"]["card"]);
}

#[tokio::test]
async fn the_referee_cuts_for_a_seat_that_does_not() {
    let server = Server::with(|config| config.timing.formality_ms = 50).await;
    let mut clients = server.table(learner(), &NAMES[..2]).await;
    clients[1].until(|client| client.view()["phase"] == "play").await;
    assert!(
        clients[1].heard.iter().any(|text| text.contains(r#""is":"cut","seat":null,"text":"""#))
    );
}

#[tokio::test]
async fn an_empty_bank_loses_the_game_and_nobody_but_the_referee_calls_time() {
    let server = Server::start().await;
    let clock = json!({"kind": "bank", "initial_s": 1, "increment_s": 0});
    let mut clients = server.table(json!({"game": "awele", "clock": clock}), &NAMES[..2]).await;
    let call = clients[1].play(json!({"do": "timeout"}));
    assert_eq!(clients[1].refusal(call).await, "forbidden");

    clients[1].until(|client| !client.result().is_null()).await;
    assert_eq!(
        (&clients[1].result()["end"], &clients[1].result()["winners"]),
        (&json!("time"), &json!([1]))
    );
    verify(&server.record(&clients[1].match_id()).await, None).unwrap();
}

#[tokio::test]
async fn the_increment_is_added_and_survives_a_restart() {
    let server = Server::start().await;
    let clock = json!({"kind": "bank", "initial_s": 600, "increment_s": 180});
    let mut clients = server.table(json!({"game": "awele", "clock": clock}), &NAMES[..2]).await;
    let play = sow(&clients[0], "A");
    clients[0].ok(play).await;
    let clock = clients[0].state["match"]["clock"].clone();
    assert!((600_001..=780_000).contains(&clock["left_ms"][0].as_u64().unwrap()));

    let again = server.restart().await.connect(&clients[0].code(), NAMES[0]).await;
    assert_eq!(again.state["match"]["clock"]["running"], 1);
    assert_eq!(again.state["match"]["clock"]["left_ms"][0], clock["left_ms"][0]);
}
