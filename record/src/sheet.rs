//! CSV for spreadsheets: accents intact, and no cell run as a formula.

use serde::Deserialize;

/// What stands between cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Separator {
    #[default]
    Comma,
    /// With decimal commas, as a French spreadsheet expects.
    Semicolon,
}

/// A CSV file being written. The `csv` crate's writer would add a parser of decimals to the
/// browser's engine.
pub struct Sheet {
    file: Vec<u8>,
    separator: Separator,
}

/// The contents of one cell. It is made from text, a number, or an `Option` of either.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Cell {
    #[default]
    Empty,
    Text(String),
    /// With a decimal point.
    Number(String),
}

impl Sheet {
    pub fn new(header: &[&str], separator: Separator) -> Sheet {
        // Excel reads a file without a byte-order mark in the machine's own code page.
        let mut sheet = Sheet::after("\u{feff}".as_bytes().to_vec(), separator);
        sheet.row(header.iter().copied().map(Cell::from));
        sheet
    }

    /// Rows that follow `start`, with no header.
    pub(crate) fn after(start: Vec<u8>, separator: Separator) -> Sheet {
        Sheet { file: start, separator }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let separator = self.separator;
        let written = cells.into_iter().map(|cell| match (cell, separator) {
            (Cell::Empty, _) => String::new(),
            (Cell::Text(text), Separator::Comma) => without_formulas(&text, ';'),
            (Cell::Text(text), Separator::Semicolon) => without_formulas(&text, ','),
            (Cell::Number(number), Separator::Comma) => number,
            (Cell::Number(number), Separator::Semicolon) => number.replace('.', ","),
        });
        let between = if separator == Separator::Comma { "," } else { ";" };
        let row = written.map(|cell| quoted(cell, between)).collect::<Vec<_>>().join(between);
        // Readers pass over a blank line.
        self.file.extend_from_slice(if row.is_empty() { b"\"\"" } else { row.as_bytes() });
        self.file.extend_from_slice(b"\r\n");
    }

    pub fn finish(self) -> Vec<u8> {
        self.file
    }
}

fn quoted(cell: String, separator: &str) -> String {
    if cell.contains(separator) || cell.contains(['"', '\r', '\n']) {
        format!("\"{}\"", cell.replace('"', "\"\""))
    } else {
        cell
    }
}

/// An apostrophe goes before whatever could start a formula. Where a spreadsheet splits at tabs or
/// at the `other` separator, a cell can also start after one of those or a new line.
fn without_formulas(text: &str, other: char) -> String {
    let mut cell = String::with_capacity(text.len());
    for part in text.split_inclusive([other, ';', '\t', '\r', '\n']) {
        let start = part.trim_start_matches(|it: char| it.is_whitespace() || it == '"');
        if start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
            cell.push('\'');
        }
        // A spreadsheet may take a file with a NUL for binary.
        cell.extend(part.chars().map(|it| if it == '\0' { '\u{fffd}' } else { it }));
    }
    cell
}

impl From<&str> for Cell {
    fn from(text: &str) -> Cell {
        Cell::Text(text.to_owned())
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Cell {
        Cell::Text(text)
    }
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Cell {
        value.map(Into::into).unwrap_or_default()
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Cell {
            fn from(number: $number) -> Cell {
                Cell::Number(number.to_string())
            }
        }
    )*};
}

numbers!(u8, u32, u64, usize, i32, i64, f64);
