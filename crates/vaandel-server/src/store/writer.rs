//! Group commit: every change that is waiting goes to disk in one transaction.
//! A move then costs a fraction of a flush, and the busier the server, the smaller the fraction.

use std::sync::Arc;
use std::time::Duration;

use sqlx::AssertSqlSafe;
use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;
use vaandel_table::{Change, Shelf};

use super::connect::{Database, Engine};
use super::connection::Connection;
use super::sql::tuples;
use super::{notices, results, seats};
use crate::metrics::Metrics;

/// Also keeps a batch's notice under PostgreSQL's 8,000 bytes.
const BATCH_SIZE: usize = 256;
/// On a busy server with a fast disk, batches start this far apart, so that they fill up: further
/// after a large one, when the processor matters more than the wait.
const BUSY_PERIOD: [Duration; 2] = [Duration::from_millis(5), Duration::from_millis(15)];
const PERIOD_PER_CHANGE: Duration = Duration::from_micros(500);
/// For a database that has stopped answering altogether.
const TIMEOUT: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Written {
    Stored,
    /// Another change to the game came first.
    Conflict,
    /// Not confirmed. It may still have been stored, if only the answer was lost.
    Failed,
}

type Request = (Change, oneshot::Sender<Written>);

pub struct Writer {
    requests: mpsc::Sender<Request>,
}

impl Writer {
    pub fn start(database: Database, metrics: Arc<Metrics>) -> Self {
        let (requests, waiting) = mpsc::channel(8 * BATCH_SIZE);
        tokio::spawn(write_batches(database, metrics, waiting));
        Self { requests }
    }

    pub async fn write(&self, change: Change) -> Written {
        let (reply, written) = oneshot::channel();
        if self.requests.send((change, reply)).await.is_err() {
            return Written::Failed;
        }
        written.await.unwrap_or(Written::Failed)
    }
}

async fn write_batches(
    database: Database,
    metrics: Arc<Metrics>,
    mut waiting: mpsc::Receiver<Request>,
) {
    let mut batch = Vec::new();
    while waiting.recv_many(&mut batch, BATCH_SIZE).await > 0 {
        let started = Instant::now();
        // All servers lock rows in the same order, and so cannot deadlock.
        batch.sort_by(|a, b| a.0.id.cmp(&b.0.id));
        let (mut changes, mut replies) = (Vec::<Change>::new(), Vec::new());
        for (change, reply) in batch.drain(..) {
            // A reader who hangs up lets go of the game's lock while its change still waits here.
            if changes.last().is_some_and(|earlier| earlier.id == change.id) {
                let _ = reply.send(Written::Conflict);
            } else {
                changes.push(change);
                replies.push(reply);
            }
        }

        let stored = write_batch(&database, &changes).await;
        metrics.commit_seconds.observe(started.elapsed().as_secs_f64());
        if let Err(error) = &stored {
            metrics.commit_failures.inc();
            tracing::error!(%error, changes = changes.len(), "could not store a batch");
        }
        for (change, reply) in changes.iter().zip(replies) {
            let written = match &stored {
                Ok(ids) if ids.binary_search(&change.id).is_ok() => Written::Stored,
                Ok(_) => Written::Conflict,
                Err(_) => Written::Failed,
            };
            let _ = reply.send(written);
        }
        if changes.len() > 1 && waiting.len() < BATCH_SIZE {
            let period =
                (PERIOD_PER_CHANGE * changes.len() as u32).clamp(BUSY_PERIOD[0], BUSY_PERIOD[1]);
            tokio::time::sleep_until(started + period).await;
        }
    }
}

/// Returns the sorted ids of the changes that were stored.
async fn write_batch(database: &Database, changes: &[Change]) -> sqlx::Result<Vec<String>> {
    let mut connection = database.writes.acquire().await?;
    let stored = tokio::time::timeout(TIMEOUT, commit(&mut connection, database.engine, changes))
        .await
        .unwrap_or_else(|elapsed| Err(sqlx::Error::Io(elapsed.into())));
    if stored.is_err() {
        // SQLite rolls back by itself when the disk is full, which the driver does not notice.
        connection.close_on_drop();
    }
    stored
}

async fn commit(
    connection: &mut Connection,
    engine: Engine,
    changes: &[Change],
) -> sqlx::Result<Vec<String>> {
    let mut transaction = connection.begin().await?;
    let mut ids = Vec::new();
    for changes in changes.chunks(transaction.rows_per_statement()) {
        ids.extend(replace_games(&mut transaction, changes).await?);
    }
    ids.sort_unstable();
    let stored: Vec<_> =
        changes.iter().filter(|change| ids.binary_search(&change.id).is_ok()).collect();
    append_moves(&mut transaction, &stored).await?;
    let over: Vec<_> = stored
        .iter()
        .filter_map(|change| Some((change.id.as_str(), change.outcome.as_ref()?)))
        .collect();
    results::add(&mut transaction, &over).await?;
    seats::replace(&mut transaction, &stored).await?;
    if engine == Engine::Postgres && !stored.is_empty() {
        notices::send(&mut transaction, &stored).await?;
    }
    transaction.commit().await?;
    Ok(ids)
}

async fn replace_games(
    connection: &mut Connection,
    changes: &[Change],
) -> sqlx::Result<Vec<String>> {
    let mut query = sqlx::query_scalar(AssertSqlSafe(format!(
        "INSERT INTO games (id, version, state, shelf, due_at, updated_at, filed_version)
         VALUES {}
         ON CONFLICT (id) DO UPDATE SET version = excluded.version, state = excluded.state,
             shelf = excluded.shelf, due_at = excluded.due_at, updated_at = excluded.updated_at,
             filed_version = excluded.filed_version
         WHERE games.version = excluded.version - 1
         RETURNING id",
        tuples(changes.len(), 7)
    )));
    for change in changes {
        query = query
            .bind(&change.id)
            .bind(change.version)
            .bind(&change.state)
            .bind(change.shelf.map(Shelf::name))
            .bind(change.due_at)
            .bind(change.updated_at)
            .bind(change.version);
    }
    query.fetch_all(connection).await
}

async fn append_moves(connection: &mut Connection, changes: &[&Change]) -> sqlx::Result<()> {
    let rows: Vec<_> = changes
        .iter()
        .flat_map(|change| change.moves.iter().map(|(ply, text)| (&change.id, *ply, text)))
        .collect();
    for rows in rows.chunks(connection.rows_per_statement()) {
        let mut query = sqlx::query(AssertSqlSafe(format!(
            "INSERT INTO moves (game_id, ply, notation) VALUES {}
             ON CONFLICT (game_id, ply) DO UPDATE SET notation = excluded.notation",
            tuples(rows.len(), 3)
        )));
        for &(id, ply, notation) in rows {
            query = query.bind(id).bind(ply).bind(notation);
        }
        query.execute(&mut *connection).await?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn of_two_changes_to_a_game_in_one_batch_only_the_stored_one_is_confirmed() {
        let database = Database::open("sqlite::memory:").await.unwrap();
        let writer = Writer::start(database.clone(), Arc::new(Metrics::new()));
        let write = |state: &str| {
            let (id, state, moves) = ("game".to_owned(), state.to_owned(), Vec::new());
            let (shelf, due_at) = (None, None);
            writer.write(Change {
                id,
                version: 1,
                state,
                shelf,
                due_at,
                updated_at: 0,
                moves,
                outcome: None,
                holders: None,
            })
        };
        let written = tokio::join!(write("first"), write("second"));
        assert!(written == (Written::Stored, Written::Conflict));
        let stored = sqlx::query_scalar("SELECT state FROM games").fetch_all(&database.reads);
        assert_eq!(stored.await.unwrap() as Vec<String>, ["first"]);
    }
}
