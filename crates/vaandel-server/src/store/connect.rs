//! Opening the database.

use std::io::ErrorKind;
use std::time::{Duration, Instant};

use sqlx::migrate::MigrateError;
use sqlx::{ConnectOptions, Connection, Executor};

use super::address::{Address, SQLITE_BUSY, sqlite_code};
use super::connection::within;
use super::migrate::migrate;
use super::pool::{ACQUIRE_TIMEOUT, Pool};
use crate::start_error::StartError;

const RETRY_AFTER: Duration = Duration::from_millis(50);
/// How long a start waits for another server that is migrating the same file.
const MIGRATION_WAIT: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Engine {
    Sqlite,
    Postgres,
}

impl Engine {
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
    pub address: Address,
    pub reads: Pool,
    pub writes: Pool,
}

impl Database {
    /// Connects, and brings the tables up to date.
    pub async fn open(url: &str) -> Result<Self, StartError> {
        let address = Address::parse(url)?;
        reach(&address).await?;
        let pool = |connections: u32| Pool::serving(&address, connections);
        let (engine, writes, reads) = match address {
            Address::Postgres(_) => (Engine::Postgres, pool(3), pool(6)),
            Address::File(_) => (Engine::Sqlite, pool(1), pool(3)),
            // A database in memory lives in its one connection.
            Address::Memory => {
                let only = pool(1);
                (Engine::Sqlite, only.clone(), only)
            }
        };
        let prepared = match engine {
            Engine::Sqlite => prepare_sqlite(&writes).await,
            Engine::Postgres => prepare_postgres(&address).await,
        };
        match prepared {
            Ok(()) => Ok(Self { engine, address, reads, writes }),
            Err(MigrateError::VersionMissing(_)) => Err(StartError::NewerDatabase),
            Err(MigrateError::Execute(error)) => Err(address.explain(error)),
            Err(error) => Err(StartError::database(error)),
        }
    }
}

/// Connects once, without a pool, which would turn most causes of failure into a timeout. A
/// database that is starting together with us gets a few seconds.
pub async fn reach(address: &Address) -> Result<(), StartError> {
    let started = Instant::now();
    loop {
        let attempt = async {
            match address {
                Address::Postgres(options) => options.connect().await?.close().await,
                Address::File(options) => options.connect().await?.close().await,
                Address::Memory => Ok(()),
            }
        };
        let Err(error) = within(Some(2 * ACQUIRE_TIMEOUT), attempt).await.flatten() else {
            return Ok(());
        };
        let may_pass = match &error {
            sqlx::Error::Io(cause) => cause.kind() == ErrorKind::ConnectionRefused,
            sqlx::Error::Database(refusal) if refusal.is_transient_in_connect_phase() => true,
            _ => sqlite_code(&error) == Some(SQLITE_BUSY),
        };
        if !may_pass || started.elapsed() > ACQUIRE_TIMEOUT {
            return Err(address.explain(error));
        }
        tokio::time::sleep(RETRY_AFTER).await;
    }
}

async fn prepare_sqlite(writes: &Pool) -> Result<(), MigrateError> {
    let (started, mut connection) = (Instant::now(), writes.acquire().await?);
    loop {
        // While another server is at this, SQLite refuses the first step without waiting.
        let prepared = match connection.execute("PRAGMA journal_mode = WAL").await {
            Ok(_) => migrate(&mut connection).await,
            Err(error) => Err(error.into()),
        };
        match &prepared {
            Err(MigrateError::Execute(error))
                if sqlite_code(error) == Some(SQLITE_BUSY)
                    && started.elapsed() < MIGRATION_WAIT => {}
            _ => return prepared,
        }
        tokio::time::sleep(RETRY_AFTER).await;
    }
}

async fn prepare_postgres(address: &Address) -> Result<(), MigrateError> {
    let pool = Pool::unhurried(address);
    let migrated = migrate(&mut pool.acquire().await?).await;
    pool.close().await;
    migrated
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_commit_to_a_file_waits_for_the_disk_itself() {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite://{}", folder.path().join("games.db").display());
        let writes = Database::open(&url).await.unwrap().writes;
        for (setting, wanted) in [("PRAGMA synchronous", 2), ("PRAGMA fullfsync", 1)] {
            let value: i64 = sqlx::query_scalar(setting).fetch_one(&writes).await.unwrap();
            assert_eq!(value, wanted, "{setting}");
        }
    }
}
