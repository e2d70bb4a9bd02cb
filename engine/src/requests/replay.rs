//! Replays a record that was made on this device. No signature is checked.

use std::sync::Arc;

use protocol::Problem;
use record::{FrameForm, Record, Script};
use serde_json::Value;

use super::{bad_record, malformed};

pub fn answer(document: Value) -> Result<String, Problem> {
    let script = Record::from_json(document).and_then(Script::of_unsigned).map_err(bad_record)?;
    String::from_utf8(Arc::new(script).pieces(FrameForm::Changes).flatten().collect())
        .map_err(malformed)
}
