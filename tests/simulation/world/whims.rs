//! What people ask for besides their moves: what helps the evening along, and anything at all.

use protocol::socket::{Command, MemberView};
use protocol::{Clock, MemberId};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;

use super::World;
use crate::setup::{self, SLOW_TURNS_S, one_of};
use crate::subject::Subject;

const NAMES: &[&str] = &["Ọ̀la", "ola", "N'Guessan", "Koné", "Host", "", "Awa"];

impl<G: Subject> World<'_, G> {
    pub(super) fn help(&mut self, index: usize) -> Option<Command> {
        let (is_rough, is_playing) = (self.is_rough(), self.audit.live().is_some());
        let lobby = self.lobby.as_ref().filter(|lobby| lobby.tournament.is_none())?;
        let (device, dice) = (&mut self.devices[index], &mut self.dice);
        let Some(me) = lobby.members.iter().find(|it| Some(it.id) == device.member) else {
            let is_away =
                |id: &mut MemberId| lobby.members.iter().any(|it| it.id == *id && it.away);
            if let Some(member) = device.claims.take_if(is_away).or(device.lost_seat.take()) {
                return Some(Command::Claim { member });
            }
            // Every fifth device only watches, as does one that waits for its old place.
            let joins = is_rough && !lobby.locked && index % 5 != 4 && lobby.claims.is_empty();
            let name = format!("Guest {}", self.commands);
            return (joins && device.claims.is_none())
                .then_some(Command::Join { name, spectate: false });
        };
        if let Some(claim) = lobby.claims.iter().find(|claim| claim.waiting.contains(&me.id)) {
            return Some(Command::Vote { member: claim.member, approve: dice.random_ratio(7, 8) });
        }
        let is_host = lobby.host == Some(me.id);
        if let Some(offer) = lobby.slow_offer.as_ref().filter(|it| !it.agreed.contains(&me.id))
            && device.sight.as_ref().is_some_and(|sight| sight.can_play)
        {
            let agreement = Command::GoSlow { turn_s: offer.turn_s };
            return Some(if dice.random_ratio(3, 4) { agreement } else { Command::StayLive });
        }
        if is_playing {
            let absent = lobby.members.iter().find(|it| it.overdue && !it.stand_in);
            let absent = absent.filter(|_| is_host || device.sight.is_some());
            return absent.map(|absent| Command::StandIn { member: absent.id });
        }
        let is_absent_host = |it: &MemberView| Some(it.id) == lobby.host && it.overdue;
        let seated = lobby.members.iter().filter(|it| it.seated).count();
        if !is_rough {
            None
        } else if !me.seated && seated < 2 {
            Some(Command::Sit { seated: true })
        } else if lobby.played > 0 && me.seated && !me.wants_rematch {
            Some(Command::Rematch)
        } else if is_host
            && seated < 2 + usize::from(lobby.settings.series)
            && dice.random_ratio(1, 3)
        {
            Some(Command::AddBot { level: one_of(dice, G::BOTS) })
        } else {
            let may_start = is_host || lobby.members.iter().any(is_absent_host);
            (may_start && dice.random_ratio(1, 3)).then_some(Command::Start)
        }
    }

    /// Mostly a real one.
    pub(super) fn any_member(&mut self) -> MemberId {
        let member = self.audit.lobby().members.choose(&mut self.dice).map(|member| member.id);
        member.filter(|_| self.dice.random_ratio(9, 10)).unwrap_or(MemberId(99))
    }

    /// Any command, whether or not its sender may give it.
    pub(super) fn whim(&mut self, index: usize) -> Command {
        let (member, dice) = (self.any_member(), &mut self.dice);
        let known = self.devices[index].sight.as_ref().map_or(0, |sight| sight.turn);
        let turn = one_of(dice, &[known, known, known, known.wrapping_sub(1), known + 1, 0]);
        match dice.random_range(0..42) {
            0..=7 => Command::Play { turn, action: G::wild_action(dice) },
            8 => Command::Play { turn, action: json!(G::resignation(None)) },
            9 => Command::Play { turn, action: json!([turn]) },
            10 => Command::Leave,
            11 => Command::Remove { member },
            12..=13 => Command::Join { name: one_of(dice, NAMES).into(), spectate: dice.random() },
            14..=15 => Command::Sit { seated: dice.random() },
            16..=17 => Command::Configure { settings: setup::settings::<G>(dice) },
            18 => {
                let mut settings = setup::settings::<G>(dice);
                settings.clock = Clock::PerTurn { turn_s: 0 };
                Command::Configure { settings }
            }
            19..=20 => Command::Lock { locked: dice.random() },
            21 => Command::AddBot { level: one_of(dice, G::BOTS) },
            22..=23 => Command::PassHost { member },
            24 => Command::Start,
            25 => Command::Rematch,
            26 => Command::Shown { turn },
            27 => Command::Wave { turn },
            28..=31 => Command::Hint,
            32..=33 => Command::Chat { text: one_of(dice, NAMES).into() },
            34 => Command::StandIn { member },
            35..=37 => Command::Claim { member },
            38 => Command::Vote { member, approve: dice.random() },
            39 => Command::GoSlow { turn_s: one_of(dice, SLOW_TURNS_S) },
            40 => {
                Command::StartWith { players: Some(dice.random_range(0..8)).filter(|&it| it > 0) }
            }
            _ => one_of(dice, &[&Command::Ping { beat_s: None }, &Command::WithdrawClaim]).clone(),
        }
    }
}
