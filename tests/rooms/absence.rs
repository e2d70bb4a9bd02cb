use serde_json::json;

use super::*;
use crate::support::Server;

/// Drops the connection of the client at `seat`, and waits until the first client knows.
async fn lose(clients: &mut Vec<Client>, seat: usize) {
    let member = clients.remove(seat).member();
    clients[0].until(|client| client.listed(&member)["away"] == true).await;
}

#[tokio::test]
async fn a_host_who_loses_the_connection_keeps_the_seat_and_the_role() {
    let server = Server::start().await;
    let mut clients = server.lobby(learner(), &NAMES[..2]).await;
    lose(&mut clients, 0).await;
    assert_eq!(clients[0].refusal(json!({"type": "start"})).await, "not_host");
    server.connect(&clients[0].code(), NAMES[0]).await.ok(json!({"type": "start"})).await;
}

#[tokio::test]
async fn an_overdue_host_does_not_freeze_the_lobby() {
    let server = Server::with(|config| config.grace_s = 0).await;
    let mut clients = server.lobby(learner(), &NAMES[..2]).await;
    lose(&mut clients, 0).await;
    clients[0].ok(json!({"type": "start"})).await;
}

#[tokio::test]
async fn two_tabs_show_one_seat_and_make_one_move() {
    let server = Server::start().await;
    let mut clients = server.table(awele(), &NAMES[..2]).await;
    let mut tab = server.connect(&clients[0].code(), NAMES[0]).await;
    assert_eq!(tab.state["you"], clients[0].state["you"]);

    let (one, other) = (sow(&clients[0], "A"), sow(&tab, "B"));
    clients[0].ok(one).await;
    assert_eq!(tab.refusal(other).await, "stale");
    assert_eq!(tab.view(), clients[0].view());

    tab.socket.close(None).await.unwrap();
    while tab.try_next().await.is_some() {}
    clients[1].catch_up().await;
    assert!(clients[1].listed(&json!(0))["away"].is_null());
}

#[tokio::test]
async fn a_bot_stands_in_only_after_the_grace_period_and_until_the_owner_returns() {
    let stand_in = json!({"type": "stand_in", "member": 0});
    let server = Server::start().await;
    let mut clients = server.table(awele(), &NAMES[..2]).await;
    lose(&mut clients, 0).await;
    assert_eq!(clients[0].refusal(stand_in.clone()).await, "not_away");

    let server = Server::with(|config| config.grace_s = 0).await;
    let mut clients = server.table(awele(), &NAMES[..2]).await;
    lose(&mut clients, 0).await;
    clients[0].ok(stand_in).await;
    clients[0].until(|client| client.turn() == 1).await;

    let mut owner = server.connect(&clients[0].code(), NAMES[0]).await;
    assert!(owner.listed(&json!(0))["stand_in"].is_null());
    clients[0].play_until(1, |client| client.turn() == 2).await;
    owner.play_until(1, |client| client.turn() == 3).await;

    let record = server.record(&owner.match_id()).await;
    assert_eq!((&record["log"][0]["by"], &record["log"][2]["by"]), (&json!("bot"), &json!(null)));
    let notes: Vec<_> = record["notes"].as_array().unwrap().iter().map(|n| &n["note"]).collect();
    assert_eq!(json!(notes), json!(["away", "stand_in", "back"]));
}

#[tokio::test]
async fn thats_me_moves_the_seat_once_all_the_others_approve() {
    let server = Server::start().await;
    let mut clients = server.table(learner(), &NAMES[..3]).await;
    cut(&mut clients).await;
    let (code, hand) = (clients[0].code(), clients[2].view()["hand"].clone());
    let (claim, approve) = (
        json!({"type": "claim", "member": 2}),
        json!({"type": "vote", "member": 2, "approve": true}),
    );
    let mut new_phone = server.connect(&code, "new phone").await;
    assert_eq!(new_phone.refusal(claim.clone()).await, "not_away");

    lose(&mut clients, 2).await;
    new_phone.ok(claim).await;
    assert_eq!(new_phone.refusal(approve.clone()).await, "not_joined");
    clients[0].ok(approve.clone()).await;
    new_phone.catch_up().await;
    assert_eq!(new_phone.view()["hand"], json!([]));

    clients[1].ok(approve).await;
    new_phone.catch_up().await;
    assert_eq!(new_phone.view()["hand"], hand);

    let server = server.restart().await;
    assert_eq!(server.connect(&code, NAMES[2]).await.view()["hand"], json!([]));
    let mut new_phone = server.connect(&code, "new phone").await;
    assert_eq!(new_phone.view()["hand"], hand);
    new_phone.ok(json!({"type": "leave"})).await;
    server.connect(&code, NAMES[1]).await.ok(json!({"type": "leave"})).await;
    let notes = server.record(&new_phone.match_id()).await["notes"].to_string();
    assert!(notes.contains("reclaimed"), "{notes}");
}

#[tokio::test]
async fn one_refusal_ends_a_claim_and_an_empty_table_grants_none() {
    let server = Server::start().await;
    let mut clients = server.table(awele(), &NAMES[..2]).await;
    let mut claimant = server.connect(&clients[0].code(), "claimant").await;
    let claim = json!({"type": "claim", "member": 1});
    lose(&mut clients, 1).await;
    claimant.ok(claim.clone()).await;
    clients[0].ok(json!({"type": "vote", "member": 1, "approve": false})).await;
    claimant.catch_up().await;
    assert_eq!((&claimant.state["room"]["claims"], claimant.seat()), (&json!([]), None));

    claimant.ok(claim.clone()).await;
    drop(clients);
    claimant.until(|client| client.listed(&json!(0))["away"] == true).await;
    assert_eq!(claimant.refusal(claim).await, "nobody_to_approve");
    assert_eq!(claimant.seat(), None);
}
