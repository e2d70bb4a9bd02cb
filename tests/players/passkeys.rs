use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ed25519_dalek::{Signer, SigningKey};
use sha2::{Digest, Sha256};

use super::*;
use crate::support::{Database, Server, on_each_engine};
use crate::tournaments::event::refusal;

pub const SITE: &str = "https://play.example.org";
const ED25519_KEY_PREFIX: &str = "302a300506032b6570032100";

fn encode(bytes: impl AsRef<[u8]>) -> String {
    URL_SAFE_NO_PAD.encode(bytes)
}

async fn post(device: Device<'_>, rest: &str, body: Value) -> (u16, Value) {
    let request = device.0.request(Method::POST, &format!("/api/v1/me{rest}"));
    let request = request.bearer_auth(secret(device.1)).header("origin", SITE);
    let response = request.json(&body).send().await.unwrap();
    (response.status().as_u16(), response.json().await.unwrap_or_default())
}

/// A browser and its authenticator. The browser tests use Chromium's own.
#[derive(Clone, Copy)]
pub struct Authenticator {
    seed: u8,
    ceremony: &'static str,
    origin: &'static str,
    host: &'static str,
    flags: u8,
    count: u32,
}

pub const HONEST: Authenticator = Authenticator {
    seed: 1,
    ceremony: "webauthn.get",
    origin: SITE,
    host: "play.example.org",
    flags: 5,
    count: 0,
};

impl Authenticator {
    /// It holds the fields of a new passkey and those of a proof.
    async fn answer(self, asker: Device<'_>) -> Value {
        let (_, asked) = post(asker, "/passkey-challenge", Value::Null).await;
        assert_eq!(asked["rp_id"], "play.example.org", "{asked}");
        let client =
            json!({"type": self.ceremony, "challenge": asked["challenge"], "origin": self.origin});
        let data =
            [&Sha256::digest(self.host)[..], &[self.flags], &self.count.to_be_bytes()].concat();
        let key = SigningKey::from_bytes(&[self.seed; 32]);
        let signed = [&data[..], &Sha256::digest(client.to_string())[..]].concat();
        let public =
            [hex::decode(ED25519_KEY_PREFIX).unwrap(), key.verifying_key().to_bytes().into()];
        json!({"id": encode("passkey"), "client_data": encode(client.to_string()),
            "authenticator_data": encode(data), "public_key": encode(public.concat()),
            "signature": encode(key.sign(&signed).to_bytes())})
    }

    pub async fn add_to(self, device: Device<'_>) -> (u16, Value) {
        let answer = Authenticator { ceremony: "webauthn.create", ..self }.answer(device).await;
        post(device, "/passkeys", answer).await
    }

    pub async fn recover(self, device: Device<'_>) -> (u16, Value) {
        post(device, "/recover/passkey", self.answer(device).await).await
    }
}

async fn public_server(database: Database) -> Server {
    Server::on(database, |config| config.public_url = Some(SITE.into())).await
}

on_each_engine!(a_passkey_brings_its_player_until_it_is_removed);
async fn a_passkey_brings_its_player_until_it_is_removed(database: Database) {
    let server = public_server(database).await;
    let past = [played(&server, ["Ada", "Bisi"]).await, played(&server, ["Guest", "Bisi"]).await];
    let [ada, guest, bisi] = ["Ada", "Guest", "Bisi"].map(|name| Device(&server, name));
    for _twice in 0..2 {
        assert_eq!(HONEST.add_to(ada).await.0, 204);
    }
    assert_eq!(refusal(HONEST.add_to(bisi).await), "403 bad_passkey");

    let recovered = HONEST.recover(guest).await;
    assert_eq!(recovered, (200, json!({"name": "Ada", "removals": 0, "merged": true})));
    assert_eq!(guest.history().await, sorted(past));
    assert_eq!(list(&guest.get("").await["passkeys"]).len(), 1);

    let path = format!("/passkeys/{}", encode("passkey"));
    assert_eq!(refusal(bisi.call(Method::DELETE, &path, None).await), "404 not_found");
    guest.delete(&path).await;
    assert_eq!(refusal(HONEST.recover(bisi).await), "403 bad_passkey");
}

on_each_engine!(an_answer_that_is_wrong_in_any_part_is_refused_with_its_cause);
async fn an_answer_that_is_wrong_in_any_part_is_refused_with_its_cause(database: Database) {
    let server = public_server(database).await;
    let [ada, phone] = ["Ada", "new phone"].map(|name| Device(&server, name));
    assert_eq!(Authenticator { count: 3, ..HONEST }.add_to(ada).await.0, 204);
    let next = Authenticator { count: 4, ..HONEST };
    let with = async |field: &str, value: &str| {
        let mut answer = next.answer(phone).await;
        answer[field] = value.into();
        answer
    };
    for (answer, cause) in [
        (Authenticator { seed: 2, ..next }.answer(phone).await, "signature is wrong"),
        (
            Authenticator { ceremony: "webauthn.create", ..next }.answer(phone).await,
            "something else",
        ),
        (
            Authenticator { origin: "https://example.org", ..next }.answer(phone).await,
            "another page",
        ),
        (Authenticator { host: "example.org", ..next }.answer(phone).await, "another site"),
        (Authenticator { flags: 4, ..next }.answer(phone).await, "Nobody confirmed"),
        (Authenticator { count: 3, ..next }.answer(phone).await, "a copy"),
        (next.answer(ada).await, "not given to this device"),
        (with("authenticator_data", "AAAA").await, "too short"),
        (with("id", "\0").await, "`id` is not base64url"),
    ] {
        let (status, problem) = post(phone, "/recover/passkey", answer).await;
        assert!(status == 403 && problem["message"].as_str().unwrap().contains(cause), "{problem}");
    }
    assert_eq!(list(&ada.get("").await["devices"]).len(), 1);
    assert_eq!(next.recover(phone).await.0, 200);
}
