//! The task that owns a room: it feeds it, stores what it did, and only then announces it.

use std::collections::{BTreeMap, VecDeque};
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use protocol::socket::{Farewell, ServerMessage};
use protocol::{Code, Problem, RoomCode};
use tokio::sync::mpsc;
use tokio::sync::mpsc::error::TrySendError;
use tracing::Instrument;

use super::{Answer, MAILBOX, Mail, Shared, unavailable};
use crate::metrics::Counted;
use crate::room::{Commit, ConnId, Frame, Input, Output, Reply, Room, Row};
use crate::store::{self, AppendError, Epoch};
use crate::time::{instant_at, now_ms};

/// A commit that takes longer than this is a stall: the table is told, and its clocks stop.
const STALL: Duration = Duration::from_secs(1);
const RETRY: Duration = Duration::from_millis(250);

pub async fn run(
    shared: Arc<Shared>,
    code: RoomCode,
    mailbox: mpsc::Sender<Mail>,
    mut inbox: mpsc::Receiver<Mail>,
) {
    let _entry = Entry { shared: shared.clone(), code, mailbox: mailbox.clone() };
    let span = tracing::error_span!("room", room = %code);
    match Box::pin(load(&shared, code)).instrument(span.clone()).await {
        Ok((epoch, room)) => {
            let _counted = Counted::new(&shared.metrics.rooms);
            let (outboxes, backlog, replies) = Default::default();
            let task =
                Task { shared, code, epoch, room, mailbox, inbox, outboxes, backlog, replies };
            task.serve().instrument(span).await;
        }
        Err(problem) => {
            inbox.close();
            while let Some(mail) = inbox.recv().await {
                turn_away(mail, &problem);
            }
        }
    }
}

/// Takes the room off the list however its task ends, a panic included.
struct Entry {
    shared: Arc<Shared>,
    code: RoomCode,
    mailbox: mpsc::Sender<Mail>,
}

impl Drop for Entry {
    fn drop(&mut self) {
        let mailboxes = &mut self.shared.loaded().mailboxes;
        if mailboxes.get(&self.code).is_some_and(|listed| listed.same_channel(&self.mailbox)) {
            mailboxes.remove(&self.code);
        }
    }
}

async fn load(shared: &Shared, code: RoomCode) -> Result<(Epoch, Box<Room>), Problem> {
    let claimed = shared.store.claim_room(code).await.map_err(store::unavailable)?;
    let missing = || Problem::new(Code::NoSuchRoom, "No room has that code, or it has expired.");
    let (epoch, stored) = claimed.ok_or_else(missing)?;
    let room = Room::restore(code, stored, shared.house.clone(), now_ms()).map_err(|damage| {
        tracing::error!(%damage, "the room cannot be opened");
        Problem::new(Code::Internal, format!("This room cannot be opened: {damage}."))
    })?;
    Ok((epoch, Box::new(room)))
}

/// Gives back the mail that has no answer to wait for.
fn turn_away(mail: Mail, problem: &Problem) -> Option<Mail> {
    match mail {
        Mail::Connect { done, .. } => _ = done.send(Err(problem.clone())),
        Mail::Order(_, done) => _ = done.send(Err(problem.clone())),
        mail => return Some(mail),
    }
    None
}

struct Task {
    shared: Arc<Shared>,
    code: RoomCode,
    epoch: Epoch,
    room: Box<Room>,
    mailbox: mpsc::Sender<Mail>,
    inbox: mpsc::Receiver<Mail>,
    outboxes: BTreeMap<ConnId, mpsc::Sender<Frame>>,
    /// Read before the inbox: what came during a stall, and connections found dead.
    backlog: VecDeque<Mail>,
    replies: Vec<(Answer<Reply>, Result<Reply, Problem>)>,
}

impl Task {
    async fn serve(mut self) {
        let mut timer = pin!(tokio::time::sleep(Duration::ZERO));
        let (mut idle_since_ms, mut started, mut stopping) = (None, Instant::now(), false);
        while self.store_and_announce(started).await && !stopping {
            let now = now_ms();
            idle_since_ms = self.room.is_idle().then(|| idle_since_ms.unwrap_or(now));
            let unload_ms = idle_since_ms.map(|since_ms| since_ms + self.shared.linger_ms);
            if unload_ms.is_some_and(|unload_ms| unload_ms <= now) && self.inbox.is_empty() {
                break;
            }
            let wake_ms = [self.room.deadline_ms(), unload_ms].into_iter().flatten().min();
            if let Some(wake) = wake_ms.map(instant_at).filter(|&wake| wake != timer.deadline()) {
                timer.as_mut().reset(wake);
            }
            let first = match self.backlog.pop_front() {
                Some(mail) => mail,
                None => tokio::select! {
                    biased;
                    mail = self.inbox.recv() => mail.unwrap_or(Mail::Stop),
                    () = &mut timer, if wake_ms.is_some() => Mail::Input(Input::Tick),
                },
            };
            started = Instant::now();
            stopping = !self.read_mail(first);
        }
        self.inbox.close();
        let interrupted = unavailable("The room stopped before this could be confirmed.");
        self.replies.drain(..).for_each(|(done, _)| _ = done.send(Err(interrupted.clone())));
        self.tell_all(&ServerMessage::Bye { reason: Farewell::Reconnect });
    }

    /// Reads all that is waiting, so that it shares one commit. Returns whether to go on.
    fn read_mail(&mut self, first: Mail) -> bool {
        let mut next = Some(first);
        for read in 1.. {
            match next {
                None => break,
                Some(Mail::Stop) => return false,
                Some(Mail::Input(input)) => {
                    if let Input::Disconnect { conn } = input {
                        self.outboxes.remove(&conn);
                    }
                    self.room.handle(input, now_ms());
                }
                Some(Mail::Connect { conn, key, outbox, done }) => {
                    if done.send(Ok(())).is_ok() {
                        self.outboxes.insert(conn, outbox);
                        self.room.handle(Input::Connect { conn, key }, now_ms());
                    }
                }
                Some(Mail::Order(order, done)) => {
                    self.replies.push((done, self.room.order(*order, now_ms())));
                }
            }
            let mut more = || self.backlog.pop_front().or_else(|| self.inbox.try_recv().ok());
            next = if read < MAILBOX { more() } else { None };
        }
        true
    }

    /// Returns whether the room may go on.
    async fn store_and_announce(&mut self, started: Instant) -> bool {
        let effects = self.room.take_effects();
        if let Some(fault) = effects.fault {
            tracing::error!(fault, "the room cannot go on");
            return false;
        }
        if !effects.commit.is_empty() {
            let commit = Arc::new(effects.commit);
            if let Err(error) = self.store(&commit).await {
                tracing::warn!(?error, "the room is dropped, and what it had not stored with it");
                return false;
            }
            commit.rows.iter().for_each(|row| self.report(row));
        }
        for output in effects.outputs {
            match output {
                Output::Send(conn, frame) => self.send(conn, frame),
                Output::Close(conn) => _ = self.outboxes.remove(&conn),
                Output::Think(job) => self.shared.bots.think(job, self.mailbox.clone()),
                Output::Refused(code) => self.shared.metrics.refused(code),
                Output::Moved => {
                    self.shared.metrics.moves.inc();
                    self.shared.metrics.move_seconds.observe(started.elapsed().as_secs_f64());
                }
            }
        }
        self.replies.drain(..).for_each(|(done, reply)| _ = done.send(reply));
        true
    }

    async fn store(&mut self, commit: &Arc<Commit>) -> Result<(), AppendError> {
        let (journal, code, epoch) = (self.shared.journal.clone(), self.code, self.epoch);
        let mut stored = pin!(async {
            loop {
                match journal.append(code, epoch, commit.clone()).await {
                    Err(AppendError::Unavailable) => tokio::time::sleep(RETRY).await,
                    outcome => return outcome,
                }
            }
        });
        if let Ok(outcome) = tokio::time::timeout(STALL, &mut stored).await {
            return outcome;
        }
        let _counted = Counted::new(&self.shared.metrics.stalled_rooms);
        self.tell_all(&ServerMessage::Stalled { stalled: true });
        loop {
            tokio::select! {
                outcome = &mut stored => break outcome?,
                Some(mail) = self.inbox.recv() => self.defer(mail)?,
            }
        }
        self.room.skip_to(now_ms());
        self.tell_all(&ServerMessage::Stalled { stalled: false });
        Ok(())
    }

    /// During a stall the room's state is not stored, so nobody new may be shown it.
    fn defer(&mut self, mail: Mail) -> Result<(), AppendError> {
        let problem = unavailable("The table is paused until moves can be stored again.");
        match turn_away(mail, &problem) {
            None => {}
            Some(Mail::Stop) => return Err(AppendError::Unavailable),
            Some(Mail::Input(Input::Message { conn, message, .. }))
                if self.backlog.len() >= MAILBOX =>
            {
                self.send(conn, ServerMessage::error(message.id, problem).encode().into());
            }
            Some(mail) => self.backlog.push_back(mail),
        }
        Ok(())
    }

    fn report(&self, row: &Row) {
        match row {
            Row::Started(start) => {
                tracing::info!(r#match = %start.id, game = start.game.name(), "a match started");
            }
            Row::Finished(done) => {
                tracing::info!(r#match = %done.start.id, "a match finished");
                self.shared.metrics.matches.inc();
                if done.start.tournament.is_some() {
                    let _ = self.shared.finished.send(done.start.clone());
                }
            }
            Row::Member { .. } | Row::Chat { .. } => {}
        }
    }

    /// Never waits: a client that does not keep up is dropped.
    fn send(&mut self, conn: ConnId, frame: Frame) {
        let Some(Err(fault)) = self.outboxes.get(&conn).map(|outbox| outbox.try_send(frame)) else {
            return;
        };
        if matches!(fault, TrySendError::Full(_)) {
            self.shared.metrics.slow_clients.inc();
        }
        self.outboxes.remove(&conn);
        self.backlog.push_back(Mail::Input(Input::Disconnect { conn }));
    }

    fn tell_all(&mut self, message: &ServerMessage) {
        let frame = Frame::from(message.encode());
        for conn in self.outboxes.keys().copied().collect::<Vec<_>>() {
            self.send(conn, frame.clone());
        }
    }
}
