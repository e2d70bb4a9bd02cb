//! What an operator does: proxies, backups, upgrades, logs and the manual.

mod backups;
#[cfg(unix)]
mod caddy;
mod closing;
mod club;
mod community;
mod manual;
#[cfg(unix)]
mod nginx;
mod outside_bot;
#[cfg(unix)]
mod pgbouncer;
#[cfg(unix)]
mod postgres_tls;
mod upgrades;
mod upkeep;
mod watching;

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::support::{Database, command};

const PAIR: [&str; 2] = ["Ọ̀la", "N'Guessan"];

fn awele() -> Value {
    json!({"game": "awele"})
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn text_of(path: &str) -> String {
    std::fs::read_to_string(in_repository(path)).unwrap()
}

/// All that the program prints, as an error if it fails.
pub async fn operate(database: &Database, arguments: &[&str]) -> Result<String, String> {
    let output = command().env("DATABASE_URL", &database.url).args(arguments).output().await;
    let output = output.unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    if output.status.success() { Ok(said) } else { Err(said) }
}

/// The command must fail with one line that gives this reason.
pub async fn assert_refused(database: &Database, arguments: &[&str], reason: &str) {
    let said = operate(database, arguments).await.unwrap_err();
    assert!(said.lines().count() == 1 && said.contains(reason), "{arguments:?}: {said}");
}

/// A backup's lines without the first and last, which depend on when it was made.
async fn contents(database: &Database) -> Vec<String> {
    let backup = operate(database, &["backup", "-"]).await.unwrap();
    let lines = backup.lines().filter(|line| line.starts_with(['[', '{']));
    let mut lines: Vec<_> = lines.skip(1).map(str::to_owned).collect();
    lines.pop();
    lines.sort();
    lines
}

fn sqlite_file(database: &Database) -> &Path {
    Path::new(database.url.strip_prefix("sqlite://").unwrap())
}

/// A port that is bound and does not listen, as when a server is down.
#[cfg(unix)]
fn refusing_port() -> (tokio::net::TcpSocket, std::net::SocketAddr) {
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let address = socket.local_addr().unwrap();
    (socket, address)
}
