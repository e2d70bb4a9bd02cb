//! Who is connected and what each has been sent. It makes frames only at the end of a step, each
//! encoded once for all who get it, and it changes nothing that is stored.

mod connections;
mod missed;
mod scene;

use std::collections::BTreeSet;

use games::Viewer;
use games::registry::AnyView;
use protocol::socket::{ChatLine, Farewell, ServerMessage};
use protocol::{CommandId, Json, MemberId, PlayerKey};
use serde_json::Result;

pub use connections::{Conn, Connections};
pub use scene::Scene;

use crate::commands::Answer;
use crate::matches::{Match, News};
use crate::{ConnId, Frame, Output};
use scene::Sight;

const MAX_TABS: usize = 4;
/// A crowd that arrives at once costs one message to each, not one for every arrival.
const WATCHERS_EVERY_MS: u64 = 3000;

#[derive(Default)]
pub struct Broadcaster {
    connections: Connections,
    /// Those whose pages are out of sight.
    hidden: BTreeSet<ConnId>,
    /// The view that each viewer's connections have, where it has any.
    known: Vec<(Viewer, AnyView)>,
    watchers_told: u32,
    watchers_told_ms: u64,

    /// These connections get a snapshot in place of anything else that the step brings.
    snapshots: Vec<ConnId>,
    chat: Vec<ChatLine>,
    /// These go out once all that the input set off has.
    last_words: Vec<(ConnId, LastWord)>,
}

enum LastWord {
    Answer(Option<CommandId>, Answer),
    Message(Box<ServerMessage>),
    Farewell(Farewell),
}

fn encode(message: &ServerMessage) -> Result<Frame> {
    serde_json::to_string(message).map(Frame::from)
}

impl Broadcaster {
    pub fn connections(&self) -> &Connections {
        &self.connections
    }

    /// Adds a connection, or gives one its new member.
    pub fn admit(&mut self, conn: Conn) {
        self.connections.remove(conn.id);
        self.connections.add(conn);
        self.snapshots.push(conn.id);
        if let Some(member) = conn.member
            && self.connections.of_member(member).count() > MAX_TABS
            && let Some(oldest) = self.connections.of_member(member).map(|tab| tab.id).min()
        {
            self.dismiss(oldest, Farewell::TooManyTabs);
        }
    }

    /// Returns its member, if that was their last connection.
    pub fn disconnect(&mut self, id: ConnId) -> Option<MemberId> {
        self.hidden.remove(&id);
        let member = self.connections.remove(id)?.member?;
        self.connections.of_member(member).next().is_none().then_some(member)
    }

    /// The same, with a reason for the connection.
    pub fn dismiss(&mut self, id: ConnId, reason: Farewell) -> Option<MemberId> {
        self.last_words.push((id, LastWord::Farewell(reason)));
        self.disconnect(id)
    }

    pub fn set_hidden(&mut self, id: ConnId, is_hidden: bool) {
        if is_hidden {
            self.hidden.insert(id);
        } else {
            self.hidden.remove(&id);
        }
    }

    /// The members who have a page in sight.
    pub fn looking(&self) -> Vec<MemberId> {
        let in_sight = self.connections.members().filter(|conn| !self.hidden.contains(&conn.id));
        in_sight.filter_map(|conn| conn.member).collect()
    }

    pub fn answer(&mut self, conn: ConnId, id: Option<CommandId>, answer: Answer) {
        self.last_words.push((conn, LastWord::Answer(id, answer)));
    }

    pub fn tell_key(&mut self, key: PlayerKey, message: &ServerMessage) {
        for conn in self.connections.of_key(key) {
            self.last_words.push((conn.id, LastWord::Message(Box::new(message.clone()))));
        }
    }

    pub fn say(&mut self, line: ChatLine) {
        self.chat.push(line);
    }

    /// The chosen connections start again from a snapshot.
    pub fn refresh(&mut self, is_chosen: impl Fn(&Conn) -> bool) {
        self.snapshots.extend(self.connections.all().filter(is_chosen).map(|conn| conn.id));
    }

    pub fn start_match(&mut self) {
        self.known.clear();
        self.refresh(|_| true);
    }

    pub fn owes_snapshots(&self) -> bool {
        !self.snapshots.is_empty()
    }

    pub fn watchers_due_ms(&self) -> Option<u64> {
        let has_changed = self.connections.watcher_count() != self.watchers_told;
        has_changed.then_some(self.watchers_told_ms + WATCHERS_EVERY_MS)
    }

    /// Tells everyone what a step has changed.
    pub fn publish(
        &mut self,
        scene: &Scene,
        news: Option<News>,
        roster_changed: bool,
        out: &mut Vec<Output>,
    ) -> Result<()> {
        self.snapshots.sort_unstable();
        self.snapshots.dedup();
        for line in std::mem::take(&mut self.chat) {
            self.tell(&ServerMessage::Chat { line }, |conn| scene.is_insider(conn), out)?;
        }
        if let (Some(current), Some(news)) = (scene.current, news) {
            self.publish_updates(scene, current, &news, out)?;
        }
        // At the start of a match everyone has a snapshot coming.
        if roster_changed && self.followers().next().is_some() {
            self.tell(&ServerMessage::Room { room: Box::new(scene.room_view()) }, |_| true, out)?;
        }
        self.publish_snapshots(scene, out)?;
        if self.watchers_due_ms().is_some_and(|due_ms| due_ms <= scene.timer_ms) {
            self.watchers_told = self.connections.watcher_count();
            self.watchers_told_ms = scene.timer_ms;
            self.tell(&ServerMessage::Watchers { count: self.watchers_told }, |_| true, out)?;
        }
        Ok(())
    }

    /// Answers the commands, and then closes the connections that were dismissed.
    pub fn conclude(&mut self, out: &mut Vec<Output>) -> Result<()> {
        self.last_words.sort_by_key(|(_, word)| matches!(word, LastWord::Farewell(_)));
        for (conn, word) in self.last_words.drain(..) {
            let closes = matches!(word, LastWord::Farewell(_));
            let message = match word {
                LastWord::Answer(id, Answer::Refused(problem)) => ServerMessage::error(id, problem),
                LastWord::Answer(None, _) => continue,
                LastWord::Answer(Some(id), Answer::Done) => ServerMessage::Ack { id, hint: None },
                LastWord::Answer(Some(id), Answer::Queued) => ServerMessage::Held { id },
                LastWord::Answer(Some(id), Answer::Hint(hint)) => {
                    ServerMessage::Ack { id, hint: Some(Json::try_of(&hint)?) }
                }
                LastWord::Message(message) => *message,
                LastWord::Farewell(reason) => ServerMessage::Bye { reason },
            };
            out.push(Output::Send(conn, encode(&message)?));
            if closes {
                out.push(Output::Close(conn));
            }
        }
        Ok(())
    }

    fn publish_updates(
        &mut self,
        scene: &Scene,
        current: &Match,
        news: &News,
        out: &mut Vec<Output>,
    ) -> Result<()> {
        let is_audience = |conn, viewer| scene.is_insider(conn) && scene.viewer(conn) == viewer;
        let seats = current.seats().filter(|_| !current.game().hides_nothing());
        let mut sights = Vec::new();
        for viewer in seats.map(Viewer::Seat).chain([Viewer::Spectator]) {
            let known = self.take_known(viewer);
            // All watchers see alike, so one of them answers for the crowd.
            let mut each = self.connections.members().chain(self.connections.watchers().take(1));
            if each.any(|conn| is_audience(conn, viewer)) {
                sights.push(Sight { viewer, known, view: current.game().view(viewer) });
            }
        }
        // After most plays, all seats but the one that played are sent the same.
        while let Some(sight) = sights.pop() {
            let alike: Vec<_> = sights.extract_if(.., |it| it.learns_as(&sight, news)).collect();
            if let Some(update) = scene.update(current, news, &sight)? {
                let all = || alike.iter().chain([&sight]);
                let hears = |conn| all().any(|it| is_audience(conn, it.viewer));
                self.tell(&ServerMessage::Update(update), hears, out)?;
            }
            self.known.extend(alike.into_iter().chain([sight]).map(|it| (it.viewer, it.view)));
        }
        Ok(())
    }

    fn publish_snapshots(&mut self, scene: &Scene, out: &mut Vec<Output>) -> Result<()> {
        let mut for_strangers: Option<Frame> = None;
        for id in std::mem::take(&mut self.snapshots) {
            let Some(conn) = self.connections.find(id) else { continue };
            let is_stranger = conn.member.is_none() && scene.you(conn).claimed_member.is_none();
            let frame = match &for_strangers {
                Some(frame) if is_stranger => frame.clone(),
                _ => self.snapshot(scene, conn)?,
            };
            if is_stranger {
                for_strangers = Some(frame.clone());
            }
            out.push(Output::Snapshot(id, frame));
        }
        Ok(())
    }

    fn snapshot(&mut self, scene: &Scene, conn: Conn) -> Result<Frame> {
        let viewer = scene.viewer(conn);
        let current = scene.current.filter(|_| scene.is_insider(conn));
        let view = current.map(|current| current.game().view(viewer));
        let snapshot = scene.snapshot(conn, view.as_ref(), self.connections.watcher_count())?;
        if let Some(view) = view {
            self.take_known(viewer);
            self.known.push((viewer, view));
        }
        encode(&ServerMessage::Snapshot(Box::new(snapshot)))
    }

    fn take_known(&mut self, viewer: Viewer) -> Option<AnyView> {
        let index = self.known.iter().position(|(known, _)| *known == viewer)?;
        Some(self.known.swap_remove(index).1)
    }

    /// The connections that are up to date but for what is being published.
    fn followers(&self) -> impl Iterator<Item = Conn> {
        self.connections.all().filter(|conn| self.snapshots.binary_search(&conn.id).is_err())
    }

    fn tell(
        &self,
        message: &ServerMessage,
        hears: impl Fn(Conn) -> bool,
        out: &mut Vec<Output>,
    ) -> Result<()> {
        let frame = encode(message)?;
        let hearers = self.followers().filter(|&conn| hears(conn));
        out.extend(hearers.map(|conn| Output::Send(conn.id, frame.clone())));
        Ok(())
    }
}
