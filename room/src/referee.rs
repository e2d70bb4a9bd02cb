//! Decides what the room does by itself: deals, time-outs, forfeits, and whose clock runs.
//!
//! It only reads the roster and the match, until the room finds that a duty is due.

use games::registry::AnyAction;
use games::{Awaiting, Entry, Level, Seat};
use protocol::{Author, Code, CountedResult, How, Problem};

use crate::matches::{Match, rulings};
use crate::policy::Vacancy;
use crate::roster::{Member, Roster, desertion, presence};
use crate::time::RoomTime;
use crate::{Entropy, Timing, slow};

#[derive(Clone, Copy, Debug)]
pub enum Duty {
    ReleaseQueued,
    /// The referee's own entry, such as a shuffle.
    Act,
    CallTime,
    /// Gives the awaited formality, such as the cut, to this seat.
    PassFormality(Seat),
    Forfeit(Seat, &'static str),
    /// Ends a match that was never played, with no winner.
    Abandon(How),
}

/// When a duty is next due, or someone's grace period ends.
pub fn next_due_ms(roster: &Roster, live: Option<&Match>, timing: &Timing) -> Option<u64> {
    if roster.is_paused() || roster.is_closed() {
        return None;
    }
    let duty = live.and_then(|live| next_duty(roster, live, timing)).map(|(due_ms, _)| due_ms);
    [duty, presence::next_overdue_ms(roster)].into_iter().flatten().min()
}

/// The next thing that the room will do in a match unless someone acts first, and when.
pub fn next_duty(roster: &Roster, live: &Match, timing: &Timing) -> Option<(u64, Duty)> {
    let call_off = call_off_ms(roster, live).map(|due_ms| (due_ms, Duty::Abandon(How::CalledOff)));
    // Of two that are due together, the first is taken.
    call_off.into_iter().chain(duty_in_play(roster, live, timing)).min_by_key(|&(due_ms, _)| due_ms)
}

/// Among strangers, the first move is awaited for no longer than a player is.
fn call_off_ms(roster: &Roster, live: &Match) -> Option<u64> {
    if !roster.policy().is_among_strangers || live.has_begun() {
        return None;
    }
    if roster.members().people().any(Member::is_overdue) {
        return Some(0);
    }
    live.awaited().map(|_| live.turn_began_ms() + roster.policy().grace_ms)
}

fn duty_in_play(roster: &Roster, live: &Match, timing: &Timing) -> Option<(u64, Duty)> {
    if let Some(queued) = live.queued() {
        let is_overtaken = queued.turn != live.turn();
        let due_ms = if is_overtaken { 0 } else { live.window_end_ms(Some(queued.seat)) };
        return Some((due_ms, Duty::ReleaseQueued));
    }
    if desertion::is_forsaken(roster, live) {
        return Some((0, Duty::Abandon(How::NobodyCame)));
    }
    if let Some(forfeit) = live.seats().find_map(|seat| due_forfeit(roster, live, seat)) {
        return Some((0, forfeit));
    }
    if live.is_slow() {
        return slow::next_duty(roster, live, timing);
    }
    match live.game().awaiting() {
        Awaiting::Nobody => None,
        Awaiting::Referee => Some((live.window_end_ms(None), Duty::Act)),
        Awaiting::Formality(seat) => {
            Some((live.turn_began_ms() + formality_ms(roster, live, seat, timing), Duty::CallTime))
        }
        Awaiting::Move(seat) => {
            let due_ms =
                if is_left_to_referee(roster, live, seat) { 0 } else { live.flag_ms(seat)? };
            Some((due_ms.max(live.window_end_ms(Some(seat))), Duty::CallTime))
        }
    }
}

/// A queued move is released by the room, which owes its sender an answer.
pub fn carry_out(
    duty: Duty,
    live: &mut Match,
    entropy: &dyn Entropy,
    time: RoomTime,
) -> Result<(), Problem> {
    let no_entry = || Problem::new(Code::Internal, "The game gave the referee no entry.");
    match duty {
        Duty::Act => {
            let action = live.game().referee_action(entropy.shuffle());
            live.enter(Entry::referee(action.ok_or_else(no_entry)?), None, time)
        }
        Duty::CallTime => {
            let entry = live.game().timeout_entry().ok_or_else(no_entry)?;
            live.enter(entry, Some(Author::Referee), time)
        }
        Duty::PassFormality(to) => {
            let action = AnyAction::pass_formality(live.terms().rules.game(), to);
            live.enter(Entry::referee(action.ok_or_else(no_entry)?), None, time)
        }
        Duty::Forfeit(seat, reason) => live.resign_for(seat, reason, time),
        Duty::Abandon(how) => {
            rulings::overrule(live, CountedResult::won_by_nobody(how), time);
            Ok(())
        }
        Duty::ReleaseQueued => Err(no_entry()),
    }
}

fn due_forfeit(roster: &Roster, live: &Match, seat: Seat) -> Option<Duty> {
    let policy = roster.policy();
    let is_overdue = || roster.members().at(seat).is_some_and(Member::is_overdue);
    let most_timeouts = policy.timeouts_to_forfeit(roster.settings());
    let reason = if policy.vacancy == Vacancy::Forfeit
        && is_overdue()
        && !desertion::all_are_away(roster, live)
    {
        "absent"
    } else if most_timeouts.is_some_and(|most| live.timeouts_in_a_row(seat) >= most) {
        "timeouts"
    } else {
        return None;
    };
    (!live.game().has_resigned(seat)).then_some(Duty::Forfeit(seat, reason))
}

/// A bot's cut would prove nothing, so the referee makes it at once.
fn formality_ms(roster: &Roster, live: &Match, seat: Seat, timing: &Timing) -> u64 {
    if live.game().has_resigned(seat) || bot_at(roster, live, seat).is_some() {
        0
    } else if roster.members().at(seat).is_some_and(Member::is_away) {
        timing.formality_ms / 4
    } else {
        timing.formality_ms
    }
}

/// Whether the seat has resigned and no bot takes it on, so that nobody waits for it.
pub fn is_left_to_referee(roster: &Roster, live: &Match, seat: Seat) -> bool {
    (roster.policy().vacancy == Vacancy::Forfeit || roster.settings().rated)
        && live.game().has_resigned(seat)
}

/// The bot that plays the seat, if one does.
pub fn bot_at(roster: &Roster, live: &Match, seat: Seat) -> Option<Level> {
    let member = roster.members().at(seat)?;
    let is_vacant = (member.stand_in || member.gone || live.game().has_resigned(seat))
        && !is_left_to_referee(roster, live, seat);
    if member.bot.is_none() && is_vacant && roster.policy().vacancy == Vacancy::StandIn {
        return Some(roster.stand_in_level());
    }
    member.bot
}

pub fn run_clock(roster: &Roster, live: &mut Match, timer_ms: u64) {
    live.run_clock(thinker(roster, live), timer_ms);
}

/// The clock rule: the mover's time runs while any player is at the table. After a restart
/// the mover first has the grace period to come back. A slow clock runs whoever is there, and so
/// does one among strangers.
fn thinker(roster: &Roster, live: &Match) -> Option<Seat> {
    let seat = live.awaited()?;
    if live.is_slow() {
        return (!roster.is_closed()).then_some(seat);
    }
    let members = roster.members();
    let players = || members.people().filter(|member| members.is_at_table(member));
    let is_deserted = players().next().is_some() && players().all(Member::is_away);
    let stands_still = roster.is_paused()
        || roster.is_closed()
        || live.queued().is_some()
        || members.at(seat).is_some_and(Member::is_expected)
        || (!roster.policy().is_among_strangers
            && (is_deserted || desertion::is_deserted(roster, live)));
    (!stands_still).then_some(seat)
}
