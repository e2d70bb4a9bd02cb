//! A socket that comes back by itself, with a browser's delays.

use std::collections::VecDeque;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::{FutureExt, SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, timeout};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use super::site::Site;
use crate::entropy::{Entropy, SystemEntropy};

pub const SILENCE: Duration = Duration::from_secs(9);
const MASK_BYTES: u64 = 4;

type Stream = WebSocketStream<TcpStream>;

enum State {
    Opening(BoxFuture<'static, Option<Stream>>),
    Open(Box<Stream>),
}

pub enum Event {
    Text(Utf8Bytes),
    /// What was not yet written is dropped, and the next host is being tried.
    Lost,
}

/// On the wire, frame headers included.
#[derive(Clone, Copy, Default)]
pub struct Traffic {
    pub up_bytes: u64,
    pub down_bytes: u64,
}

pub struct Socket {
    state: State,
    hello: Utf8Bytes,
    host: usize,
    failures: i32,
    outbox: VecDeque<Utf8Bytes>,
    is_flushed: bool,
    heard: Instant,
    pub traffic: Traffic,
}

fn framed_bytes(payload: usize) -> u64 {
    payload as u64 + if payload < 126 { 2 } else { 4 }
}

/// Passes over the hosts that refuse, as a load balancer does.
async fn first_open(hosts: Vec<String>) -> Option<(TcpStream, String)> {
    for host in hosts {
        if let Ok(stream) = TcpStream::connect(&host).await {
            return Some((stream, host));
        }
    }
    None
}

fn open(site: &Site, host: usize, delay: Duration) -> State {
    let hosts = site.hosts_from(host);
    let connect = async move {
        let (stream, host) = first_open(hosts).await?;
        stream.set_nodelay(true).ok()?;
        let config = WebSocketConfig::default().read_buffer_size(1024).write_buffer_size(1024);
        let url = format!("ws://{host}/api/v1/ws");
        client_async_with_config(url, stream, Some(config)).await.ok().map(|(stream, _)| stream)
    };
    State::Opening(Box::pin(async move {
        sleep(delay).await;
        timeout(SILENCE, connect).await.ok()?
    }))
}

impl Socket {
    /// `hello` is the first message on every connection.
    pub fn new(site: &Site, host: usize, hello: Utf8Bytes) -> Socket {
        Socket {
            state: open(site, host, Duration::ZERO),
            hello,
            host,
            failures: 0,
            outbox: VecDeque::new(),
            is_flushed: true,
            heard: Instant::now(),
            traffic: Traffic::default(),
        }
    }

    pub fn send(&mut self, text: Utf8Bytes) {
        self.outbox.push_back(text);
    }

    /// The connection has proved good, so the next delay is short again.
    pub fn forget_failures(&mut self) {
        self.failures = 0;
    }

    /// When an open socket that hears nothing more is to be given up.
    pub fn silent_at(&self) -> Option<Instant> {
        matches!(self.state, State::Open(_)).then(|| self.heard + SILENCE)
    }

    pub fn reopen(&mut self, site: &Site) {
        let spread = (SystemEntropy.number() % 1000) as f64 / 1000.0;
        let delay_s = (0.25 + 0.5 * spread) * 1.4_f64.powi(self.failures.min(20));
        let delay = Duration::from_secs_f64(delay_s.min(3.0 + 2.0 * spread));
        (self.host, self.failures) = (self.host + 1, self.failures + 1);
        self.state = open(site, self.host, delay);
    }

    pub fn poll(&mut self, site: &Site, cx: &mut Context<'_>) -> Poll<Event> {
        let text = ready!(self.poll_text(cx));
        Poll::Ready(text.map(Event::Text).unwrap_or_else(|| {
            self.reopen(site);
            Event::Lost
        }))
    }

    fn poll_text(&mut self, cx: &mut Context<'_>) -> Poll<Option<Utf8Bytes>> {
        loop {
            if let Poll::Ready(Err(_)) = self.poll_write(cx) {
                return Poll::Ready(None);
            }
            let message = match &mut self.state {
                State::Open(stream) => ready!(stream.poll_next_unpin(cx)),
                State::Opening(opening) => {
                    let Some(stream) = ready!(opening.poll_unpin(cx)) else {
                        return Poll::Ready(None);
                    };
                    (self.state, self.heard) = (State::Open(Box::new(stream)), Instant::now());
                    self.outbox = [self.hello.clone()].into();
                    continue;
                }
            };
            let Some(Ok(message)) = message else { return Poll::Ready(None) };
            self.heard = Instant::now();
            self.traffic.down_bytes += framed_bytes(message.len());
            match message {
                Message::Text(text) => return Poll::Ready(Some(text)),
                Message::Close(_) => return Poll::Ready(None),
                _ => {}
            }
        }
    }

    fn poll_write(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), Error>> {
        let State::Open(stream) = &mut self.state else { return Poll::Pending };
        while let Some(text) = self.outbox.front().cloned() {
            ready!(stream.poll_ready_unpin(cx))?;
            self.outbox.pop_front();
            self.traffic.up_bytes += framed_bytes(text.len()) + MASK_BYTES;
            self.is_flushed = false;
            stream.start_send_unpin(Message::Text(text))?;
        }
        if !self.is_flushed {
            ready!(stream.poll_flush_unpin(cx))?;
            self.is_flushed = true;
        }
        Poll::Ready(Ok(()))
    }
}
