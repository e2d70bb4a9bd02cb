use serde::Serialize;
use sqlx::any::AnyArguments;
use sqlx::{AnyConnection, Arguments, AssertSqlSafe};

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

/// Writes that go to the database in one round trip. Each is for another table.
#[derive(Default)]
pub struct Writes {
    pub statements: Vec<String>,
    pub arguments: AnyArguments,
}

impl Bulk {
    pub fn new(
        table: &'static str,
        columns: &'static [&'static str],
        conflict: &'static str,
    ) -> Bulk {
        Bulk { table, columns, conflict, rows: Vec::new() }
    }

    /// `row` is a tuple of numbers, texts and options of them, in the order of the columns. What
    /// follows the last column is not stored.
    pub fn push(&mut self, row: impl Serialize) {
        self.rows.push(if self.rows.is_empty() { b'[' } else { b',' });
        // Such a tuple always encodes, and a broken list would fail the INSERT.
        let _ = serde_json::to_writer(&mut self.rows, &row);
    }

    /// Returns how many rows went in.
    pub async fn insert(self, tx: &mut AnyConnection, engine: Engine) -> sqlx::Result<u64> {
        let mut writes = Writes::default();
        writes.insert([self], engine, "true")?;
        let Some(text) = writes.statements.pop() else { return Ok(0) };
        let done = sqlx::query_with(AssertSqlSafe(text), writes.arguments).execute(tx).await?;
        Ok(done.rows_affected())
    }

    /// In one round trip. Each is for another table, and none depends on another's rows.
    pub async fn insert_all(
        all: impl IntoIterator<Item = Bulk>,
        tx: &mut AnyConnection,
        engine: Engine,
    ) -> sqlx::Result<()> {
        let mut writes = Writes::default();
        writes.insert(all, engine, "true")?;
        let Some(last) = writes.statements.pop() else { return Ok(()) };
        let text = writes.followed_by(&last, engine);
        sqlx::query_with(AssertSqlSafe(text), writes.arguments).execute(tx).await.map(drop)
    }
}

impl Writes {
    /// Gives the next parameter its value.
    pub fn bind<'t, T>(&mut self, value: T) -> sqlx::Result<()>
    where
        T: sqlx::Encode<'t, sqlx::Any> + sqlx::Type<sqlx::Any>,
    {
        self.arguments.add(value).map_err(sqlx::Error::Encode)
    }

    /// Of the rows that meet `condition`, which knows each as the JSON list `value`.
    pub fn insert(
        &mut self,
        all: impl IntoIterator<Item = Bulk>,
        engine: Engine,
        condition: &str,
    ) -> sqlx::Result<()> {
        for Bulk { table, columns, conflict, mut rows } in all {
            if rows.is_empty() {
                continue;
            }
            rows.push(b']');
            self.bind(String::from_utf8(rows).map_err(|it| sqlx::Error::Encode(it.into()))?)?;
            let insert = statement(table, columns, engine, self.arguments.len());
            // Without a WHERE, SQLite would read ON CONFLICT as part of a join.
            self.statements.push(format!("{insert} WHERE {condition} {conflict}"));
        }
        Ok(())
    }

    /// All of them and `last`, as one query. On Postgres they are its `write0`, `write1` and so on.
    pub fn followed_by(&self, last: &str, engine: Engine) -> String {
        if engine == Engine::Sqlite || self.statements.is_empty() {
            let ended = self.statements.iter().flat_map(|it| [it, "; "]);
            return ended.chain([last]).collect();
        }
        let named = (0..).zip(&self.statements).map(|(at, it)| format!("write{at} AS ({it})"));
        format!("WITH {} {last}", named.collect::<Vec<_>>().join(", "))
    }
}

/// Its one parameter, which has this `number`, is a JSON list of rows.
pub fn statement(
    table: &str,
    columns: &[impl AsRef<str>],
    engine: Engine,
    number: usize,
) -> String {
    let columns = columns.iter().filter_map(|column| column.as_ref().split_once(' '));
    let (names, values): (Vec<_>, Vec<_>) = columns
        .enumerate()
        .map(|(index, (name, kind))| (name, format!("CAST(value ->> {index} AS {kind})")))
        .unzip();
    let source = json_rows(engine, number);
    format!("INSERT INTO {table} ({}) SELECT {} FROM {source}", names.join(", "), values.join(", "))
}

/// For a FROM. The parameter with this `number` is a JSON list of lists, each of which is `value`.
pub fn json_rows(engine: Engine, number: usize) -> String {
    match engine {
        Engine::Sqlite => format!("jsonb_each(${number})"),
        Engine::Postgres => format!("jsonb_array_elements(${number}::jsonb)"),
    }
}

/// Follows a column, whose value must be in the JSON list that is the parameter with this `number`.
pub fn among_numbers(engine: Engine, number: usize) -> String {
    match engine {
        Engine::Sqlite => format!("IN (SELECT value FROM json_each(${number}))"),
        Engine::Postgres => {
            format!("= ANY (ARRAY(SELECT jsonb_array_elements_text(${number}::jsonb)::bigint))")
        }
    }
}
