//! One game's place in memory: its lock, its watchers, and who is connected to this server.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::{OwnedMutexGuard, watch};
use vaandel_table::api::{BySide, Side};
use vaandel_table::{Millis, Table};

/// A player without a socket counts as connected for this long after each request.
const REQUEST_GRACE: Duration = Duration::from_secs(10);

pub type Slot = OwnedMutexGuard<Option<Box<Table>>>;

#[derive(Default)]
struct Visits {
    watches: usize,
    last_request: Option<Instant>,
}

pub struct Entry {
    pub id: String,
    /// Empty until the game is read, and again after a write of unknown fate.
    table: Arc<tokio::sync::Mutex<Option<Box<Table>>>>,
    /// The highest version known to be stored.
    latest: watch::Sender<i64>,
    visits: Mutex<BySide<Visits>>,
    last_used: Mutex<Instant>,
    thinking: AtomicBool,
    /// Until this service time the game needs no look, unless it changes or somebody leaves.
    calm_until: AtomicI64,
}

impl Entry {
    pub fn new(id: &str) -> Self {
        Self {
            id: id.to_owned(),
            table: Arc::default(),
            latest: watch::Sender::new(0),
            visits: Mutex::default(),
            last_used: Mutex::new(Instant::now()),
            thinking: AtomicBool::new(false),
            calm_until: AtomicI64::new(0),
        }
    }

    pub async fn lock(&self) -> Slot {
        self.table.clone().lock_owned().await
    }

    /// Looks at the cache, unless somebody is at work on the game.
    pub fn glance<T>(&self, look: impl FnOnce(Option<&Table>) -> T) -> Option<T> {
        self.table.try_lock().ok().map(|slot| look(slot.as_deref()))
    }

    pub fn latest(&self) -> i64 {
        *self.latest.borrow()
    }

    /// Notes that this version is stored, and wakes the watchers if that is news.
    pub fn announce(&self, version: i64) {
        self.rest_until(0);
        self.latest.send_if_modified(|latest| {
            let is_news = version > *latest;
            *latest = version.max(*latest);
            is_news
        });
    }

    /// Notes that the database has gone back to this version, as when a backup is restored.
    pub fn fall_back(&self, version: i64) {
        self.latest.send_replace(version);
    }

    pub fn rest_until(&self, time: Millis) {
        self.calm_until.store(time, Ordering::Relaxed);
    }

    pub fn is_resting(&self, now: Millis) -> bool {
        now < self.calm_until.load(Ordering::Relaxed)
    }

    pub fn is_watched(&self) -> bool {
        self.latest.receiver_count() > 0
    }

    pub fn mark_used(&self) {
        *self.last_used.lock() = Instant::now();
    }

    pub fn idle_for(&self) -> Duration {
        self.last_used.lock().elapsed()
    }

    pub fn note_request(&self, side: Side) {
        self.visits.lock()[side].last_request = Some(Instant::now());
    }

    /// Who is connected to this server.
    pub fn present(&self) -> BySide<bool> {
        let visits = self.visits.lock();
        BySide::from_fn(|side| {
            let Visits { watches, last_request } = visits[side];
            watches > 0 || last_request.is_some_and(|request| request.elapsed() < REQUEST_GRACE)
        })
    }

    /// Who has a socket or a waiting request open here.
    pub fn watching(&self) -> BySide<bool> {
        let visits = self.visits.lock();
        BySide::from_fn(|side| visits[side].watches > 0)
    }

    /// True if the computer was not already at work on this game here.
    pub fn start_thinking(&self) -> bool {
        !self.thinking.swap(true, Ordering::AcqRel)
    }

    pub fn stop_thinking(&self) {
        self.thinking.store(false, Ordering::Release);
    }

    pub fn is_thinking(&self) -> bool {
        self.thinking.load(Ordering::Acquire)
    }
}

/// A socket's or a waiting request's interest in a game, which keeps it in memory.
pub struct Watch {
    entry: Arc<Entry>,
    side: Option<Side>,
    latest: watch::Receiver<i64>,
}

impl Watch {
    pub(super) fn new(entry: Arc<Entry>, side: Option<Side>) -> Self {
        if let Some(side) = side {
            entry.visits.lock()[side].watches += 1;
        }
        Self { latest: entry.latest.subscribe(), entry, side }
    }

    /// Waits until a version above this one is stored.
    pub async fn newer_than(&mut self, version: i64) {
        // The sender lives in the entry that this watch holds, so the wait cannot fail.
        let _ = self.latest.wait_for(|&latest| latest > version).await;
    }

    /// Also ends when the database goes back to an earlier version.
    pub async fn changed_from(&mut self, version: i64) {
        let _ = self.latest.wait_for(|&latest| latest != version).await;
    }

    pub fn is_of(&self, id: &str, side: Option<Side>) -> bool {
        self.entry.id == id && self.side == side
    }

    /// Ends the watch with the player gone at once, as when a tab closes.
    pub fn leave(self) {
        if let Some(side) = self.side {
            self.entry.visits.lock()[side].last_request = None;
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        if let Some(side) = self.side {
            self.entry.visits.lock()[side].watches -= 1;
            self.entry.rest_until(0);
        }
    }
}
