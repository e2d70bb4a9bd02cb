//! Lists of entrants, as people save them. What cannot be told for sure is a fault, with its line.

mod faults;
mod layout;
mod rows;
mod words;

use std::collections::HashMap;

use protocol::Name;
use protocol::api::tournament::{ImportFault, ImportFaultKind, ImportReport, ListedEntrant};

use crate::Tournament;
use crate::entrants::outlines;
use crate::setup::most_entrants;
use faults::fault;
use layout::Layout;
use rows::Row;

pub const MAX_BYTES: usize = 512 << 10;
pub(crate) const MAX_RATING: u32 = 9999;
const MAX_FAULTS: usize = 50;

impl Tournament {
    /// Reads a list and checks it against those who have entered. `column`, from 1, says where the
    /// names are.
    pub fn read_list(&self, bytes: &[u8], column: Option<usize>) -> ImportReport {
        let mut report = ImportReport::default();
        match rows::read(bytes).and_then(|rows| Layout::of(rows, column)) {
            Ok(layout) => self.read_rows(layout, &mut report),
            Err(fault) => report.faults.push(fault),
        }
        report
    }

    fn read_rows(&self, layout: Layout, report: &mut ImportReport) {
        let entered = self.entrants.iter().filter_map(|entrant| entrant.name.as_ref());
        let mut lines: HashMap<_, _> = entered.flat_map(outlines).map(|it| (it, None)).collect();
        let most = most_entrants(self.setup.format);
        let mut seeded = Vec::new();
        for row in &layout.rows {
            if self.entrants.len() + seeded.len() >= most {
                let kind = ImportFaultKind::TooMany { most: most as u32 };
                report.faults.push(fault(row.line, &row.text(), kind));
                break;
            }
            let read = read_row(&layout, row).and_then(|(seed, entrant)| {
                check_new(&mut lines, &entrant)?;
                Ok((seed, entrant))
            });
            match read {
                Ok(entrant) => seeded.push(entrant),
                Err(fault) => report.faults.push(fault),
            }
            if report.faults.len() >= MAX_FAULTS {
                break;
            }
        }
        seeded.sort_by_key(|(seed, _)| seed.unwrap_or(u32::MAX));
        report.entrants = seeded.into_iter().map(|(_, entrant)| entrant).collect();
        report.skipped_lines = layout.skipped;
    }
}

/// `lines` has where each name was seen, or `None` for one that has already entered.
fn check_new(
    lines: &mut HashMap<(usize, String), Option<u32>>,
    entrant: &ListedEntrant,
) -> Result<(), ImportFault> {
    let mine: Vec<_> = outlines(&entrant.name).collect();
    let kind = match mine.iter().find_map(|outline| lines.get(outline)) {
        Some(&Some(other_line)) => ImportFaultKind::Duplicate { other_line },
        Some(None) => ImportFaultKind::AlreadyEntered,
        None => {
            lines.extend(mine.into_iter().map(|outline| (outline, Some(entrant.line))));
            return Ok(());
        }
    };
    Err(fault(entrant.line, entrant.name.as_str(), kind))
}

/// The row's seed, and its entrant.
fn read_row(layout: &Layout, row: &Row) -> Result<(Option<u32>, ListedEntrant), ImportFault> {
    let parts: Vec<_> = layout.name.iter().map(|&column| row.cell(column)).collect();
    let joined = parts.join(" ");
    let typed = words::without_bullet(joined.trim());
    let refuse = |text: &str, kind| Err(fault(row.line, text, kind));
    if row.cells.len() > layout.width {
        return refuse(&row.text(), ImportFaultKind::ExtraCells);
    } else if typed.is_empty() {
        return refuse(&row.text(), ImportFaultKind::MissingName);
    } else if words::is_footer(typed) || typed.contains('\n') || layout.unclear == Some(row.line) {
        return refuse(&row.text(), ImportFaultKind::UnclearLine);
    } else if words::has_lost_letters(typed) {
        return refuse(typed, ImportFaultKind::LostLetters);
    }
    let name = Name::new(typed).ok().filter(|_| !words::is_figure(typed));
    let Some(name) = name else { return refuse(typed, ImportFaultKind::BadName) };
    let number = |column: Option<usize>| {
        let cell = column.map(|column| row.cell(column)).filter(|cell| !words::is_blank(cell));
        let read = |cell| {
            let number = words::whole_number(cell).filter(|&number| number <= MAX_RATING);
            number.ok_or_else(|| fault(row.line, cell, ImportFaultKind::BadNumber))
        };
        cell.map(read).transpose()
    };
    let entrant = ListedEntrant { line: row.line, name, rating: number(layout.rating)? };
    Ok((number(layout.seed)?, entrant))
}
