//! Threads for thinking, behind bounded queues, so that requests never wait for a search.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use tokio::sync::Semaphore;
use vaandel_table::{ApiError, ErrorCode};

use crate::config::Limits;

/// Each takes 19 MB while it is hashed.
const MOST_PASSWORD_THREADS: usize = 4;
const MOST_PASSWORDS_WAITING: usize = 400;

/// Work of each cost has its own queue and threads, so that cheap work never waits for dear work.
pub struct Workers {
    /// Work of milliseconds: setups, beliefs, and the moves of levels that do not search.
    pub light: Queue,
    /// Moves that are searched for, which take up to a second.
    pub moves: Queue,
    /// Hints, which take as long but must not hold up a running game.
    pub hints: Queue,
    /// Uploaded files of setups, which are nearly always tiny.
    pub setup_files: Queue,
    /// Work of many seconds, which takes turns: reviews, simulated games and imports.
    pub slow: Queue,
    /// Changes to tournaments. Pairing a large field takes up to a second or so.
    pub tournaments: Queue,
    /// Hashing and checking passwords.
    pub passwords: Queue,
}

impl Workers {
    pub fn new(limits: &Limits) -> Self {
        let queue = |threads: usize| Queue {
            threads: Arc::new(Semaphore::new(threads.max(1))),
            jobs: Arc::default(),
            limit: limits.computer_queue,
            busy: ErrorCode::ComputerBusy.saying("the computer is busy; try again shortly"),
        };
        let threads = limits.computer_threads;
        Self {
            light: queue(threads),
            moves: queue(threads),
            hints: queue(threads / 2),
            setup_files: queue(threads / 2),
            slow: queue(threads / 2),
            tournaments: queue(threads.max(2)),
            passwords: Queue {
                limit: MOST_PASSWORDS_WAITING,
                busy: ErrorCode::ServerBusy.saying("many are signing in; try again shortly"),
                ..queue(threads.min(MOST_PASSWORD_THREADS))
            },
        }
    }

    /// The queue for a move of the computer's.
    pub fn for_move(&self, searches: bool) -> &Queue {
        if searches { &self.moves } else { &self.light }
    }

    /// Jobs waiting or running, in all the computer's queues.
    pub fn jobs(&self) -> usize {
        let Self { light, moves, hints, setup_files, slow, tournaments, passwords: _ } = self;
        [light, moves, hints, setup_files, slow, tournaments].into_iter().map(Queue::len).sum()
    }
}

/// Jobs that run first come, first served.
pub struct Queue {
    threads: Arc<Semaphore>,
    jobs: Arc<AtomicUsize>,
    limit: usize,
    /// The refusal when it is full.
    busy: ApiError,
}

impl Queue {
    /// Jobs waiting or running.
    fn len(&self) -> usize {
        self.jobs.load(Ordering::Relaxed)
    }

    /// Refuses when the queue is full.
    pub fn ensure_room(&self) -> Result<(), ApiError> {
        if self.len() >= self.limit {
            return Err(self.busy.clone());
        }
        Ok(())
    }

    /// Takes a place in the queue, or refuses.
    pub fn reserve(&self) -> Result<Place, ApiError> {
        self.ensure_room()?;
        Ok(self.reserve_always())
    }

    /// Takes a place even in a full queue. That is for running games, which hold one place each
    /// and must never be harmed by a limit.
    pub fn reserve_always(&self) -> Place {
        self.jobs.fetch_add(1, Ordering::Relaxed);
        Place { threads: self.threads.clone(), jobs: self.jobs.clone() }
    }
}

/// A place in a queue, given up when dropped.
pub struct Place {
    threads: Arc<Semaphore>,
    jobs: Arc<AtomicUsize>,
}

impl Place {
    /// Waits its turn, and runs the job off the async threads.
    pub async fn run<T: Send + 'static>(
        self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let thread = self.threads.clone().acquire_owned().await.map_err(ApiError::internal)?;
        let running = tokio::task::spawn_blocking(move || {
            // Held by the job itself, which runs on even when its caller has gone.
            let _held = (self, thread);
            job()
        });
        running.await.map_err(ApiError::internal)
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.jobs.fetch_sub(1, Ordering::Relaxed);
    }
}
