//! A replay is written piece by piece as it is sent, since it can be 400 times its record's size.

use std::sync::Arc;

use ed25519_dalek::VerifyingKey;
use games::{Game, ViewChanges, with_game};
use protocol::{FileCause, Json};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{MatchInFile, ReadError, Record, RecordError, RecordFile};
use crate::api::SignatureCheck;
use crate::frames::{FrameForm, FrameSource, Log};
use crate::read::Item;
use crate::seal::SealCheck;

const PIECE_BYTES: usize = 16 << 10;
/// More than a true record has in an upload's 2 MB. Each takes up to 700 bytes once it is parsed.
const MAX_UPLOADED_OBJECTS: usize = 100_000;
/// A move takes one letter in OGN, so the size of the file is no limit.
const MAX_UPLOADED_MOVES: usize = 20_000;
/// What a game keeps for each item of its history, at most.
const HISTORY_ITEM_BYTES: usize = 128;

/// A match that has been checked, and all that is needed to write its [`Replay`](crate::Replay) or
/// [`OpenedFile`](crate::OpenedFile) any number of times.
pub struct Script {
    /// The answer's JSON up to its frames, and after them.
    head: String,
    tail: &'static str,
    log: Box<dyn FrameSource>,
    history_items: usize,
}

impl Script {
    /// For a `Replay`. It holds the record's signature against `own_key`.
    pub fn of(document: Value, own_key: &VerifyingKey) -> Result<Script, RecordError> {
        let seal = SealCheck::of(&document);
        let record = Record::from_json(document)?;
        let signature = match seal.signer(&record) {
            Ok(None) => SignatureCheck::Unsigned,
            Ok(Some(key)) if key == *own_key => SignatureCheck::ThisServer,
            Ok(Some(_)) => SignatureCheck::OtherKey,
            Err(_) => SignatureCheck::Broken,
        };
        with_game!(record.game, G => Script::of_game::<G>(record, signature))
    }

    /// For the `Replay` of a record that was never signed.
    pub fn of_unsigned(record: Record) -> Result<Script, RecordError> {
        with_game!(record.game, G => Script::of_game::<G>(record, SignatureCheck::Unsigned))
    }

    /// For an `OpenedFile`, with the match at `index` or else the first that can be read, so that
    /// one spoilt game does not close a collection.
    pub fn of_file(
        bytes: &[u8],
        index: Option<usize>,
        own_key: &VerifyingKey,
    ) -> Result<Script, ReadError> {
        let file = RecordFile::new(bytes)?;
        // Each is encoded at once, since a file may hold 100,000.
        let (mut matches, mut listing) = (String::new(), String::new());
        let (mut count, mut index) = (0, index);
        for item in file.items() {
            let record = uploaded(&item).and_then(Record::from_json);
            let comma = if count == 0 { "" } else { "," };
            matches.extend([comma, Json::of(&record.as_ref().ok().map(|it| &it.players)).text()]);
            let mut listed = MatchInFile::of(&item, record);
            listed.bytes = file.place_of(&item, bytes).filter(|_| listed.fault.is_none());
            listing.extend([comma, Json::of(&listed).text()]);
            index = index.or(listed.fault.is_none().then_some(count));
            count += 1;
        }
        let index = index.unwrap_or(0);
        let missing = || RecordError::new(format!("`index` must be from 0 to {}", count - 1));
        let document = uploaded(&file.items().nth(index).ok_or_else(missing)?)?;
        let script = Script::of(document, own_key).map_err(|error| match count {
            1 => error,
            _ => RecordError { reason: format!("match {}: {}", index + 1, error.reason), ..error },
        })?;
        let replay = &script.head;
        let head = format!(
            r#"{{"matches":[{matches}],"listing":[{listing}],"index":{index},"replay":{replay}"#
        );
        Ok(Script { head, tail: "]}}", ..script })
    }

    /// Also fills in what the record may leave out, so that no client needs the rules to show it.
    fn of_game<G: Game>(
        mut record: Record,
        signature: SignatureCheck,
    ) -> Result<Script, RecordError>
    where
        for<'a> ViewChanges<'a, G::View>: Serialize,
    {
        let mut entries = Vec::with_capacity(record.log.len());
        let game = record.replay::<G>(|step| entries.push(step.entry.clone()))?;
        let log = Log {
            opening: record.opening::<G>()?,
            seats: record.players.len() as u8,
            entries: entries.into(),
        };
        record.result = game.outcome().map(|outcome| json!(outcome));
        record.rules = json!(G::Rules::deserialize(&record.rules).map_err(RecordError::new)?);

        let text = Json::try_of(&record).map_err(RecordError::new)?;
        let mut head = format!(r#"{{"record":{},"signature":{}"#, text.text(), json!(signature));
        if let Some(conclusion) = record.played_conclusion() {
            head += &format!(r#","conclusion":{}"#, Json::of(&conclusion).text());
        }
        if let Some(counted) = record.counted() {
            head += &format!(r#","counted":{}"#, Json::of(&counted).text());
        }
        let remarks = record.ogn_remarks();
        if !remarks.is_empty() {
            head += &format!(r#","remarks":{}"#, json!(remarks));
        }
        head.shrink_to_fit();
        Ok(Script { head, tail: "]}", log: Box::new(log), history_items: game.history().len() })
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        self.head.len() + self.log.bytes()
    }

    /// About how much more each use of [`Script::pieces`] comes to take.
    pub fn bytes_to_write(&self) -> usize {
        2 * PIECE_BYTES + self.history_items * HISTORY_ITEM_BYTES
    }

    /// The answer's JSON. Each piece is small, and is worked out only when it is asked for.
    pub fn pieces(self: Arc<Self>, form: FrameForm) -> impl Iterator<Item = Vec<u8>> + Send {
        let mut before = match form {
            FrameForm::Whole => r#","frames":["#,
            FrameForm::Changes => r#","frames":[],"changes":["#,
        };
        let frames = self.log.frames(form).map(move |frame| {
            [std::mem::replace(&mut before, ","), frame.text()].concat().into_bytes()
        });
        let (tail, length) = (self.tail.as_bytes().to_vec(), self.head.len());
        let head = (0..length)
            .step_by(PIECE_BYTES)
            .map(move |from| self.head.as_bytes()[from..length.min(from + PIECE_BYTES)].to_vec());
        head.chain(frames).chain([tail])
    }
}

fn uploaded(item: &Item<'_>) -> Result<Value, RecordError> {
    let objects = |text: &str| text.bytes().filter(|byte| matches!(byte, b'{' | b'[')).count();
    let reason = match item {
        Item::Json(text) | Item::JsonLine { text, .. } if objects(text) > MAX_UPLOADED_OBJECTS => {
            format!("a record has at most {MAX_UPLOADED_OBJECTS} objects and lists")
        }
        Item::Ogn { game, .. } if game.move_count() > MAX_UPLOADED_MOVES => {
            format!("a game has at most {MAX_UPLOADED_MOVES} moves")
        }
        _ => return item.document(),
    };
    Err(RecordError::new(reason).because(FileCause::TooLarge))
}
