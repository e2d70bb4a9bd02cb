use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::PersonalLink;
use crate::Name;

/// `POST /api/v1/tournaments/{id}/entrants` with a list. With any fault, nobody is added.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ImportReport {
    /// Those who could be read, in the order in which they enter.
    pub entrants: Vec<ListedEntrant>,
    /// Lines that were taken for a title or headings.
    pub skipped_lines: Vec<u32>,
    /// The first 50.
    pub faults: Vec<ImportFault>,
    /// Empty in a preview and after a fault.
    pub links: Vec<PersonalLink>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ListedEntrant {
    pub line: u32,
    pub name: Name,
    pub rating: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ImportFault {
    /// From 1, as an editor counts.
    pub line: u32,
    /// The cell or line at fault, cut short.
    pub text: String,
    pub fault: ImportFaultKind,
    /// An English sentence that names the line, the cause and the cure.
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ImportFaultKind {
    /// Not text: a workbook, say, which should be saved as CSV.
    NotText,
    NoNames,
    /// The row has other cells, but no name.
    MissingName,
    /// No letters, or more than 24.
    BadName,
    /// Letters were lost when the file was saved, as in `Ad?`. It should be saved as UTF-8.
    LostLetters,
    /// A rating or seed that is not a whole number from 0 to 9,999.
    BadNumber,
    /// The same name as on another line, or one that looks like it.
    Duplicate {
        other_line: u32,
    },
    AlreadyEntered,
    /// Several columns could hold the names. Add a heading `Name`, or send `?column=`.
    WhichColumn {
        columns: Vec<String>,
    },
    /// More cells than the other rows: perhaps a name with a comma, or two names on a line.
    ExtraCells,
    /// A quotation mark that is never closed.
    OpenQuote,
    /// A title, a total or a name? It should be deleted, or made like the other rows.
    UnclearLine,
    TooMany {
        most: u32,
    },
}
