//! Who is in a room and what they have agreed: members, host, seats and claims.

mod changes;
mod claims;
pub mod desertion;
mod forms;
pub mod handovers;
mod members;
pub mod presence;
mod seating;
mod series;
mod slow_offer;

use games::{Game, Level, Scorecard, Seat, with_game};
use protocol::socket::Farewell;
use protocol::{Aids, Clock, Code, MemberId, Name, NoteKind, PlayerKey, Problem, Settings};

pub use changes::Change;
pub use forms::{restore, restore_absences, stored, stored_absences, view};
pub use members::{Member, Members};

use crate::Timing;
use crate::matches::Match;
use crate::policy::{RoomKind, RoomPolicy};
use changes::Changes;
use claims::Claims;
use seating::Seating;
use series::Series;
use slow_offer::SlowOffer;

const MAX_BANNED: usize = 64;

pub struct Roster {
    kind: RoomKind,
    policy: RoomPolicy,
    settings: Settings,
    /// The last match's, if the host has changed them.
    previous_settings: Option<Settings>,
    members: Members,
    claims: Claims,
    series: Option<Series>,
    played: u32,
    /// The first match starts as soon as every player is connected.
    starts_itself: bool,
    /// The next match of a slow table starts as soon as this many are seated.
    start_with: Option<u8>,
    slow_offer: Option<SlowOffer>,
    locked: bool,
    paused: bool,
    closed: bool,
    /// The last match was ended from outside the game.
    stopped: bool,
    last_order: Option<u32>,
    banned: Vec<PlayerKey>,
    changes: Changes,
}

impl Roster {
    pub fn new(kind: RoomKind, settings: Settings, timing: &Timing) -> Roster {
        Roster {
            policy: kind.policy(timing),
            kind,
            settings,
            previous_settings: None,
            members: Members::default(),
            claims: Claims::default(),
            series: None,
            played: 0,
            starts_itself: false,
            start_with: None,
            slow_offer: None,
            locked: false,
            paused: false,
            closed: false,
            stopped: false,
            last_order: None,
            banned: Vec::new(),
            changes: Changes::default(),
        }
    }

    pub fn kind(&self) -> &RoomKind {
        &self.kind
    }

    pub fn policy(&self) -> &RoomPolicy {
        &self.policy
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn aids(&self) -> Aids {
        self.policy.aids(&self.settings)
    }

    pub fn members(&self) -> &Members {
        &self.members
    }

    fn levels(&self) -> &'static [Level] {
        with_game!(self.settings.game, G => G::LEVELS)
    }

    pub fn stand_in_level(&self) -> Level {
        with_game!(self.settings.game, G => G::STAND_IN)
    }

    /// At a slow table absence is normal: nobody is shown as away, or ever overdue.
    pub fn is_slow(&self) -> bool {
        self.settings.clock.is_slow()
    }

    /// Whether time passes here even while nobody is connected.
    pub fn runs_alone(&self) -> bool {
        self.policy.runs_unattended || self.is_slow()
    }

    pub fn is_locked(&self) -> bool {
        self.locked
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    pub fn starts_itself(&self) -> bool {
        self.starts_itself
    }

    pub fn played(&self) -> u32 {
        self.played
    }

    pub fn is_in_series(&self) -> bool {
        self.open_series().is_some()
    }

    pub fn has_played(&self) -> bool {
        self.played > 0
    }

    pub fn owes_result(&self) -> bool {
        self.policy.runs_unattended && self.played == 0 && !self.closed
    }

    pub fn next_change(&mut self) -> Option<Change> {
        self.changes.list.pop_front()
    }

    pub fn take_must_store(&mut self) -> bool {
        std::mem::take(&mut self.changes.must_store)
    }

    pub fn take_must_announce(&mut self) -> bool {
        std::mem::take(&mut self.changes.must_announce)
    }

    fn edit(&mut self, id: MemberId, change: impl FnOnce(&mut Member)) {
        self.members.edit(id, change);
        self.changes.store();
    }

    // Joining and leaving.

    pub fn check_admitted(&self, key: PlayerKey) -> Result<(), Problem> {
        self.check_open()?;
        if self.banned.contains(&key) {
            return Err(Problem::new(Code::Removed, "The host removed you from this room."));
        }
        Ok(())
    }

    pub fn check_open(&self) -> Result<(), Problem> {
        if self.closed {
            return Err(Problem::new(Code::RoomClosed, "This room has been closed."));
        }
        Ok(())
    }

    /// Adds one of those whom a room is made with.
    pub fn enrol(&mut self, key: Option<PlayerKey>, seated: bool) -> Result<MemberId, Problem> {
        if seated {
            self.seating().check_free_seat()?;
        }
        Ok(self.members.add(key, None, seated))
    }

    /// Makes a member of `key`, or renames the one that it is.
    pub fn join(&mut self, key: PlayerKey, name: &str, spectate: bool) -> Result<(), Problem> {
        let (name, member) = (Name::new(name)?, self.members.holder_of(key));
        match member {
            Some(id) => self
                .members
                .check_not_playing(id, "You cannot change your name during your match.")?,
            None if self.locked => {
                return Err(Problem::new(Code::Locked, "The host has locked this room."));
            }
            None => self.members.check_space()?,
        }
        // Someone who left and is still listed comes back as themselves.
        let own = member.or(self.members.former_holder_of(key));
        let at_table =
            own.filter(|&id| self.members.is_playing(id)).and_then(|id| self.members.get(id));
        let name = at_table.and_then(|member| member.name.clone()).unwrap_or(name);
        self.members.check_name(&name, own)?;

        let seated = !spectate && self.seating().check_free_seat().is_ok();
        let id = own.unwrap_or_else(|| self.members.add(Some(key), None, seated));
        self.members.host.get_or_insert(id);
        self.edit(id, |member| member.name = Some(name));
        self.changes.add(Change::Identified(id));
        if member.is_none() {
            self.edit(id, |member| {
                member.gone = false;
                member.seated = seated;
            });
            self.changes.add(Change::Recognised(key));
        }
        Ok(())
    }

    pub fn sit(&mut self, id: MemberId, seated: bool) -> Result<(), Problem> {
        if self.members.find(id)?.seated == seated {
            return Ok(());
        }
        if seated {
            self.seating().check_free_seat()?;
        } else if self.open_series().is_some_and(|series| series.remaining.contains(&id)) {
            return Err(Problem::new(Code::MatchInProgress, "You are still in the series."));
        }
        self.edit(id, |member| member.seated = seated);
        Ok(())
    }

    pub fn leave(&mut self, id: MemberId) {
        self.revoke(id);
        self.changes.add(Change::Dismissed(id, Farewell::Left));
    }

    /// Ends a membership, and passes on the host's role if need be.
    fn revoke(&mut self, id: MemberId) {
        let is_playing = self.members.is_playing(id);
        self.edit(id, |member| {
            member.gone = true;
            member.left_match |= is_playing;
            member.seated = false;
            member.wants_rematch = false;
            member.absence = None;
        });
        if let Some(series) = self.series.as_mut().filter(|_| !is_playing) {
            series.eliminate(id);
        }
        self.prune();
        self.members.absent_host.take_if(|host| *host == id);
        if self.members.host == Some(id) {
            let heir = self.members.people().min_by_key(|member| (member.is_away(), member.id));
            self.members.host = heir.map(|member| member.id);
            // With nobody left to unlock it, the link must still let someone in.
            if self.members.host.is_none() && self.locked {
                self.set_locked(false);
            }
        }
    }

    /// Forgets those who have left, unless the match or the series still names them.
    fn prune(&mut self) {
        let Members { list, seats, .. } = &mut self.members;
        let is_named =
            |id| seats.contains(&id) || self.series.as_ref().is_some_and(|it| it.names(id));
        for member in list.extract_if(.., |member| member.gone && !is_named(member.id)) {
            self.changes.add(Change::Forgotten(member.id));
        }
    }

    /// The removal is stored too, since a commit with the name may have overtaken the caller's.
    pub fn forget_name(&mut self, key: PlayerKey) {
        for member in self.members.list.iter_mut().filter(|member| member.key == Some(key)) {
            member.name = None;
            self.changes.add(Change::Identified(member.id));
            self.changes.store();
        }
    }

    /// At the operator's word, so even during a match.
    pub fn rename(&mut self, id: MemberId, name: Name) {
        if self.members.get(id).is_some() {
            self.edit(id, |member| member.name = Some(name));
            self.changes.add(Change::Identified(id));
        }
    }

    /// Gives a player's memberships to another key, or to none. Unlike a claim, it is the same
    /// person who goes on, so the table is told nothing.
    pub fn rekey(&mut self, from: PlayerKey, to: Option<PlayerKey>) {
        handovers::withdraw_claims(self, |claimant| claimant == from);
        for member in self.members.list.iter_mut().filter(|member| member.key == Some(from)) {
            member.key = to;
            // Someone who claimed their own seat from a lost device has nothing to wait for.
            member.takeover.take_if(|takeover| Some(takeover.first_owner) == to);
            self.changes.add(Change::Identified(member.id));
            if !member.gone {
                self.changes.list.extend(to.map(Change::Recognised));
            }
            self.changes.store();
        }
    }

    // What the host or the organiser decides.

    pub fn configure(&mut self, settings: Settings) -> Result<(), Problem> {
        self.members.check_between_matches()?;
        if settings.game != self.settings.game {
            return Err(Problem::new(Code::BadSettings, "A room keeps to its game."));
        }
        let has_bots = self.members.all().any(|member| member.bot.is_some() && !member.gone);
        self.policy.check_rated(&settings, has_bots)?;
        let replaced = std::mem::replace(&mut self.settings, settings.completed()?);
        let previous = self.previous_settings.take().unwrap_or(replaced);
        let has_changed = self.played > 0 && !previous.is_like(&self.settings);
        self.previous_settings = has_changed.then_some(previous);
        if !self.settings.series {
            self.series = None;
        }
        if self.is_slow() {
            presence::forget_absences(self);
        }
        self.start_with = self.start_with.filter(|&it| self.seating().check_start_with(it).is_ok());
        // They asked for a rematch under the old rules.
        for member in &mut self.members.list {
            member.wants_rematch = false;
        }
        self.changes.store();
        Ok(())
    }

    /// Makes or joins an offer of a slow clock, or with `None` ends it.
    pub fn offer_slow(
        &mut self,
        by: MemberId,
        turn_s: Option<u32>,
        live: &Match,
    ) -> Result<(), Problem> {
        slow_offer::check_voter(&self.members, live, by)?;
        let standing = self.slow_offer.as_ref();
        self.slow_offer = turn_s.map(|it| SlowOffer::after(standing, by, it)).transpose()?;
        self.changes.store();
        Ok(())
    }

    /// Makes the table slow if all have agreed to that, and returns the time for a turn.
    pub fn take_agreed_offer(&mut self, live: &Match) -> Option<u32> {
        let turn_s = self.slow_offer.take_if(|it| it.is_agreed(&self.members, live))?.turn_s;
        self.settings.clock = Clock::Slow { turn_s };
        presence::forget_absences(self);
        self.changes.store();
        Some(turn_s)
    }

    pub fn set_locked(&mut self, locked: bool) {
        self.locked = locked;
        self.changes.store();
        self.changes.add(Change::LockChanged);
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
        self.changes.store();
    }

    /// Whether this order is newer than all before it. If so, it is remembered.
    pub fn take_order(&mut self, number: u32) -> bool {
        let is_new = Some(number) > self.last_order;
        if is_new {
            self.last_order = Some(number);
            self.changes.must_store = true;
        }
        is_new
    }

    pub fn close(&mut self) {
        if !self.closed {
            self.closed = true;
            self.changes.store();
        }
    }

    pub fn add_bot(&mut self, level: Level) -> Result<(), Problem> {
        self.policy.check_rated(&self.settings, true)?;
        if !self.levels().contains(&level) {
            let message = format!("No `{}` bot plays this game.", level.name());
            return Err(Problem::new(Code::BadSettings, message));
        }
        self.members.check_space()?;
        self.seating().check_free_seat()?;
        self.members.add(None, Some(level), true);
        self.changes.store();
        Ok(())
    }

    /// A bot plays on, so that removing an opponent wins the host nothing.
    pub fn remove(&mut self, id: MemberId) -> Result<(), Problem> {
        let key = self.members.find(id)?.key;
        if self.members.host == Some(id) {
            return Err(Problem::new(Code::Forbidden, "To go yourself, leave the room."));
        }
        self.banned.extend(key);
        if self.banned.len() > MAX_BANNED {
            self.banned.remove(0);
        }
        self.changes.add(Change::Noted(id, NoteKind::Removed));
        self.revoke(id);
        self.changes.add(Change::Dismissed(id, Farewell::Removed));
        Ok(())
    }

    pub fn pass_host(&mut self, heir: MemberId) -> Result<(), Problem> {
        if !self.members.find(heir)?.is_person() {
            return Err(Problem::new(Code::Forbidden, "A bot cannot be the host."));
        }
        self.members.host = Some(heir);
        self.members.absent_host = None;
        self.changes.store();
        Ok(())
    }

    // Matches.

    pub fn seating(&self) -> Seating<'_> {
        Seating { members: &self.members, settings: &self.settings, series: self.open_series() }
    }

    fn open_series(&self) -> Option<&Series> {
        self.series.as_ref().filter(|series| series.is_open())
    }

    pub fn start_when_all_are_here(&mut self) -> Result<(), Problem> {
        self.seating().lineup()?;
        self.starts_itself = true;
        Ok(())
    }

    pub fn start_with(&mut self, players: Option<u8>) -> Result<(), Problem> {
        self.members.check_between_matches()?;
        if let Some(players) = players {
            self.seating().check_start_with(players)?;
        }
        self.start_with = players;
        self.changes.store();
        Ok(())
    }

    pub fn check_may_start(&self, asker: MemberId) -> Result<(), Problem> {
        let members = &self.members;
        let host = members.absent_host.or(members.host).and_then(|host| members.get(host));
        if !(host.is_some_and(Member::is_overdue) && members.has_a_say(asker)) {
            members.check_host(asker)?;
        }
        members.check_between_matches()
    }

    pub fn ask_rematch(&mut self, asker: MemberId) -> Result<(), Problem> {
        self.members.check_between_matches()?;
        if self.played == 0 {
            return Err(Problem::new(Code::NoMatch, "No match has been played here yet."));
        }
        if !self.members.has_a_say(asker) {
            return Err(Problem::new(Code::NotPlaying, "Take a seat first."));
        }
        self.edit(asker, |member| member.wants_rematch = true);
        Ok(())
    }

    /// Whether a match should start without the host's word.
    pub fn is_ready(&self, is_anyone_connected: bool) -> bool {
        let seating = self.seating();
        let is_filled = is_anyone_connected && self.start_with.is_some_and(|it| seating.has(it));
        let is_awaited = self.starts_itself
            && seating.are_here(is_anyone_connected, self.policy.runs_unattended);
        (is_filled || seating.rematch_agreed().unwrap_or(is_awaited)) && seating.lineup().is_ok()
    }

    pub fn start_match(&mut self, seats: Vec<MemberId>) {
        if self.settings.series && self.open_series().is_none() {
            self.series = Some(Series { remaining: seats.clone(), ..Series::default() });
        }
        self.starts_itself = false;
        self.start_with = None;
        self.members.seats = seats;
        self.members.in_match = true;
        for member in &mut self.members.list {
            member.wants_rematch = false;
            member.left_match = false;
        }
        self.prune();
        for member in self.members.seats.iter().filter_map(|&id| self.members.get(id)) {
            if member.is_away() {
                self.changes.add(Change::Noted(member.id, NoteKind::Away));
            }
            if member.stand_in {
                self.changes.add(Change::Noted(member.id, NoteKind::StandIn));
            }
        }
        self.changes.store();
    }

    /// Adds the match to the tally and the series, and moves the lead on by one seat.
    pub fn finish_match(&mut self, scorecard: &Scorecard, was_stopped: bool) {
        self.stopped = was_stopped;
        self.paused &= !was_stopped;
        self.played += 1;
        self.slow_offer = None;
        self.previous_settings = None;
        self.members.in_match = false;
        for ((seat, id), score) in
            (0..).map(Seat).zip(self.members.seats.clone()).zip(&scorecard.scores)
        {
            self.members.edit(id, |member| {
                member.wins += u32::from(scorecard.winners.contains(&seat));
                member.points = member.points.saturating_add(*score);
            });
        }
        if let Some(series) = self.series.as_mut().filter(|series| series.is_open()) {
            series.count_match(&self.members, scorecard);
        }
        self.members.pass_the_lead();
        // Nothing is hidden any more, and the right to take a seat back ends with its match.
        handovers::seat_claimants(self, u32::MAX);
        for takeover in self.members.list.iter_mut().filter_map(|member| member.takeover.take()) {
            self.changes.add(Change::RightsChanged(takeover.first_owner));
        }
        self.changes.store();
    }
}
