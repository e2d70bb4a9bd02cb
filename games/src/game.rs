use std::fmt::Debug;
use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{
    ActionKind, Awaiting, Concession, Entry, Incident, Level, OpenPlay, Outcome, ScoreLimits,
    Scorecard, Seat, Situation, Thinking, Told, Viewer,
};

/// A value that may travel as JSON. A game's full state is deliberately not one.
pub trait Data:
    Clone + Debug + PartialEq + Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static
{
}

impl<T> Data for T where
    T: Clone
        + Debug
        + PartialEq
        + Serialize
        + DeserializeOwned
        + JsonSchema
        + Send
        + Sync
        + 'static
{
}

/// A named set of rules to start from.
#[derive(Clone, Debug, PartialEq)]
pub struct Preset<R> {
    pub name: &'static str,
    pub rules: R,
}

/// Which tie a match must try to break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    ForFirst,
    ForLast,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("this game is for {min} to {max} players, not {found}")]
    Seats { min: u8, max: u8, found: usize },
    #[error("`{option}` must be {allowed}")]
    Option { option: &'static str, allowed: &'static str },
}

/// A match in progress. Rooms, storage, clocks, replay and tournaments know games by this alone.
pub trait Game: Clone + Send + Sync + 'static {
    /// The newest version of the rules that this program can play.
    const RULES_VERSION: u32;
    const SEATS: RangeInclusive<u8>;
    /// The bots that play this game, weakest first, from `Beginner` on.
    const LEVELS: &'static [Level];
    /// Plays for someone who is away. Neither the weakest nor the strongest, so that absence is no
    /// strategy.
    const STAND_IN: Level;
    /// Every seat sees and hears just what a spectator does, so one message serves them all.
    const HIDES_NOTHING: bool = false;

    /// Options that are left out take their defaults.
    type Rules: Data + Default;
    /// Tagged by `do`, as in the match record.
    type Action: Data;
    /// Tagged by `is`.
    type Event: Data;
    /// What one viewer may see. An object that always has every field, null or not, because an
    /// update sends only the top-level fields that changed: see `changes_by_field`.
    type View: Data;
    /// The few fields of a view from which a small board is drawn.
    type Picture: Data;
    /// Something that everyone may read again for the rest of the match.
    type HistoryItem: Data;
    /// The position with nothing hidden, for replays of what [`Game::disclosed`] allows.
    type Review: Data;
    /// The game's own fields of a result.
    type Details: Data;
    /// Tagged by a stable `code`. It tells its sender nothing that is hidden from them.
    type Refusal: Data + std::error::Error;

    /// The first is `learner`.
    fn presets() -> Vec<Preset<Self::Rules>>;

    /// The oldest version that plays these options rightly, which is what a match names. An older
    /// program drops the options that it does not know, so one that changes play must raise this.
    fn rules_version(_rules: &Self::Rules) -> u32 {
        1
    }

    /// Whether rules that started from `preset` may still go by its name.
    fn keeps_name(_preset: &str, _rules: &Self::Rules) -> bool {
        true
    }

    /// Changes the rules so that they try to break this tie, where the game has a way.
    fn break_ties(_rules: &mut Self::Rules, _tie: TieBreak) {}

    /// The seat that deals or moves first, which a tournament shares out as chess does White.
    fn first_seat(_seats: u8) -> Seat {
        Seat(0)
    }

    fn new(rules: Self::Rules, seats: usize) -> Result<Self, SetupError>;

    /// Applies one entry. A refused entry changes nothing.
    fn apply(
        &mut self,
        entry: &Entry<Self::Action>,
    ) -> Result<Vec<Told<Self::Event>>, Self::Refusal>;

    fn view(&self, viewer: Viewer) -> Self::View;

    /// By seat, as far as this view shows them.
    fn running_scores(view: &Self::View) -> Vec<i32>;

    fn picture(view: Self::View) -> Self::Picture;

    /// Oldest first. Items are only ever added.
    fn history(&self) -> &[Self::HistoryItem];

    /// How many times the seats have been given something that the others may not see.
    fn deals(&self) -> u32 {
        0
    }

    fn review(&self) -> Self::Review;

    fn awaiting(&self) -> Awaiting;

    /// Counts the entries that made earlier intentions stale: moves, verdicts and deals, but not
    /// looks or offers.
    fn turn(&self) -> u32;

    fn kind(action: &Self::Action) -> ActionKind;

    /// Whether this is what a player chooses on an ordinary turn: no cut, penalty or time-out.
    fn is_play(action: &Self::Action) -> bool {
        Self::kind(action) == ActionKind::Move && !Self::is_timeout_only(action)
    }

    /// Every illegal play and accusation so far. Like a review, it hides nothing.
    fn incidents(&self) -> Vec<Incident> {
        Vec::new()
    }

    /// What the referee does when it is awaited. `entropy` must be fresh and secret.
    fn referee_action(&self, _entropy: [u8; 32]) -> Option<Self::Action> {
        None
    }

    /// The entry that is made for the awaited seat when its time runs out.
    fn timeout_entry(&self) -> Option<Entry<Self::Action>>;

    /// While a formality is awaited: the seat that moves once it is done.
    fn mover_after_formality(&self) -> Option<Seat> {
        None
    }

    /// The referee's action that gives the awaited formality to another seat.
    fn pass_formality(_to: Seat) -> Option<Self::Action> {
        None
    }

    /// Whether only [`Game::timeout_entry`] may make this action, never the seat itself.
    fn is_timeout_only(_action: &Self::Action) -> bool {
        false
    }

    fn resignation(reason: Option<String>) -> Self::Action;

    fn concession(action: &Self::Action) -> Option<Concession<'_>>;

    fn has_resigned(&self, seat: Seat) -> bool;

    fn open_play(&self) -> Option<OpenPlay<Self::Event>> {
        None
    }

    /// The opponent who is next to act, when no opponent's move is awaited that would let the open
    /// play stand. [`Game::referee_action`] lets it stand instead.
    fn awaited_accuser(&self) -> Option<Seat> {
        None
    }

    /// Whether something awaits this seat's [`ActionKind::Answer`]: an open play or an offer.
    fn may_answer(&self, seat: Seat) -> bool;

    /// How many of the `logged` entries so far anyone may now read.
    fn disclosed(&self, logged: usize) -> usize {
        logged
    }

    /// What everyone was shown in advance of this action's secret.
    fn commitment(_action: &Self::Action) -> Option<String> {
        None
    }

    /// Whether this action mixes a seat's own text into a committed secret.
    fn is_cut(_action: &Self::Action) -> bool {
        false
    }

    /// `None` until the match is over.
    fn outcome(&self) -> Option<Outcome<Self::Details>>;

    /// What a match that is stopped now leaves behind. It has no winners.
    fn outcome_if_stopped(&self) -> Outcome<Self::Details>;

    /// Of the outcome, or else of [`Game::outcome_if_stopped`].
    fn scorecard_so_far(&self) -> Scorecard;

    /// `None` until the match is over.
    fn scorecard(&self) -> Option<Scorecard> {
        (self.awaiting() == Awaiting::Nobody).then(|| self.scorecard_so_far())
    }

    /// Which scores an organiser may give a match.
    fn score_limits(rules: &Self::Rules) -> ScoreLimits;

    /// A bot's move when its seat is awaited, or its answer when it may answer. `None` lets the
    /// matter pass.
    fn bot_action(situation: &Situation<'_, Self>, thinking: Thinking<'_>) -> Option<Self::Action>;
}
