use serde::Serialize;
use sqlx::{AnyConnection, AssertSqlSafe};

use super::Engine;

/// Any number of rows for one INSERT. They travel as one JSON parameter, so the statement is the
/// same whatever their number, and is prepared once.
pub struct Bulk {
    table: &'static str,
    /// Each as `name TYPE`.
    columns: &'static [&'static str],
    /// An `ON CONFLICT` clause, or nothing.
    conflict: &'static str,
    rows: Vec<u8>,
}

impl Bulk {
    pub fn new(
        table: &'static str,
        columns: &'static [&'static str],
        conflict: &'static str,
    ) -> Bulk {
        Bulk { table, columns, conflict, rows: Vec::new() }
    }

    /// `row` is a tuple of numbers, texts and options of them, in the order of the columns.
    pub fn push(&mut self, row: impl Serialize) {
        self.rows.push(if self.rows.is_empty() { b'[' } else { b',' });
        // Such a tuple always encodes, and a broken list would fail the INSERT.
        let _ = serde_json::to_writer(&mut self.rows, &row);
    }

    pub async fn insert(mut self, tx: &mut AnyConnection, engine: Engine) -> sqlx::Result<()> {
        if self.rows.is_empty() {
            return Ok(());
        }
        self.rows.push(b']');
        let statement = statement(self.table, self.columns, self.conflict, engine);
        let query = sqlx::query(AssertSqlSafe(statement));
        let rows = String::from_utf8(self.rows).map_err(|e| sqlx::Error::Encode(e.into()))?;
        query.bind(rows).execute(tx).await.map(drop)
    }
}

/// Its one parameter is a JSON list of rows.
pub fn statement(
    table: &str,
    columns: &[impl AsRef<str>],
    conflict: &str,
    engine: Engine,
) -> String {
    let columns = columns.iter().filter_map(|column| column.as_ref().split_once(' '));
    let (names, values): (Vec<_>, Vec<_>) = columns
        .enumerate()
        .map(|(index, (name, kind))| (name, format!("CAST(value ->> {index} AS {kind})")))
        .unzip();
    let source = match engine {
        Engine::Sqlite => "json_each($1)",
        Engine::Postgres => "jsonb_array_elements($1::jsonb)",
    };
    let (names, values) = (names.join(", "), values.join(", "));
    // Without a WHERE, SQLite would read ON CONFLICT as part of a join.
    format!("INSERT INTO {table} ({names}) SELECT {values} FROM {source} WHERE true {conflict}")
}
