//! A player outlives a device: recovering, merging, signing out, the cookie, and erasure.

mod cookie;
pub mod data;
mod devices;
mod merging;
pub mod passkeys;
mod recovery;
mod tournaments;

use reqwest::Method;
use serde_json::{Value, json};

use crate::rooms::awele;
use crate::support::{Client, Site, secret, settle};
use crate::tournaments::event::{list, resign};

/// One device, as it reaches `/api/v1/me`. Its secret follows from its name.
#[derive(Clone, Copy)]
pub struct Device<'a>(pub &'a Site, pub &'a str);

impl Device<'_> {
    pub async fn call(self, method: Method, rest: &str, body: Option<Value>) -> (u16, Value) {
        self.0.call(method, &format!("/api/v1/me{rest}"), Some(&secret(self.1)), body).await
    }

    pub async fn get(self, rest: &str) -> Value {
        let (status, body) = self.call(Method::GET, rest, None).await;
        assert_eq!(status, 200, "{body}");
        body
    }

    pub async fn post(self, rest: &str, body: Option<Value>) -> Value {
        let (status, body) = self.call(Method::POST, rest, body).await;
        assert_eq!(status, 200, "{body}");
        body
    }

    pub async fn delete(self, rest: &str) {
        let (status, body) = self.call(Method::DELETE, rest, None).await;
        assert_eq!(status, 204, "{body}");
    }

    pub async fn new_code(self) -> String {
        self.post("/recovery", None).await["code"].as_str().unwrap().to_owned()
    }

    pub async fn try_recover(self, code: &str) -> (u16, Value) {
        self.call(Method::POST, "/recover", Some(json!({ "code": code }))).await
    }

    pub async fn recover(self, code: &str) -> Value {
        self.post("/recover", Some(json!({ "code": code }))).await
    }

    /// Becomes a device of the player whom `other` plays as.
    pub async fn become_player_of(self, other: &str) -> Value {
        self.recover(&Device(self.0, other).new_code().await).await
    }

    /// Its own id in its player's list.
    pub async fn id(self) -> String {
        self.get("").await["devices"][0]["id"].as_str().unwrap().to_owned()
    }

    /// The ids of its finished matches, sorted.
    pub async fn history(self) -> Vec<String> {
        let page = self.get("/matches").await;
        sorted(list(&page["matches"]).iter().map(|it| it["id"].as_str().unwrap().to_owned()))
    }
}

fn sorted(ids: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut ids = Vec::from_iter(ids);
    ids.sort();
    ids
}

/// A finished match of Awèlé, by its id.
async fn played(site: &Site, names: [&str; 2]) -> String {
    let mut clients = site.table(awele(), &names).await;
    resign(&mut clients[1]).await;
    settle(&mut clients).await;
    clients[0].match_id()
}

/// Reads on until the socket has closed. Gives the code of the last error, and the farewell.
pub async fn last_words(mut client: Client) -> [Value; 2] {
    let mut words = [Value::Null, Value::Null];
    while let Some(message) = client.try_next().await {
        match message["type"].as_str() {
            Some("error") => words[0] = message["code"].clone(),
            Some("bye") => words[1] = message["reason"].clone(),
            _ => {}
        }
    }
    words
}
