//! Which rows are entrants, and which columns say what.

use protocol::api::tournament::{ImportFault, ImportFaultKind};

use super::faults::{fault, quoted};
use super::rows::Row;
use super::words::{self, Heading};

/// How far down the headings may be.
const TOP_ROWS: usize = 8;
const MAX_COLUMNS: usize = 64;

#[derive(Default)]
pub(super) struct Layout {
    pub rows: Vec<Row>,
    pub skipped: Vec<u32>,
    /// The column of the name, or of the first name and then the surname.
    pub name: Vec<usize>,
    pub rating: Option<usize>,
    pub seed: Option<usize>,
    /// The most cells that a row should have.
    pub width: usize,
    /// A first line that could as well be a title as an entrant.
    pub unclear: Option<u32>,
}

fn columns_headed(row: &Row, wanted: Heading) -> Vec<usize> {
    (0..row.cells.len()).filter(|&at| words::heading(row.cell(at)) == Some(wanted)).collect()
}

fn is_header(row: &Row) -> bool {
    let kinds = [Heading::Name, Heading::FirstName, Heading::Surname];
    kinds.into_iter().any(|kind| !columns_headed(row, kind).is_empty())
}

fn which_column(row: &Row) -> ImportFault {
    let columns = row.cells.iter().take(MAX_COLUMNS).map(|cell| quoted(cell)).collect();
    fault(row.line, &row.text(), ImportFaultKind::WhichColumn { columns })
}

impl Layout {
    pub fn of(rows: Vec<Row>, column: Option<usize>) -> Result<Layout, ImportFault> {
        let headers = rows.iter().enumerate().take(TOP_ROWS).filter(|(_, row)| is_header(row));
        let header = headers.rev().max_by_key(|(_, row)| row.filled()).map(|(at, _)| at);
        let mut layout = Layout { rows, ..Layout::default() };
        let chosen = column.map(|column| vec![column.saturating_sub(1)]);
        match header {
            Some(at) => layout.read_header(at, chosen)?,
            None => layout.infer(chosen)?,
        }
        if layout.rows.is_empty() {
            return Err(fault(1, "", ImportFaultKind::NoNames));
        }
        Ok(layout)
    }

    fn skip(&mut self, count: usize) {
        self.skipped.extend(self.rows.drain(..count).map(|row| row.line));
    }

    fn read_header(&mut self, at: usize, chosen: Option<Vec<usize>>) -> Result<(), ImportFault> {
        let header = self.rows[at].clone();
        self.skip(at + 1);
        // Lists that were joined or paged repeat their headings.
        let repeats = self.rows.extract_if(.., |row| row.cells == header.cells);
        self.skipped.extend(repeats.map(|row| row.line));
        let [whole, first, last] = [Heading::Name, Heading::FirstName, Heading::Surname]
            .map(|kind| columns_headed(&header, kind));
        self.name = match (chosen, &whole[..], &first[..], &last[..]) {
            (Some(chosen), ..) => chosen,
            // In French, `Nom` beside `Prénom` is the surname.
            (_, _, &[first], &[last]) | (_, &[last], &[first], []) => vec![first, last],
            (_, &[first], [], &[last]) => vec![first, last],
            (_, &[only], [], []) | (_, [], &[only], []) | (_, [], [], &[only]) => vec![only],
            _ => return Err(which_column(&header)),
        };
        self.rating = columns_headed(&header, Heading::Rating).first().copied();
        self.seed = columns_headed(&header, Heading::Seed).first().copied();
        self.width = header.cells.len();
        Ok(())
    }

    /// Without headings, the names are in the one column of words. Numbers could be anything, so
    /// they are passed over.
    fn infer(&mut self, chosen: Option<Vec<usize>>) -> Result<(), ImportFault> {
        let is_title = |row: &&Row| row.filled() == 1 && words::is_title(&row.text());
        let titles = self.rows.iter().take(TOP_ROWS).take_while(is_title).count();
        // Where most lines mention a club, say, the first ones are no more titles than the rest.
        if 2 * self.rows.iter().filter(is_title).count() <= self.rows.len() {
            self.skip(titles);
        }
        if chosen.is_none() {
            self.unfold_single_line();
        }
        let Some(first) = self.rows.first() else { return Ok(()) };
        let mostly = |column: usize, test: fn(&str) -> bool| {
            2 * self.rows.iter().filter(|row| test(row.cell(column))).count() > self.rows.len()
        };
        let widest = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let columns = || 0..widest.min(MAX_COLUMNS);
        let worded: Vec<_> = columns().filter(|&at| mostly(at, words::is_words)).collect();
        self.name = match chosen {
            Some(chosen) => chosen,
            None if worded.len() == 1 => worded,
            None if widest == 1 => vec![0],
            None => {
                return Err(which_column(
                    self.rows.iter().find(|row| row.filled() > 1).unwrap_or(first),
                ));
            }
        };
        // Beyond the usual columns, words may be the rest of a name, but figures cannot.
        let usual =
            columns().rfind(|&at| mostly(at, |cell| !cell.is_empty())).map_or(1, |at| at + 1);
        let has_words = |at: &usize| self.rows.iter().any(|row| words::is_words(row.cell(*at)));
        self.width = (usual..widest.min(MAX_COLUMNS)).find(has_words).unwrap_or(widest);

        let heads_figures =
            columns().any(|at| words::is_words(first.cell(at)) && mostly(at, words::is_figure));
        let stands_apart = self.rows.len() > 2
            && self.rows[1].follows_gap
            && !self.rows[2..].iter().any(|row| row.follows_gap);
        let lacks_cells = first.filled() == 1
            && self.rows.len() > 2
            && self.rows[1..].iter().all(|row| row.filled() > 1);
        self.unclear = (heads_figures || stands_apart || lacks_cells).then_some(first.line);
        Ok(())
    }

    /// `Ada, Bisi, Chidi` on one line is three entrants.
    fn unfold_single_line(&mut self) {
        if let [row] = &self.rows[..]
            && row.cells.len() > 2
            && row.cells.iter().all(|cell| words::is_words(cell))
        {
            let alone = |cell: &String| Row {
                line: row.line,
                cells: vec![cell.clone()],
                follows_gap: false,
            };
            self.rows = row.cells.iter().map(alone).collect();
        }
    }
}
