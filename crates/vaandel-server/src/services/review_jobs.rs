//! How far the reviews that this server is making have come.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use vaandel_table::ApiResult;

/// A review that nobody has asked about for this long is given up.
const PATIENCE: Duration = Duration::from_secs(60);

/// By the review's key.
#[derive(Default)]
pub struct ReviewJobs(Mutex<HashMap<String, Job>>);

struct Job {
    /// A failure waits here for whoever asks next.
    progress: ApiResult<f32>,
    asked_at: Instant,
}

impl ReviewJobs {
    pub fn ask(&self, key: &str) -> Option<ApiResult<f32>> {
        let mut jobs = self.0.lock();
        let job = jobs.get_mut(key)?;
        job.asked_at = Instant::now();
        if job.progress.is_ok() {
            Some(job.progress.clone())
        } else {
            Some(jobs.remove(key)?.progress)
        }
    }

    /// False when the review has begun already.
    pub fn begin(&self, key: &str) -> bool {
        let mut jobs = self.0.lock();
        jobs.retain(|_, job| job.progress.is_ok() || job.asked_at.elapsed() < PATIENCE);
        let is_new = !jobs.contains_key(key);
        jobs.entry(key.to_owned()).or_insert(Job { progress: Ok(0.0), asked_at: Instant::now() });
        is_new
    }

    /// False when nobody is waiting any more.
    pub fn report(&self, key: &str, progress: ApiResult<f32>) -> bool {
        self.0.lock().get_mut(key).is_some_and(|job| {
            job.progress = progress;
            job.asked_at.elapsed() < PATIENCE
        })
    }

    pub fn end(&self, key: &str) {
        self.0.lock().remove(key);
    }
}
