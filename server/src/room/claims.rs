//! "That's me": an absent member's place moves to a new device, if the others agree.

use protocol::record::NoteKind;
use protocol::socket::{ClaimView, Farewell};
use protocol::{Code, MemberId, PlayerKey, Problem};

use super::Room;

#[derive(Clone, Debug)]
pub struct Claim {
    member: MemberId,
    claimant: PlayerKey,
    approvals: Vec<MemberId>,
}

impl Room {
    pub(super) fn claim(&mut self, claimant: PlayerKey, member: MemberId) -> Result<(), Problem> {
        self.lobby.present(member)?;
        if let Some(own) = self.lobby.holder_of(claimant) {
            self.check_not_playing(own, "You already have a seat in this match.")?;
        }
        if !self.presence.is_away(member) {
            return Err(Problem::new(Code::NotAway, "That player is still connected."));
        }
        if self.claims.iter().any(|claim| claim.member == member && claim.claimant == claimant) {
            return Ok(());
        }
        if self.claims.iter().any(|claim| claim.member == member || claim.claimant == claimant) {
            return Err(Problem::new(Code::ClaimPending, "The table is deciding another claim."));
        }
        let claim = Claim { member, claimant, approvals: Vec::new() };
        if self.undecided(&claim).is_empty() {
            let message = "No other player is here to confirm that it is you.";
            return Err(Problem::new(Code::NobodyToApprove, message));
        }
        self.claims.push(claim);
        self.unpublished.room = true;
        Ok(())
    }

    pub(super) fn vote(&mut self, voter: MemberId, on: MemberId, yes: bool) -> Result<(), Problem> {
        let Some(index) = self.claims.iter().position(|claim| claim.member == on) else {
            return Err(Problem::new(Code::NoClaim, "Nobody is claiming that place."));
        };
        if !self.undecided(&self.claims[index]).contains(&voter) {
            return Err(Problem::new(Code::Forbidden, "This claim does not wait for your answer."));
        }
        if yes {
            self.claims[index].approvals.push(voter);
        } else {
            self.claims.remove(index);
        }
        self.unpublished.room = true;
        self.settle_claims();
        Ok(())
    }

    fn undecided(&self, claim: &Claim) -> Vec<MemberId> {
        let others = self.lobby.people().filter(|person| person.key != Some(claim.claimant));
        let voters = others.map(|person| person.id).filter(|&id| self.has_a_say(id));
        voters.filter(|id| !self.presence.is_away(*id) && !claim.approvals.contains(id)).collect()
    }

    pub(super) fn settle_claims(&mut self) {
        for claim in std::mem::take(&mut self.claims) {
            let own = self.lobby.holder_of(claim.claimant);
            let stands = self.presence.is_away(claim.member)
                && self.presence.all().any(|conn| conn.key == claim.claimant)
                && !own.is_some_and(|own| self.is_playing(own));
            if stands && !self.undecided(&claim).is_empty() {
                self.claims.push(claim);
                continue;
            }
            self.unpublished.room = true;
            if stands && !claim.approvals.is_empty() {
                // They may have joined under a second name before they found "that's me".
                own.into_iter().for_each(|own| self.drop_member(own));
                self.rebind(claim.member, claim.claimant);
            }
        }
    }

    /// Moves a membership to another secret. The old one is a stranger's from now on.
    pub(super) fn rebind(&mut self, member: MemberId, key: PlayerKey) {
        self.dismiss_member(member, Farewell::Replaced);
        self.lobby_mut().edit(member, |member| member.key = Some(key));
        self.store_member(member);
        self.note(Some(member), NoteKind::Reclaimed);
        self.recognise(key);
        tracing::info!(room = %self.code, member = member.0, "a place moved to another device");
    }

    pub(super) fn claim_views(&self) -> Vec<ClaimView> {
        let view =
            |claim: &Claim| ClaimView { member: claim.member, waiting: self.undecided(claim) };
        self.claims.iter().map(view).collect()
    }
}
