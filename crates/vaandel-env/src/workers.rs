//! Sharing short bursts of work between the caller's thread and a few others.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{iter, mem, process, thread};

use rayon::{ThreadPool, ThreadPoolBuilder, Yield};

use crate::Error;

/// How long a thread without work stays awake. Being woken takes as long as dozens of games.
const PATIENCE: Duration = Duration::from_micros(100);

#[derive(Debug)]
pub(crate) struct Workers {
    threads: usize,
    /// The other threads, and the process that started them.
    helpers: Option<(ThreadPool, u32)>,
    /// Shared with the helpers for as long as they stay awake.
    awake: Arc<()>,
}

impl Workers {
    pub fn new(threads: usize) -> Self {
        Self { threads, helpers: None, awake: Arc::default() }
    }

    /// Does every task, in any order, and returns when all are done.
    pub fn run<T>(
        &mut self,
        tasks: impl DoubleEndedIterator<Item = T> + Send,
        work: impl Fn(T) + Sync,
    ) -> Result<(), Error> {
        if self.threads <= 1 {
            tasks.for_each(work);
            return Ok(());
        }
        let (queue, working) = (Mutex::new(tasks), AtomicUsize::new(self.threads - 1));
        let queue = || queue.lock().expect("taking a task cannot panic");
        let awake = (Arc::strong_count(&self.awake) == 1).then(|| Arc::clone(&self.awake));
        let helpers = self.helpers()?;
        if let Some(awake) = awake {
            helpers.spawn_broadcast(move |_| stay_awake(&awake));
        }
        helpers.in_place_scope(|scope| {
            // From opposite ends, a thread mostly gets the games that its cache already holds.
            for _ in 0..working.load(Ordering::Relaxed) {
                scope.spawn(|_| {
                    iter::from_fn(|| queue().next_back()).for_each(&work);
                    working.fetch_sub(1, Ordering::Relaxed);
                });
            }
            iter::from_fn(|| queue().next()).for_each(&work);
            let began = Instant::now();
            while working.load(Ordering::Relaxed) > 0 && began.elapsed() < PATIENCE {
                thread::yield_now();
            }
        });
        Ok(())
    }

    fn helpers(&mut self) -> Result<&ThreadPool, Error> {
        self.forget_if_forked();
        let helpers = match self.helpers.take() {
            Some(helpers) => helpers,
            None => {
                let pool = ThreadPoolBuilder::new().num_threads(self.threads - 1).build();
                (pool.map_err(|error| Error::Thread(error.to_string()))?, process::id())
            }
        };
        Ok(&self.helpers.insert(helpers).0)
    }

    /// Threads do not survive a fork, which Python's `multiprocessing` makes, and waiting for
    /// them there would never end.
    fn forget_if_forked(&mut self) {
        mem::forget(self.helpers.take_if(|(_, owner)| *owner != process::id()));
    }
}

/// Takes the pool's work until none has come for a while. Rayon would sleep between two steps.
fn stay_awake(_awake: &Arc<()>) {
    let mut worked = Instant::now();
    while worked.elapsed() < PATIENCE {
        match rayon::yield_now() {
            Some(Yield::Executed) => worked = Instant::now(),
            _ => thread::yield_now(),
        }
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.forget_if_forked();
    }
}
