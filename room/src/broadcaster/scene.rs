//! What each connection may see. This is where a game's typed values become JSON.

use games::registry::AnyView;
use games::{Seat, Told, ViewChanges, Viewer};
use protocol::socket::{Attributed, MatchView, RoomView, Snapshot, Update, You};
use protocol::{Json, RoomCode};
use serde::Serialize;
use serde_json::Result;

use super::Conn;
use super::missed::missed;
use crate::chat::Chat;
use crate::matches::{Match, News, showing};
use crate::roster::{self, Roster};

/// Several times what a real match has, but touching can be repeated at will.
const HISTORY_SENT: usize = 1000;

/// The room as it stands at the end of a step.
pub struct Scene<'a> {
    pub code: RoomCode,
    pub roster: &'a Roster,
    /// The match in progress, or else the last one.
    pub current: Option<&'a Match>,
    pub chat: &'a Chat,
    pub timer_ms: u64,
}

/// One viewer's view before a step, if they had one, and after it.
pub struct Sight {
    pub viewer: Viewer,
    pub known: Option<AnyView>,
    pub view: AnyView,
}

impl Sight {
    /// Whether both would be sent the very same update.
    pub fn learns_as(&self, other: &Sight, news: &News) -> bool {
        let hears_alike = |told: &Told<_>| {
            told.heard_by(self.viewer).is_some() == told.heard_by(other.viewer).is_some()
        };
        news.events.iter().all(|(told, _)| hears_alike(told))
            && self.changes().is_some_and(|changes| Some(changes) == other.changes())
    }

    fn changes(&self) -> Option<ViewChanges<'_, AnyView>> {
        Some(ViewChanges { known: self.known.as_ref()?, view: &self.view })
    }
}

impl Scene<'_> {
    pub fn room_view(&self) -> RoomView {
        roster::view(self.roster, self.current, self.code, self.timer_ms)
    }

    /// Whether the connection may follow the match and the chat.
    pub fn is_insider(&self, conn: Conn) -> bool {
        conn.member.is_some() || !self.roster.is_locked()
    }

    /// Whose view an insider is sent. Where nothing is hidden, one message serves everyone.
    pub fn viewer(&self, conn: Conn) -> Viewer {
        let hides = self.current.is_some_and(|current| !current.game().hides_nothing());
        self.own_seat(conn).filter(|_| hides).map_or(Viewer::Spectator, Viewer::Seat)
    }

    fn own_seat(&self, conn: Conn) -> Option<Seat> {
        self.roster.members().own_seat(conn.member?)
    }

    pub fn you(&self, conn: Conn) -> You {
        let members = self.roster.members();
        let waiting = conn.member.and_then(|id| members.get(id)).filter(|it| it.waits_for_deal());
        You {
            member: conn.member,
            seat: self.own_seat(conn),
            next_deal_seat: waiting.and_then(|member| members.seat_of(member.id)),
            claimed_member: members.claimed_from(conn.key),
        }
    }

    /// `view` is the connection's, if it may follow a match.
    pub fn snapshot(&self, conn: Conn, view: Option<&AnyView>, watchers: u32) -> Result<Snapshot> {
        let current = self.current.zip(view);
        Ok(Snapshot {
            room: self.room_view(),
            you: self.you(conn),
            current: current
                .map(|(current, view)| self.match_view(conn, current, view))
                .transpose()?,
            chat: if self.is_insider(conn) { self.chat.lines() } else { Vec::new() },
            watchers,
        })
    }

    fn match_view(&self, conn: Conn, current: &Match, view: &AnyView) -> Result<MatchView> {
        let (terms, game, seat) = (current.terms(), current.game(), self.own_seat(conn));
        Ok(MatchView {
            id: terms.id.clone(),
            rules: Json::try_of(&terms.rules)?,
            seats: terms.seats.clone(),
            turn: current.turn(),
            view: Json::try_of(view)?,
            clock: current.clock_view(self.timer_ms),
            hold: current.window_view(self.timer_ms),
            open_play: optional(seat.and_then(|seat| showing::missed_play(current, seat)))?,
            missed: seat.map_or(Ok(None), |seat| missed(current, seat))?.map(Box::new),
            result: optional(current.outcome())?,
            counted: current.counted().cloned().map(Box::new),
            conclusion: current.conclusion(),
            history: history(current, game.history_len().saturating_sub(HISTORY_SENT))?,
            notes: current.told_notes().to_vec(),
        })
    }

    /// `None` where the viewer can tell no difference.
    pub fn update(&self, current: &Match, news: &News, sight: &Sight) -> Result<Option<Update>> {
        let (viewer, known, view) = (sight.viewer, sight.known.as_ref(), &sight.view);
        let heard = news
            .events
            .iter()
            .filter_map(|(told, by)| Some(Attributed { event: told.heard_by(viewer)?, by: *by }));
        let events: Vec<_> = heard.collect();
        if events.is_empty() && !news.is_beyond_views && known == Some(view) {
            return Ok(None);
        }
        Ok(Some(Update {
            turn: current.turn(),
            events: Json::try_of(&events)?,
            view: match sight.changes() {
                Some(changes) => Json::try_of(&changes)?,
                None => Json::try_of(view)?,
            },
            clock: current.clock_view(self.timer_ms),
            hold: current.window_view(self.timer_ms),
            result: optional(current.outcome())?,
            counted: current.counted().cloned().map(Box::new),
            conclusion: current.conclusion(),
            history: history(current, news.history_from)?,
            notes: current.told_notes().iter().skip(news.notes_from).cloned().collect(),
        }))
    }
}

fn optional(value: Option<impl Serialize>) -> Result<Option<Json>> {
    value.as_ref().map(Json::try_of).transpose()
}

fn history(current: &Match, first: usize) -> Result<Option<Json>> {
    optional(Some(current.game().history_from(first)).filter(|items| !items.is_empty()))
}
