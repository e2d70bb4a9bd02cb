//! The server's HTTP API.

use std::time::Duration;

use ed25519_dalek::VerifyingKey;
use games::Level;
use protocol::api::{PublicKey, RoomLink, RoomRequest};
use protocol::{Code, MatchId, Problem, RoomCode, Secret, Settings};
use reqwest::RequestBuilder;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::time::{Instant, sleep};
use url::Url;

use super::{LoadError, STEP_TIMEOUT};

const ANSWER_TIMEOUT: Duration = Duration::from_secs(10);
pub const RETRY_DELAY: Duration = Duration::from_millis(250);

/// `HOST:PORT` of a URL.
pub fn authority(text: &str) -> Result<String, &'static str> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "ws"));
    url.and_then(|url| Some(format!("{}:{}", url.host_str()?, url.port_or_known_default()?)))
        .ok_or("expected a server's own address, without TLS, such as http://127.0.0.1:8080")
}

/// Whether a refusal is worth another try.
pub fn is_passing(code: Code) -> bool {
    matches!(code, Code::RateLimited | Code::ServerFull | Code::Unavailable)
}

pub struct Site {
    hosts: Vec<String>,
    http: reqwest::Client,
    /// The key that signs its records.
    pub key: Option<VerifyingKey>,
}

/// Only what is needed, so that an older server can be measured too.
#[derive(Deserialize)]
struct ServerInfo {
    key: PublicKey,
}

fn unreachable(fault: reqwest::Error) -> LoadError {
    let causes = std::iter::successors(Some(&fault as &dyn std::error::Error), |it| it.source());
    LoadError::Unreachable(causes.last().map(ToString::to_string).unwrap_or_default())
}

async fn read<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, LoadError> {
    let response = request.send().await.map_err(unreachable)?;
    let status = response.status();
    let body = response.bytes().await.map_err(unreachable)?;
    if status.is_success() {
        return Ok(serde_json::from_slice(&body)?);
    }
    let problem = serde_json::from_slice::<Problem>(&body);
    Err(problem.map_or_else(|_| LoadError::Unreachable(status.to_string()), LoadError::Refused))
}

impl Site {
    /// Fails at once unless one of the hosts answers.
    pub async fn reach(hosts: &[String]) -> Result<Site, LoadError> {
        let http = reqwest::Client::builder().no_proxy().timeout(ANSWER_TIMEOUT);
        let http = http.redirect(reqwest::redirect::Policy::none()).build().map_err(unreachable)?;
        let mut info = Err(LoadError::Unreachable("no address was given".into()));
        for host in hosts {
            info = read::<ServerInfo>(http.get(format!("http://{host}/api/v1/server"))).await;
            if info.is_ok() {
                break;
            }
        }
        let key = record::parse_key(&info?.key.public_key).ok();
        Ok(Site { hosts: hosts.to_vec(), http, key })
    }

    /// Any number names one of the hosts.
    fn host(&self, number: usize) -> &str {
        &self.hosts[number % self.hosts.len()]
    }

    pub fn hosts_from(&self, first: usize) -> Vec<String> {
        (first..first + self.hosts.len()).map(|number| self.host(number).to_owned()).collect()
    }

    pub async fn create_room(
        &self,
        first_host: usize,
        settings: &Settings,
        bot: Option<Level>,
        secret: &Secret,
    ) -> Result<RoomCode, LoadError> {
        let (settings, name) = (settings.clone(), Some("Player 1".into()));
        let room = RoomRequest {
            settings,
            name,
            spectate: false,
            bots: Vec::from_iter(bot),
            start: false,
            start_with: None,
        };
        let post = |host: &str| {
            let request = self.http.post(format!("http://{host}/api/v1/rooms"));
            request.bearer_auth(secret.expose()).json(&room)
        };
        self.insist::<RoomLink>(first_host, post).await.map(|link| link.code)
    }

    pub async fn record(&self, first_host: usize, id: &MatchId) -> Result<Value, LoadError> {
        let get = |host: &str| self.http.get(format!("http://{host}/api/v1/matches/{id}/record"));
        self.insist(first_host, get).await
    }

    /// Tries one host after another for as long as the fault may pass.
    async fn insist<T: DeserializeOwned>(
        &self,
        mut host: usize,
        request: impl Fn(&str) -> RequestBuilder,
    ) -> Result<T, LoadError> {
        let deadline = Instant::now() + STEP_TIMEOUT;
        loop {
            let answer = read(request(self.host(host))).await;
            let may_pass = match &answer {
                Err(LoadError::Refused(problem)) => is_passing(problem.code),
                answer => matches!(answer, Err(LoadError::Unreachable(_))),
            };
            if !may_pass || Instant::now() > deadline {
                return answer;
            }
            host += 1;
            sleep(RETRY_DELAY).await;
        }
    }
}
