//! LISTEN and NOTIFY, by which servers that share a PostgreSQL tell each other what changed.
//! A notice can be lost, so it is only ever a hint to read the game again.

use std::io;
use std::time::Duration;

use sqlx::Executor;
use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use vaandel_table::Change;

use super::address::Address;
use super::connect::Database;
use super::connection::{Connection, within};
use super::pool::ACQUIRE_TIMEOUT;

const CHANNEL: &str = "vaandel_games";
/// After this long without a notice the connection is tested, and gets as long to answer.
const QUIET: Duration = Duration::from_secs(8);
const RETRY_AFTER: Duration = Duration::from_secs(1);

/// Sends `id:version id:version ...` when the transaction commits.
pub async fn send(transaction: &mut Connection, changes: &[&Change]) -> sqlx::Result<()> {
    let versions: Vec<_> = changes.iter().map(|c| format!("{}:{}", c.id, c.version)).collect();
    sqlx::query("SELECT 1 FROM pg_notify($1, $2)")
        .bind(CHANNEL)
        .bind(versions.join(" "))
        .execute(transaction)
        .await
        .map(drop)
}

pub async fn follow(database: &Database, changed: impl Fn(&str, i64)) {
    let Address::Postgres(server) = &database.address else { return };
    loop {
        let Err(error) = listen(server, &changed).await;
        tracing::warn!(%error, "lost the database's notifications");
        tokio::time::sleep(RETRY_AFTER).await;
    }
}

async fn listen(
    server: &PgConnectOptions,
    changed: impl Fn(&str, i64),
) -> sqlx::Result<std::convert::Infallible> {
    let pool = PgPoolOptions::new().max_connections(1).acquire_timeout(ACQUIRE_TIMEOUT);
    let pool = pool.max_lifetime(None).idle_timeout(None).connect_lazy_with(server.clone());
    let mut listener = PgListener::connect_with(&pool).await?;
    listener.eager_reconnect(false);
    within(Some(QUIET), listener.listen(CHANNEL)).await??;
    loop {
        let Ok(heard) = tokio::time::timeout(QUIET, listener.try_recv()).await else {
            // Only a question tells a quiet database from a connection that has gone silent.
            within(Some(QUIET), listener.execute("SELECT 1")).await??;
            continue;
        };
        let notice = heard?.ok_or(io::Error::from(io::ErrorKind::ConnectionAborted))?;
        for (id, version) in notice.payload().split(' ').filter_map(|item| item.split_once(':')) {
            if let Ok(version) = version.parse() {
                changed(id, version);
            }
        }
    }
}
