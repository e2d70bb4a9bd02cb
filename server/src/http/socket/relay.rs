//! Carries messages between a socket and its room, and notices when the socket is dead.

use std::pin::pin;

use axum::extract::ws::{Message, WebSocket};
use futures_util::SinkExt;
use protocol::socket::{ClientMessage, Command, Farewell, ServerMessage};
use protocol::{Code, CommandId, Problem};
use tokio::time::{Instant, sleep_until, timeout};

use super::pulse::{Due, Pulse, SILENCE_TIMEOUT};
use super::{Ending, Visit, text_of};
use crate::actors::{Frame, FrameKind, Link, SocketEvent};
use crate::http::Api;
use crate::http::limits::SocketLimits;
use crate::players::{SessionEnd, banned, signed_out};

/// A client that goes on this far past its rate limit is closed.
const MAX_EXCESS: u32 = 200;

struct Relay<'a> {
    api: &'a Api,
    /// It is away only while the relay waits for its next event.
    socket: &'a mut Option<Box<WebSocket>>,
    link: Link,
    visit: Visit,
    /// The answer to the `hello`, until the snapshot has gone out ahead of it.
    welcome: Option<Frame>,
    limits: Option<SocketLimits>,
    excess: u32,
    pulse: Pulse,
}

pub async fn run(
    api: &Api,
    socket: &mut Option<Box<WebSocket>>,
    link: Link,
    visit: Visit,
    hello: Option<CommandId>,
) -> Ending {
    let mut relay = Relay {
        api,
        socket,
        link,
        visit,
        welcome: hello.map(|id| Frame::notice(&ServerMessage::Ack { id, hint: None })),
        limits: api.limits.for_socket(),
        excess: 0,
        pulse: Pulse::new(Instant::now()),
    };
    let Err(ending) = relay.carry().await;
    relay.link.close().await;
    ending
}

impl Relay<'_> {
    async fn carry(&mut self) -> Result<std::convert::Infallible, Ending> {
        let first = self.link.frames.next().await.ok_or(Ending::Quiet)?;
        self.forward(Some(first)).await?;
        self.pulse = Pulse::new(Instant::now());
        let mut timer = pin!(sleep_until(self.next_look()));
        loop {
            // The answer to the `hello` has to be put in behind the snapshot.
            let room_may_write = self.welcome.is_none();
            tokio::select! {
                event = self.link.frames.next_event(self.socket, room_may_write) => match event {
                    SocketEvent::Write => self.forward(None).await?,
                    SocketEvent::Read(received) => self.hear(received).await?,
                    SocketEvent::Close => return Err(Ending::Quiet),
                },
                () = &mut timer => {
                    self.keep_alive().await?;
                    timer.as_mut().reset(self.next_look());
                }
                why = &mut self.visit.session => return Err(self.part(why).await),
            }
        }
    }

    /// A device that plays as someone else now is asked to connect again.
    async fn part(&mut self, why: SessionEnd) -> Ending {
        match why {
            SessionEnd::SignedOut => return Ending::Refused(None, signed_out()),
            SessionEnd::Banned => return Ending::Refused(None, banned()),
            SessionEnd::Moved => {}
        }
        let _ = self.reply(&ServerMessage::Bye { reason: Farewell::Reconnect }).await;
        Ending::Quiet
    }

    /// Writes all that the room has sent so far with one system call.
    async fn forward(&mut self, first: Option<Frame>) -> Result<(), Ending> {
        let Relay { socket, link, welcome, .. } = self;
        let socket = socket.as_mut().ok_or(Ending::Quiet)?;
        link.frames.note_write();
        let write = async {
            let mut next = first.or_else(|| link.frames.try_next());
            while let Some(frame) = next {
                let answer = welcome.take_if(|_| frame.kind == FrameKind::Snapshot);
                socket.feed(Message::Text(frame.text)).await?;
                next = answer.or_else(|| link.frames.try_next());
            }
            socket.flush().await
        };
        match timeout(SILENCE_TIMEOUT, write).await {
            Ok(written) => written.map_err(|_| Ending::Quiet),
            Err(_) => {
                self.api.metrics.slow_clients.inc();
                Err(Ending::Quiet)
            }
        }
    }

    async fn reply(&mut self, message: &ServerMessage) -> Result<(), Ending> {
        self.forward(Some(Frame::notice(message))).await
    }

    async fn refuse(&mut self, id: Option<CommandId>, problem: Problem) -> Result<(), Ending> {
        self.api.metrics.refused(problem.code);
        self.reply(&ServerMessage::error(id, problem)).await
    }

    async fn keep_alive(&mut self) -> Result<(), Ending> {
        let due = self.pulse.take_due(self.link.frames.last_write(), Instant::now());
        let socket = self.socket.as_mut().ok_or(Ending::Quiet)?;
        let ping = Message::Ping(Default::default());
        let pinged = match due {
            Due::Nothing => return Ok(()),
            Due::Dead => return Err(Ending::Quiet),
            Due::Ping => timeout(SILENCE_TIMEOUT, socket.send(ping)).await,
            Due::Beat => timeout(SILENCE_TIMEOUT, socket.feed(ping)).await,
        };
        match pinged {
            Ok(Ok(())) if due == Due::Beat => self.reply(&ServerMessage::Beat).await,
            Ok(Ok(())) => Ok(()),
            _ => Err(Ending::Quiet),
        }
    }

    fn next_look(&self) -> Instant {
        self.pulse.next_look(self.link.frames.last_write(), Instant::now())
    }

    async fn hear(&mut self, received: Option<Result<Message, axum::Error>>) -> Result<(), Ending> {
        self.pulse.hear(matches!(received, Some(Ok(Message::Pong(_)))), Instant::now());
        let allowed = self.api.limits.check_message(self.visit.address, self.limits.as_ref());
        self.excess = if allowed.is_ok() { self.excess.saturating_sub(1) } else { self.excess + 1 };
        if self.excess > MAX_EXCESS {
            allowed.clone().map_err(|too_fast| Ending::Refused(None, too_fast))?;
        }
        let Some(text) = text_of(received)? else { return Ok(()) };
        let message = match (ClientMessage::read(&text), allowed) {
            (Ok(message), Ok(())) => message,
            (Ok(message), Err(too_fast)) => return self.refuse(message.id, too_fast).await,
            (Err((id, problem)), _) => return self.refuse(id, problem).await,
        };
        match message.command {
            Command::Ping { beat_s } => {
                if let Some(Err(problem)) = beat_s.map(|beat_s| self.pulse.set_beat(beat_s)) {
                    return self.refuse(message.id, problem).await;
                }
                self.reply(&ServerMessage::Beat).await?;
                let Some(id) = message.id else { return Ok(()) };
                self.reply(&ServerMessage::Ack { id, hint: None }).await
            }
            Command::Chat { .. }
                if self.limits.as_ref().is_some_and(|l| l.chat.check().is_err()) =>
            {
                let problem = Problem::new(Code::RateLimited, "Chat at most once a second.");
                self.refuse(message.id, problem).await
            }
            _ => {
                if self.limits.is_some()
                    && let Err(problem) = self.visit.check(self.api, &message.command)
                {
                    return self.refuse(message.id, problem).await;
                }
                self.link.send(message, self.pulse.lag_ms).await;
                Ok(())
            }
        }
    }
}
