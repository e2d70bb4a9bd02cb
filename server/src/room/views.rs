//! What each connection may see.

use std::collections::BTreeMap;

use games::{Seat, Viewer};
use protocol::socket::{HoldView, MatchView, MemberView, RoomView, Snapshot, Update, You};
use protocol::{Json, MemberId};
use serde_json::value::RawValue;

use super::Room;
use super::contest::Contest;
use super::lobby::Member;

fn viewer(seat: Option<Seat>) -> Viewer {
    seat.map_or(Viewer::Spectator, Viewer::Seat)
}

impl Room {
    pub(super) fn room_view(&self) -> RoomView {
        let lineup = self.lobby.lineup();
        let view = |member: &Member| MemberView {
            id: member.id,
            name: self.names.get(&member.id).cloned(),
            bot: member.bot,
            seated: lineup.contains(&member.id),
            away: self.presence.is_away(member.id),
            overdue: self.presence.is_overdue(member.id),
            stand_in: member.stand_in,
            gone: member.gone,
            wants_rematch: member.wants_rematch,
            wins: member.wins,
            points: member.points,
        };
        RoomView {
            code: self.code,
            settings: self.lobby.settings.clone(),
            locked: self.lobby.locked,
            host: self.lobby.host,
            members: self.lobby.members.iter().map(view).collect(),
            played: self.lobby.played,
            series: self.lobby.series.clone(),
            claims: self.claim_views(),
            tournament: self.lobby.fixture.as_ref().map(|fixture| fixture.table.clone()),
            paused: self.lobby.paused,
        }
    }

    pub(super) fn snapshot(&mut self, member: Option<MemberId>) -> Snapshot {
        let is_insider = member.is_some() || !self.lobby.locked;
        let seat = member.and_then(|member| self.contest.as_ref()?.seat_of(member));
        let current = self.contest.as_deref().filter(|_| is_insider).map(|contest| {
            let missed = seat.zip(contest.hold.as_ref()).is_some_and(|(s, h)| h.awaits_showing(s));
            MatchView {
                id: contest.terms.id.clone(),
                rules: contest.terms.rules.clone(),
                seats: contest.terms.seats.clone(),
                turn: contest.turn(),
                view: contest.table.view(viewer(seat)),
                clock: contest.clocks.view(self.now_ms),
                hold: self.hold_view(contest),
                open_play: missed.then(|| contest.table.open_play()).flatten(),
                result: contest.table.outcome(),
            }
        });
        if let Some(current) = &current {
            self.replace_known_view(seat, Some(current.view.clone()));
        }
        Snapshot {
            room: self.room_view(),
            you: You { member, seat },
            current,
            chat: self.chat.iter().filter(|_| is_insider).cloned().collect(),
            watchers: self.watcher_count(),
        }
    }

    /// What changed for a seat, or for spectators. `None` where they can tell no difference.
    pub(super) fn update(&mut self, seat: Option<Seat>) -> Option<Update> {
        let view = self.contest.as_deref()?.table.view(viewer(seat));
        let known = self.replace_known_view(seat, Some(view.clone()));
        let contest = self.contest.as_deref()?;
        let events = contest.table.events(viewer(seat));
        if !self.unpublished.timers && events.text() == "[]" && known.as_ref() == Some(&view) {
            return None;
        }
        Some(Update {
            turn: contest.turn(),
            events,
            view: known.and_then(|known| changed_fields(&known, &view)).unwrap_or(view),
            clock: contest.clocks.view(self.now_ms),
            hold: self.hold_view(contest),
            result: contest.table.outcome(),
        })
    }

    pub(super) fn replace_known_view(
        &mut self,
        seat: Option<Seat>,
        view: Option<Json>,
    ) -> Option<Json> {
        let contest = self.contest.as_deref_mut()?;
        let known = match seat {
            Some(seat) => &mut contest.chair_mut(seat)?.view,
            None => &mut contest.public_view,
        };
        std::mem::replace(known, view)
    }

    fn hold_view(&self, contest: &Contest) -> Option<HoldView> {
        let hold = contest.hold.as_ref()?;
        let left_ms = hold.usual_end_ms(&self.house.timing).saturating_sub(self.now_ms);
        Some(HoldView { waiting: hold.waiting(), left_ms })
    }
}

fn changed_fields(before: &Json, after: &Json) -> Option<Json> {
    type Fields<'a> = BTreeMap<&'a str, &'a RawValue>;
    let (before, mut after): (Fields<'_>, Fields<'_>) = (before.parse().ok()?, after.parse().ok()?);
    after.retain(|name, value| before.get(name).is_none_or(|old| old.get() != value.get()));
    Some(Json::of(&after))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_update_holds_only_the_fields_that_changed() {
        let before = Json::of(&json!({"hand": ["AS"], "round": 1, "offer": [1, 2]}));
        let after = Json::of(&json!({"hand": [], "round": 1, "offer": null}));
        assert_eq!(changed_fields(&before, &after).unwrap().text(), r#"{"hand":[],"offer":null}"#);
    }
}
