//! A match's start and its end, as the roster and the journal take them.

use protocol::{MatchId, Problem};

use super::{Match, Terms, results};
use crate::commands::AppliedCommands;
use crate::journal::Journal;
use crate::roster::Roster;
use crate::stored::Event;
use crate::time::RoomTime;
use crate::{RoomContext, Row, Signer};

/// Seats the lineup for the match that follows `last`. Its first line is a checkpoint.
pub fn start(
    last: Option<&Match>,
    roster: &mut Roster,
    applied: &mut AppliedCommands,
    journal: &mut Journal,
    context: &RoomContext<dyn Signer>,
    time: RoomTime,
) -> Result<Match, Problem> {
    let seats = roster.seating().lineup()?;
    let id = MatchId::new(time.wall_ms, context.entropy.other());
    let first_turn = last.map_or(0, |last| last.turn().wrapping_add(1));
    let terms = Terms::agreed(roster.settings(), id, seats.clone(), first_turn)?;
    let stored_terms = Box::new(terms.stored()?);
    let started = Match::new(terms, context.timing, time)?;

    roster.start_match(seats);
    applied.keep_only(|member| roster.members().get(member).is_some());
    journal.begin_checkpoint();
    let commands = applied.list_stored();
    journal.write(Event::Started { terms: stored_terms, commands }, time.wall_ms);
    journal.add_row(Row::Started(results::start(&started, roster)));
    Ok(started)
}

/// Puts the result in the same commit as the entry that ended the match.
pub fn finish(
    ended: &Match,
    roster: &mut Roster,
    journal: &mut Journal,
    context: &RoomContext<dyn Signer>,
    finished_ms: u64,
) -> serde_json::Result<()> {
    let scorecard = ended.game().scorecard_so_far();
    let finished = results::finish(ended, scorecard.clone(), roster, context, finished_ms);
    roster.finish_match(&scorecard, ended.was_stopped());
    journal.add_row(Row::Finished(Box::new(finished?)));
    Ok(())
}
