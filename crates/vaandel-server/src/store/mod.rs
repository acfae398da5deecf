//! The database, which is the truth about every game. The same SQL runs on SQLite and PostgreSQL.

mod connect;
mod notices;
mod uptime;
mod writer;

use std::sync::Arc;

use sqlx::{Any, AnyPool, AssertSqlSafe, Transaction};

use crate::metrics::Metrics;
use crate::server::StartError;
use connect::{Database, Engine};
pub use uptime::{BEAT_INTERVAL, Millis, Moment, Uptime, millis, wall_clock};
use writer::Writer;
pub use writer::{Change, Written};

/// Keeps a query's parameters well within what both engines take.
const IDS_PER_QUERY: usize = 250;
/// An arbitrary key among PostgreSQL's advisory locks.
const PAIRING_LOCK: i64 = 0x7661_616e_6465_6c01;

/// A list that a game can be on.
#[derive(Clone, Copy)]
pub enum Shelf {
    Lobby,
    Personal,
    Cancelled,
}

impl Shelf {
    fn name(self) -> &'static str {
        match self {
            Self::Lobby => "lobby",
            Self::Personal => "personal",
            Self::Cancelled => "cancelled",
        }
    }
}

pub struct StoredGame {
    pub version: i64,
    pub state: String,
    /// Separated by spaces.
    pub moves: String,
}

pub struct Store {
    database: Database,
    writer: Writer,
}

impl Store {
    /// Connects, and brings the tables up to date.
    pub async fn open(url: &str, metrics: Arc<Metrics>) -> Result<Self, StartError> {
        let database = Database::open(url).await?;
        Ok(Self { writer: Writer::start(database.clone(), metrics), database })
    }

    /// Connections for queries that change nothing.
    pub fn reads(&self) -> &AnyPool {
        &self.database.reads
    }

    /// Connections for queries that write. SQLite has only one, so hold it briefly.
    pub fn writes(&self) -> &AnyPool {
        &self.database.writes
    }

    /// Stores a game's next version, unless somebody else already has. Returns once it is on disk.
    pub async fn write(&self, change: Change) -> Written {
        self.writer.write(change).await
    }

    /// A game with its moves after the first `known_plies`. One query, so one consistent snapshot.
    pub async fn game(&self, id: &str, known_plies: usize) -> sqlx::Result<Option<StoredGame>> {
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
    pub async fn versions(&self, ids: &[String]) -> sqlx::Result<Vec<(String, i64)>> {
        self.column_by_id("version", ids).await
    }

    /// The id and state of each of these games that exists.
    pub async fn states(&self, ids: &[String]) -> sqlx::Result<Vec<(String, String)>> {
        self.column_by_id("state", ids).await
    }

    async fn column_by_id<T>(
        &self,
        column: &'static str,
        ids: &[String],
    ) -> sqlx::Result<Vec<(String, T)>>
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
    pub async fn shelf(&self, shelf: Shelf, limit: i64) -> sqlx::Result<Vec<(String, String)>> {
        sqlx::query_as(
            "SELECT id, state FROM games WHERE shelf = $1 ORDER BY updated_at DESC LIMIT $2",
        )
        .bind(shelf.name())
        .bind(limit)
        .fetch_all(self.reads())
        .await
    }

    /// The games that need a server's attention, most overdue first.
    pub async fn due(&self, now: Millis) -> sqlx::Result<Vec<String>> {
        sqlx::query_scalar("SELECT id FROM games WHERE due_at <= $1 ORDER BY due_at LIMIT 1000")
            .bind(now)
            .fetch_all(self.reads())
            .await
    }

    /// Deletes the games that were cancelled before this wall-clock time.
    pub async fn purge_cancelled(&self, before: i64) -> sqlx::Result<()> {
        sqlx::query("DELETE FROM games WHERE shelf = $1 AND updated_at < $2")
            .bind(Shelf::Cancelled.name())
            .bind(before)
            .execute(self.writes())
            .await?;
        Ok(())
    }

    /// Keeps other servers from pairing players until the result is dropped, so that two who
    /// arrive at once on different servers do not both end up waiting.
    pub async fn lock_pairing(&self) -> sqlx::Result<Option<Transaction<'static, Any>>> {
        if self.database.engine != Engine::Postgres {
            return Ok(None);
        }
        let mut lock = self.reads().begin().await?;
        sqlx::query("SELECT 1 FROM pg_advisory_xact_lock($1)")
            .bind(PAIRING_LOCK)
            .execute(&mut *lock)
            .await?;
        Ok(Some(lock))
    }

    pub async fn close(&self) {
        self.reads().close().await;
        self.writes().close().await;
    }
}

/// Placeholders for rows of values: `($1,$2),($3,$4)`.
pub fn tuples(rows: usize, columns: usize) -> String {
    let tuple = |row: usize| {
        let places: Vec<_> = (1..=columns).map(|n| format!("${}", row * columns + n)).collect();
        format!("({})", places.join(","))
    };
    (0..rows).map(tuple).collect::<Vec<_>>().join(",")
}
