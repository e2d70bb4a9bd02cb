//! The organiser's hand at tables that are being played.

use games::Seat;
use protocol::api::tournament::{AuditEvent, EntrantId, OrganiserNotice, TableId, TableView};
use protocol::{ChatText, Clock, Code, Problem};

use crate::change::Change;
use crate::{TableOrder, Tournament};

const NOTICES_KEPT: usize = 10;

impl Tournament {
    fn live_table(&self, id: TableId) -> Result<&TableView, Problem> {
        let (_, table) = self.table(id)?;
        let over = || Problem::new(Code::NoMatch, "That table is no longer being played.");
        table.result.is_none().then_some(table).ok_or_else(over)
    }
}

impl Change<'_> {
    /// Gives an order to one table, whose number is returned, or to all.
    fn order(&mut self, only: Option<TableId>, order: TableOrder) -> Result<Option<u32>, Problem> {
        let number = only.map(|id| self.state.live_table(id)).transpose()?.map(|t| t.number);
        let tables = self.state.live_tables().filter(|table| only.is_none_or(|id| id == table.id));
        self.effects.orders.extend(tables.filter_map(|table| Some((table.room?, order.clone()))));
        Ok(number)
    }

    pub fn pause(&mut self, table: Option<TableId>) -> Result<(), Problem> {
        let table = self.order(table, TableOrder::Pause)?;
        self.log(AuditEvent::Paused { round: self.state.round(), table });
        Ok(())
    }

    pub fn resume(&mut self, table: Option<TableId>) -> Result<(), Problem> {
        let table = self.order(table, TableOrder::Resume)?;
        self.log(AuditEvent::Resumed { round: self.state.round(), table });
        Ok(())
    }

    pub fn message(&mut self, table: Option<TableId>, text: ChatText) -> Result<(), Problem> {
        let table = self.order(table, TableOrder::Announce { text: text.clone() })?;
        if table.is_none() {
            let notices = &mut self.state.notices;
            notices.push(OrganiserNotice { at_ms: self.moment.now_ms, text: text.clone() });
            notices.drain(..notices.len().saturating_sub(NOTICES_KEPT));
        }
        self.log(AuditEvent::Message { round: self.state.round(), table, text });
        Ok(())
    }

    pub fn add_time(
        &mut self,
        id: TableId,
        entrant: Option<EntrantId>,
        seconds: u32,
    ) -> Result<(), Problem> {
        let TableView { number: table, players, .. } = self.state.live_table(id)?.clone();
        if self.state.setup.settings.clock == Clock::None {
            return Err(Problem::new(Code::BadSettings, "These tables have no clock."));
        }
        if !(1..=3600).contains(&seconds) {
            return Err(Problem::new(Code::Malformed, "`seconds` must be 1 to 3600."));
        }
        if entrant.is_some_and(|entrant| !players.contains(&entrant)) {
            return Err(Problem::new(Code::NoSuchEntrant, "That entrant is not at that table."));
        }
        for (seat, player) in (0..).map(Seat).zip(players) {
            if entrant.is_none_or(|entrant| entrant == player) {
                self.order(Some(id), TableOrder::AddTime { seat, seconds })?;
            }
        }
        self.log(AuditEvent::TimeAdded { round: self.state.round(), table, entrant, seconds });
        Ok(())
    }
}
