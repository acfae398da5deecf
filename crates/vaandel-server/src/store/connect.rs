//! Opening the database and migrating it.

use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyPool, AssertSqlSafe, Connection, Executor, SqlSafeStr};

use crate::start_error::StartError;

/// Append only: databases in use hold a checksum of each.
const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../../migrations/0001_games.sql")),
    ("coach", include_str!("../../migrations/0002_coach.sql")),
];

const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(5);
/// A connection that has rested this long is tested before use, in case the database restarted.
const TEST_AFTER: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Engine {
    Sqlite,
    Postgres,
}

impl Engine {
    fn session_settings(self) -> &'static str {
        match self {
            // With less than FULL, a power cut could take confirmed moves with it.
            Self::Sqlite => "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL",
            // A stuck query, or a frozen server's lock, must end in an error and not in a hang.
            Self::Postgres => {
                "SET statement_timeout = '10s'; SET idle_in_transaction_session_timeout = '10s';
                 SET client_min_messages = warning"
            }
        }
    }

    /// SQL for milliseconds since 1970. The database's clock is the one that all servers share.
    pub fn wall_clock(self) -> &'static str {
        match self {
            Self::Sqlite => "CAST(unixepoch('subsec') * 1000 AS BIGINT)",
            Self::Postgres => "CAST(extract(epoch FROM statement_timestamp()) * 1000 AS BIGINT)",
        }
    }
}

#[derive(Clone)]
pub struct Database {
    pub engine: Engine,
    pub url: String,
    pub reads: AnyPool,
    pub writes: AnyPool,
}

impl Database {
    pub async fn open(url: &str) -> Result<Self, StartError> {
        sqlx::any::install_default_drivers();
        let (engine, url) = driver_url(url).ok_or(StartError::DatabaseUrl)?;
        let connect = async |connections: u32| {
            pool(engine, connections).connect(&url).await.map_err(StartError::database)
        };
        let (writes, reads) = match engine {
            Engine::Postgres => (connect(3).await?, connect(6).await?),
            Engine::Sqlite => {
                let writes = connect(1).await?;
                // A database in memory lives in its one connection.
                let in_memory = url == IN_MEMORY;
                (writes.clone(), if in_memory { writes } else { connect(3).await? })
            }
        };
        migrate(&writes).await?;
        Ok(Self { engine, url, reads, writes })
    }
}

const IN_MEMORY: &str = "sqlite::memory:";

fn driver_url(url: &str) -> Option<(Engine, String)> {
    if url.starts_with("postgres://") || url.starts_with("postgresql://") {
        return Some((Engine::Postgres, url.to_owned()));
    }
    let file = url.strip_prefix("sqlite://").or_else(|| url.strip_prefix("sqlite:"))?;
    // Other programs need this suffix to create the file, so people add it by habit.
    let url = match file.strip_suffix("?mode=rwc").unwrap_or(file) {
        "" => return None,
        ":memory:" => IN_MEMORY.to_owned(),
        // The rest is a path as typed, which may hold spaces, a drive letter or a `#`.
        path => format!("sqlite:{}?mode=rwc", utf8_percent_encode(path, NON_ALPHANUMERIC)),
    };
    Some((Engine::Sqlite, url))
}

fn pool(engine: Engine, connections: u32) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .idle_timeout(None)
        .max_lifetime(None)
        .test_before_acquire(false)
        .before_acquire(|connection, about| {
            Box::pin(async move {
                if about.idle_for > TEST_AFTER {
                    connection.ping().await?;
                }
                Ok(true)
            })
        })
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(engine.session_settings()).await.map(drop) })
        })
}

async fn migrate(pool: &AnyPool) -> Result<(), StartError> {
    let migrations = MIGRATIONS.iter().zip(1..).map(|(&(name, sql), version)| {
        // The checksum must not depend on the line ends of the checkout that built this program.
        let sql = AssertSqlSafe(sql.replace('\r', "")).into_sql_str();
        Migration::new(version, name.into(), MigrationType::Simple, sql, false)
    });
    match Migrator::with_migrations(migrations.collect()).run(pool).await {
        Ok(()) => Ok(()),
        Err(MigrateError::VersionMissing(_)) => Err(StartError::NewerDatabase),
        Err(error) => Err(StartError::database(error)),
    }
}
