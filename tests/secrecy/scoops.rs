//! In `challenge` mode it is for the opponents to notice an illegal scoop.

use serde_json::{Value, json};

use super::stage::{Stage, TWINS, Venue};
use super::{Transcripts, assert_alike, routes};

/// Seat 0 scoops, and seat 1's play waits. Returns what was sent until then, with the two things
/// that vary blanked, and the offence that an accusation then finds.
async fn scoop(yoruba: bool, card: &str, cards: &[&str]) -> (Transcripts, Value) {
    let settings = json!({"game": "elewenjewe", "preset": "amateur", "rules": {"yoruba": yoruba}});
    let mut stage = Stage::set(Venue::Friends, settings, &TWINS[..1]).await;
    stage.cut().await;
    for (seat, card) in ["3S", "AC", "2D"].into_iter().enumerate() {
        stage.trail(seat, card).await;
    }
    stage.play(0, json!({"do": "scoop", "card": card, "cards": cards})).await;
    routes::call_all(&mut stage, 2).await;
    stage.reconnect(2).await;
    let mut stage = stage.restart().await;
    assert_eq!(stage.try_play(1, json!({"do": "trail", "card": "KH"})).await["type"], "held");

    let mut sent = stage.transcripts();
    sent.remove(&stage.names[0]);
    for text in sent.values_mut().flatten() {
        *text = text.replace(&format!(r#""seat":0,"card":"{card}""#), "");
        *text = text.replace(r#""yoruba":true"#, r#""yoruba":false"#);
    }
    stage.play(2, json!({"do": "accuse"})).await;
    (sent, stage.clients[2].view()["offences"][0]["offence"].clone())
}

#[tokio::test]
async fn nothing_marks_an_itakuta_or_a_dodo_until_it_is_accused() {
    let cards = ["AC", "2D", "3S"];
    let (legal, verdict) = scoop(false, "3C", &cards).await;
    assert_eq!(verdict, "false_accusation");
    for (yoruba, card, offence) in [(false, "8H", "itakuta"), (true, "3C", "dodo")] {
        let (illegal, verdict) = scoop(yoruba, card, &cards).await;
        assert_eq!(verdict, offence);
        assert_alike(&[legal.clone(), illegal], legal.keys());
    }
}
