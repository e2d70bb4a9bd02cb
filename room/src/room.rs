//! Routes each input to the part that owns it, and what that part changed to the others.

use std::sync::Arc;

use games::Seat;
use protocol::socket::{ChatLine, ClientMessage, Command, Farewell, ServerMessage};
use protocol::{ChatText, Code, MemberId, NoteKind, PlayerKey, Problem, RoomCode};

use crate::bots::{Bots, Heard};
use crate::broadcaster::{Broadcaster, Conn, Scene};
use crate::chat::Chat;
use crate::commands::{Answer, AppliedCommands, Asker};
use crate::facts::{Facts, Table};
use crate::journal::Journal;
use crate::matches::{self, Match, lifecycle, no_match, plays, results, rulings, stale};
use crate::referee::{self, Duty};
use crate::requests::{Next, Request};
use crate::restore::{self, Replayed};
use crate::roster::handovers::{self, Progress};
use crate::roster::{self, Change, Roster, desertion, presence};
use crate::stored::Event;
use crate::time::RoomTime;
use crate::timekeeper::{self, Timekeeper};
use crate::{
    BotReply, Commit, ConnId, Effects, Input, Now, Order, Output, Reply, RestoreError, RoomContext,
    Row, Signer, Status, StoredRoom, TableSummary, admission,
};

pub struct Room {
    code: RoomCode,
    context: Arc<RoomContext<dyn Signer>>,
    time: RoomTime,
    /// It was loaded only to be read, so nothing happens in it until someone connects.
    is_dormant: bool,
    /// Someone has connected since it was loaded.
    was_visited: bool,
    timekeeper: Timekeeper,
    /// When it was closed, if that was before it was loaded. Its match went no further.
    closed_ms: Option<u64>,

    roster: Roster,
    /// The match in progress, or else the last one.
    current: Option<Box<Match>>,
    broadcaster: Broadcaster,
    bots: Bots,
    chat: Chat,
    applied: AppliedCommands,
    facts: Facts,

    // What the inputs since the last `take_effects` have caused.
    journal: Journal,
    outputs: Vec<Output>,
    fault: Option<String>,
}

fn live(current: &mut Option<Box<Match>>) -> Result<&mut Match, Problem> {
    current.as_deref_mut().filter(|current| !current.is_over()).ok_or_else(no_match)
}

impl Room {
    /// A room that [fell asleep](Room::sleep) goes on from its timers. In any other they start
    /// afresh, so the time that it spent unloaded is charged to nobody.
    pub fn restore(
        code: RoomCode,
        mut stored: StoredRoom,
        context: Arc<RoomContext<dyn Signer>>,
        now: Now,
    ) -> Result<Room, RestoreError> {
        let Replayed { roster, mut current, applied, asleep, closed_ms, written_ms } =
            restore::replay(&stored, context.timing)?;
        let (names, chat) = (std::mem::take(&mut stored.names), std::mem::take(&mut stored.chat));
        let mut roster = roster::restore(roster, names, current.as_ref(), &context.timing);
        let mut time = RoomTime::starting(now);
        let mut timekeeper = Timekeeper::new(&stored, asleep.as_deref(), &roster, context.timing);
        if let Some(sleep) = asleep {
            let live = current.as_mut().filter(|current| !current.is_over());
            timekeeper.resume(&sleep, written_ms, &stored, &mut roster, live, &mut time);
        }
        let mut room = Room {
            code,
            context,
            time,
            is_dormant: !roster.runs_alone(),
            was_visited: false,
            timekeeper,
            closed_ms,
            roster,
            bots: current.as_ref().map(Bots::for_match).unwrap_or_default(),
            current: current.map(Box::new),
            broadcaster: Broadcaster::default(),
            chat: Chat::new(chat),
            applied,
            facts: Facts::default(),
            journal: Journal::continuing_at(stored.next_seq),
            outputs: Vec::new(),
            fault: None,
        };
        room.facts = Facts::loaded(room.table());
        room.settle();
        Ok(room)
    }

    pub fn handle(&mut self, input: Input, now: Now) {
        self.pass_time(now);
        match input {
            Input::Connect { conn, key } => self.connect(conn, key),
            Input::Message { conn, message, lag_ms } => self.receive(conn, *message, lag_ms),
            Input::Disconnect { conn } => {
                if let Some(member) = self.broadcaster.disconnect(conn) {
                    presence::depart(&mut self.roster, member, self.time.timer_ms);
                }
            }
            Input::BotReply(reply) => self.hear_bot(*reply),
            Input::Tick => return,
        }
        self.settle();
    }

    /// The reply is an announcement like any other: it waits for the commit.
    pub fn order(&mut self, order: Order, now: Now) -> Result<Reply, Problem> {
        self.pass_time(now);
        if let Order::Record(id) = &order {
            let live = self.live().filter(|live| live.terms().id == *id).ok_or_else(no_match)?;
            let unwritable = |_| Problem::new(Code::Internal, "The record could not be written.");
            let record = results::disclosed_record(live, &self.roster).map_err(unwritable)?;
            return Ok(Reply::Record(Box::new(record)));
        }
        self.obey(order)?;
        self.settle();
        Ok(Reply::Status(Box::new(self.status())))
    }

    /// The last input before an orderly stop: the time used so far is stored.
    pub fn suspend(&mut self, now: Now) {
        self.pass_time(now);
        self.suspend_clock();
        self.end_step();
    }

    /// Readies an [idle](Room::is_idle) room for leaving memory. One that runs unattended stores
    /// its timers and its deadline, which go by the server's `uptime_ms`. It may still be used.
    pub fn sleep(&mut self, now: Now, uptime_ms: u64) {
        if !self.roster.policy().runs_unattended {
            return;
        }
        self.pass_time(now);
        if self.roster.has_played() || self.timekeeper.is_set(&self.journal) {
            return;
        }
        // A move that waits at a paused table was never acknowledged, and will be sent again.
        if let Some(current) = &mut self.current {
            current.take_queued();
        }
        let due_in_ms = self.due_in_ms();
        let sleep = timekeeper::timers(&self.roster, self.live(), self.time, due_in_ms, uptime_ms);
        self.suspend_clock();
        self.store_changes();
        self.timekeeper.fall_asleep(&mut self.journal, &self.roster, sleep, self.time);
        self.settle();
    }

    /// Whether the room needs [`Room::keep_time`].
    pub fn is_slow(&self) -> bool {
        self.roster.is_slow()
    }

    /// Comes before a slow room's inputs, and makes up for any outage since its last commit.
    pub fn keep_time(&mut self, now: Now, uptime_ms: u64) {
        if let Ok(live) = live(&mut self.current)
            && self.timekeeper.allow_for_outage(live, &mut self.time, now, uptime_ms)
        {
            self.settle();
        }
    }

    /// Comes before [`Room::take_effects`], and adds a slow match's timers and deadline to them.
    pub fn set_alarm(&mut self, uptime_ms: impl FnOnce() -> u64) {
        let (roster, live) = (&self.roster, self.current.as_deref().filter(|it| !it.is_over()));
        self.timekeeper.store_slow_timers(&mut self.journal, roster, live, self.time, uptime_ms);
    }

    /// Moves on without charging the time between to anyone.
    pub fn skip_to(&mut self, now: Now) {
        self.time.skip_to(now);
    }

    /// The commit must be stored before any of the outputs is acted on.
    pub fn take_effects(&mut self) -> Effects {
        self.timekeeper.keep_watch(&mut self.journal, &self.roster);
        let commit = self.take_commit();
        let commit = self.or_fault(commit).unwrap_or_default();
        Effects { commit, outputs: std::mem::take(&mut self.outputs), fault: self.fault.take() }
    }

    fn take_commit(&mut self) -> serde_json::Result<Commit> {
        let mut progress = None;
        if self.journal.has_lines() {
            let live = self.current.as_deref().filter(|current| !current.is_over());
            let table = Table { roster: &self.roster, live, time: self.time };
            let is_looking = |id| self.broadcaster.looking().contains(&id);
            progress = self.facts.add_to(&mut self.journal, table, is_looking)?;
        }
        Ok(Commit { progress, ..self.journal.take_commit(self.time.wall_ms)? })
    }

    /// What the metrics call the room's kind.
    pub fn kind_name(&self) -> &'static str {
        self.roster.kind().name()
    }

    /// What its commits store for home pages.
    pub fn summary(&self) -> serde_json::Result<TableSummary> {
        self.table().summary()
    }

    fn table(&self) -> Table<'_> {
        Table { roster: &self.roster, live: self.live(), time: self.time }
    }

    /// When, on the steady clock, the room next needs an [`Input::Tick`].
    pub fn deadline_ms(&self) -> Option<u64> {
        self.next_due_ms().map(|due_ms| self.time.steady_ms_at(due_ms))
    }

    /// Whether the room can be unloaded: nobody is here, and no move is about to be played.
    pub fn is_idle(&self) -> bool {
        let will_play = self.roster.owes_result()
            && !self.roster.is_paused()
            && self.live().is_some_and(|live| live.queued().is_some());
        let has_bot_at_work = self.live().is_some_and(Match::is_slow) && self.bots.are_thinking();
        self.broadcaster.connections().is_empty() && !will_play && !has_bot_at_work
    }

    /// Whether someone may be about to come, or to come back. A room that runs alone and was loaded
    /// only for an order or a deadline expects nobody.
    pub fn expects_visitors(&self) -> bool {
        self.was_visited || !self.roster.runs_alone()
    }

    /// Whether the connection only watches, without having joined.
    pub fn is_watcher(&self, conn: ConnId) -> bool {
        self.broadcaster.connections().members().all(|member| member.id != conn)
    }

    pub fn status(&self) -> Status {
        let current = self.current.as_deref();
        Status {
            room: roster::view(&self.roster, current, self.code, self.time.timer_ms),
            closed: self.roster.is_closed(),
            match_id: current.map(|current| current.terms().id.clone()),
            playing: self.live().is_some(),
            deserted: self.live().is_some_and(|live| desertion::is_deserted(&self.roster, live)),
            entries: current.map_or(0, |current| current.log().len()),
            disclosed: current.map_or(0, Match::disclosed),
            scores: current.map(|current| current.game().running_scores()).unwrap_or_default(),
            watchers: self.broadcaster.connections().watcher_count(),
            looking: self.broadcaster.looking(),
            wake_in_ms: match self.timekeeper.is_asleep(&self.journal) {
                true => self.due_in_ms(),
                false => self.timekeeper.wake_in_ms(&self.roster, self.live(), self.time),
            },
        }
    }

    fn due_in_ms(&self) -> Option<u64> {
        self.next_due_ms().map(|due_ms| due_ms.saturating_sub(self.time.timer_ms))
    }

    fn live(&self) -> Option<&Match> {
        self.current.as_deref().filter(|current| !current.is_over())
    }

    fn or_fault<T>(&mut self, encoded: serde_json::Result<T>) -> Option<T> {
        encoded.map_err(|error| self.fault = Some(format!("cannot encode: {error}"))).ok()
    }

    // Inputs.

    fn connect(&mut self, id: ConnId, key: PlayerKey) {
        let (connections, most) = (self.broadcaster.connections(), self.context.max_watchers);
        if let Err(problem) = admission::check(key, &self.roster, connections, most) {
            self.answer(&Asker { conn: id, key, id: None }, Answer::Refused(problem));
            self.broadcaster.dismiss(id, Farewell::Refused);
            return;
        }
        self.is_dormant = false;
        self.was_visited = true;
        self.timekeeper.wake(&mut self.journal, &self.roster, self.time);
        self.admit(id, key);
        // Their snapshot must show the clock as their arrival leaves it.
        self.route();
        self.run_clock();
    }

    fn admit(&mut self, id: ConnId, key: PlayerKey) {
        let member = self.roster.members().holder_of(key);
        self.broadcaster.admit(Conn { id, key, member });
        if let Some(member) = member {
            if let Ok(live) = live(&mut self.current) {
                desertion::end(&mut self.roster, live, member, self.time.timer_ms);
            }
            presence::arrive(&mut self.roster, member);
        }
    }

    fn dismiss(&mut self, is_chosen: impl Fn(&Conn) -> bool, reason: Farewell) {
        for conn in self.broadcaster.connections().all().filter(is_chosen).collect::<Vec<_>>() {
            if let Some(member) = self.broadcaster.dismiss(conn.id, reason) {
                presence::depart(&mut self.roster, member, self.time.timer_ms);
            }
        }
    }

    fn receive(&mut self, conn: ConnId, message: ClientMessage, lag_ms: u32) {
        let Some(Conn { key, member, .. }) = self.broadcaster.connections().find(conn) else {
            return;
        };
        let asker = Asker { conn, key, id: message.id };
        // Someone who has left may still send again what they sent before that.
        let sender = member.or_else(|| self.roster.members().former_holder_of(key));
        if let Some(answer) = self.applied.earlier_answer(sender, &asker) {
            return self.broadcaster.answer(conn, asker.id, answer);
        }
        if let Ok(live) = live(&mut self.current) {
            if live.redirect_queued(&asker) {
                return self.broadcaster.answer(conn, asker.id, Answer::Queued);
            }
            if self.bots.redirect_hint(&asker) {
                return;
            }
            if let Some(seat) = member.and_then(|member| self.roster.members().seat_of(member)) {
                live.measure_lag(seat, lag_ms);
            }
        }
        let first_seq = self.journal.next_seq();
        match self.dispatch(&asker, member, message.command) {
            Ok(Some(Answer::Done)) => self.acknowledge(&asker, first_seq),
            Ok(Some(answer)) => self.broadcaster.answer(conn, asker.id, answer),
            Ok(None) => {}
            Err(problem) => self.answer(&asker, Answer::Refused(problem)),
        }
    }

    /// `None` where the answer will come from a bot.
    fn dispatch(
        &mut self,
        asker: &Asker,
        member: Option<MemberId>,
        command: Command,
    ) -> Result<Option<Answer>, Problem> {
        let current = self.current.as_deref_mut();
        let request = Request { asker, member, roster: &mut self.roster, current, time: self.time };
        match request.carry_out(command)? {
            Next::Answer(answer) => return Ok(Some(answer)),
            Next::Hint(seat) => return self.ask_for_hint(asker, seat).map(|()| None),
            Next::Attention { hidden } => self.broadcaster.set_hidden(asker.conn, hidden),
            Next::Say(text) => self.say(member, text),
            Next::Leave => self.leave_table(member)?,
            Next::StartMatch => self.start_match()?,
            Next::DecideClaims => self.decide_claims(),
        }
        Ok(Some(Answer::Done))
    }

    fn obey(&mut self, order: Order) -> Result<(), Problem> {
        use Order::{Close, Erase, Forget, Merge, Numbered, Rule, StoreClocks};
        let is_about_a_player = matches!(order, Forget(_) | Merge { .. } | Erase(_));
        let is_about_words = matches!(order, Order::Rename { .. } | Order::RemoveLine(_));
        if !is_about_a_player
            && !is_about_words
            && !matches!(order, Order::Status | StoreClocks | Rule(_) | Numbered(..) | Close)
        {
            self.roster.check_open()?;
        }
        match order {
            Order::Status | Order::Record(_) => {}
            Order::Pause => self.set_paused(true),
            Order::Resume => self.set_paused(false),
            Order::AddTime { seat, seconds } => {
                rulings::add_time(live(&mut self.current)?, seat, seconds, self.time)?
            }
            Order::Announce(text) => self.say(None, text),
            Order::Resign { member, reason } => {
                self.roster.members().find(member)?;
                self.start_if_awaited()?;
                self.resign_for(member, &reason);
            }
            Order::Rule(counted) => {
                self.start_if_awaited()?;
                let mut time = self.time;
                time.wall_ms = self.closed_ms.unwrap_or(time.wall_ms);
                rulings::overrule(self.current.as_deref_mut().ok_or_else(no_match)?, counted, time);
            }
            Order::Numbered(number, order) => {
                if self.roster.take_order(number) {
                    self.obey(*order)?;
                }
            }
            Order::Rebind { member, key } => {
                handovers::rebind_by_order(&mut self.roster, member, key)?
            }
            Order::Forget(key) => {
                self.roster.forget_name(key);
                // Lines of former members cannot be told apart by key, so all of those go too.
                let members = self.roster.members();
                self.chat.keep_only(|id| members.get(id).is_some_and(|it| it.key != Some(key)));
                self.broadcaster.refresh(|_| true);
            }
            Order::Rename { member, name } => {
                self.chat.rename(member, &name);
                self.roster.rename(member, name);
                self.broadcaster.refresh(|_| true);
            }
            Order::RemoveLine(number) => {
                self.chat.remove(number);
                self.broadcaster.refresh(|_| true);
            }
            Order::Merge { guest, player } => {
                self.dismiss(|conn| conn.key == guest, Farewell::Reconnect);
                self.send_away(self.roster.members().spare_of(guest, player))?;
                self.roster.rekey(guest, Some(player));
            }
            Order::Erase(key) => {
                self.obey(Order::Forget(key))?;
                self.send_away(self.roster.members().holder_of(key))?;
                self.roster.rekey(key, None);
            }
            Order::Leave(key) => {
                self.roster.policy().check_allowed(&Command::Leave, self.roster.settings())?;
                self.leave_table(self.roster.members().holder_of(key))?;
            }
            Order::StoreClocks => self.suspend_clock(),
            Order::Close => {
                self.roster.close();
                self.dismiss(|_| true, Farewell::Closed);
            }
        }
        Ok(())
    }

    /// A table that owes a result could never start without the member, so it starts first.
    fn leave_table(&mut self, member: Option<MemberId>) -> Result<(), Problem> {
        if self.roster.owes_result() {
            return self.send_away(member);
        }
        self.leave(member);
        Ok(())
    }

    /// As if the member had left. A match that ends by it is stored under the keys that played it.
    fn send_away(&mut self, member: Option<MemberId>) -> Result<(), Problem> {
        if member.is_some() && !self.roster.is_closed() {
            self.start_if_awaited()?;
            self.leave(member);
        }
        Ok(())
    }

    /// So that an order can end a match whose players have yet to come.
    fn start_if_awaited(&mut self) -> Result<(), Problem> {
        if self.roster.starts_itself() && !self.roster.is_closed() {
            self.start_match()?;
            self.end_step();
        }
        Ok(())
    }

    fn ask_for_hint(&mut self, asker: &Asker, seat: Seat) -> Result<(), Problem> {
        let current = self.current.as_deref_mut().ok_or_else(no_match)?;
        let request =
            self.bots.request_hint(asker, &self.roster, current, seat, &*self.context.entropy)?;
        self.outputs.push(Output::Think(Box::new(request)));
        Ok(())
    }

    fn hear_bot(&mut self, reply: BotReply) {
        let Ok(live) = live(&mut self.current) else { return };
        match self.bots.hear(reply, &self.roster, live, self.time) {
            Heard::Nothing => {}
            Heard::Hint(asker, Some(hint)) => self.answer(&asker, Answer::Hint(hint)),
            Heard::Hint(asker, None) => self.answer(&asker, Answer::Refused(stale())),
            Heard::NoMove(seat) => {
                tracing::error!(room = %self.code, seat = seat.0, "a bot found no legal move")
            }
            Heard::Stuck => self.fault = Some("neither a bot nor the referee could move".into()),
        }
    }

    fn say(&mut self, member: Option<MemberId>, text: ChatText) {
        let number = self.journal.next_seq();
        self.journal.write(Event::Said, self.time.wall_ms);
        self.journal.add_row(Row::Chat { seq: number, member, text: text.clone() });
        let mut line = ChatLine::new(number, member, text);
        line.set_name(member.and_then(|id| self.roster.members().get(id)?.name.clone()));
        self.chat.add(line.clone());
        self.broadcaster.say(line);
    }

    fn leave(&mut self, member: Option<MemberId>) {
        if let Some(member) = member
            && !handovers::give_back(&mut self.roster, member)
        {
            self.resign_for(member, "left");
            self.roster.leave(member);
        }
    }

    fn resign_for(&mut self, member: MemberId, reason: &str) {
        if let (Ok(live), Some(seat)) =
            (live(&mut self.current), self.roster.members().seat_of(member))
        {
            // A seat that has resigned already is refused, and is as it should be.
            let _ = live.resign_for(seat, reason, self.time);
            self.route();
        }
    }

    fn set_paused(&mut self, paused: bool) {
        if self.roster.is_paused() != paused {
            self.roster.set_paused(paused);
            if let Ok(live) = live(&mut self.current) {
                let note = if paused { NoteKind::Paused } else { NoteKind::Resumed };
                rulings::note_for_clocks(live, None, note, self.time);
            }
        }
    }

    // Answers.

    /// Ties the command to the journal, if it wrote any line from `first_seq` on.
    fn acknowledge(&mut self, asker: &Asker, first_seq: u64) {
        self.store_changes();
        if let (Some(member), Some(id)) = (self.roster.members().holder_of(asker.key), &asker.id)
            && self.journal.attribute(first_seq, member, id)
        {
            self.applied.remember_stored(member, id.clone());
            self.broadcaster.answer(asker.conn, Some(id.clone()), Answer::Done);
        } else {
            self.answer(asker, Answer::Done);
        }
    }

    /// For a command that stored nothing.
    fn answer(&mut self, asker: &Asker, answer: Answer) {
        if let Answer::Refused(problem) = &answer {
            self.outputs.push(Output::Refused(problem.code));
        }
        self.applied.remember_answer(self.roster.members().holder_of(asker.key), asker, &answer);
        self.broadcaster.answer(asker.conn, asker.id.clone(), answer);
    }

    // What follows from an input.

    /// What is due happens before the input that finds it due, so a race has one outcome.
    fn pass_time(&mut self, now: Now) {
        if self.roster.is_paused() || self.is_dormant {
            self.time.skip_to(now);
        } else {
            self.time.run_to(now);
        }
        if self.next_due_ms().is_some_and(|due_ms| due_ms <= self.time.timer_ms) {
            self.settle();
        }
    }

    fn next_due_ms(&self) -> Option<u64> {
        if self.roster.is_paused() || self.roster.is_closed() || self.is_dormant {
            return None;
        }
        let due_ms = referee::next_due_ms(&self.roster, self.live(), &self.context.timing);
        [due_ms, self.broadcaster.watchers_due_ms()].into_iter().flatten().min()
    }

    fn next_duty(&self) -> Option<(u64, Duty)> {
        referee::next_duty(&self.roster, self.live()?, &self.context.timing)
    }

    /// Does all that follows from an input, and tells everyone. A snapshot ends a step, so that
    /// what it sets off, such as the shuffle of a new match, arrives as events.
    fn settle(&mut self) {
        self.route();
        if self.broadcaster.owes_snapshots() {
            self.end_step();
        }
        if !self.is_dormant {
            presence::mark_overdue(&mut self.roster, self.time.timer_ms);
            self.decide_claims();
            presence::replace_overdue_host(&mut self.roster);
            self.referee();
        }
        self.end_step();
        let concluded = self.broadcaster.conclude(&mut self.outputs);
        self.or_fault(concluded);
    }

    fn decide_claims(&mut self) {
        let connections = self.broadcaster.connections();
        handovers::withdraw_claims(&mut self.roster, |claimant| {
            connections.of_key(claimant).next().is_none()
        });
        let with_secrets = self.live().filter(|live| !live.game().hides_nothing());
        let progress = with_secrets
            .map(|live| Progress { entries: live.log().len(), deals: live.game().deals() });
        while handovers::decide_a_claim(&mut self.roster, progress, self.time.timer_ms) {
            self.route();
        }
    }

    fn referee(&mut self) {
        if self.roster.is_closed() {
            return;
        }
        self.keep_up();
        while !self.roster.is_paused() && self.fault.is_none() {
            let done = match self.next_duty() {
                Some((due_ms, Duty::ReleaseQueued)) if due_ms <= self.time.timer_ms => {
                    self.release_queued();
                    Ok(())
                }
                Some((due_ms, duty)) if due_ms <= self.time.timer_ms => live(&mut self.current)
                    .and_then(|it| referee::carry_out(duty, it, &*self.context.entropy, self.time)),
                None if self.live().is_none()
                    && self.roster.is_ready(!self.broadcaster.connections().is_empty()) =>
                {
                    self.start_match().map(|()| self.end_step())
                }
                _ => return self.ask_bots(),
            };
            if let Err(problem) = done {
                self.fault = Some(format!("the referee was refused as {:?}", problem.code));
            }
            self.keep_up();
        }
    }

    fn release_queued(&mut self) {
        let Some(current) = self.current.as_deref_mut() else { return };
        let first_seq = self.journal.next_seq();
        match plays::release_queued(current, self.roster.members(), self.time) {
            Some((asker, Ok(()))) => self.acknowledge(&asker, first_seq),
            Some((asker, Err(problem))) => self.answer(&asker, Answer::Refused(problem)),
            None => {}
        }
    }

    /// What follows from any entry at once, even at a paused table.
    fn keep_up(&mut self) {
        self.route();
        if let Ok(live) = live(&mut self.current) {
            handovers::seat_claimants(&mut self.roster, live.game().deals());
            if let Some(turn_s) = self.roster.take_agreed_offer(live) {
                matches::slow_down(live, turn_s, self.time);
            }
            for seat in live.seats() {
                if referee::is_left_to_referee(&self.roster, live, seat) {
                    live.wave(seat);
                }
            }
            self.run_clock();
            self.route();
        } else {
            self.release_queued();
            for asker in self.bots.take_hint_askers() {
                self.answer(&asker, Answer::Refused(stale()));
            }
        }
    }

    fn run_clock(&mut self) {
        if let Ok(live) = live(&mut self.current) {
            referee::run_clock(&self.roster, live, self.time.timer_ms);
        }
    }

    fn suspend_clock(&mut self) {
        if let Ok(live) = live(&mut self.current) {
            live.suspend_clock(self.time.timer_ms);
        }
    }

    fn ask_bots(&mut self) {
        let Ok(live) = live(&mut self.current) else { return };
        for seat in live.seats() {
            if let Some(request) =
                self.bots.request(&self.roster, live, seat, &*self.context.entropy)
            {
                self.outputs.push(Output::Think(Box::new(request)));
            }
        }
    }

    fn start_match(&mut self) -> Result<(), Problem> {
        let Room { current, roster, applied, journal, context, time, .. } = self;
        let started =
            lifecycle::start(current.as_deref(), roster, applied, journal, context, *time)?;
        self.broadcaster.start_match();
        self.bots = Bots::for_match(&started);
        self.current = Some(Box::new(started));
        Ok(())
    }

    /// Passes on what the roster and the match have changed, until neither has more.
    fn route(&mut self) {
        while let Some(change) = self.roster.next_change() {
            self.follow(change);
        }
        let Some(current) = self.current.as_deref_mut() else { return };
        for event in current.take_events() {
            if matches!(event, Event::Played { seat: Some(_), .. }) {
                self.outputs.push(Output::Moved);
            }
            self.journal.write(event, self.time.wall_ms);
        }
        if self.roster.members().in_match() && current.is_over() {
            let (roster, journal) = (&mut self.roster, &mut self.journal);
            let at_ms = self.closed_ms.unwrap_or(self.time.wall_ms);
            let finished = lifecycle::finish(current, roster, journal, &self.context, at_ms);
            self.or_fault(finished);
            self.route();
        }
    }

    fn follow(&mut self, change: Change) {
        match change {
            Change::Noted(member, note) => {
                if let (Ok(live), Some(seat)) =
                    (live(&mut self.current), self.roster.members().seat_of(member))
                {
                    let is_new = live.note(Some(seat), note, self.time.wall_ms);
                    if is_new
                        && note == NoteKind::Away
                        && desertion::is_deserted(&self.roster, live)
                        && let Some(table) = self.roster.kind().tournament_table()
                    {
                        self.journal.add_row(Row::Deserted(table));
                    }
                }
                if matches!(note, NoteKind::Reclaimed | NoteKind::TakenBack) {
                    tracing::info!(room = %self.code, member = member.0, "a place moved to another device");
                }
            }
            Change::Identified(member) => {
                if let Some(it) = self.roster.members().get(member) {
                    self.journal.add_row(Row::Member {
                        member,
                        key: it.key,
                        name: it.name.clone(),
                    });
                }
            }
            Change::Forgotten(member) => self.applied.forget(member),
            Change::Dismissed(member, reason) => {
                self.dismiss(|conn| conn.member == Some(member), reason)
            }
            Change::Recognised(key) => {
                for conn in self.broadcaster.connections().of_key(key).collect::<Vec<_>>() {
                    self.admit(conn.id, key);
                }
            }
            Change::RightsChanged(key) => self.broadcaster.refresh(|conn| conn.key == key),
            Change::LockChanged => self.broadcaster.refresh(|conn| conn.member.is_none()),
            Change::ClaimFailed { claimant, member, why } => {
                self.broadcaster.tell_key(claimant, &ServerMessage::ClaimEnded { member, why });
            }
        }
    }

    fn store_changes(&mut self) {
        self.route();
        if self.roster.take_must_store() {
            let stored = Box::new(roster::stored(&self.roster));
            self.journal.write(Event::Roster(stored), self.time.wall_ms);
        }
    }

    fn end_step(&mut self) {
        self.store_changes();
        let news = self.current.as_mut().and_then(|current| current.take_news());
        let roster_changed = self.roster.take_must_announce();
        let scene = Scene {
            code: self.code,
            roster: &self.roster,
            current: self.current.as_deref(),
            chat: &self.chat,
            timer_ms: self.time.timer_ms,
        };
        let published = self.broadcaster.publish(&scene, news, roster_changed, &mut self.outputs);
        self.or_fault(published);
    }
}
