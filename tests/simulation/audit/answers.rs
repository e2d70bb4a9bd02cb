//! A command applies once, and its answer says whether it did.

use std::collections::{BTreeMap, HashMap};

use games::elewenjewe::Cards;
use protocol::socket::{ClientMessage, Command};
use protocol::{CommandId, MemberId};

use super::secrets::cards_in;
use crate::violation::{Checked, ensure};

/// How many of a member's commands the protocol promises to remember.
const REMEMBERED: usize = 16;

#[derive(Default)]
pub struct Asked {
    /// An answer may repeat the cards that its command, or an earlier answer to it, named.
    pub named: Cards,
    always_stores: bool,
    was_stored: bool,
}

#[derive(Default)]
pub struct Answers {
    pub asked: HashMap<CommandId, Asked>,
    /// Each member's stored commands, with their lines.
    applied: BTreeMap<MemberId, Vec<(CommandId, usize)>>,
}

impl Answers {
    pub fn asked(&mut self, message: &ClientMessage) {
        let Some(id) = &message.id else { return };
        let asked = self.asked.entry(id.clone()).or_default();
        asked.always_stores =
            matches!(message.command, Command::Play { .. } | Command::Chat { .. });
        if let Command::Play { action, .. } = &message.command {
            asked.named |= cards_in(&action.to_string());
        }
    }

    fn line_of(&self, member: MemberId, id: &CommandId) -> Option<usize> {
        let mut latest = self.applied.get(&member)?.iter().rev().take(REMEMBERED);
        latest.find(|(applied, _)| applied == id).map(|&(_, line)| line)
    }

    pub fn applied(&mut self, member: MemberId, id: CommandId, line: usize) -> Checked {
        ensure!(Once, self.line_of(member, &id).is_none(), "{id:?} was applied twice");
        self.asked.entry(id.clone()).or_default().was_stored = true;
        self.applied.entry(member).or_default().push((id, line));
        Ok(())
    }

    pub fn check_ack(&self, id: &CommandId) -> Checked {
        let is_true = self.asked.get(id).is_some_and(|it| it.was_stored || !it.always_stores);
        ensure!(Stored, is_true, "{id:?} is acknowledged and not stored");
        Ok(())
    }

    pub fn check_refusal(&self, member: MemberId, id: &CommandId, announced: usize) -> Checked {
        let was_applied = self.line_of(member, id).is_some_and(|line| line < announced);
        ensure!(Once, !was_applied, "{id:?} was applied, and is now refused");
        Ok(())
    }
}
