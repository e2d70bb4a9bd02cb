//! The way from a room to each of its sockets. It never waits: a client that does not keep up is
//! dropped.

use std::collections::{BTreeMap, VecDeque};

use tokio::sync::mpsc;
use tokio::sync::mpsc::error::TrySendError;

use super::OUTBOX;
use crate::room::{ConnId, Frame};

/// This many sockets are woken at a time. A thousand at once would keep every thread writing for
/// milliseconds, and players' moves would queue behind them.
const HANDFUL: usize = 8;
/// A room that is never idle still serves each socket this often.
const MOST_PUT_OFF: usize = OUTBOX / 8;

struct Outbox {
    sender: mpsc::Sender<Frame>,
    put_off: Vec<Frame>,
    is_queued: bool,
}

/// A socket that takes no more frames.
pub struct Lost {
    pub conn: ConnId,
    pub was_slow: bool,
}

#[derive(Default)]
pub struct Outboxes {
    open: BTreeMap<ConnId, Outbox>,
    /// Each socket with frames put off, once, in the order of their first.
    queue: VecDeque<ConnId>,
    pub lost: Vec<Lost>,
}

impl Outboxes {
    pub fn open(&mut self, conn: ConnId, sender: mpsc::Sender<Frame>) {
        self.open.insert(conn, Outbox { sender, put_off: Vec::new(), is_queued: false });
    }

    /// What was put off still goes out.
    pub fn close(&mut self, conn: ConnId) {
        self.deliver(conn, None);
        if self.open.remove(&conn).is_some_and(|outbox| outbox.is_queued) {
            self.queue.retain(|&queued| queued != conn);
        }
    }

    pub fn is_crowded(&self) -> bool {
        self.open.len() > 2 * HANDFUL
    }

    pub fn send(&mut self, conn: ConnId, frame: Frame) {
        self.deliver(conn, Some(frame));
    }

    pub fn send_to_all(&mut self, frame: &Frame) {
        for conn in self.open.keys().copied().collect::<Vec<_>>() {
            self.send(conn, frame.clone());
        }
    }

    /// The frame waits for [`Outboxes::catch_up`], or for the next that is sent to this socket.
    pub fn put_off(&mut self, conn: ConnId, frame: Frame) {
        let Some(outbox) = self.open.get_mut(&conn) else { return };
        if !std::mem::replace(&mut outbox.is_queued, true) {
            self.queue.push_back(conn);
        }
        outbox.put_off.push(frame);
        if outbox.put_off.len() >= MOST_PUT_OFF {
            self.deliver(conn, None);
        }
    }

    pub fn is_behind(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Serves the handful of sockets that have waited longest.
    pub fn catch_up(&mut self) {
        for _ in 0..HANDFUL {
            let Some(conn) = self.queue.pop_front() else { return };
            self.open.entry(conn).and_modify(|outbox| outbox.is_queued = false);
            self.deliver(conn, None);
        }
    }

    fn deliver(&mut self, conn: ConnId, last: Option<Frame>) {
        let Some(Outbox { sender, put_off, .. }) = self.open.get_mut(&conn) else { return };
        let mut frames = std::mem::take(put_off).into_iter().chain(last);
        if let Err(fault) = frames.try_for_each(|frame| sender.try_send(frame)) {
            self.open.remove(&conn);
            self.lost.push(Lost { conn, was_slow: matches!(fault, TrySendError::Full(_)) });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn crowd(size: u64) -> (Outboxes, Vec<mpsc::Receiver<Frame>>) {
        let mut outboxes = Outboxes::default();
        let open = |conn| {
            let (sender, frames) = mpsc::channel(OUTBOX);
            outboxes.open(ConnId(conn), sender);
            frames
        };
        let sockets = (0..size).map(open).collect();
        (outboxes, sockets)
    }

    fn read(socket: &mut mpsc::Receiver<Frame>) -> Vec<String> {
        std::iter::from_fn(|| socket.try_recv().ok()).map(|frame| frame.to_string()).collect()
    }

    #[test]
    fn a_crowd_is_served_a_handful_at_a_time() {
        let (mut outboxes, sockets) = crowd(100);
        (0..100).for_each(|conn| outboxes.put_off(ConnId(conn), "a".into()));
        let served = || sockets.iter().filter(|socket| !socket.is_empty()).count();
        assert_eq!(served(), 0);
        outboxes.catch_up();
        assert_eq!(served(), HANDFUL);
        while outboxes.is_behind() {
            outboxes.catch_up();
        }
        assert_eq!(served(), 100);
    }

    #[test]
    fn frames_keep_their_order_and_a_close_loses_none() {
        let (mut outboxes, mut sockets) = crowd(1);
        outboxes.put_off(ConnId(0), "a".into());
        outboxes.send(ConnId(0), "b".into());
        outboxes.put_off(ConnId(0), "c".into());
        outboxes.close(ConnId(0));
        assert_eq!(read(&mut sockets[0]), ["a", "b", "c"]);
    }

    #[test]
    fn a_room_that_is_never_idle_still_serves_its_crowd() {
        let (mut outboxes, mut sockets) = crowd(100);
        for _ in 0..10 * OUTBOX {
            for (conn, socket) in (0..).zip(&mut sockets) {
                outboxes.put_off(ConnId(conn), "a".into());
                read(socket);
            }
            assert!(outboxes.open.values().all(|outbox| outbox.put_off.len() <= MOST_PUT_OFF));
        }
        assert!(outboxes.lost.is_empty());
    }
}
