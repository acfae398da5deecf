//! Connections to either engine, kept for reuse.

use std::io;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::{FutureExt, StreamExt, TryFutureExt, TryStreamExt, stream};
use sqlx::any::{AnyRow, AnyStatement, AnyTypeInfo};
use sqlx::pool::PoolOptions;
use sqlx::{Any, Either, Execute, Executor, PgPool, SqlStr, SqlitePool};

use super::address::Address;
use super::connection::{Connection, Driver, PING_TIMEOUT, Query, Rows, Transaction, within};

pub const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(5);
/// A connection that has rested this long is tested before use, in case the database restarted.
const TEST_AFTER: Duration = Duration::from_secs(2);

/// A stuck query, or a frozen server's lock, must end in an error and not in a hang.
const SERVING: &str =
    "SET statement_timeout = '10s'; SET idle_in_transaction_session_timeout = '10s';
     SET client_min_messages = warning";
/// A PostgreSQL that is there has ended any statement by now.
const SILENCE: Duration = Duration::from_secs(12);
const UNHURRIED: &str = "SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0;
     SET client_min_messages = warning";

#[derive(Clone, Debug)]
pub enum Pool {
    Sqlite(SqlitePool),
    Postgres { pool: PgPool, patience: Option<Duration> },
}

impl Pool {
    /// For a server's queries, none of which may take long.
    pub fn serving(address: &Address, connections: u32) -> Self {
        Self::new(address, connections, SERVING, Some(SILENCE))
    }

    /// One connection for work that grows with the database: migrating and copying.
    pub fn unhurried(address: &Address) -> Self {
        Self::new(address, 1, UNHURRIED, None)
    }

    fn new(
        address: &Address,
        connections: u32,
        settings: &'static str,
        patience: Option<Duration>,
    ) -> Self {
        let sqlite = match address {
            Address::File(file) => (**file).clone(),
            Address::Memory => Default::default(),
            Address::Postgres(server) => {
                let options = options::<sqlx::Postgres>(connections)
                    .after_connect(move |connection, _| {
                        Box::pin(async move { connection.execute(settings).await.map(drop) })
                    })
                    .before_acquire(|connection, about| {
                        Box::pin(async move {
                            if about.idle_for > TEST_AFTER {
                                let ping = sqlx::Connection::ping(connection);
                                within(Some(PING_TIMEOUT), ping).await??;
                            }
                            Ok(true)
                        })
                    });
                let pool = options.connect_lazy_with((**server).clone());
                return Self::Postgres { pool, patience };
            }
        };
        Self::Sqlite(options(connections).connect_lazy_with(sqlite))
    }

    pub async fn acquire(&self) -> sqlx::Result<Connection> {
        match self {
            Self::Sqlite(pool) => Ok(Connection::new(Driver::Sqlite(pool.acquire().await?), None)),
            Self::Postgres { pool, patience } => match pool.acquire().await {
                Ok(connection) => Ok(Connection::new(Driver::Postgres(connection), *patience)),
                Err(sqlx::Error::PoolTimedOut) => {
                    let cause = "no connection: PostgreSQL is stopped, out of reach or overloaded";
                    Err(io::Error::new(io::ErrorKind::TimedOut, cause).into())
                }
                Err(error) => Err(error),
            },
        }
    }

    pub async fn begin(&self) -> sqlx::Result<Transaction<'static>> {
        Transaction::begin(Either::Right(self.acquire().await?), "BEGIN").await
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite(pool) => pool.close().await,
            Self::Postgres { pool, .. } => pool.close().await,
        }
    }

    fn rows(&self, query: sqlx::Result<Query>) -> Rows<'_> {
        let all = async move { self.acquire().await?.rows(query).try_collect::<Vec<_>>().await };
        all.map_ok(|rows| stream::iter(rows).map(Ok)).try_flatten_stream().boxed()
    }

    fn row(&self, query: sqlx::Result<Query>) -> BoxFuture<'_, sqlx::Result<Option<AnyRow>>> {
        async move { self.acquire().await?.row(query).await }.boxed()
    }
}

fn options<Engine: sqlx::Database>(connections: u32) -> PoolOptions<Engine> {
    PoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .idle_timeout(None)
        .max_lifetime(None)
        .test_before_acquire(false)
}

impl<'c> Executor<'c> for &'c Pool {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(self, query: E) -> Rows<'e>
    where
        'c: 'e,
    {
        self.rows(Query::of(query))
    }

    fn fetch_optional<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        query: E,
    ) -> BoxFuture<'e, sqlx::Result<Option<AnyRow>>>
    where
        'c: 'e,
    {
        self.row(Query::of(query))
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        parameters: &'e [AnyTypeInfo],
    ) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'c: 'e,
    {
        async move { self.acquire().await?.prepare_with(sql, parameters).await }.boxed()
    }
}
