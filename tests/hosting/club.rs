//! A little of everything that a server stores, and the check that another server has it all.

use std::collections::BTreeMap;

use futures_util::future::join_all;
use record::{parse_key, verify};
use reqwest::Method;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{PAIR, awele};
use crate::support::{Client, Site, eventually, play_out, secret, settle};
use crate::tournaments::event::{Event, list, resign, swiss};

/// The first round pairs the first two, and the last two.
const ENTRANTS: [&str; 4] = ["Ada", "Chidi", "Bísí", "Dàda"];

/// What the club's players have been told.
#[derive(Serialize, Deserialize)]
pub struct Club {
    pub public_key: String,
    #[serde(skip)]
    pub records: Vec<Value>,
    /// Of each match in progress, every player's snapshot by name.
    pub live: Vec<BTreeMap<String, Value>>,
    tournament: String,
    organiser: String,
    standings: Value,
    audit: Value,
}

impl Club {
    pub fn event(&self, site: &Site) -> Event {
        Event { site: site.clone(), id: self.tournament.clone(), organiser: self.organiser.clone() }
    }

    pub async fn found(site: &Site) -> Club {
        let rules = json!({"rounds": 2, "jokers": true});
        let cards = json!({"game": "elewenjewe", "preset": "amateur", "rules": rules});
        let mut timed = awele();
        timed["clock"] = json!({"kind": "bank", "initial_s": 3600, "increment_s": 5});
        let (mut records, mut live) = (Vec::new(), Vec::new());
        for settings in [cards, timed] {
            let mut clients = site.table(settings, &PAIR).await;
            if clients[0].view()["phase"] == "cut" {
                let cut = clients[0].play(json!({"do": "cut", "text": "\0 \\ \" ' \n 🂡"}));
                clients[0].ok(cut).await;
                settle(&mut clients).await;
            }
            play_out(&mut clients, 1).await;
            records.push(site.record(&clients[0].match_id()).await);

            clients[1].ok(json!({"type": "chat", "text": "Ẹ kú alẹ́ \\ \"'); --"})).await;
            clients[0].ok(json!({"type": "start"})).await;
            settle(&mut clients).await;
            live.push(leave_unfinished(&mut clients, &PAIR).await);
        }

        let mut setup = swiss(2);
        setup["grace_s"] = json!(3600);
        let event = Event::create(site, setup, &["Ada", "Bísí", "Chidi", "Dàda"]).await;
        event.start(1).await;
        let mut clients = event.seat(&ENTRANTS[..2]).await;
        resign(&mut clients[1]).await;
        eventually("the result counts", async || event.points().await[0] == 1.0).await;
        let ruling = json!({"winners": [3]});
        event.order(json!({"do": "amend", "table": 1, "ruling": ruling, "reason": "Appeal"})).await;
        records.push(site.record(&clients[0].match_id()).await);
        live.push(leave_unfinished(&mut event.seat(&ENTRANTS[2..]).await, &ENTRANTS[2..]).await);

        Club {
            public_key: public_key(site).await,
            records,
            live,
            standings: event.get("/standings").await["rows"].take(),
            audit: audit_without_desertions(&event).await,
            tournament: event.id,
            organiser: event.organiser,
        }
    }

    /// Finds everything as it was, and plays all that was unfinished to its end.
    pub async fn carry_on(&self, site: &Site) {
        assert_eq!(public_key(site).await, self.public_key);
        let key = parse_key(&self.public_key).unwrap();
        assert_eq!((self.records.len(), self.live.len()), (3, 3));
        for record in &self.records {
            assert_eq!(site.record(record["id"].as_str().unwrap()).await, *record);
            verify(record, Some(&key)).unwrap();
        }
        let own = secret(PAIR[0]);
        let (_, history) = site.call(Method::GET, "/api/v1/me/matches", Some(&own), None).await;
        assert_eq!(list(&history["matches"]).len(), 2);

        let event = self.event(site);
        assert_keeps(&event.get("/standings").await["rows"], &self.standings);
        assert_keeps(&audit_without_desertions(&event).await, &self.audit);

        for table in &self.live {
            let mut clients = Vec::new();
            for (name, before) in table {
                let client = site.connect(before["code"].as_str().unwrap(), name).await;
                assert_keeps(&position(&client), before);
                clients.push(client);
            }
            play_out(&mut clients, 3).await;
            verify(&site.record(&clients[0].match_id()).await, Some(&key)).unwrap();
        }

        event.reach("between_rounds").await;
        event.start(2).await;
        for mut client in event.seat(&ENTRANTS).await {
            if client.seat().is_some_and(|seat| seat.0 == 0) {
                resign(&mut client).await;
            }
        }
        event.reach("finished").await;
        assert_eq!(event.points().await.iter().sum::<f64>(), 4.0);
    }
}

async fn public_key(site: &Site) -> String {
    site.get("/api/v1/server").await["key"]["public_key"].as_str().unwrap().to_owned()
}

/// Stops where the referee has nothing to do: in cards, in the middle of the second round's deal.
async fn leave_unfinished(clients: &mut [Client], names: &[&str]) -> BTreeMap<String, Value> {
    let last_turn = clients[0].turn() + 6;
    let is_far_enough = |client: &Client| match client.view() {
        view if view["round"].is_null() => client.turn() >= last_turn,
        view => view["round"] == 2 && view["deal"] == 2 && view["held"] == json!([3, 3]),
    };
    join_all(clients.iter_mut().map(|client| client.play_until(2, is_far_enough))).await;
    settle(clients).await;
    assert!(clients[0].result().is_null());
    names.iter().map(|name| name.to_string()).zip(clients.iter().map(position)).collect()
}

fn position(client: &Client) -> Value {
    let state = &client.state;
    json!({
        "code": client.code(), "you": state["you"], "chat": state["chat"],
        "settings": state["room"]["settings"], "played": state["room"]["played"],
        "match": client.match_id(), "turn": client.turn(), "view": client.view(),
    })
}

/// The table that is left unfinished is entered as deserted some seconds later.
async fn audit_without_desertions(event: &Event) -> Value {
    let trail = event.get("/audit").await;
    list(&trail["entries"]).iter().filter(|it| it["event"]["is"] != "deserted").cloned().collect()
}

/// Equal, but for the fields that a later version may add.
pub fn assert_keeps(now: &Value, before: &Value) {
    fn keeps(now: &Value, before: &Value) -> bool {
        match (now, before) {
            (_, Value::Object(before)) => before.iter().all(|(name, it)| keeps(&now[name], it)),
            (Value::Array(now), Value::Array(before)) => {
                now.len() == before.len() && now.iter().zip(before).all(|(a, b)| keeps(a, b))
            }
            _ => now == before,
        }
    }
    assert!(!before.is_null() && keeps(now, before), "{now}\nwas\n{before}");
}
