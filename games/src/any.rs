//! Enums over all the registered games, for code that learns its game only at run time.

use crate::{Entry, Game, Seat, Situation, Thinking, Viewer};

/// One of a game's types, for any game. It is written and described as the type inside it.
macro_rules! any_of {
    ($name:ident: $($variant:ident($shape:ty))*) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, schemars::JsonSchema)]
        #[serde(untagged)]
        pub enum $name {
            $($variant($shape),)*
        }
    };
}

/// Defines `AnyGame` and its types beside `GameKind`. Each method is [`Game`](crate::Game)'s.
macro_rules! any_game {
    ($($variant:ident($game:ty))*) => {
        any_of!(AnyRules: $($variant(Box<<$game as Game>::Rules>))*);
        any_of!(AnyAction: $($variant(<$game as Game>::Action))*);
        any_of!(AnyEvent: $($variant(<$game as Game>::Event))*);
        any_of!(AnyView: $($variant(Box<<$game as Game>::View>))*);
        any_of!(AnyPicture: $($variant(<$game as Game>::Picture))*);
        any_of!(AnyHistoryItem: $($variant(<$game as Game>::HistoryItem))*);
        any_of!(AnyReview: $($variant(Box<<$game as Game>::Review>))*);
        any_of!(AnyRefusal: $($variant(<$game as Game>::Refusal))*);
        any_of!(AnyOutcome: $($variant(Box<Outcome<<$game as Game>::Details>>))*);

        impl AnyRules {
            pub fn read<'de, D: Deserializer<'de>>(kind: GameKind, from: D) -> Result<Self, D::Error> {
                match kind {
                    $(GameKind::$variant => Deserialize::deserialize(from).map(Self::$variant),)*
                }
            }

            pub fn game(&self) -> GameKind {
                match self { $(Self::$variant(_) => GameKind::$variant,)* }
            }

            pub fn version(&self) -> u32 {
                match self { $(Self::$variant(rules) => <$game>::rules_version(rules),)* }
            }

            pub fn break_ties(&mut self, tie: TieBreak) {
                match self { $(Self::$variant(rules) => <$game>::break_ties(rules, tie),)* }
            }

            /// What a bot does in `seat` after these entries, given only what that seat was shown.
            pub fn bot_action(
                &self,
                seats: usize,
                log: &[Entry<AnyAction>],
                seat: Seat,
                thinking: Thinking<'_>,
            ) -> Option<AnyAction> {
                match self {$(
                    Self::$variant(rules) => {
                        let log = log.iter().filter_map(|entry| match &entry.action {
                            AnyAction::$variant(action) => {
                                Some(Entry { seat: entry.seat, action: action.clone() })
                            }
                            _ => None,
                        });
                        bot_action_after::<$game>(rules, seats, log, seat, thinking)
                            .map(AnyAction::$variant)
                    }
                )*}
            }
        }

        impl AnyAction {
            /// Fields that the game does not know are dropped.
            pub fn read<'de, D: Deserializer<'de>>(kind: GameKind, from: D) -> Result<Self, D::Error> {
                match kind {
                    $(GameKind::$variant => Deserialize::deserialize(from).map(Self::$variant),)*
                }
            }

            pub fn resignation(kind: GameKind, reason: Option<String>) -> Self {
                match kind { $(GameKind::$variant => Self::$variant(<$game>::resignation(reason)),)* }
            }

            pub fn pass_formality(kind: GameKind, to: Seat) -> Option<Self> {
                match kind { $(GameKind::$variant => <$game>::pass_formality(to).map(Self::$variant),)* }
            }

            pub fn kind(&self) -> ActionKind {
                match self { $(Self::$variant(action) => <$game>::kind(action),)* }
            }

            pub fn is_timeout_only(&self) -> bool {
                match self { $(Self::$variant(action) => <$game>::is_timeout_only(action),)* }
            }

            pub fn concession(&self) -> Option<Concession<'_>> {
                match self { $(Self::$variant(action) => <$game>::concession(action),)* }
            }

            pub fn commitment(&self) -> Option<String> {
                match self { $(Self::$variant(action) => <$game>::commitment(action),)* }
            }
        }

        impl Serialize for ViewChanges<'_, AnyView> {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                match (self.known, self.view) {
                    $((AnyView::$variant(known), AnyView::$variant(view)) => {
                        ViewChanges { known: &**known, view: &**view }.serialize(to)
                    })*
                    _ => self.view.serialize(to),
                }
            }
        }

        impl PartialEq for ViewChanges<'_, AnyView> {
            fn eq(&self, other: &Self) -> bool {
                match [self.known, self.view, other.known, other.view] {
                    $([AnyView::$variant(a), AnyView::$variant(b), AnyView::$variant(c), AnyView::$variant(d)] => {
                        ViewChanges { known: &**a, view: &**b } == ViewChanges { known: &**c, view: &**d }
                    })*
                    _ => false,
                }
            }
        }

        /// Why an entry was not applied.
        #[derive(Clone, Debug, PartialEq, thiserror::Error)]
        pub enum EntryError {
            #[error("{message}")]
            Refused { message: String, refusal: AnyRefusal },
            #[error("the action belongs to another game")]
            OtherGame,
        }

        #[derive(Clone)]
        pub enum AnyGame {
            $($variant(Box<$game>),)*
        }

        impl AnyGame {
            pub fn new(rules: &AnyRules, seats: usize) -> Result<Self, SetupError> {
                match rules {$(
                    AnyRules::$variant(rules) => {
                        Ok(Self::$variant(Box::new(<$game>::new(Clone::clone(&**rules), seats)?)))
                    }
                )*}
            }

            pub fn hides_nothing(&self) -> bool {
                match self { $(Self::$variant(_) => <$game>::HIDES_NOTHING,)* }
            }

            pub fn apply(&mut self, entry: &Entry<AnyAction>) -> Result<Vec<Told<AnyEvent>>, EntryError> {
                match (self, &entry.action) {
                    $((Self::$variant(game), AnyAction::$variant(action)) => {
                        match game.apply(&Entry { seat: entry.seat, action: action.clone() }) {
                            Ok(told) => Ok(told.into_iter().map(|it| it.map(AnyEvent::$variant)).collect()),
                            Err(refusal) => Err(EntryError::Refused {
                                message: refusal.to_string(),
                                refusal: AnyRefusal::$variant(refusal),
                            }),
                        }
                    })*
                    _ => Err(EntryError::OtherGame),
                }
            }

            pub fn view(&self, viewer: Viewer) -> AnyView {
                match self { $(Self::$variant(game) => AnyView::$variant(Box::new(game.view(viewer))),)* }
            }

            /// As far as a spectator can tell.
            pub fn running_scores(&self) -> Vec<i32> {
                match self {
                    $(Self::$variant(game) => <$game>::running_scores(&game.view(Viewer::Spectator)),)*
                }
            }

            /// The running scores and the picture, both from a spectator's view.
            pub fn at_a_glance(&self) -> (Vec<i32>, AnyPicture) {
                match self {$(
                    Self::$variant(game) => {
                        let view = game.view(Viewer::Spectator);
                        (<$game>::running_scores(&view), AnyPicture::$variant(<$game>::picture(view)))
                    }
                )*}
            }

            pub fn history_len(&self) -> usize {
                match self { $(Self::$variant(game) => game.history().len(),)* }
            }

            pub fn history_from(&self, first: usize) -> Vec<AnyHistoryItem> {
                match self {$(
                    Self::$variant(game) => {
                        game.history().iter().skip(first).cloned().map(AnyHistoryItem::$variant).collect()
                    }
                )*}
            }

            pub fn referee_action(&self, entropy: [u8; 32]) -> Option<AnyAction> {
                match self {
                    $(Self::$variant(game) => game.referee_action(entropy).map(AnyAction::$variant),)*
                }
            }

            pub fn timeout_entry(&self) -> Option<Entry<AnyAction>> {
                match self {$(
                    Self::$variant(game) => game.timeout_entry().map(|Entry { seat, action }| {
                        Entry { seat, action: AnyAction::$variant(action) }
                    }),
                )*}
            }

            /// The event that showed the play which is open to accusation.
            pub fn open_play(&self) -> Option<AnyEvent> {
                match self {
                    $(Self::$variant(game) => game.open_play().map(|play| AnyEvent::$variant(play.event)),)*
                }
            }

            pub fn outcome(&self) -> Option<AnyOutcome> {
                match self {
                    $(Self::$variant(game) => game.outcome().map(Box::new).map(AnyOutcome::$variant),)*
                }
            }

            /// The outcome, finished or not, with these winners and any scores that are given.
            pub fn outcome_with(&self, winners: &[Seat], scores: &[i32]) -> AnyOutcome {
                match self {$(
                    Self::$variant(game) => {
                        let mut outcome = game.outcome().unwrap_or_else(|| game.outcome_if_stopped());
                        outcome.winners = winners.to_vec();
                        if !scores.is_empty() {
                            outcome.scores = scores.to_vec();
                        }
                        AnyOutcome::$variant(Box::new(outcome))
                    }
                )*}
            }

            pub fn scorecard_so_far(&self) -> Scorecard {
                match self { $(Self::$variant(game) => game.scorecard_so_far(),)* }
            }

            pub fn scorecard(&self) -> Option<Scorecard> {
                match self { $(Self::$variant(game) => game.scorecard(),)* }
            }

            pub fn awaiting(&self) -> Awaiting {
                match self { $(Self::$variant(game) => game.awaiting(),)* }
            }

            pub fn awaited_accuser(&self) -> Option<Seat> {
                match self { $(Self::$variant(game) => game.awaited_accuser(),)* }
            }

            pub fn mover_after_formality(&self) -> Option<Seat> {
                match self { $(Self::$variant(game) => game.mover_after_formality(),)* }
            }

            pub fn turn(&self) -> u32 {
                match self { $(Self::$variant(game) => game.turn(),)* }
            }

            pub fn deals(&self) -> u32 {
                match self { $(Self::$variant(game) => game.deals(),)* }
            }

            pub fn has_resigned(&self, seat: Seat) -> bool {
                match self { $(Self::$variant(game) => game.has_resigned(seat),)* }
            }

            pub fn may_answer(&self, seat: Seat) -> bool {
                match self { $(Self::$variant(game) => game.may_answer(seat),)* }
            }

            pub fn disclosed(&self, logged: usize) -> usize {
                match self { $(Self::$variant(game) => game.disclosed(logged),)* }
            }
        }
    };
}

/// The top-level fields of `view` that are not as in `known`. It is written as an object.
pub struct ViewChanges<'a, V> {
    pub known: &'a V,
    pub view: &'a V,
}

impl<V> ViewChanges<'_, V> {
    /// The field's new value, if it has changed.
    pub(crate) fn of<F: PartialEq>(&self, field: impl Fn(&V) -> &F) -> Option<&F> {
        Some(field(self.view)).filter(|&now| now != field(self.known))
    }
}

/// Lets a game's view be sent as [`ViewChanges`]. It does not compile unless it lists every field.
macro_rules! changes_by_field {
    ($view:ident { $($field:ident),* $(,)? }) => {
        impl serde::Serialize for $crate::ViewChanges<'_, $view> {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                use serde::ser::SerializeMap;
                let $view { $($field),* } = self.view;
                let mut changes = to.serialize_map(None)?;
                $(if *$field != self.known.$field {
                    changes.serialize_entry(stringify!($field), $field)?;
                })*
                changes.end()
            }
        }

        /// Equal changes are written alike.
        impl PartialEq for $crate::ViewChanges<'_, $view> {
            fn eq(&self, other: &Self) -> bool {
                $(self.of(|view| &view.$field) == other.of(|view| &view.$field))&&*
            }
        }
    };
}

pub(crate) use {any_game, any_of, changes_by_field};

/// Replays the match to collect what the seat was shown, which is all that the bot gets.
pub(crate) fn bot_action_after<G: Game>(
    rules: &G::Rules,
    seats: usize,
    log: impl Iterator<Item = Entry<G::Action>>,
    seat: Seat,
    thinking: Thinking<'_>,
) -> Option<G::Action> {
    let mut game = G::new(rules.clone(), seats).ok()?;
    let mut events = Vec::new();
    for entry in log {
        let told = game.apply(&entry).ok()?;
        events.extend(told.iter().filter_map(|told| told.heard_by(Viewer::Seat(seat))).cloned());
    }
    let view = game.view(Viewer::Seat(seat));
    G::bot_action(&Situation { rules, seat, view: &view, events: &events }, thinking)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::registry::{AnyAction, AnyGame, AnyRules, EntryError, GameKind};

    #[test]
    fn an_update_holds_only_the_fields_that_changed() {
        let rules = AnyRules::read(GameKind::Awele, json!({})).unwrap();
        let mut game = AnyGame::new(&rules, 2).unwrap();
        let known = game.view(Viewer::Spectator);
        let offer = AnyAction::read(GameKind::Awele, json!({"do": "offer", "share": [24, 24]}));
        game.apply(&Entry::by(Seat(0), offer.unwrap())).unwrap();
        let view = &game.view(Viewer::Spectator);
        let changes = json!({"offer": {"by": 0, "share": [24, 24]}, "may_offer": [false, true]});
        assert_eq!(json!(ViewChanges { known: &known, view }), changes);
        assert_eq!(json!(ViewChanges { known: view, view }), json!({}));
        assert!(ViewChanges { known: view, view } == ViewChanges { known: &known, view: &known });
        assert!(ViewChanges { known: view, view } != ViewChanges { known: &known, view });
    }

    #[test]
    fn an_action_of_another_game_is_refused() {
        let rules = AnyRules::read(GameKind::Awele, json!({})).unwrap();
        let entry = Entry::by(Seat(0), AnyAction::resignation(GameKind::Elewenjewe, None));
        assert_eq!(AnyGame::new(&rules, 2).unwrap().apply(&entry), Err(EntryError::OtherGame));
    }
}
