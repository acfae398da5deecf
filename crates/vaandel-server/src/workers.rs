//! Threads for thinking, behind bounded queues, so that requests never wait for a search.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use tokio::sync::Semaphore;
use vaandel_table::{ApiError, ErrorCode};

use crate::config::Limits;

/// Each kind of work has its own queue, so that a long review never holds up a move.
pub struct Workers {
    /// The computer's moves in running games.
    pub moves: Queue,
    /// Work of about a second at most, for which somebody is waiting: suggestions and hints.
    pub quick: Queue,
    /// Work of many seconds: reviews and simulated games.
    pub slow: Queue,
}

impl Workers {
    pub fn new(limits: &Limits) -> Self {
        let queue = |threads: usize| Queue {
            threads: Arc::new(Semaphore::new(threads.max(1))),
            jobs: Arc::default(),
            limit: limits.computer_queue,
        };
        Self {
            moves: queue(limits.computer_threads),
            quick: queue(limits.computer_threads),
            slow: queue(limits.computer_threads / 2),
        }
    }
}

/// Jobs that run first come, first served.
pub struct Queue {
    threads: Arc<Semaphore>,
    jobs: Arc<AtomicUsize>,
    limit: usize,
}

impl Queue {
    /// Jobs waiting or running.
    pub fn len(&self) -> usize {
        self.jobs.load(Ordering::Relaxed)
    }

    /// Refuses with `computer-busy` when the queue is full.
    pub fn ensure_room(&self) -> Result<(), ApiError> {
        if self.len() >= self.limit {
            return Err(ErrorCode::ComputerBusy.saying("the computer is busy; try again shortly"));
        }
        Ok(())
    }

    /// Takes a place in the queue, or refuses with `computer-busy`.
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
