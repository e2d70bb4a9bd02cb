//! A socket's commands: who may give each, and what it does to the roster or the match.

use games::{ActionKind, Seat};
use protocol::socket::Command;
use protocol::{ChatText, Code, MemberId, Problem};
use serde_json::Value;

use crate::commands::{Answer, Asker};
use crate::matches::plays::{self, Submitted};
use crate::matches::{Match, no_match, showing};
use crate::roster::{Roster, handovers, presence};
use crate::time::RoomTime;

pub struct Request<'a> {
    pub asker: &'a Asker,
    /// `None` for a watcher.
    pub member: Option<MemberId>,
    pub roster: &'a mut Roster,
    /// The match in progress, or else the last one.
    pub current: Option<&'a mut Match>,
    pub time: RoomTime,
}

/// What is left for the room to do, because it takes another of its parts.
pub enum Next {
    Answer(Answer),
    Hint(Seat),
    Attention { hidden: bool },
    Say(ChatText),
    Leave,
    StartMatch,
    DecideClaims,
}

impl Request<'_> {
    pub fn carry_out(mut self, command: Command) -> Result<Next, Problem> {
        if self.roster.policy().ignores(&command, self.member.is_some()) {
            return Ok(Next::Answer(Answer::Done));
        }
        self.roster.policy().check_allowed(&command, self.roster.settings())?;
        let (key, member) = (self.asker.key, self.member);
        let joined = || member.ok_or_else(|| Problem::new(Code::NotJoined, "Join the room first."));
        match command {
            Command::Play { turn, action } => return self.play(joined()?, turn, &action),
            Command::Hint => return self.hint(joined()?),
            Command::Shown { turn } => self.confirm_shown(joined()?, turn, false),
            Command::Wave { turn } => self.confirm_shown(joined()?, turn, true),
            Command::Attention { hidden } => return Ok(Next::Attention { hidden }),
            Command::Chat { text } => {
                joined()?;
                return Ok(Next::Say(ChatText::new(&text)?));
            }
            Command::Join { name, spectate } => self.roster.join(key, &name, spectate)?,
            Command::Sit { seated } => self.roster.sit(joined()?, seated)?,
            Command::Leave => return Ok(Next::Leave),
            Command::Configure { settings } => self.for_host(joined()?)?.configure(settings)?,
            Command::Lock { locked } => self.for_host(joined()?)?.set_locked(locked),
            Command::AddBot { level } => self.for_host(joined()?)?.add_bot(level)?,
            Command::Remove { member } => self.for_host(joined()?)?.remove(member)?,
            Command::PassHost { member } => self.for_host(joined()?)?.pass_host(member)?,
            Command::Start => {
                self.roster.check_may_start(joined()?)?;
                return Ok(Next::StartMatch);
            }
            Command::StartWith { players } => self.for_host(joined()?)?.start_with(players)?,
            Command::GoSlow { turn_s } => self.offer_slow(joined()?, Some(turn_s))?,
            Command::StayLive => self.offer_slow(joined()?, None)?,
            Command::Rematch => self.roster.ask_rematch(joined()?)?,
            Command::StandIn { member } => presence::ask_stand_in(self.roster, joined()?, member)?,
            Command::Claim { member } => handovers::claim(self.roster, key, member)?,
            Command::WithdrawClaim => handovers::withdraw_claims(self.roster, |it| it == key),
            Command::Vote { member, approve } => {
                handovers::vote(self.roster, joined()?, member, approve)?;
                return Ok(Next::DecideClaims);
            }
            Command::Hello { .. } | Command::Ping { .. } | Command::Unknown => {
                return Err(Problem::new(Code::Malformed, "This socket has already said hello."));
            }
        }
        Ok(Next::Answer(Answer::Done))
    }

    fn for_host(&mut self, member: MemberId) -> Result<&mut Roster, Problem> {
        self.roster.members().check_host(member)?;
        Ok(self.roster)
    }

    fn play(self, member: MemberId, turn: u32, action: &Value) -> Result<Next, Problem> {
        let current = self.current.ok_or_else(no_match)?;
        let seat = own_seat(self.roster, member)?;
        let action = plays::read(current, seat, turn, action)?;
        if self.roster.is_paused() && action.kind() != ActionKind::Resignation {
            return Err(Problem::new(Code::Paused, "The organiser has paused this table."));
        }
        plays::check_may_act(current, seat, action.kind())?;
        if action.kind() == ActionKind::Aside {
            self.roster.members().find(member)?.check_may_look(current.disclosed())?;
        }
        Ok(Next::Answer(match plays::submit(current, seat, action, Some(self.asker), self.time)? {
            Submitted::Entered => Answer::Done,
            Submitted::Queued => Answer::Queued,
        }))
    }

    fn hint(self, member: MemberId) -> Result<Next, Problem> {
        if !self.roster.aids().hints {
            return Err(Problem::new(Code::NoHints, "Aids are off at this table."));
        }
        self.current.ok_or_else(no_match)?;
        own_seat(self.roster, member).map(Next::Hint)
    }

    fn confirm_shown(self, member: MemberId, turn: u32, waves: bool) {
        // The last moves of a slow match are shown after its end.
        if let Some(current) = self.current.filter(|it| it.is_slow() || !it.is_over())
            && let Some(seat) = self.roster.members().own_seat(member)
        {
            showing::confirm(current, seat, turn, waves, self.time.timer_ms);
        }
    }

    fn offer_slow(self, member: MemberId, turn_s: Option<u32>) -> Result<(), Problem> {
        let live = self.current.filter(|current| !current.is_over()).ok_or_else(no_match)?;
        self.roster.offer_slow(member, turn_s, live)
    }
}

fn own_seat(roster: &Roster, member: MemberId) -> Result<Seat, Problem> {
    let no_seat = || Problem::new(Code::NotPlaying, "You have no seat in this match.");
    roster.members().own_seat(member).ok_or_else(no_seat)
}
