//! Judges a written game by the rules.

use std::collections::BTreeMap;

use super::result::{Stated, with_majority};
use super::variant::is_abapa;
use super::written::{Written, is_known};
use super::{
    FIRST_TAGS, GameError, PLAYED_RESULT, RULING, Remark, STOP_AT_25, TERMINATION, Transcript,
    Tree, termination,
};
use crate::awele::{Action, Awele, Cup, Details, End, NORTH, Position, Rules, SOUTH, opponent};
use crate::{Entry, Game, Outcome, Seat};

impl Written {
    /// Plays the game through. It has an outcome unless it is unfinished.
    pub fn judge(&self) -> Result<(Transcript, Option<Outcome<Details>>), GameError> {
        if let Some(variant) = self.known("Variant").filter(|variant| !is_abapa(variant)) {
            return Err(GameError::OtherGame(variant.into()));
        }
        if let Some(error) = &self.error {
            return Err(error.clone().into());
        }
        let mut rules =
            Rules { stop_at_25: self.tag(STOP_AT_25) != Some("no"), start: self.start()? };
        let last = last_position(rules.start.unwrap_or_default(), &self.moves)?;
        let mut played = Played::new(&rules, &self.moves)?;
        if played.end() == Some(End::Majority) && played.log.len() < self.moves.len() {
            rules.stop_at_25 = false;
            played = Played::new(&rules, &self.moves)?;
        }
        let played_on = self.moves[played.log.len()..].to_vec();

        let result = self.known("Result").or(self.result.as_deref().filter(|it| is_known(it)));
        let is_ruled = self.tag(RULING).is_some();
        let stated = if is_ruled { self.tag(PLAYED_RESULT) } else { result }.and_then(Stated::read);
        let share = stated.map(|stated| stated.share(&last)).transpose()?.flatten();
        let terminated = played.end_as_named(self.tag(TERMINATION), share);
        let mut remarks = self.remarks.clone();
        if played.end().is_none() && !is_ruled {
            remarks.extend(self.assume_ending(&mut played, stated, share));
        }
        let outcome = played.game.outcome();
        remarks.extend(self.second_result());

        let mut tags = other_tags(self, terminated);
        let agrees = stated.zip(outcome.as_ref()).is_some_and(|(it, ours)| it.agrees_with(ours));
        if let Some(result) = result.filter(|_| is_ruled || !agrees) {
            tags.insert("Result".into(), result.into());
        }
        let (players, log) = (self.players(), played.log);
        let has_annotations = self.movetext.len() > self.moves.len();
        let annotated = has_annotations
            .then(|| Tree::read(rules.start.unwrap_or_default(), &self.movetext))
            .filter(|tree| {
                tree.main_line() == self.moves && *tree != Tree::plain(tree.main_moves())
            });
        Ok((Transcript { rules, players, log, tags, played_on, remarks, annotated }, outcome))
    }

    /// The result after the moves, where it names another winner than the tag, which is followed.
    fn second_result(&self) -> Option<Remark> {
        let after_moves = self.result.as_deref()?;
        let [tagged, other] = [self.known("Result")?, after_moves].map(Stated::read);
        let differ = tagged?.winner() != other?.winner();
        differ.then(|| Remark::OtherResult { stated: after_moves.into() })
    }

    /// Ends a game whose moves stop early, where its result or its captures show how it went.
    fn assume_ending(
        &self,
        played: &mut Played,
        stated: Option<Stated>,
        share: Option<[u8; 2]>,
    ) -> Option<Remark> {
        let position = played.game.position();
        let has_moves = !self.moves.is_empty();
        if has_moves && share.is_some_and(|share| played.agree(position.to_move(), share)) {
            return Some(Remark::SplitAssumed);
        }
        // Our own export of a match that plays on past 25, made while it was being played.
        let is_under_way = self.tag(STOP_AT_25) == Some("no") && stated.is_none();
        if with_majority(position.captured()).is_some() && !is_under_way {
            let agreed = played.agree(position.to_move(), position.own_rows());
            return agreed.then_some(Remark::MajorityAssumed);
        }
        let loser = opponent(stated.filter(|_| has_moves)?.winner()?);
        let on_time =
            self.tag(TERMINATION).is_some_and(|it| it.eq_ignore_ascii_case("Time forfeit"));
        let forfeited = (on_time && played.accepts(Entry::by(loser, Action::Timeout)))
            || played.accepts(Entry::by(loser, Action::Resign { reason: None }));
        forfeited.then_some(Remark::ForfeitAssumed)
    }
}

/// A tag is kept unless the transcript's own fields say the same.
fn other_tags(written: &Written, terminated: bool) -> BTreeMap<String, String> {
    let mut said = vec!["Variant", "South", "North", "Result", "FEN", STOP_AT_25];
    if terminated {
        said.push(TERMINATION);
    }
    for (ours, theirs) in [("South", "P1"), ("North", "P2")] {
        said.extend(written.known(ours).is_none().then_some(theirs));
    }
    let mut tags = BTreeMap::new();
    for (name, value) in &written.tags {
        if is_known(value) && !said.iter().any(|said| said.eq_ignore_ascii_case(name)) {
            tags.insert(usual_spelling(name).into(), value.clone());
        }
    }
    tags
}

fn usual_spelling(name: &str) -> &str {
    FIRST_TAGS.into_iter().find(|usual| usual.eq_ignore_ascii_case(name)).unwrap_or(name)
}

/// Checks every move, also those after an ending.
fn last_position(start: Position, moves: &[Cup]) -> Result<Position, GameError> {
    let mut position = start;
    for (index, &cup) in moves.iter().enumerate() {
        let number = (index + start.to_move().index()) / 2 + 1;
        let seat = position.to_move();
        let impossible = |refusal| GameError::Move { index, number, seat, cup, refusal };
        position = position.after(cup).map_err(impossible)?;
    }
    Ok(position)
}

struct Played {
    game: Awele,
    log: Vec<Entry<Action>>,
}

impl Played {
    /// Plays legal moves until they or the game end.
    fn new(rules: &Rules, moves: &[Cup]) -> Result<Played, GameError> {
        let game = Awele::new(rules.clone(), 2).map_err(|_| GameError::NoFirstMove)?;
        let mut played = Played { game, log: Vec::new() };
        for &cup in moves {
            if !played.accepts(Entry::by(cup.owner(), Action::Sow { cup })) {
                break;
            }
        }
        Ok(played)
    }

    fn accepts(&mut self, entry: Entry<Action>) -> bool {
        let accepted = self.game.apply(&entry).is_ok();
        if accepted {
            self.log.push(entry);
        }
        accepted
    }

    fn end(&self) -> Option<End> {
        self.game.outcome().map(|outcome| outcome.details.end)
    }

    /// `seat` accepts an offer of this `share`, if that is the whole board.
    fn agree(&mut self, seat: Seat, share: [u8; 2]) -> bool {
        self.accepts(Entry::by(opponent(seat), Action::Offer { share }))
            && self.accepts(Entry::by(seat, Action::Accept))
    }

    /// Ends a game that is still going as its `Termination` says, if that is one of ours.
    fn end_as_named(&mut self, written: Option<&str>, share: Option<[u8; 2]>) -> bool {
        let endings = [Action::Accept, Action::Resign { reason: None }, Action::Timeout];
        let named = [SOUTH, NORTH]
            .into_iter()
            .flat_map(|seat| endings.clone().map(|action| (seat, action)))
            .find(|(seat, action)| termination(*seat, action).as_deref() == written);
        match named {
            Some((seat, Action::Accept)) => share.is_some_and(|share| self.agree(seat, share)),
            Some((seat, action)) => self.accepts(Entry::by(seat, action)),
            None => false,
        }
    }
}
