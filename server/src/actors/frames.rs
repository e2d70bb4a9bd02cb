//! One connection's frames, on their way from its room to its socket.
//!
//! While the socket's task has nothing to do it leaves the socket here, and the room writes to it
//! directly. That saves waking a task for each player after every move.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::sync::Arc;
use std::task::{Context, Poll, Waker, ready};

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use futures_util::{SinkExt, StreamExt};
use parking_lot::Mutex;
use protocol::socket::ServerMessage;
use tokio::time::Instant;

use super::MAX_QUEUED_FRAMES;

/// A queue that once held a backlog shrinks to this.
const USUAL_FRAMES: usize = 4;

/// One message for a client, encoded.
#[derive(Clone)]
pub struct Frame {
    pub text: Utf8Bytes,
    pub kind: FrameKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FrameKind {
    /// The answer to a `hello` goes out behind a connection's first.
    Snapshot,
    Other,
}

impl Frame {
    /// A message that does not come from the room's state machine.
    pub fn notice(message: &ServerMessage) -> Frame {
        Frame { text: message.encode().into(), kind: FrameKind::Other }
    }
}

#[derive(Default)]
struct State {
    waiting: VecDeque<Frame>,
    socket: Option<Box<WebSocket>>,
    room_may_write: bool,
    /// The socket would not take all that the room wrote, so its task must wait for it.
    is_clogged: bool,
    /// One of the two ends has gone.
    is_closed: bool,
    reader: Option<Waker>,
    last_write: Option<Instant>,
}

/// The room's end. What is in it when it is dropped still goes out.
pub struct FrameSender(Arc<Mutex<State>>);

/// The connection's end.
pub struct FrameReceiver(Arc<Mutex<State>>);

pub fn frame_queue() -> (FrameSender, FrameReceiver) {
    let state = Arc::new(Mutex::default());
    (FrameSender(state.clone()), FrameReceiver(state))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PushError {
    Full,
    Gone,
}

impl FrameSender {
    /// Returns how many frames now wait. They leave with the next `flush` or `hand_over`.
    pub fn push(&self, frame: Frame) -> Result<usize, PushError> {
        let mut state = self.0.lock();
        if state.is_closed {
            return Err(PushError::Gone);
        }
        if state.waiting.len() >= MAX_QUEUED_FRAMES {
            return Err(PushError::Full);
        }
        state.waiting.push_back(frame);
        Ok(state.waiting.len())
    }

    /// Writes with one system call if the socket is free, and never waits.
    pub fn flush(&self) {
        let mut state = self.0.lock();
        if state.waiting.is_empty() {
            return;
        }
        state.last_write = Some(Instant::now());
        let State { waiting, socket, room_may_write, is_clogged, is_closed, .. } = &mut *state;
        if *room_may_write
            && !*is_clogged
            && let Some(socket) = socket
        {
            match write(socket, waiting) {
                Poll::Ready(Ok(())) => return,
                Poll::Ready(Err(_)) => *is_closed = true,
                Poll::Pending => *is_clogged = true,
            }
        }
        state.wake_reader();
    }

    /// Leaves the writing to the socket's own task.
    pub fn hand_over(&self) {
        self.0.lock().wake_reader();
    }
}

fn write(socket: &mut WebSocket, frames: &mut VecDeque<Frame>) -> Poll<Result<(), axum::Error>> {
    let cx = &mut Context::from_waker(Waker::noop());
    while !frames.is_empty() {
        ready!(socket.poll_ready_unpin(cx))?;
        if let Some(frame) = frames.pop_front() {
            socket.start_send_unpin(Message::Text(frame.text))?;
        }
    }
    socket.poll_flush_unpin(cx)
}

impl Drop for FrameSender {
    fn drop(&mut self) {
        let mut state = self.0.lock();
        state.is_closed = true;
        state.wake_reader();
    }
}

/// What the socket's task has to do.
pub enum SocketEvent {
    /// Frames wait, or the socket holds some that it has not sent.
    Write,
    Read(Option<Result<Message, axum::Error>>),
    /// The room is done with the connection.
    Close,
}

impl FrameReceiver {
    /// `None` once the room is done with the connection.
    pub async fn next(&mut self) -> Option<Frame> {
        poll_fn(|cx| {
            let mut state = self.0.lock();
            if state.waiting.is_empty() && !state.is_closed {
                return state.park(cx);
            }
            Poll::Ready(state.take_frame())
        })
        .await
    }

    pub fn try_next(&mut self) -> Option<Frame> {
        self.0.lock().take_frame()
    }

    pub fn note_write(&self) {
        self.0.lock().last_write = Some(Instant::now());
    }

    /// When a message last went to the socket, from the room or from its own task.
    pub fn last_write(&self) -> Instant {
        self.0.lock().last_write.unwrap_or_else(Instant::now)
    }

    /// Keeps the socket here until there is an event. It comes back if this is cancelled too.
    pub async fn next_event(
        &mut self,
        socket: &mut Option<Box<WebSocket>>,
        room_may_write: bool,
    ) -> SocketEvent {
        let loan = Loan { state: &self.0, home: socket };
        poll_fn(|cx| {
            let mut state = loan.state.lock();
            if state.socket.is_none() {
                state.socket = loan.home.take();
            }
            state.room_may_write = room_may_write;
            let event = state.poll_event(cx);
            if event.is_ready() {
                *loan.home = state.socket.take();
            }
            event
        })
        .await
    }
}

impl Drop for FrameReceiver {
    fn drop(&mut self) {
        *self.0.lock() = State { is_closed: true, ..State::default() };
    }
}

/// Gives the socket back to its task when it is dropped.
struct Loan<'a> {
    state: &'a Mutex<State>,
    home: &'a mut Option<Box<WebSocket>>,
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        if self.home.is_none() {
            *self.home = self.state.lock().socket.take();
        }
    }
}

impl State {
    fn poll_event(&mut self, cx: &mut Context<'_>) -> Poll<SocketEvent> {
        if std::mem::take(&mut self.is_clogged) || !self.waiting.is_empty() {
            return Poll::Ready(SocketEvent::Write);
        }
        let Some(socket) = self.socket.as_mut().filter(|_| !self.is_closed) else {
            return Poll::Ready(SocketEvent::Close);
        };
        match socket.poll_next_unpin(cx) {
            Poll::Ready(received) => Poll::Ready(SocketEvent::Read(received)),
            Poll::Pending => self.park(cx),
        }
    }

    fn take_frame(&mut self) -> Option<Frame> {
        if self.waiting.len() <= 1 {
            self.waiting.shrink_to(USUAL_FRAMES);
        }
        self.waiting.pop_front()
    }

    fn park<T>(&mut self, cx: &Context<'_>) -> Poll<T> {
        if !self.reader.as_ref().is_some_and(|reader| reader.will_wake(cx.waker())) {
            self.reader = Some(cx.waker().clone());
        }
        Poll::Pending
    }

    fn wake_reader(&mut self) {
        if let Some(reader) = self.reader.take() {
            reader.wake();
        }
    }
}
