//! The roster as it is stored, and as it is shown.

use games::Level;
use protocol::socket::{MemberView, RoomView, SeriesView, SlowOfferView, TournamentTable};
use protocol::{MemberId, Name, RoomCode};

use super::members::{Absence, Takeover};
use super::{Member, Members, Roster, Series, SlowOffer, desertion};
use crate::matches::Match;
use crate::policy::{RoomKind, TournamentSlot};
use crate::{Timing, stored};

pub fn view(roster: &Roster, current: Option<&Match>, code: RoomCode, timer_ms: u64) -> RoomView {
    let is_counting = roster.owes_result()
        && !roster.paused
        && current.is_none_or(|current| !desertion::is_deserted(roster, current));
    let grace_left_ms = |member: &Member| {
        let absence = member.absence.filter(|_| is_counting)?;
        Some(absence.overdue_ms.saturating_sub(timer_ms))
    };
    let seating = roster.seating();
    let member_view = |member: &Member| MemberView {
        id: member.id,
        name: member.name.clone(),
        looks_official: member.name.as_ref().is_some_and(Name::looks_official),
        bot: member.bot,
        seated: seating.plays_next(member),
        queued: member.seated && !seating.plays_next(member),
        away: member.is_away() && !roster.is_slow(),
        overdue: member.is_overdue(),
        grace_left_ms: grace_left_ms(member),
        stand_in: member.stand_in,
        gone: member.gone,
        wants_rematch: member.wants_rematch,
        wins: member.wins,
        points: member.points,
    };
    RoomView {
        code,
        settings: roster.settings.clone(),
        previous_settings: roster.previous_settings.clone(),
        aids: roster.aids(),
        locked: roster.locked,
        host: roster.members.host,
        members: roster.members.all().map(member_view).collect(),
        played: roster.played,
        series: roster.series.clone().map(|Series { remaining, eliminated, by_lot, last_out }| {
            SeriesView { remaining, eliminated, by_lot, last_out }
        }),
        claims: roster.claims.views(&roster.members, timer_ms),
        tournament: roster.kind.tournament_table(),
        club: roster.kind.club(),
        pool: roster.kind.is_pool(),
        paused: roster.paused,
        start_with: roster.start_with,
        slow_offer: (roster.slow_offer.clone())
            .map(|SlowOffer { turn_s, agreed }| SlowOfferView { turn_s, agreed }),
    }
}

pub fn stored(roster: &Roster) -> stored::Roster {
    let tournament = match roster.kind.clone() {
        RoomKind::Friends | RoomKind::Club(_) | RoomKind::Pool => None,
        RoomKind::Tournament(TournamentSlot {
            table: TournamentTable { id, round, table, entrants },
            grace_ms,
        }) => Some(stored::TournamentSlot {
            table: stored::TournamentTable { id, round, table, entrants },
            grace_ms,
        }),
    };
    stored::Roster {
        settings: roster.settings.clone().into(),
        previous_settings: roster.previous_settings.clone().map(Into::into),
        host: roster.members.host,
        absent_host: roster.members.absent_host,
        members: roster.members.all().map(stored_member).collect(),
        next_member: roster.members.next_id,
        played: roster.played,
        series: roster.series.clone().map(|Series { remaining, eliminated, by_lot, last_out }| {
            stored::Series { remaining, eliminated, by_lot, last_out }
        }),
        tournament,
        club: roster.kind.club(),
        pool: roster.kind.is_pool(),
        starts_itself: roster.starts_itself,
        locked: roster.locked,
        paused: roster.paused,
        closed: roster.closed || roster.stopped,
        stopped: roster.stopped && !roster.closed,
        last_order: roster.last_order,
        banned: roster.banned.clone(),
        start_with: roster.start_with,
        slow_offer: (roster.slow_offer.clone())
            .map(|SlowOffer { turn_s, agreed }| stored::SlowOffer { turn_s, agreed }),
    }
}

fn stored_member(member: &Member) -> stored::Member {
    stored::Member {
        id: member.id,
        key: member.key,
        bot: member.bot.map(Level::in_version_1),
        level: member.bot.filter(|&level| level != level.in_version_1()),
        seated: member.seated,
        stand_in: member.stand_in,
        gone: member.gone,
        wants_rematch: member.wants_rematch,
        wins: member.wins,
        points: member.points,
        takeover: member.takeover.map(|Takeover { first_owner, hidden_before, waits_in_deal }| {
            stored::Takeover { first_owner, hidden_before, waits_in_deal }
        }),
        left_match: member.left_match,
    }
}

pub fn stored_absences(roster: &Roster) -> Vec<stored::Absence> {
    let stored = |member: &Member| {
        let Absence { overdue_ms, is_overdue, since_loading } = member.absence?;
        Some(stored::Absence { member: member.id, overdue_ms, is_overdue, since_loading })
    };
    roster.members.all().filter_map(stored).collect()
}

pub fn restore_absences(roster: &mut Roster, absences: &[stored::Absence]) {
    for &stored::Absence { member, overdue_ms, is_overdue, since_loading } in absences {
        let absence = Absence { overdue_ms, is_overdue, since_loading };
        roster.members.edit(member, |member| member.absence = Some(absence));
    }
}

/// Everyone is away at first, and has the whole grace period.
pub fn restore(
    stored: stored::Roster,
    names: Vec<(MemberId, Name)>,
    current: Option<&Match>,
    timing: &Timing,
) -> Roster {
    let kind = match stored.tournament {
        None if stored.pool => RoomKind::Pool,
        None => stored.club.map_or(RoomKind::Friends, RoomKind::Club),
        Some(stored::TournamentSlot {
            table: stored::TournamentTable { id, round, table, entrants },
            grace_ms,
        }) => RoomKind::Tournament(TournamentSlot {
            table: TournamentTable { id, round, table, entrants },
            grace_ms,
        }),
    };
    let grace_ms = kind.policy(timing).grace_ms;
    let mut members = Members {
        list: stored.members.into_iter().map(|member| restored_member(member, grace_ms)).collect(),
        next_id: stored.next_member,
        host: stored.host,
        absent_host: stored.absent_host,
        seats: current.map(|current| current.terms().seats.clone()).unwrap_or_default(),
        in_match: current.is_some_and(|current| !current.is_over()),
    };
    for (id, name) in names {
        members.edit(id, |member| member.name = Some(name));
    }
    Roster {
        previous_settings: stored.previous_settings.map(Into::into),
        members,
        series: stored.series.map(|stored::Series { remaining, eliminated, by_lot, last_out }| {
            Series { remaining, eliminated, by_lot, last_out }
        }),
        played: stored.played,
        starts_itself: stored.starts_itself,
        locked: stored.locked,
        paused: stored.paused,
        closed: stored.closed && !stored.stopped,
        stopped: stored.stopped,
        last_order: stored.last_order,
        banned: stored.banned,
        start_with: stored.start_with,
        slow_offer: (stored.slow_offer)
            .map(|stored::SlowOffer { turn_s, agreed }| SlowOffer { turn_s, agreed }),
        ..Roster::new(kind, stored.settings.into(), timing)
    }
}

fn restored_member(member: stored::Member, grace_ms: u64) -> Member {
    let absence = Absence { overdue_ms: grace_ms, is_overdue: false, since_loading: true };
    Member {
        id: member.id,
        key: member.key,
        name: None,
        bot: member.level.or(member.bot),
        seated: member.seated,
        stand_in: member.stand_in,
        gone: member.gone,
        left_match: member.left_match,
        wants_rematch: member.wants_rematch,
        wins: member.wins,
        points: member.points,
        takeover: member.takeover.map(
            |stored::Takeover { first_owner, hidden_before, waits_in_deal }| Takeover {
                first_owner,
                hidden_before,
                waits_in_deal,
            },
        ),
        absence: (member.bot.is_none() && !member.gone).then_some(absence),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_roster_of_version_1_is_written_back_to_the_letter() {
        let released = concat!(
            r#"{"settings":{"game":"awele","preset":null,"rules":{"stop_at_25":true},"#,
            r#""clock":{"kind":"bank","initial_s":60,"increment_s":2},"series":false,"#,
            r#""tricky_bots":false},"host":null,"members":[{"id":0,"#,
            r#""key":"ba9e1ac11479f86e39b14fbe5afb4a7c","bot":null,"seated":true,"stand_in":false,"#,
            r#""gone":false,"wants_rematch":true,"wins":2,"points":51}],"next_member":2,"played":3,"#,
            r#""series":{"remaining":[0],"eliminated":[1],"by_lot":true},"#,
            r#""fixture":{"table":{"id":"2G3FN4GM","round":1,"table":4},"grace_ms":3600000},"#,
            r#""starts_itself":true,"locked":true,"paused":false,"closed":false,"#,
            r#""banned":["05d05416dc0b252a93a2b58699d48e09"]}"#,
        );
        let read = serde_json::from_str(released).unwrap();
        let roster = restore(read, Vec::new(), None, &Timing::default());
        assert_eq!(serde_json::to_string(&stored(&roster)).unwrap(), released);
    }

    #[test]
    fn every_level_is_stored_so_that_version_1_can_read_it_and_comes_back_as_itself() {
        for &level in Level::ALL {
            let line = serde_json::json!({
                "id": 1, "key": null, "bot": level, "seated": true, "stand_in": false,
                "gone": false, "wants_rematch": false, "wins": 0, "points": 0,
            });
            let member = restored_member(serde_json::from_value(line).unwrap(), 0);
            let written = serde_json::to_value(stored_member(&member)).unwrap();
            let known = ["beginner", "greedy", "club", "expert"];
            assert!(known.contains(&written["bot"].as_str().unwrap()), "{written}");
            assert_eq!(written.get("level").is_none(), known.contains(&level.name()));
            let read = restored_member(serde_json::from_value(written).unwrap(), 0);
            assert_eq!(read.bot, Some(level));
        }
    }
}
