//! A socket that comes back by itself, with a browser's delays.

use std::net::SocketAddrV4;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::io::{AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio::time::{Instant, sleep, timeout};
use tokio_tungstenite::tungstenite::handshake::client::generate_key;

use super::frames::{self, Head, PING, PONG, TEXT};
use super::site::Site;

pub const SILENCE_TIMEOUT: Duration = Duration::from_secs(9);
/// Far beyond any message of the server's, or any answer to an upgrade.
const MAX_UNREAD_BYTES: usize = 1 << 20;
const TABLES_AN_ADDRESS: usize = 2000;
const READ_BYTES: usize = 1024;

enum State {
    /// It gives the bytes that came with the answer to the upgrade, too.
    Opening(BoxFuture<'static, Option<(TcpStream, Vec<u8>)>>),
    Open(TcpStream),
}

pub enum Event<'a> {
    Text(&'a str),
    /// What was not yet written is dropped, and the next host is being tried.
    Lost,
}

/// What a socket has received. It is kept apart, so that a message can be answered in place.
#[derive(Default)]
pub struct Received {
    bytes: Vec<u8>,
    read: usize,
}

/// On the wire, frame headers included.
#[derive(Clone, Copy, Default)]
pub struct Traffic {
    pub up_bytes: u64,
    pub down_bytes: u64,
}

pub struct Socket {
    state: State,
    hello: String,
    host: usize,
    failures: i32,
    unsent: Vec<u8>,
    heard: Instant,
    pub traffic: Traffic,
}

/// Linux searches long for a free port once one address has used 14,000 towards a server. So on
/// loopback, where any address will do, the tables are spread over several. They are this process's
/// own, because an earlier run's ports stay taken for a minute.
async fn connect(host: &str, table: usize) -> std::io::Result<TcpStream> {
    let source = u8::try_from(table / TABLES_AN_ADDRESS + 1).unwrap_or(1);
    match host.parse::<SocketAddrV4>() {
        Ok(to) if cfg!(target_os = "linux") && to.ip().is_loopback() && source > 1 => {
            let socket = TcpSocket::new_v4()?;
            let [.., high, low] = std::process::id().to_be_bytes();
            socket.bind(([127, high, low, source], 0).into())?;
            socket.connect(to.into()).await
        }
        _ => TcpStream::connect(host).await,
    }
}

/// Passes over the hosts that refuse, as a load balancer does.
async fn first_open(hosts: Vec<String>, table: usize) -> Option<(TcpStream, String)> {
    for host in hosts {
        if let Ok(stream) = connect(&host, table).await {
            return Some((stream, host));
        }
    }
    None
}

async fn upgrade(hosts: Vec<String>, table: usize) -> Option<(TcpStream, Vec<u8>)> {
    let (mut stream, host) = first_open(hosts, table).await?;
    stream.set_nodelay(true).ok()?;
    let request = format!(
        "GET /api/v1/ws HTTP/1.1\r\nHost: {host}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
         Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {}\r\n\r\n",
        generate_key()
    );
    stream.write_all(request.as_bytes()).await.ok()?;
    let mut answer = Vec::with_capacity(READ_BYTES);
    while answer.len() < MAX_UNREAD_BYTES && stream.read_buf(&mut answer).await.ok()? > 0 {
        if let Some(end) = answer.windows(4).position(|it| it == b"\r\n\r\n") {
            let is_upgraded = answer.starts_with(b"HTTP/1.1 101");
            answer.drain(..end + 4);
            return is_upgraded.then_some((stream, answer));
        }
    }
    None
}

fn open(site: &Site, host: usize, delay: Duration) -> State {
    let hosts = site.hosts_from(host);
    State::Opening(Box::pin(async move {
        sleep(delay).await;
        timeout(SILENCE_TIMEOUT, upgrade(hosts, host)).await.ok()?
    }))
}

impl Received {
    /// The opcode of the next whole frame, and where its payload is.
    fn next_frame(&mut self) -> Option<(u8, std::ops::Range<usize>)> {
        let Head { opcode, head_bytes, payload_bytes } = frames::head(&self.bytes[self.read..])?;
        let start = self.read + head_bytes;
        let end = start.checked_add(usize::try_from(payload_bytes).ok()?);
        self.read = end.filter(|&end| end <= self.bytes.len())?;
        Some((opcode, start..self.read))
    }

    /// The number of new bytes, or `None` once there will be no more.
    fn poll_more(&mut self, stream: &mut TcpStream, cx: &mut Context<'_>) -> Poll<Option<usize>> {
        self.bytes.drain(..std::mem::take(&mut self.read));
        self.bytes.reserve(READ_BYTES);
        let count = ready!(pin!(stream.read_buf(&mut self.bytes)).poll(cx)).ok();
        Poll::Ready(count.filter(|&count| count > 0 && self.bytes.len() < MAX_UNREAD_BYTES))
    }
}

impl Socket {
    /// `hello` is the first message on every connection.
    pub fn new(site: &Site, host: usize, hello: String) -> Socket {
        Socket {
            state: open(site, host, Duration::ZERO),
            hello,
            host,
            failures: 0,
            unsent: Vec::new(),
            heard: Instant::now(),
            traffic: Traffic::default(),
        }
    }

    pub fn send(&mut self, text: &str) {
        frames::write(TEXT, text.as_bytes(), &mut self.unsent);
    }

    /// The connection has proved good, so the next delay is short again.
    pub fn forget_failures(&mut self) {
        self.failures = 0;
    }

    /// When an open socket that hears nothing more is to be given up.
    pub fn silent_at(&self) -> Option<Instant> {
        matches!(self.state, State::Open(_)).then(|| self.heard + SILENCE_TIMEOUT)
    }

    pub fn reopen(&mut self, site: &Site) {
        let spread = (u64::from_le_bytes(crate::random_bytes()) % 1000) as f64 / 1000.0;
        let delay_s = (0.25 + 0.5 * spread) * 1.4_f64.powi(self.failures.min(20));
        let delay = Duration::from_secs_f64(delay_s.min(3.0 + 2.0 * spread));
        self.host += 1;
        self.failures += 1;
        self.state = open(site, self.host, delay);
    }

    pub fn poll<'a>(
        &mut self,
        site: &Site,
        received: &'a mut Received,
        cx: &mut Context<'_>,
    ) -> Poll<Event<'a>> {
        let text = ready!(self.poll_text(received, cx));
        Poll::Ready(text.map(Event::Text).unwrap_or_else(|| {
            self.reopen(site);
            Event::Lost
        }))
    }

    fn poll_text<'a>(
        &mut self,
        received: &'a mut Received,
        cx: &mut Context<'_>,
    ) -> Poll<Option<&'a str>> {
        loop {
            let stream = match &mut self.state {
                State::Open(stream) => stream,
                State::Opening(opening) => {
                    let Some((stream, bytes)) = ready!(opening.poll_unpin(cx)) else { break };
                    self.state = State::Open(stream);
                    self.heard = Instant::now();
                    *received = Received { bytes, read: 0 };
                    self.unsent.clear();
                    frames::write(TEXT, self.hello.as_bytes(), &mut self.unsent);
                    continue;
                }
            };
            if !self.unsent.is_empty()
                && let Poll::Ready(written) = Pin::new(&mut *stream).poll_write(cx, &self.unsent)
            {
                let Ok(count @ 1..) = written else { break };
                self.unsent.drain(..count);
                self.traffic.up_bytes += count as u64;
                continue;
            }
            match received.next_frame() {
                Some((TEXT, at)) => return Poll::Ready(str::from_utf8(&received.bytes[at]).ok()),
                Some((PING, at)) => frames::write(PONG, &received.bytes[at], &mut self.unsent),
                Some(_) => break,
                None => {
                    let Some(count) = ready!(received.poll_more(stream, cx)) else { break };
                    self.heard = Instant::now();
                    self.traffic.down_bytes += count as u64;
                }
            }
        }
        Poll::Ready(None)
    }
}
