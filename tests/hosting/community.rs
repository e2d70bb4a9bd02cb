//! What came after version 1: lasting players, slow matches, clubs, ratings and moderation.

use reqwest::Method;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::awele;
use super::club::assert_keeps;
use crate::clubs::Club;
use crate::moderation::{listed, order, report};
use crate::notifications::Browser;
use crate::players::Device;
use crate::players::data::key_of;
use crate::players::passkeys::HONEST;
use crate::ratings::pool_win;
use crate::slow::{DAY_S, slow};
use crate::support::{Server, Site, eventually, play_out, secret, settle};
use crate::tournaments::event::{Event, refusal, resign, swiss};

const PAIR: [&str; 2] = ["Adé", "Bísí"];
/// These change as a sample grows older.
const DATED: [&str; 5] = ["active_ms", "deviation", "due_ms", "seen_ms", "this_month"];

#[derive(Serialize, Deserialize)]
pub struct Community {
    /// What each of these routes gave Adé.
    shown: Vec<(String, Value)>,
    recovery_code: String,
    slow_room: String,
    large_event: (String, String),
}

impl Community {
    pub async fn found(server: &Server) -> Community {
        let (ade, database) = (Device(server, PAIR[0]), &server.database);
        let rated = pool_win(server, PAIR).await;
        let profile = ade.post("/ratings", Some(json!({"public": true}))).await["id"].take();
        let block =
            Some(json!({"opponent": format!("{rated}-{}", other_seat(server, &rated).await)}));
        assert_eq!(ade.call(Method::POST, "/blocks", block).await.0, 204);
        ade.post("/push", Some(Browser::new("Adé").subscription("127.0.0.1:0"))).await;
        assert_eq!(HONEST.add_to(ade).await.0, 204);
        server.host("her tablet", json!({"settings": awele()})).await;
        let recovery_code = ade.new_code().await;
        Device(server, "her tablet").recover(&recovery_code).await;

        let club = Club::found(server, &["Adé", "Bísí", "Chidi"]).await;
        club.play("elewenjewe", &["Bísí", "Adé", "Chidi"]).await;
        club.order("Adé", json!({"do": "season", "name": "First"})).await;
        let cup = club.hold_with("Adé", json!({"kind": "knockout"}), awele(), &PAIR).await;
        club.order("Adé", json!({"do": "count_event", "tournament": cup.id, "season": 1})).await;
        cup.start(1).await;
        resign(&mut cup.seat(&PAIR).await[1]).await;
        cup.reach("finished").await;

        let mut setup = swiss(3);
        setup["grace_s"] = json!(3600);
        let large = Event::create(server, setup, &["Adé", "Rude"]).await;
        large.enter(101).await;
        report(server, "Adé", "entrant", &format!("{}/2", large.id)).await;
        large.order(json!({"do": "remove", "entrant": 3})).await;
        Device(server, "Chidi").delete("/name").await;
        order(database, &["ban", &key_of("Rude"), "--reason", "spam"]).await;
        report(server, "Adé", "tournament", &large.id).await;

        let mut clients = server.table(slow(awele(), 3 * DAY_S), &PAIR).await;
        let sow = clients[0].play(json!({"do": "sow", "cup": "F"}));
        clients[0].ok(sow).await;
        settle(&mut clients).await;

        let counting = "SELECT count(*) FROM deadlines WHERE kind IN
            ('match_rating', 'club_result', 'player_merge', 'fair_play_counts')";
        eventually("all is counted", async || database.numbers(counting).await == [0]).await;
        let own = ["", "/tables", "/matches", "/results", "/ratings", "/blocks", "/push", "/clubs"];
        let of_club = ["/members", "/results", "/tournaments", "/seasons/1"];
        let standings = "/standings?game=elewenjewe&period=all";
        let mut paths: Vec<_> = own.iter().map(|rest| format!("/api/v1/me{rest}")).collect();
        let of_club = of_club.iter().chain([&standings]);
        paths.extend(of_club.map(|rest| format!("/api/v1/clubs/{}{rest}", club.id)));
        paths.push(format!("/api/v1/profiles/{}", profile.as_str().unwrap()));
        paths.extend([cup.path("/standings"), large.path("/standings")]);
        let mut shown = Vec::new();
        for path in paths {
            shown.push((path.clone(), undated(ask(server, &path).await)));
        }
        let (slow_room, large_event) = (clients[0].code(), (large.id, large.organiser));
        Community { shown, recovery_code, slow_room, large_event }
    }

    /// Finds everything as it was, and goes on with it.
    pub async fn carry_on(&self, server: &Server) {
        for (path, before) in &self.shown {
            assert_keeps(&ask(server, path).await, before);
        }
        let room = Some(json!({"settings": awele()}));
        let barred = server.call(Method::POST, "/api/v1/rooms", Some(&secret("Rude")), room).await;
        assert_eq!(refusal(barred), "403 banned");
        assert!(!listed(&server.database, &["reports"]).await.is_empty());

        assert_eq!(HONEST.recover(Device(server, "a new laptop")).await.1["name"], "Adé");
        Device(server, "a new phone").recover(&self.recovery_code).await;
        let mut clients = Vec::new();
        for device in ["a new phone", PAIR[1]] {
            clients.push(server.connect(&self.slow_room, device).await);
        }
        assert_eq!((clients[0].turn(), clients[0].seat().is_some()), (1, true));
        play_out(&mut clients, 3).await;

        let (id, organiser) = self.large_event.clone();
        Event { site: Site::clone(server), id, organiser }.start(1).await;
    }
}

async fn ask(site: &Site, path: &str) -> Value {
    let (status, body) = site.call(Method::GET, path, Some(&secret(PAIR[0])), None).await;
    assert_eq!(status, 200, "{path}: {body}");
    body
}

async fn other_seat(site: &Site, match_id: &str) -> usize {
    usize::from(site.record(match_id).await["players"][0] == PAIR[0])
}

fn undated(mut value: Value) -> Value {
    match &mut value {
        Value::Object(fields) => {
            fields.retain(|name, _| !DATED.contains(&name.as_str()));
            fields.values_mut().for_each(|field| *field = undated(field.take()));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| *item = undated(item.take())),
        _ => {}
    }
    value
}
