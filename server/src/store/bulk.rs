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

    pub async fn insert(self, tx: &mut AnyConnection, engine: Engine) -> sqlx::Result<()> {
        Bulk::insert_all([self], tx, engine).await
    }

    /// In one round trip. Each is for another table, and none depends on another's rows.
    pub async fn insert_all(
        all: impl IntoIterator<Item = Bulk>,
        tx: &mut AnyConnection,
        engine: Engine,
    ) -> sqlx::Result<()> {
        let all: Vec<_> = all.into_iter().filter(|bulk| !bulk.rows.is_empty()).collect();
        let inserts: Vec<_> = (1..)
            .zip(&all)
            .map(|(number, it)| statement(it.table, it.columns, it.conflict, engine, number))
            .collect();
        let Some((last, earlier)) = inserts.split_last() else { return Ok(()) };
        let text = if engine == Engine::Postgres && !earlier.is_empty() {
            let named = earlier.iter().enumerate().map(|(at, it)| format!("i{at} AS ({it})"));
            format!("WITH {} {last}", named.collect::<Vec<_>>().join(", "))
        } else {
            inserts.join("; ")
        };
        let mut query = sqlx::query(AssertSqlSafe(text));
        for Bulk { mut rows, .. } in all {
            rows.push(b']');
            query = query.bind(String::from_utf8(rows).map_err(|e| sqlx::Error::Encode(e.into()))?);
        }
        query.execute(tx).await.map(drop)
    }
}

/// Its one parameter, which has this `number`, is a JSON list of rows.
pub fn statement(
    table: &str,
    columns: &[impl AsRef<str>],
    conflict: &str,
    engine: Engine,
    number: usize,
) -> String {
    let columns = columns.iter().filter_map(|column| column.as_ref().split_once(' '));
    let (names, values): (Vec<_>, Vec<_>) = columns
        .enumerate()
        .map(|(index, (name, kind))| (name, format!("CAST(value ->> {index} AS {kind})")))
        .unzip();
    let source = match engine {
        Engine::Sqlite => format!("json_each(${number})"),
        Engine::Postgres => format!("jsonb_array_elements(${number}::jsonb)"),
    };
    let (names, values) = (names.join(", "), values.join(", "));
    // Without a WHERE, SQLite would read ON CONFLICT as part of a join.
    format!("INSERT INTO {table} ({names}) SELECT {values} FROM {source} WHERE true {conflict}")
}
