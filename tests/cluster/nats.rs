use std::path::Path;
use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use crate::support::left_out;

const PASSWORD: [&str; 4] = ["--user", "node", "--pass", "open sesame"];

/// A `nats-server` of the test's own, with a password.
pub struct Nats {
    child: Child,
    port: String,
}

impl Nats {
    /// `None` where it is not installed, which `scripts/test` sees to.
    pub async fn start() -> Option<Nats> {
        Nats::on("-1", &PASSWORD).await
    }

    /// With the configuration that the docs give, and a new certificate in `folder`.
    pub async fn as_documented(folder: &Path) -> Option<Nats> {
        let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=nats \
            -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE \
            -keyout key.pem -out cert.pem";
        let made =
            Command::new("openssl").args(request.split(' ')).current_dir(folder).output().await;
        if !made.is_ok_and(|made| made.status.success()) {
            left_out("NATS over TLS, which needs openssl");
            return None;
        }
        let docs = include_str!("../../docs/cluster.md");
        let config = docs.split("```").find(|block| block.contains("# nats-server.conf")).unwrap();
        let config = config.replace("/etc/nats", folder.to_str().unwrap());
        let path = folder.join("nats-server.conf");
        std::fs::write(&path, config.replace("PASSWORD", PASSWORD[3])).unwrap();
        Nats::on("-1", &["--config", path.to_str().unwrap()]).await
    }

    async fn on(port: &str, flags: &[&str]) -> Option<Nats> {
        let mut child = Command::new("nats-server")
            .args(["--addr", "127.0.0.1", "--port", port])
            .args(flags)
            .stderr(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .map_err(|_| left_out("the cluster's tests, which need nats-server"))
            .ok()?;
        let mut log = BufReader::new(child.stderr.take().unwrap()).lines();
        let port = loop {
            let line = log.next_line().await.unwrap().expect("nats-server did not start");
            if let Some((_, port)) = line.split_once("client connections on 127.0.0.1:") {
                break port.to_owned();
            }
        };
        // It dies if its log is closed.
        tokio::spawn(async move { while let Ok(Some(_)) = log.next_line().await {} });
        Some(Nats { child, port })
    }

    pub fn url(&self) -> String {
        format!("nats://node:open%20sesame@127.0.0.1:{}", self.port)
    }

    pub async fn stop(&mut self) {
        self.child.kill().await.unwrap();
    }

    pub async fn start_again(&mut self) {
        *self = Nats::on(&self.port, &PASSWORD).await.unwrap();
    }
}
