use std::collections::{BTreeMap, VecDeque};

use protocol::{CommandId, MemberId, PlayerKey};

use super::Frame;

/// More than a client has unanswered at once.
const PER_MEMBER: usize = 16;
const PASSING_ANSWERS: usize = 16;

/// Commands that were answered lately, so that one sent again gets the same answer and no more.
#[derive(Default)]
pub struct Recall {
    /// Commands that changed the journal, which remembers them too.
    applied: BTreeMap<MemberId, VecDeque<CommandId>>,
    /// Answers to those that stored nothing: refusals, hints, waves and votes.
    passing: VecDeque<(PlayerKey, CommandId, Frame)>,
}

impl Recall {
    pub fn remember(&mut self, member: MemberId, id: CommandId) {
        let ids = self.applied.entry(member).or_default();
        if ids.len() == PER_MEMBER {
            ids.pop_front();
        }
        ids.push_back(id);
    }

    pub fn was_applied(&self, member: MemberId, id: &CommandId) -> bool {
        self.applied.get(&member).is_some_and(|ids| ids.contains(id))
    }

    /// Forgets former members, and lists the rest for the journal.
    pub fn carry_over(&mut self, stays: impl Fn(MemberId) -> bool) -> Vec<(MemberId, CommandId)> {
        self.applied.retain(|&member, _| stays(member));
        let listed = self.applied.iter();
        listed.flat_map(|(&member, ids)| ids.iter().map(move |id| (member, id.clone()))).collect()
    }

    pub fn forget(&mut self, member: MemberId) {
        self.applied.remove(&member);
    }

    pub fn keep_answer(&mut self, key: PlayerKey, id: CommandId, answer: Frame) {
        if self.passing.len() == PASSING_ANSWERS {
            self.passing.pop_front();
        }
        self.passing.push_back((key, id, answer));
    }

    pub fn answer_to(&self, key: PlayerKey, id: &CommandId) -> Option<Frame> {
        let kept = self.passing.iter().find(|(asker, asked, _)| *asker == key && asked == id);
        kept.map(|(_, _, answer)| answer.clone())
    }
}
