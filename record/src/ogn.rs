//! Records from and to OGN. The notation itself is in [`games::awele::ogn`].

use std::collections::BTreeMap;

use games::Game;
use games::awele::ogn::{
    GameError, Mistake, PLAYED_RESULT, RULING, Remark, SyntaxError, Transcript, Tree, Written,
    parse,
};
use games::awele::{Awele, Cup, NORTH, Rules, SOUTH, side_name};
use games::registry::GameKind;
use jiff::Timestamp;
use jiff::tz::Offset;
use protocol::{CountedResult, FileCause, ForfeitCause, How};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::read::MAX_RECORDS;
use super::{ReadError, Record, RecordError};

/// What an OGN game holds beyond a record's own fields. It is kept as the record's `ogn`.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Extras {
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    tags: BTreeMap<String, String>,
    /// Legal moves that were made after the game had ended by our rules.
    #[serde(skip_serializing_if = "String::is_empty")]
    played_on: String,
    /// What the reader chose or assumed. A later version may keep kinds that this one does not know.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    remarks: Vec<Value>,
    /// The moves in OGN, with their comments and variations.
    #[serde(skip_serializing_if = "Option::is_none")]
    annotated: Option<String>,
}

impl Extras {
    fn of(record: &Record) -> Extras {
        record.other.get("ogn").and_then(|it| Extras::deserialize(it).ok()).unwrap_or_default()
    }

    fn known_remarks(&self) -> Vec<Remark> {
        self.remarks.iter().flat_map(Remark::deserialize).collect()
    }
}

/// How many games the text holds, whether or not each can be read. It fails if no part of the text
/// looks like a game.
pub fn count(text: &str) -> Result<usize, ReadError> {
    let (mut count, mut has_game) = (0, false);
    let mut first_error = None;
    for game in parse(text) {
        match game.as_other_text() {
            Some(error) => first_error = first_error.or_else(|| Some(error.clone())),
            None => has_game = true,
        }
        count += 1;
        if count > MAX_RECORDS {
            return Err(ReadError::TooMany);
        }
    }
    match first_error {
        Some(error) if !has_game => Err(ReadError::Ogn(error)),
        _ => Ok(count),
    }
}

/// `number` is the game's place in its file, from 1.
pub fn document(game: &Written, number: usize) -> Result<Value, RecordError> {
    import(game).map(|record| json!(record)).map_err(|error| {
        let event = game.event().map(|event| format!(" ({event:?})")).unwrap_or_default();
        RecordError { reason: format!("game {number}{event}, {}", error.reason), ..error }
    })
}

fn import(written: &Written) -> Result<Record, RecordError> {
    let (Transcript { rules, players, log, tags, played_on, remarks, annotated }, outcome) =
        written.judge()?;
    let mut document = json!({
        "format": Record::FORMAT,
        "game": GameKind::Awele,
        "rules_version": Awele::RULES_VERSION,
        "rules": rules,
        "players": players,
        "log": log,
        "result": outcome,
    });
    let extras = Extras {
        tags,
        played_on: played_on.into_iter().map(char::from).collect(),
        remarks: remarks.iter().map(|remark| json!(remark)).collect(),
        annotated: annotated.map(|tree| tree.write(rules.start.unwrap_or_default())).transpose()?,
    };
    if extras != Extras::default() {
        document["ogn"] = json!(extras);
    }
    Record::from_json(document)
}

pub fn write(record: &Record) -> Result<String, RecordError> {
    if record.game != GameKind::Awele {
        let reason = format!("OGN is for Awèlé only, not {}", record.game.title());
        return Err(RecordError::new(reason));
    }
    let mut log = Vec::new();
    let game = record.replay::<Awele>(|step| log.push(step.entry.clone()))?;
    let extras = Extras::of(record);
    let remarks = extras.known_remarks();
    let Extras { mut tags, played_on, annotated, .. } = extras;
    if let Some(date) = record.started_ms.and_then(date) {
        tags.insert("Date".into(), date);
    }
    if let Some(table) = &record.tournament {
        tags.entry("Event".into()).or_insert_with(|| format!("Tournament {}", table.id));
        tags.insert("Round".into(), table.round.to_string());
    }
    if let Some(counted) = record.counted() {
        tags.extend(ruling_tags(&counted, &game));
    } else if let Some(forfeit) = record.conclusion().and_then(|it| it.forfeits.first().copied())
        // `Termination` tells of these two, and calls every other forfeit a resignation.
        && !matches!(forfeit.cause, ForfeitCause::Resigned | ForfeitCause::Time)
    {
        let (side, cause) = (side_name(forfeit.seat), forfeit.cause.as_ref());
        tags.insert("Forfeit".into(), format!("{side}: {cause}"));
    }
    let rules = Rules::deserialize(&record.rules).map_err(RecordError::new)?;
    let transcript = Transcript {
        annotated: annotated.map(|text| Tree::read(rules.start.unwrap_or_default(), &text)),
        rules,
        players: [SOUTH, NORTH].map(|seat| record.shown_name(seat.index())),
        log,
        tags,
        played_on: played_on.chars().filter_map(|letter| Cup::try_from(letter).ok()).collect(),
        remarks,
    };
    Ok(transcript.write()?)
}

fn ruling_tags(counted: &CountedResult, game: &Awele) -> Vec<(String, String)> {
    let CountedResult { winners, scores, conclusion } = counted;
    // Other programs take the higher score for the winner's, so scores that say otherwise stay out.
    let result = match (&winners[..], &scores[..]) {
        (&[SOUTH], &[south, north]) if south > north => format!("{south}-{north}"),
        (&[NORTH], &[south, north]) if south < north => format!("{south}-{north}"),
        ([_, _], &[south, north]) if south == north && south > 0 => format!("{south}-{north}"),
        (&[SOUTH], _) => "1-0".into(),
        (&[NORTH], _) => "0-1".into(),
        ([], _) => "0-0".into(),
        _ => "1/2-1/2".into(),
    };
    let mut ruling = match conclusion.how {
        How::CalledOff => "Called off".to_owned(),
        How::NobodyCame => "Nobody came".to_owned(),
        How::Stopped => "Stopped by the organiser".to_owned(),
        _ => "Amended by the organiser".to_owned(),
    };
    if let Some(reason) = &conclusion.reason {
        ruling = format!("{ruling}: {}", reason.as_str());
    }
    let mut tags = vec![("Result".into(), result), (RULING.into(), ruling)];
    if let Some(played) = game.outcome() {
        tags.push((PLAYED_RESULT.into(), format!("{}-{}", played.scores[0], played.scores[1])));
    }
    tags
}

/// The day in UTC, as `2026.12.25`. OGN has no way to write a year of five digits.
fn date(since_1970_ms: u64) -> Option<String> {
    let moment = Timestamp::from_millisecond(since_1970_ms.try_into().ok()?).ok()?;
    // `strftime` would bring all its formats into the browser's engine.
    let day = Offset::UTC.to_datetime(moment);
    Some(format!("{:04}.{:02}.{:02}", day.year(), day.month(), day.day()))
}

impl From<GameError> for RecordError {
    fn from(error: GameError) -> RecordError {
        match error {
            GameError::Move { index, .. } | GameError::Entry { index, .. } => {
                RecordError::at(index, error)
            }
            GameError::Syntax(error) => RecordError::from(&error),
            GameError::OtherGame(ref variant) => RecordError {
                found: Some(variant.clone()),
                ..RecordError::new(&error).because(FileCause::OtherGame)
            },
            GameError::Result { .. } => RecordError::new(error).because(FileCause::WrongResult),
            GameError::Fen(_) | GameError::NoFirstMove | GameError::Variations(_) => {
                RecordError::new(error)
            }
        }
    }
}

impl From<&SyntaxError> for RecordError {
    fn from(error: &SyntaxError) -> RecordError {
        let (cause, found) = match &error.mistake {
            Mistake::Numeric(word) => (FileCause::NumericNotation, Some(word.clone())),
            Mistake::Squares(word) => (FileCause::ChessNotation, Some(word.clone())),
            Mistake::NotACup(letter) => (FileCause::BrokenOgn, Some(letter.0.to_string())),
            Mistake::LastCup { .. } => (FileCause::ImpossibleMove, None),
            _ => (FileCause::BrokenOgn, None),
        };
        RecordError { line: Some(error.line), found, ..RecordError::new(error).because(cause) }
    }
}

/// A tag of the file that a game was imported from.
pub fn kept_tag(record: &Record, name: &str) -> Option<String> {
    Extras::of(record).tags.remove(name)
}

pub fn remarks(record: &Record, is_finished: bool) -> Vec<Remark> {
    let mut extras = Extras::of(record);
    let mut remarks = extras.known_remarks();
    remarks.extend(extras.tags.remove("Result").map(|stated| {
        if is_finished { Remark::OtherResult { stated } } else { Remark::UnusedResult { stated } }
    }));
    if !extras.played_on.is_empty() {
        remarks.push(Remark::PlayedOn { moves: extras.played_on });
    }
    remarks
}

impl Record {
    /// Gives OGN's `Event`. A record names its tournament only by its code.
    pub fn name_event(&mut self, title: &str) {
        let mut extras = Extras::of(self);
        extras.tags.insert("Event".into(), title.into());
        self.other.insert("ogn".into(), json!(extras));
    }

    /// What was chosen or assumed in importing this game, and what its file says otherwise.
    pub fn ogn_remarks(&self) -> Vec<Remark> {
        remarks(self, self.result.is_some())
    }
}
