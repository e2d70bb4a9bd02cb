use std::ops::RangeInclusive;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::deal::MAX_EXTRA_ROUNDS;
use super::round::Round;
use super::rules::HAND_SIZE;
use super::{
    Action, Arrangement, Cards, Event, ExtraRounds, Judged, Phase, Picture, Refusal, Review,
    RoundSummary, Rules, Verdict, View, bots, shuffle,
};
use crate::{
    ActionKind, Awaiting, Concession, Entry, Game, Incident, Level, OpenPlay, Outcome, Preset,
    ScoreLimits, Scorecard, Seat, SetupError, Situation, Thinking, TieBreak, Told, Viewer,
};

pub(super) type Events = Vec<Told<Event>>;

/// A match of Eléwénjewé, with everything that the referee knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Elewenjewe {
    pub(super) rules: Rules,
    pub(super) phase: Phase,
    pub(super) round: Round,
    pub(super) scores: Arc<Vec<Vec<i32>>>,
    pub(super) totals: Vec<i32>,
    pub(super) last_round: Option<Arc<RoundSummary>>,
    pub(super) offences: Vec<Judged>,
    pub(super) verdicts: Vec<Verdict>,
    pub(super) unaccused: Vec<Judged>,
    pub(super) resigned: Vec<Seat>,
    /// How many entries have been applied, and so the number of the one being applied.
    pub(super) entries: usize,
    /// How many entries it took to score the latest round.
    pub(super) disclosed: usize,
    /// Over all rounds.
    pub(super) deals: u32,
    turn: u32,
}

/// Eléwénjewé's own fields of a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ElewenjeweDetails")]
pub struct Details {
    /// The scores of each scored round, by seat.
    pub rounds: Vec<Vec<i32>>,
    /// In the order in which they were judged.
    pub offences: Vec<Judged>,
}

impl Elewenjewe {
    /// A first round that starts from cards set out by hand.
    pub fn arranged(rules: Rules, arrangement: Arrangement) -> Result<Self, SetupError> {
        let Arrangement { to_play, hands, table, stock } = arrangement;
        let mut game = Self::new(rules, hands.len())?;
        let placed = || hands.iter().flatten().chain(&stock).copied().chain(table.iter());
        if placed().count() != usize::from(placed().collect::<Cards>().len()) {
            return Err(SetupError::Option { option: "cards", allowed: "all different" });
        }
        if hands.iter().any(|hand| hand.len() > HAND_SIZE.into()) {
            return Err(SetupError::Option { option: "hands", allowed: "of at most four cards" });
        }
        let next = Seat(to_play.0 % game.seats());
        game.round = Round { number: 1, deal: 1, next, table, stock, ..game.round };
        for (player, hand) in game.round.players.iter_mut().zip(hands) {
            player.hand = hand;
        }
        game.move_on(&mut Vec::new());
        Ok(game)
    }

    pub(super) fn seats(&self) -> u8 {
        self.totals.len() as u8
    }

    pub(super) fn check_seat(&self, seat: Seat) -> Result<(), Refusal> {
        if seat.0 < self.seats() { Ok(()) } else { Err(Refusal::NoSuchSeat { seat }) }
    }

    pub(super) fn awaited(&self) -> Option<Seat> {
        match self.awaiting() {
            Awaiting::Move(seat) | Awaiting::Formality(seat) => Some(seat),
            Awaiting::Referee | Awaiting::Nobody => None,
        }
    }

    /// Applies an entry, but where that empties the hands it goes on to no deal or score.
    pub(super) fn apply_within_deal(&mut self, entry: &Entry<Action>) -> Result<Events, Refusal> {
        entry.seat.map_or(Ok(()), |seat| self.check_seat(seat))?;
        let mut out = Vec::new();
        self.act(entry, &mut out)?;
        if self.round.players.iter().any(|player| !player.hand.is_empty()) {
            self.move_on(&mut out);
        } else {
            self.phase = Phase::Proceed;
        }
        Ok(out)
    }

    fn act(&mut self, entry: &Entry<Action>, out: &mut Events) -> Result<(), Refusal> {
        match (entry.seat, &entry.action) {
            (seat, Action::Cut { text }) => self.cut(seat, text, out),
            (None, Action::Shuffle { seed }) => self.shuffle(seed, out),
            (None, Action::PassCut { to }) => self.pass_cut(*to, out),
            (None, Action::Proceed) => self.proceed(),
            (None, _) => Err(Refusal::SeatNeeded),
            (Some(_), Action::Shuffle { .. } | Action::PassCut { .. } | Action::Proceed) => {
                Err(Refusal::RefereeOnly)
            }
            (Some(seat), Action::Trail { card }) => self.trail(seat, *card, out),
            (Some(seat), Action::Scoop { card, cards, piles }) => {
                self.scoop(seat, *card, cards, piles, out)
            }
            (Some(seat), Action::Build { card, cards }) => self.build(seat, *card, cards, out),
            (Some(seat), Action::Ipalemo { card }) => self.ipalemo(seat, *card, out),
            (Some(seat), Action::Forfeit { card }) => self.forfeit(seat, *card, out),
            (Some(seat), Action::Accuse) => self.accuse(seat, out),
            (Some(seat), Action::Look { at }) => self.look(seat, *at, out),
            (Some(seat), Action::Resign { reason }) => self.resign(seat, reason.as_deref(), out),
        }
    }
}

impl Game for Elewenjewe {
    const RULES_VERSION: u32 = 1;
    const SEATS: RangeInclusive<u8> = 2..=6;
    const LEVELS: &'static [Level] = &[
        Level::Beginner,
        Level::Novice,
        Level::Apprentice,
        Level::Greedy,
        Level::Club,
        Level::Expert,
    ];
    const STAND_IN: Level = Level::Greedy;

    type Rules = Rules;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Picture = Picture;
    type HistoryItem = Verdict;
    type Review = Review;
    type Details = Details;
    type Refusal = Refusal;

    fn presets() -> Vec<Preset<Rules>> {
        vec![
            Preset { name: "learner", rules: Rules::learner() },
            Preset { name: "amateur", rules: Rules::amateur() },
            Preset { name: "professional", rules: Rules::professional() },
        ]
    }

    fn keeps_name(preset: &str, rules: &Rules) -> bool {
        !(preset == "professional" && rules.jokers)
    }

    fn break_ties(rules: &mut Rules, tie: TieBreak) {
        rules.extra_rounds = match tie {
            TieBreak::ForFirst => ExtraRounds::UntilWinner,
            TieBreak::ForLast => ExtraRounds::UntilLoser,
        };
    }

    fn first_seat(seats: u8) -> Seat {
        Seat(seats.saturating_sub(1))
    }

    fn new(rules: Rules, seats: usize) -> Result<Self, SetupError> {
        let (min, max) = Self::SEATS.into_inner();
        let count = u8::try_from(seats).ok().filter(|count| Self::SEATS.contains(count));
        let count = count.ok_or(SetupError::Seats { min, max, found: seats })?;
        rules.check()?;
        Ok(Elewenjewe {
            rules,
            phase: Phase::Shuffle,
            round: Round::new(0, count, rules.jokers),
            scores: Arc::default(),
            totals: vec![0; seats],
            last_round: None,
            offences: Vec::new(),
            verdicts: Vec::new(),
            unaccused: Vec::new(),
            resigned: Vec::new(),
            entries: 0,
            disclosed: 0,
            deals: 0,
            turn: 0,
        })
    }

    fn apply(&mut self, entry: &Entry<Action>) -> Result<Events, Refusal> {
        if self.phase == Phase::Over {
            return Err(Refusal::MatchOver);
        }
        entry.seat.map_or(Ok(()), |seat| self.check_seat(seat))?;
        let mut out = Vec::new();
        self.act(entry, &mut out)?;
        if matches!(Self::kind(&entry.action), ActionKind::Move | ActionKind::Answer) {
            self.turn += 1;
            if !matches!(entry.action, Action::Shuffle { .. } | Action::PassCut { .. }) {
                self.move_on(&mut out);
            }
        }
        self.entries += 1;
        Ok(out)
    }

    fn view(&self, viewer: Viewer) -> View {
        self.view_for(viewer)
    }

    fn running_scores(view: &View) -> Vec<i32> {
        view.running_scores()
    }

    fn picture(view: View) -> Picture {
        Picture { table: view.table, piles: view.piles }
    }

    fn history(&self) -> &[Verdict] {
        &self.verdicts
    }

    fn deals(&self) -> u32 {
        self.deals
    }

    fn review(&self) -> Review {
        self.reveal()
    }

    fn awaiting(&self) -> Awaiting {
        match self.phase {
            Phase::Shuffle | Phase::Proceed => Awaiting::Referee,
            Phase::Cut => Awaiting::Formality(self.round.cutter),
            Phase::Play => Awaiting::Move(self.round.next),
            Phase::Forfeit => Awaiting::Move(self.round.debtor),
            Phase::Over => Awaiting::Nobody,
        }
    }

    fn turn(&self) -> u32 {
        self.turn
    }

    fn kind(action: &Action) -> ActionKind {
        match action {
            Action::Accuse => ActionKind::Answer,
            Action::Look { .. } => ActionKind::Aside,
            Action::Resign { .. } => ActionKind::Resignation,
            _ => ActionKind::Move,
        }
    }

    fn is_play(action: &Action) -> bool {
        use Action::{Build, Ipalemo, Scoop, Trail};
        matches!(action, Trail { .. } | Scoop { .. } | Build { .. } | Ipalemo { .. })
    }

    fn incidents(&self) -> Vec<Incident> {
        self.list_incidents()
    }

    fn referee_action(&self, entropy: [u8; 32]) -> Option<Action> {
        match self.phase {
            Phase::Shuffle => Some(Action::Shuffle { seed: hex::encode(entropy) }),
            _ => self.awaited_accuser().map(|_| Action::Proceed),
        }
    }

    fn mover_after_formality(&self) -> Option<Seat> {
        (self.phase == Phase::Cut).then_some(self.round.next)
    }

    fn pass_formality(to: Seat) -> Option<Action> {
        Some(Action::PassCut { to })
    }

    fn timeout_entry(&self) -> Option<Entry<Action>> {
        if self.phase == Phase::Cut {
            return Some(Entry::referee(Action::Cut { text: String::new() }));
        }
        let seat = self.awaited()?;
        let card = *self.round.hand(seat).first()?;
        let owes = self.phase == Phase::Forfeit;
        Some(Entry::by(seat, if owes { Action::Forfeit { card } } else { Action::lay(card) }))
    }

    fn resignation(reason: Option<String>) -> Action {
        Action::Resign { reason }
    }

    fn concession(action: &Action) -> Option<Concession<'_>> {
        match action {
            Action::Resign { reason } => {
                Some(Concession::Resignation { reason: reason.as_deref() })
            }
            _ => None,
        }
    }

    fn has_resigned(&self, seat: Seat) -> bool {
        self.resigned.contains(&seat)
    }

    fn open_play(&self) -> Option<OpenPlay<Event>> {
        self.accusable().map(|play| OpenPlay { by: play.seat, event: play.event() })
    }

    fn awaited_accuser(&self) -> Option<Seat> {
        let (accused, next) = (self.accusable()?.seat, self.next_player());
        if next == accused {
            return Some(self.round.after(accused, 1));
        }
        (self.phase == Phase::Proceed).then_some(next)
    }

    fn may_answer(&self, seat: Seat) -> bool {
        seat.0 < self.seats() && self.accusable().is_some_and(|play| play.seat != seat)
    }

    fn disclosed(&self, logged: usize) -> usize {
        if self.phase == Phase::Over { logged } else { self.disclosed.min(logged) }
    }

    fn commitment(action: &Action) -> Option<String> {
        match action {
            Action::Shuffle { seed } => Some(shuffle::commitment(seed)),
            _ => None,
        }
    }

    fn is_cut(action: &Action) -> bool {
        matches!(action, Action::Cut { .. })
    }

    fn outcome(&self) -> Option<Outcome<Details>> {
        (self.phase == Phase::Over)
            .then(|| Outcome { winners: self.leaders(), ..self.outcome_if_stopped() })
    }

    fn outcome_if_stopped(&self) -> Outcome<Details> {
        Outcome {
            scores: self.totals.clone(),
            winners: Vec::new(),
            details: Details { rounds: self.scores.to_vec(), offences: self.offences.clone() },
        }
    }

    fn scorecard_so_far(&self) -> Scorecard {
        let Outcome { scores, winners, details } =
            self.outcome().unwrap_or_else(|| self.outcome_if_stopped());
        let named = |judged: &Judged| (judged.entry, judged.seat, judged.offence.name());
        Scorecard {
            scores,
            winners,
            rounds: details.rounds,
            offences: details.offences.iter().map(named).collect(),
            resigned: self.resigned.clone(),
            lots: self.round.key.lots(self.seats()),
        }
    }

    /// Every card of every round can be scooped once. Fines can take a score below zero.
    fn score_limits(rules: &Rules) -> ScoreLimits {
        let extra = if rules.extra_rounds == ExtraRounds::None { 0 } else { MAX_EXTRA_ROUNDS };
        let cards = i32::from(Cards::pack(rules.jokers).len());
        let most_in_all = cards * (i32::from(rules.rounds) + i32::from(extra));
        ScoreLimits { least: -most_in_all, most_in_all }
    }

    fn bot_action(situation: &Situation<'_, Self>, thinking: Thinking<'_>) -> Option<Action> {
        bots::act(situation, thinking)
    }
}
