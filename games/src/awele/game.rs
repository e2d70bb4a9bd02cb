use std::ops::RangeInclusive;

use super::{
    Action, Awele, Details, End, Event, Move, Picture, Refusal, Review, Rules, SEEDS, View, bot,
    opponent,
};
use crate::{
    ActionKind, Awaiting, Concession, Entry, Game, Level, Outcome, Preset, ScoreLimits, Scorecard,
    Seat, SetupError, Situation, Thinking, Told, Viewer,
};

impl Awele {
    fn loser_by(&self, ends: &[End]) -> Option<Seat> {
        let ending = self.ending.as_ref().filter(|ending| ends.contains(&ending.end))?;
        ending.winners.first().copied().map(opponent)
    }

    fn mover(&self) -> Option<Seat> {
        self.ending.is_none().then_some(self.position.to_move)
    }
}

impl Game for Awele {
    const RULES_VERSION: u32 = 1;
    const SEATS: RangeInclusive<u8> = 2..=2;
    const LEVELS: &'static [Level] = &[
        Level::Beginner,
        Level::Novice,
        Level::Apprentice,
        Level::Casual,
        Level::Keen,
        Level::Careful,
        Level::Steady,
        Level::Regular,
        Level::Shrewd,
        Level::Club,
        Level::Skilled,
        Level::Seasoned,
        Level::Veteran,
        Level::Champion,
        Level::Expert,
    ];
    const STAND_IN: Level = Level::Club;
    const HIDES_NOTHING: bool = true;

    type Rules = Rules;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Picture = Picture;
    type HistoryItem = Move;
    type Review = Review;
    type Details = Details;
    type Refusal = Refusal;

    fn presets() -> Vec<Preset<Rules>> {
        ["learner", "standard"].map(|name| Preset { name, rules: Rules::default() }).into()
    }

    fn new(rules: Rules, seats: usize) -> Result<Self, SetupError> {
        if seats != 2 {
            return Err(SetupError::Seats { min: 2, max: 2, found: seats });
        }
        if rules.start.is_some_and(|start| start.legal().is_empty()) {
            return Err(SetupError::Option {
                option: "start",
                allowed: "a position in which the player to move has a legal move",
            });
        }
        Ok(Awele::start(&rules))
    }

    fn apply(&mut self, entry: &Entry<Action>) -> Result<Vec<Told<Event>>, Refusal> {
        let events = self.act(entry.seat.ok_or(Refusal::NoSuchSeat)?, &entry.action)?;
        Ok(events.into_iter().map(Told::everyone).collect())
    }

    fn view(&self, _viewer: Viewer) -> View {
        self.public_view()
    }

    fn running_scores(view: &View) -> Vec<i32> {
        view.captured.map(i32::from).to_vec()
    }

    fn picture(view: View) -> Picture {
        Picture { cups: view.cups }
    }

    fn history(&self) -> &[Move] {
        &self.moves
    }

    fn review(&self) -> Review {
        self.public_view()
    }

    fn awaiting(&self) -> Awaiting {
        self.mover().map_or(Awaiting::Nobody, Awaiting::Move)
    }

    fn turn(&self) -> u32 {
        self.moves.len() as u32
    }

    fn kind(action: &Action) -> ActionKind {
        match action {
            Action::Sow { .. } | Action::Timeout => ActionKind::Move,
            Action::Offer { .. } | Action::Accept | Action::Decline => ActionKind::Answer,
            Action::Resign { .. } => ActionKind::Resignation,
        }
    }

    fn timeout_entry(&self) -> Option<Entry<Action>> {
        self.mover().map(|seat| Entry::by(seat, Action::Timeout))
    }

    fn is_timeout_only(action: &Action) -> bool {
        *action == Action::Timeout
    }

    fn resignation(reason: Option<String>) -> Action {
        Action::Resign { reason }
    }

    fn concession(action: &Action) -> Option<Concession<'_>> {
        match action {
            Action::Resign { reason } => {
                Some(Concession::Resignation { reason: reason.as_deref() })
            }
            Action::Timeout => Some(Concession::LossOnTime),
            Action::Accept => Some(Concession::Agreement),
            Action::Sow { .. } | Action::Offer { .. } | Action::Decline => None,
        }
    }

    fn has_resigned(&self, seat: Seat) -> bool {
        self.loser_by(&[End::Resigned]) == Some(seat)
    }

    fn may_answer(&self, seat: Seat) -> bool {
        self.offer_to(seat).is_some()
    }

    fn outcome(&self) -> Option<Outcome<Details>> {
        self.ending.as_ref().map(|ending| Outcome {
            scores: ending.scores.map(i32::from).into(),
            winners: ending.winners.clone(),
            details: Details { captured: self.position.captured, end: ending.end },
        })
    }

    fn outcome_if_stopped(&self) -> Outcome<Details> {
        let captured = self.position.captured;
        Outcome {
            scores: captured.map(i32::from).into(),
            winners: Vec::new(),
            details: Details { captured, end: End::Stopped },
        }
    }

    fn scorecard_so_far(&self) -> Scorecard {
        let Outcome { scores, winners, .. } =
            self.outcome().unwrap_or_else(|| self.outcome_if_stopped());
        Scorecard {
            rounds: vec![scores.clone()],
            scores,
            winners,
            resigned: self.loser_by(&[End::Resigned, End::Time]).into_iter().collect(),
            ..Scorecard::default()
        }
    }

    fn score_limits(_rules: &Rules) -> ScoreLimits {
        ScoreLimits { least: 0, most_in_all: SEEDS.into() }
    }

    fn bot_action(situation: &Situation<'_, Self>, thinking: Thinking<'_>) -> Option<Action> {
        bot::act(situation, thinking)
    }
}
