//! Service time: a clock, shared by all servers, that stands still while none of them is up.
//!
//! Every server beats once a second. A beat adds the time since the last beat of any server,
//! unless the gap is so long that nobody can have been serving. Game clocks and every other
//! deadline are kept in this time, so an outage needs no repair afterwards.

use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;
use sqlx::AssertSqlSafe;
use vaandel_table::{Millis, Moment, Servers, millis, secret};

use super::connection::Connection;
use super::error::StoreResult;
use super::open::Store;
use crate::start_error::StartError;

pub const BEAT_INTERVAL: Duration = Duration::from_secs(1);
/// A longer silence from every server is an outage.
const LONGEST_GAP: Millis = 3_000;
/// A server that has been silent for this much service time is dead.
const DEAD_AFTER: Millis = 5_000;
const UNHEALTHY_AFTER: Duration = Duration::from_secs(10);

/// Milliseconds since 1970, for dates that people read.
pub fn wall_clock() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, millis)
}

struct Beat {
    time: Millis,
    at: Instant,
    servers: Arc<Servers>,
}

pub struct Uptime {
    server: Arc<str>,
    last: Mutex<Arc<Beat>>,
}

impl Uptime {
    pub async fn start(store: &Store) -> Result<Self, StartError> {
        let server: Arc<str> = secret::new_id(&mut rand::rng()).into();
        // However quick the restart was, none of it counts.
        let first = beat(store, &server, 0).await;
        let first = first.map_err(|error| store.database.address.explain(error))?;
        Ok(Self { server, last: Mutex::new(Arc::new(first)) })
    }

    pub fn now(&self) -> Moment {
        let beat = self.last.lock().clone();
        // Without the database nobody can move, so time stops here too.
        let time = beat.time + millis(beat.at.elapsed()).min(LONGEST_GAP);
        Moment { time, date: wall_clock(), servers: beat.servers.clone() }
    }

    /// Whether the database has lately taken a write.
    pub fn is_healthy(&self) -> bool {
        self.last.lock().at.elapsed() < UNHEALTHY_AFTER
    }

    pub async fn beat(&self, store: &Store) -> StoreResult<()> {
        let next = beat(store, &self.server, LONGEST_GAP).await?;
        *self.last.lock() = Arc::new(next);
        Ok(())
    }

    /// Tells the other servers at once that this one has gone.
    pub async fn stop(&self, store: &Store) -> StoreResult<()> {
        self.beat(store).await?;
        let leave = sqlx::query("DELETE FROM servers WHERE id = $1").bind(&*self.server);
        leave.execute(store.writes()).await?;
        Ok(())
    }
}

async fn beat(store: &Store, server: &str, longest_gap: Millis) -> sqlx::Result<Beat> {
    let mut connection = store.writes().acquire().await?;
    let now = store.database.engine.wall_clock();
    let beat = record_beat(&mut connection, now, server, longest_gap).await;
    if beat.is_err() {
        connection.close_on_drop();
    }
    beat
}

async fn record_beat(
    connection: &mut Connection,
    now: &'static str,
    server: &str,
    longest_gap: Millis,
) -> sqlx::Result<Beat> {
    let mut transaction = connection.begin().await?;
    // The gap is slightly negative when two servers' beats cross.
    let time: Millis = sqlx::query_scalar(AssertSqlSafe(format!(
        "UPDATE uptime SET beat_at = {now}, service_time = service_time
             + CASE WHEN abs({now} - beat_at) <= $1 THEN {now} - beat_at ELSE 0 END
         RETURNING service_time"
    )))
    .bind(longest_gap)
    .fetch_one(&mut *transaction)
    .await?;
    let at = Instant::now();
    sqlx::query(
        "INSERT INTO servers (id, seen_at) VALUES ($1, $2)
         ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at",
    )
    .bind(server)
    .bind(time)
    .execute(&mut *transaction)
    .await?;
    let bury = sqlx::query("DELETE FROM servers WHERE seen_at < $1").bind(time - DEAD_AFTER);
    bury.execute(&mut *transaction).await?;
    let up = sqlx::query_scalar("SELECT id FROM servers").fetch_all(&mut *transaction).await?;
    transaction.commit().await?;
    let servers = Servers { this: server.to_owned(), up, complete_until: time - LONGEST_GAP };
    Ok(Beat { time, at, servers: Arc::new(servers) })
}
