//! Copying our tables from one database to another, of either engine. Which tables and columns
//! there are is read off the migrations, so new ones come along by themselves.

use futures_util::TryStreamExt;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{Any, Arguments, AssertSqlSafe, Decode, Encode, Executor, Row, Type};

use super::address::Address;
use super::connection::Connection;
use super::migrate::{HISTORY, migrator};
use super::pool::Pool;
use super::sql::tuples;

/// Few enough to hold in memory when each is an imported game of the largest size.
const ROWS_PER_INSERT: usize = 100;

pub struct Table {
    name: String,
    /// Each column's name and type.
    columns: Vec<(String, String)>,
    /// The other tables that its foreign keys point to.
    parents: Vec<String>,
}

/// The tables that a database has after this migration, each after its parents.
pub async fn tables_at(version: i64) -> sqlx::Result<Vec<Table>> {
    let mut model = Pool::unhurried(&Address::Memory).acquire().await?;
    model.migrate(&migrator(version)).await?;
    tables_in(&mut model).await
}

async fn tables_in(sqlite: &mut Connection) -> sqlx::Result<Vec<Table>> {
    let names = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> $1";
    let names: Vec<String> =
        sqlx::query_scalar(names).bind(HISTORY).fetch_all(&mut *sqlite).await?;
    let mut waiting = Vec::new();
    for name in names {
        let columns = sqlx::query_as("SELECT name, upper(type) FROM pragma_table_info($1)");
        let columns = columns.bind(&name).fetch_all(&mut *sqlite).await?;
        let parents = r#"SELECT "table" FROM pragma_foreign_key_list($1) WHERE "table" <> $1"#;
        let parents = sqlx::query_scalar(parents).bind(&name).fetch_all(&mut *sqlite).await?;
        waiting.push(Table { name, columns, parents });
    }
    let mut ordered = Vec::new();
    while !waiting.is_empty() {
        let is_ready = |table: &Table| !waiting.iter().any(|it| table.parents.contains(&it.name));
        let next = waiting.iter().position(is_ready);
        ordered.push(waiting.remove(next.ok_or_else(|| flaw("foreign keys form a circle"))?));
    }
    Ok(ordered)
}

fn flaw(cause: impl Into<String>) -> sqlx::Error {
    sqlx::Error::Configuration(cause.into().into())
}

pub async fn drop_tables(tables: &[Table], from: &mut Connection) -> sqlx::Result<()> {
    for name in tables.iter().rev().map(|table| table.name.as_str()).chain([HISTORY]) {
        from.execute(AssertSqlSafe(format!(r#"DROP TABLE IF EXISTS "{name}""#))).await?;
    }
    Ok(())
}

/// Replaces the rows of these tables.
pub async fn copy_rows(
    tables: &[Table],
    from: &mut Connection,
    to: &mut Connection,
) -> sqlx::Result<()> {
    // Migrations may have put first rows in.
    for Table { name, .. } in tables.iter().rev() {
        to.execute(AssertSqlSafe(format!(r#"DELETE FROM "{name}""#))).await?;
    }
    for table in tables {
        let select = format!(r#"SELECT {} FROM "{}""#, table.column_list(), table.name);
        let mut batches = from.fetch(AssertSqlSafe(select)).try_chunks(ROWS_PER_INSERT);
        while let Some(rows) = batches.try_next().await.map_err(|error| error.1)? {
            table.insert(&rows, to).await?;
        }
    }
    Ok(())
}

impl Table {
    fn column_list(&self) -> String {
        let names: Vec<_> = self.columns.iter().map(|(name, _)| format!(r#""{name}""#)).collect();
        names.join(",")
    }

    async fn insert(&self, rows: &[AnyRow], to: &mut Connection) -> sqlx::Result<()> {
        let mut values = AnyArguments::default();
        for row in rows {
            for (column, (name, kind)) in self.columns.iter().enumerate() {
                match kind.as_str() {
                    "TEXT" => carry::<String>(row, column, &mut values)?,
                    "BIGINT" => carry::<i64>(row, column, &mut values)?,
                    "DOUBLE PRECISION" => carry::<f64>(row, column, &mut values)?,
                    _ => return Err(flaw(format!("cannot copy {name}, a column of {kind}"))),
                }
            }
        }
        let (name, columns) = (&self.name, self.column_list());
        let places = tuples(rows.len(), self.columns.len());
        let insert = format!(r#"INSERT INTO "{name}" ({columns}) VALUES {places}"#);
        sqlx::query_with(AssertSqlSafe(insert), values).execute(to).await.map(drop)
    }
}

fn carry<T>(row: &AnyRow, column: usize, values: &mut AnyArguments) -> sqlx::Result<()>
where
    Option<T>: Type<Any> + for<'r> Decode<'r, Any> + Encode<'static, Any>,
{
    values.add(row.try_get::<Option<T>, _>(column)?).map_err(sqlx::Error::Encode)
}

#[cfg(test)]
mod tests {
    use super::super::migrate::LATEST;
    use super::*;

    #[tokio::test]
    async fn every_column_is_of_a_type_that_is_copied() {
        for table in tables_at(LATEST).await.unwrap() {
            for (name, kind) in table.columns {
                assert!(["TEXT", "BIGINT", "DOUBLE PRECISION"].contains(&&*kind), "{name}: {kind}");
            }
        }
    }

    #[tokio::test]
    async fn tables_that_nobody_has_listed_are_copied_after_their_parents() {
        let connect = async || {
            let mut connection = Pool::unhurried(&Address::Memory).acquire().await.unwrap();
            let schema =
                "CREATE TABLE pupils (club BIGINT REFERENCES clubs, rating DOUBLE PRECISION);
                          CREATE TABLE clubs (id BIGINT PRIMARY KEY, name TEXT)";
            connection.execute(schema).await.unwrap();
            connection
        };
        let (mut from, mut to) = (connect().await, connect().await);
        let rows = "INSERT INTO clubs VALUES (1, 'Zoë''s');
                    INSERT INTO pupils VALUES (1, 1500.25), (1, NULL)";
        from.execute(rows).await.unwrap();
        copy_rows(&tables_in(&mut from).await.unwrap(), &mut from, &mut to).await.unwrap();
        let copied = sqlx::query_as("SELECT name, rating FROM pupils JOIN clubs ON id = club");
        let copied: Vec<(String, Option<f64>)> = copied.fetch_all(&mut to).await.unwrap();
        assert_eq!(copied, [("Zoë's".into(), Some(1500.25)), ("Zoë's".into(), None)]);
    }
}
