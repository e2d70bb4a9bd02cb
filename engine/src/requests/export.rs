//! Writes a record as the text of a file, as `GET /api/v1/matches/{id}/record` does.

use protocol::Problem;
use record::{Format, Record, Separator};
use serde::Deserialize;
use serde_json::Value;

use super::{bad_record, malformed, reply};

#[derive(Deserialize)]
pub struct Request {
    record: Value,
    format: String,
    separator: Separator,
}

pub fn answer(request: Request) -> Result<String, Problem> {
    let format = match request.format.as_str() {
        "json" => Format::Json,
        "csv" => Format::Csv(request.separator),
        "ogn" => Format::Ogn,
        _ => return Err(malformed("`format` is json, csv or ogn")),
    };
    let record = Record::from_json(request.record).map_err(bad_record)?;
    let file = record::export(&record, format).map_err(bad_record)?;
    reply(&String::from_utf8(file).map_err(malformed)?)
}
