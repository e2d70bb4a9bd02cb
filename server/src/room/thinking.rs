//! Bots think outside the room: it hands out a [`Job`] and later hears a [`Thought`].

use games::registry::GameKind;
use games::{Awaiting, Entry, Game, Level, Seat, Situation, Thinking, Viewer, with_game};
use protocol::{Code, Json, MatchId, MemberId, Problem};

use super::commands::{Asker, Progress};
use super::contest::{Contest, Logged};
use super::play::stale;
use super::referee::Duty;
use super::{Output, Room};

const HINT_LEVEL: Level = Level::Club;

/// What a thought answers.
#[derive(Clone, Debug)]
struct Ticket {
    id: MatchId,
    version: u32,
    seat: Seat,
    hint_for: Option<Asker>,
}

pub struct Job {
    ticket: Ticket,
    /// Whether to take long enough for people to follow.
    pub paced: bool,
    level: Level,
    tricky: bool,
    seed: u64,
    game: GameKind,
    rules: Json,
    seats: usize,
    log: Vec<Logged>,
}

/// The log holds every hand, so a job never prints.
impl std::fmt::Debug for Job {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Job").field("level", &self.level).finish_non_exhaustive()
    }
}

#[derive(Debug)]
pub struct Thought {
    ticket: Ticket,
    action: Option<Json>,
}

impl Job {
    pub fn think(&self, out_of_time: &dyn Fn() -> bool) -> Thought {
        let action = with_game!(self.game, G => self.choose::<G>(out_of_time));
        Thought { ticket: self.ticket.clone(), action }
    }

    /// For a bot that crashed: the referee then plays as if its time had run out.
    pub fn give_up(&self) -> Thought {
        Thought { ticket: self.ticket.clone(), action: None }
    }

    /// Replays the match to collect what the seat was shown, which is all that the bot gets.
    fn choose<G: Game>(&self, out_of_time: &dyn Fn() -> bool) -> Option<Json> {
        let rules: G::Rules = self.rules.parse().ok()?;
        let (seat, mut events) = (self.ticket.seat, Vec::new());
        let mut game = G::new(rules.clone(), self.seats).ok()?;
        for logged in &self.log {
            let entry = Entry { seat: logged.seat, action: logged.action.parse().ok()? };
            let told = game.apply(&entry).ok()?;
            events.extend(told.iter().filter_map(|t| t.heard_by(Viewer::Seat(seat))).cloned());
        }
        let view = game.view(Viewer::Seat(seat));
        let situation = Situation::<G> { rules: &rules, seat, view: &view, events: &events };
        let Job { level, tricky, seed, .. } = *self;
        let action = G::bot_action(&situation, Thinking { level, tricky, seed, out_of_time })?;
        Some(Json::of(&action))
    }
}

impl Room {
    /// The bot that plays the seat, if one does. None ever plays for a tournament's entrant.
    pub(super) fn bot_at(&self, contest: &Contest, seat: Seat) -> Option<Level> {
        let member = self.lobby.member(contest.member_at(seat)?)?;
        let is_vacant = member.stand_in || member.gone || contest.table.has_resigned(seat);
        // A stand-in is neither the weakest nor the strongest, so that absence is no strategy.
        let stand_in = self.lobby.levels().get(1).copied();
        member.bot.or(stand_in.filter(|_| is_vacant && self.lobby.fixture.is_none()))
    }

    pub(super) fn ask_bots(&mut self) {
        let Some(contest) = self.live() else { return };
        let wanted = |(seat, _)| {
            let level = self.bot_at(contest, seat)?;
            let chair = contest.chair(seat).filter(|chair| !chair.bot_is_thinking)?;
            let has_played = contest.held.as_ref().is_some_and(|held| held.seat == seat);
            let to_move = contest.table.awaiting() == Awaiting::Move(seat);
            let is_news = chair.passed_at != Some(contest.version);
            let to_answer = is_news && contest.table.may_answer(seat);
            // An offer lapses with the next move, so the time to make one is after one's own.
            let to_follow_up = is_news && contest.log.last().is_some_and(|l| l.seat == Some(seat));
            let job =
                || Job { paced: to_move || to_answer, ..self.job(contest, seat, level, None) };
            (!has_played && (to_move || to_answer || to_follow_up)).then(job)
        };
        for job in contest.seats().filter_map(wanted).collect::<Vec<_>>() {
            self.hand_out(job);
        }
    }

    pub(super) fn hint(&mut self, asker: &Asker, member: MemberId) -> Result<Progress, Problem> {
        if !self.lobby.settings.gives_hints() {
            return Err(Problem::new(Code::NoHints, "Only a learner table gives hints."));
        }
        let (contest, seat) = self.seat_of(member)?;
        if contest.table.awaiting() != Awaiting::Move(seat) {
            return Err(Problem::new(Code::NoHints, "Hints are for your own turn."));
        }
        if contest.chair(seat).is_some_and(|chair| chair.hint_is_coming) {
            return Err(Problem::new(Code::RateLimited, "A hint is already on its way."));
        }
        self.hand_out(self.job(contest, seat, HINT_LEVEL, Some(asker.clone())));
        Ok(Progress::Pending)
    }

    fn job(&self, contest: &Contest, seat: Seat, level: Level, hint_for: Option<Asker>) -> Job {
        let is_own_seat = |member| self.lobby.member(member).is_some_and(|m| m.bot.is_some());
        Job {
            // A stand-in that cheated would leave its owner to pay the penalty.
            tricky: self.lobby.settings.tricky_bots
                && contest.member_at(seat).is_some_and(is_own_seat),
            ticket: Ticket {
                id: contest.terms.id.clone(),
                version: contest.version,
                seat,
                hint_for,
            },
            paced: false,
            level,
            seed: self.house.entropy.number(),
            game: contest.terms.game,
            rules: contest.terms.rules.clone(),
            seats: contest.terms.seats.len(),
            log: contest.log.clone(),
        }
    }

    fn hand_out(&mut self, job: Job) {
        self.mark_busy(&job.ticket, true);
        self.effects.outputs.push(Output::Think(Box::new(job)));
    }

    /// Returns whether the ticket is for the position on the table.
    fn mark_busy(&mut self, ticket: &Ticket, busy: bool) -> bool {
        let Some(contest) = self.live_mut().filter(|c| c.terms.id == ticket.id) else {
            return false;
        };
        match (contest.chair_mut(ticket.seat), &ticket.hint_for) {
            (Some(chair), Some(_)) => chair.hint_is_coming = busy,
            (Some(chair), None) => chair.bot_is_thinking = busy,
            (None, _) => {}
        }
        contest.version == ticket.version
    }

    pub(super) fn hear_bot(&mut self, Thought { ticket, action }: Thought) {
        let is_current = self.mark_busy(&ticket, false);
        if let Some(asker) = ticket.hint_for {
            return match action.filter(|_| is_current) {
                Some(hint) => self.give_hint(asker, hint),
                None => self.refuse(asker, stale()),
            };
        }
        let seat = ticket.seat;
        // The owner may have come back while the bot was thinking.
        let still_a_bot = |contest: &&Contest| self.bot_at(contest, seat).is_some();
        let Some(contest) = self.live().filter(still_a_bot) else { return };
        if !is_current || self.lobby.paused || self.lobby.closed {
            return;
        }
        let to_move = contest.table.awaiting() == Awaiting::Move(seat);
        let read = action.and_then(|action| contest.table.read(&action.parse().ok()?).ok());
        if read.is_some_and(|(action, kind)| self.submit(seat, action, kind, None).is_ok()) {
            return;
        }
        if to_move {
            tracing::error!(seat = seat.0, "a bot found no legal move");
            if self.carry_out(Duty::CallTime).is_err() {
                self.effects.fault = Some("neither a bot nor the referee could move".into());
            }
        } else if let Some(contest) = self.live_mut() {
            contest.chair_mut(seat).into_iter().for_each(|c| c.passed_at = Some(ticket.version));
            let waved = contest.hold.as_mut().is_some_and(|hold| hold.wave(seat));
            self.unpublished.timers |= waved;
        }
    }
}
