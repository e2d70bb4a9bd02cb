//! What a match leaves outside its journal: its rows and its record.

use games::{Concession, Entry, Scorecard, Seat};
use record::{LoggedEntry, Record};
use serde_json::{Map, to_value};

use super::{LogLine, Match, conduct};
use crate::roster::Roster;
use crate::{FinishedMatch, FinishedSeat, MatchStart, RoomContext, Signer};

pub fn start(current: &Match, roster: &Roster) -> MatchStart {
    MatchStart {
        id: current.terms.id.clone(),
        game: current.terms.rules.game(),
        tournament: roster.kind().tournament_table(),
        club: roster.kind().club(),
        is_pool: roster.kind().is_pool(),
        started_ms: current.started_ms,
    }
}

pub fn finish(
    current: &Match,
    scorecard: Scorecard,
    roster: &Roster,
    context: &RoomContext<dyn Signer>,
    finished_ms: u64,
) -> serde_json::Result<FinishedMatch> {
    let mut record = disclosed_record(current, roster)?;
    context.key.seal(&mut record, &*context.entropy);
    let rated = conduct::rated_seats(current, roster);
    let finished_seat = |seat| {
        let member = roster.members().at(seat);
        let reason = current.log.iter().find_map(|line| referees_reason(line, seat));
        FinishedSeat {
            key: member.and_then(|member| member.key),
            name: member.and_then(|member| member.name.clone()),
            bot: member.and_then(|member| member.bot),
            attended: current.notes.attended(seat),
            is_rated: rated.contains(&seat),
            walked_out: conduct::walked_out(current, &scorecard, roster, seat, reason.as_deref()),
            resign_reason: reason,
        }
    };
    Ok(FinishedMatch {
        start: start(current, roster),
        finished_ms,
        record: serde_json::to_string(&record)?,
        seats: current.seats().map(finished_seat).collect(),
        scorecard,
    })
}

/// A player's own resignation may give any reason; only the referee's are facts.
fn referees_reason(line: &LogLine, seat: Seat) -> Option<String> {
    match line.entry.action.concession()? {
        Concession::Resignation { reason }
            if line.entry.seat == Some(seat) && line.by.is_some() =>
        {
            reason.map(str::to_owned)
        }
        _ => None,
    }
}

/// As much of the record as anyone may now read.
pub fn disclosed_record(current: &Match, roster: &Roster) -> serde_json::Result<Record> {
    let (terms, disclosed) = (&current.terms, current.disclosed());
    let members = || current.seats().map(|seat| roster.members().at(seat));
    let names = members().map(|member| member?.name.as_ref().map(ToString::to_string));
    let bots: Vec<_> = members().map(|member| member?.bot).collect();
    let log = current.log.iter().take(disclosed).map(
        |LogLine { entry: Entry { seat, action }, by, at_ms }| {
            to_value(LoggedEntry {
                seat: *seat,
                action,
                at_ms: Some(*at_ms),
                by: *by,
                commitment: action.commitment(),
            })
        },
    );
    Ok(Record {
        format: Record::FORMAT,
        game: terms.rules.game(),
        rules_version: terms.rules.version(),
        id: Some(terms.id.clone()),
        rules: to_value(&terms.rules)?,
        players: names.map(Option::unwrap_or_default).collect(),
        bots: if bots.iter().any(Option::is_some) { bots } else { Vec::new() },
        clock: Some(terms.clock),
        started_ms: Some(current.started_ms),
        tournament: roster.kind().tournament_table(),
        log: log.collect::<Result<_, _>>()?,
        notes: current.notes.all().iter().filter(|note| note.entry <= disclosed).cloned().collect(),
        result: current.game.outcome().map(to_value).transpose()?,
        seal: Default::default(),
        other: Map::new(),
    })
}
