//! Bringing the tables up to date.

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AssertSqlSafe, SqlSafeStr};

use super::connection::Connection;

/// Append only: databases in use hold a checksum of each. So that backups can copy them, columns
/// are `TEXT`, `BIGINT` or `DOUBLE PRECISION`, and none counts by itself.
const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../../migrations/0001_games.sql")),
    ("coach", include_str!("../../migrations/0002_coach.sql")),
    ("results", include_str!("../../migrations/0003_results.sql")),
    ("strength", include_str!("../../migrations/0004_strength.sql")),
    ("members", include_str!("../../migrations/0005_members.sql")),
    ("ratings", include_str!("../../migrations/0006_ratings.sql")),
    ("tournaments", include_str!("../../migrations/0007_tournaments.sql")),
];

pub const LATEST: i64 = MIGRATIONS.len() as i64;
/// Where sqlx notes the migrations that it has run.
pub const HISTORY: &str = "_sqlx_migrations";

/// The migrations up to and including `version`.
pub fn migrator(version: i64) -> Migrator {
    let migrations = MIGRATIONS.iter().zip(1..=version).map(|(&(name, sql), version)| {
        // The checksum must not depend on the line ends of the checkout that built this program.
        let sql = AssertSqlSafe(sql.replace('\r', "")).into_sql_str();
        Migration::new(version, name.into(), MigrationType::Simple, sql, false)
    });
    Migrator::with_migrations(migrations.collect())
}

/// Runs the missing migrations, while other servers that are starting wait.
pub async fn migrate(connection: &mut Connection) -> Result<(), MigrateError> {
    if connection.is_postgres() {
        return connection.migrate(&migrator(LATEST)).await;
    }
    // On SQLite the migrator takes no lock of its own.
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    transaction.migrate(&migrator(LATEST)).await?;
    Ok(transaction.commit().await?)
}

/// The last migration that a database has had, or 0 if it holds nothing of ours.
pub async fn version_of(connection: &mut Connection) -> sqlx::Result<i64> {
    let has_games = if connection.is_postgres() {
        "SELECT count(*) FROM pg_tables
         WHERE schemaname = current_schema() AND tablename IN ('games', '_sqlx_migrations')"
    } else {
        "SELECT count(*) FROM sqlite_schema WHERE name IN ('games', '_sqlx_migrations')"
    };
    if sqlx::query_scalar::<_, i64>(has_games).fetch_one(&mut *connection).await? < 2 {
        return Ok(0);
    }
    let latest = format!("SELECT COALESCE(max(version), 0) FROM {HISTORY}");
    sqlx::query_scalar(AssertSqlSafe(latest)).fetch_one(connection).await
}
