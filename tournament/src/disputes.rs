use protocol::api::tournament::{AuditEvent, Dispute, DisputeRuling, EntrantId, EntrantStatus};
use protocol::{ChatText, Code, MatchId, Problem};

use crate::change::Change;

/// Calls hold up everyone, so an entrant has only so many.
const MAX_CALLS_A_TABLE: usize = 3;
const MAX_CALLS: usize = 20;

/// Where a table's match stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark {
    pub match_id: MatchId,
    /// How many entries its log holds.
    pub entries: usize,
    /// How many of them anyone may read.
    pub disclosed: usize,
}

impl Change<'_> {
    pub fn call(
        &mut self,
        by: EntrantId,
        text: Option<ChatText>,
        bookmark: Option<Bookmark>,
    ) -> Result<(), Problem> {
        let state = &self.state;
        let Some(table) = state.table_of(by).filter(|table| table.room.is_some()) else {
            return Err(Problem::new(Code::NotPlaying, "You have no table in this round."));
        };
        if state.entrant(by)?.status == EntrantStatus::Disqualified {
            return Err(Problem::new(Code::Disqualified, "You have been disqualified."));
        }
        let calls = || state.disputes.iter().filter(|dispute| dispute.by == by);
        if calls().any(|call| call.ruling.is_none() && call.table == table.id) {
            return Err(Problem::new(Code::DisputeOpen, "The organiser has been called already."));
        }
        if calls().filter(|call| call.table == table.id).count() >= MAX_CALLS_A_TABLE
            || calls().count() >= MAX_CALLS
        {
            let message = "You may call three times at a table, and 20 times in all.";
            return Err(Problem::new(Code::TooManyCalls, message));
        }
        let (id, round, number) = (state.disputes.len() as u32 + 1, state.round(), table.number);
        let dispute = Dispute {
            id,
            at_ms: self.moment.now_ms,
            by,
            round,
            table: table.id,
            table_number: number,
            entry: bookmark.as_ref().map_or(0, |at| at.entries),
            match_id: bookmark.map(|at| at.match_id).or(table.match_id.clone()),
            text,
            ruling: None,
        };
        self.state.disputes.push(dispute);
        self.log(AuditEvent::Called { dispute: id, entrant: by, round, table: number });
        Ok(())
    }

    /// Until its round is scored, the organiser cannot see the cards that a dispute is about.
    pub fn rule(
        &mut self,
        id: u32,
        upheld: bool,
        text: ChatText,
        bookmark: Option<Bookmark>,
    ) -> Result<(), Problem> {
        let live: Vec<_> = self.state.live_tables().map(|table| table.id).collect();
        let mut open = self.state.disputes.iter_mut().filter(|dispute| dispute.ruling.is_none());
        let Some(dispute) = open.find(|dispute| dispute.id == id) else {
            return Err(Problem::new(Code::NoSuchDispute, "No such dispute is open."));
        };
        if live.contains(&dispute.table) && bookmark.map_or(0, |at| at.disclosed) < dispute.entry {
            let message = "Rule once the round that is being played at that table is scored.";
            return Err(Problem::new(Code::NotScored, message));
        }
        let at_ms = self.moment.now_ms;
        dispute.ruling = Some(DisputeRuling { at_ms, upheld, text: text.clone() });
        self.log(AuditEvent::Ruled { dispute: id, upheld, text });
        Ok(())
    }
}
