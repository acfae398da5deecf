//! Games and their moves.

use sqlx::{Any, AssertSqlSafe};
use vaandel_table::{Change, Millis, Shelf, State, StoredGame};

use super::connect::Engine;
use super::connection::Transaction;
use super::error::StoreResult;
use super::open::Store;
use super::results;
use super::sql::tuples;
use super::writer::Written;

/// Keeps a query's parameters well within what both engines take.
const IDS_PER_QUERY: usize = 250;
/// An arbitrary key among PostgreSQL's advisory locks.
const PAIRING_LOCK: i64 = 0x7661_616e_6465_6c01;

/// Held while players are paired.
pub struct PairingLock {
    _transaction: Option<Transaction<'static>>,
}

impl Store {
    /// Stores a game's next version, unless somebody else already has. Returns once it is on disk.
    pub async fn write(&self, change: Change) -> Written {
        self.writer.write(change).await
    }

    /// A game with its moves after the first `known_plies`. One query, so one consistent snapshot.
    pub async fn game(&self, id: &str, known_plies: usize) -> StoreResult<Option<StoredGame>> {
        let row: Option<(i64, String, String)> = sqlx::query_as(
            "SELECT version, state, (
                 SELECT COALESCE(string_agg(notation, ' ' ORDER BY ply), '')
                 FROM moves WHERE game_id = $1 AND ply > $2
             ) FROM games WHERE id = $1",
        )
        .bind(id)
        .bind(known_plies as i64)
        .fetch_optional(self.reads())
        .await?;
        Ok(row.map(|(version, state, moves)| StoredGame { version, state, moves }))
    }

    /// The id and version of each of these games that exists.
    pub async fn versions(&self, ids: &[String]) -> StoreResult<Vec<(String, i64)>> {
        self.column_by_id("version", ids).await
    }

    /// The id and state of each of these games that exists.
    pub async fn states(&self, ids: &[String]) -> StoreResult<Vec<(String, State)>> {
        self.column_by_id("state", ids).await.map(decode)
    }

    async fn column_by_id<T>(
        &self,
        column: &'static str,
        ids: &[String],
    ) -> StoreResult<Vec<(String, T)>>
    where
        T: for<'r> sqlx::Decode<'r, Any> + sqlx::Type<Any> + Send + Unpin,
    {
        let mut rows = Vec::with_capacity(ids.len());
        for ids in ids.chunks(IDS_PER_QUERY) {
            let sql =
                format!("SELECT id, {column} FROM games WHERE id IN {}", tuples(1, ids.len()));
            let query = ids.iter().fold(sqlx::query_as(AssertSqlSafe(sql)), |q, id| q.bind(id));
            rows.extend(query.fetch_all(self.reads()).await?);
        }
        Ok(rows)
    }

    /// The id and state of the games on a shelf, last changed first.
    pub async fn shelf(&self, shelf: Shelf, limit: i64) -> StoreResult<Vec<(String, State)>> {
        let rows = sqlx::query_as(
            "SELECT id, state FROM games WHERE shelf = $1 ORDER BY updated_at DESC LIMIT $2",
        )
        .bind(shelf.name())
        .bind(limit)
        .fetch_all(self.reads());
        Ok(decode(rows.await?))
    }

    /// The games that need a server's attention, most overdue first.
    pub async fn due(&self, now: Millis) -> StoreResult<Vec<String>> {
        let sql = "SELECT id FROM games WHERE due_at <= $1 ORDER BY due_at LIMIT 1000";
        Ok(sqlx::query_scalar(sql).bind(now).fetch_all(self.reads()).await?)
    }

    /// Deletes the games that were cancelled before this wall-clock time.
    pub async fn purge_cancelled(&self, before: i64) -> StoreResult<()> {
        // A game from a given start has moves before anybody has moved.
        for sql in [
            "DELETE FROM moves WHERE game_id IN
                 (SELECT id FROM games WHERE shelf = $1 AND updated_at < $2)",
            "DELETE FROM games WHERE shelf = $1 AND updated_at < $2",
        ] {
            sqlx::query(sql)
                .bind(Shelf::Cancelled.name())
                .bind(before)
                .execute(self.writes())
                .await?;
        }
        Ok(())
    }

    /// Files the results of some games that an older server stored. True if there may be more.
    pub async fn file_old_results(&self) -> StoreResult<bool> {
        let mut connection = self.writes().acquire().await?;
        let filed = results::file_old(&mut connection).await;
        if filed.is_err() {
            connection.close_on_drop();
        }
        Ok(filed?)
    }

    /// Keeps other servers from pairing players until the result is dropped, so that two who
    /// arrive at once on different servers do not both end up waiting.
    pub async fn lock_pairing(&self) -> StoreResult<PairingLock> {
        if self.database.engine != Engine::Postgres {
            return Ok(PairingLock { _transaction: None });
        }
        let mut lock = self.reads().begin().await?;
        sqlx::query("SELECT 1 FROM pg_advisory_xact_lock($1)")
            .bind(PAIRING_LOCK)
            .execute(&mut *lock)
            .await?;
        Ok(PairingLock { _transaction: Some(lock) })
    }
}

/// The games that can be read. A damaged one is logged, and must not hide the others.
fn decode(rows: Vec<(String, String)>) -> Vec<(String, State)> {
    let decode = |(id, json): (String, String)| Some((id.clone(), State::decode(&id, &json).ok()?));
    rows.into_iter().filter_map(decode).collect()
}
