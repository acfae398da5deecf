//! A connection to either engine, which gives up when the database goes silent.
//!
//! sqlx's own `AnyConnection` can do neither that nor take PostgreSQL's options.

use std::io;
use std::ops::{Deref, DerefMut};
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt};
use sqlx::any::{AnyArguments, AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::pool::PoolConnection;
use sqlx::{Any, Either, Execute, Executor, Postgres, SqlSafeStr, SqlStr, Sqlite};
use sqlx_core::any::AnyConnectionBackend;

/// How long a connection that has nothing to do may take to show that it is alive.
pub const PING_TIMEOUT: Duration = Duration::from_secs(2);

pub type Rows<'a> = BoxStream<'a, sqlx::Result<Either<AnyQueryResult, AnyRow>>>;

/// Fails when the database has not answered in time, as after a failover that reset nothing.
pub async fn within<T>(
    patience: Option<Duration>,
    answer: impl Future<Output = T>,
) -> sqlx::Result<T> {
    let Some(patience) = patience else { return Ok(answer.await) };
    tokio::time::timeout(patience, answer).await.map_err(|_| {
        let cause = format!("the connection was silent for {} seconds", patience.as_secs());
        io::Error::new(io::ErrorKind::TimedOut, cause).into()
    })
}

#[derive(Debug)]
pub enum Driver {
    Sqlite(PoolConnection<Sqlite>),
    Postgres(PoolConnection<Postgres>),
}

#[derive(Debug)]
pub struct Connection {
    driver: Driver,
    /// How long each answer may take.
    patience: Option<Duration>,
    is_reusable: bool,
}

impl Connection {
    pub fn new(driver: Driver, patience: Option<Duration>) -> Self {
        Self { driver, patience, is_reusable: true }
    }

    fn backend(&mut self) -> &mut dyn AnyConnectionBackend {
        match &mut self.driver {
            Driver::Sqlite(connection) => &mut **connection,
            Driver::Postgres(connection) => &mut **connection,
        }
    }

    pub fn is_postgres(&self) -> bool {
        matches!(self.driver, Driver::Postgres(_))
    }

    /// How many rows to send at once. On SQLite the time to bind a statement's values grows with
    /// the square of their number.
    pub fn rows_per_statement(&self) -> usize {
        if self.is_postgres() { 256 } else { 24 }
    }

    /// Keeps the connection from going back to its pool.
    pub fn close_on_drop(&mut self) {
        self.is_reusable = false;
        match &mut self.driver {
            Driver::Sqlite(connection) => connection.close_on_drop(),
            Driver::Postgres(connection) => connection.close_on_drop(),
        }
    }

    pub async fn begin(&mut self) -> sqlx::Result<Transaction<'_>> {
        Transaction::begin(Either::Left(self), "BEGIN").await
    }

    pub async fn begin_with(&mut self, sql: &'static str) -> sqlx::Result<Transaction<'_>> {
        Transaction::begin(Either::Left(self), sql).await
    }

    pub async fn migrate(&mut self, migrator: &Migrator) -> Result<(), MigrateError> {
        // With `run`, the compiler cannot tell that this future may move between threads.
        match &mut self.driver {
            Driver::Sqlite(connection) => migrator.run_direct(None, &mut **connection, false).await,
            Driver::Postgres(connection) => {
                migrator.run_direct(None, &mut **connection, false).await
            }
        }
    }

    pub fn rows(&mut self, query: sqlx::Result<Query>) -> Rows<'_> {
        let Query { sql, persistent, arguments } = match query {
            Ok(query) => query,
            Err(error) => return stream::iter([Err(error)]).boxed(),
        };
        let patience = self.patience;
        let rows = self.backend().fetch_many(sql, persistent, arguments);
        stream::unfold(rows, move |mut rows| async move {
            let row = within(patience, rows.next()).await.unwrap_or_else(|error| Some(Err(error)));
            Some((row?, rows))
        })
        .boxed()
    }

    pub fn row(
        &mut self,
        query: sqlx::Result<Query>,
    ) -> BoxFuture<'_, sqlx::Result<Option<AnyRow>>> {
        Box::pin(async move {
            let Query { sql, persistent, arguments } = query?;
            within(self.patience, self.backend().fetch_optional(sql, persistent, arguments)).await?
        })
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // The pool pings what it gets back, and would wait for ever for a silent connection.
        if let (Driver::Postgres(connection), true) = (&mut self.driver, self.is_reusable) {
            tokio::spawn(tokio::time::timeout(PING_TIMEOUT, connection.return_to_pool()));
        }
    }
}

/// What the drivers need of any of sqlx's kinds of query.
pub struct Query {
    sql: SqlStr,
    persistent: bool,
    arguments: Option<AnyArguments>,
}

impl Query {
    pub fn of<'q>(mut query: impl Execute<'q, Any>) -> sqlx::Result<Self> {
        let arguments = query.take_arguments().map_err(sqlx::Error::Encode)?;
        Ok(Self { arguments, persistent: query.persistent(), sql: query.sql() })
    }
}

impl<'c> Executor<'c> for &'c mut Connection {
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
        async move { within(self.patience, self.backend().prepare_with(sql, parameters)).await? }
            .boxed()
    }
}

/// Rolled back unless it is committed.
pub struct Transaction<'c> {
    connection: Either<&'c mut Connection, Connection>,
    is_open: bool,
}

impl<'c> Transaction<'c> {
    pub async fn begin(
        connection: Either<&'c mut Connection, Connection>,
        sql: &'static str,
    ) -> sqlx::Result<Self> {
        let mut transaction = Self { connection, is_open: true };
        let (patience, sql) = (transaction.patience, Some(sql.into_sql_str()));
        within(patience, transaction.backend().begin(sql)).await??;
        Ok(transaction)
    }

    pub async fn commit(mut self) -> sqlx::Result<()> {
        within(self.patience, self.backend().commit()).await??;
        self.is_open = false;
        Ok(())
    }
}

impl Deref for Transaction<'_> {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        match &self.connection {
            Either::Left(borrowed) => borrowed,
            Either::Right(owned) => owned,
        }
    }
}

impl DerefMut for Transaction<'_> {
    fn deref_mut(&mut self) -> &mut Connection {
        match &mut self.connection {
            Either::Left(borrowed) => borrowed,
            Either::Right(owned) => owned,
        }
    }
}

impl Drop for Transaction<'_> {
    fn drop(&mut self) {
        if self.is_open {
            self.backend().start_rollback();
        }
    }
}
