//! Reviews, made in the background and stored.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use vaandel_coach::Reviewer;
use vaandel_table::api::coach::{Review, ReviewStatus};
use vaandel_table::coach::{OpenBook, REVIEW_FORMAT};
use web_time::Instant;

use crate::outside::{Outcome, Outside, from_json, to_json};

/// How long a review runs before the worker's other jobs get their turn.
const SLICE: Duration = Duration::from_millis(100);
/// A review that nobody has asked about for this long is given up. A hidden tab asks once a minute.
const PATIENCE: Duration = Duration::from_secs(90);

enum Job {
    Running {
        progress: f32,
        asked_at: Instant,
    },
    /// Its JSON, for which the storage had no room.
    Unstored(String),
}

#[derive(Clone)]
pub struct Reviews {
    outside: Outside,
    jobs: Rc<RefCell<HashMap<String, Job>>>,
}

fn storage_key(key: &str) -> String {
    format!("{REVIEW_FORMAT}/{key}")
}

impl Reviews {
    pub fn new(outside: Outside) -> Self {
        Self { outside, jobs: Rc::default() }
    }

    pub async fn stored(&self, key: &str) -> Outcome<Option<Review>> {
        let stored = self.outside.review(&storage_key(key)).await?;
        // A review is a cache, so one that does not read is made again.
        Ok(match self.jobs.borrow().get(key) {
            Some(Job::Unstored(json)) => serde_json::from_str(json).ok(),
            _ => from_json(&stored).ok().flatten(),
        })
    }

    /// With a `book`, starts the review if need be.
    pub async fn status(&self, key: String, book: Option<Box<OpenBook>>) -> Outcome<ReviewStatus> {
        // A job ends only after its review is stored, so in this order neither can be missed.
        if let Some(Job::Running { progress, asked_at }) = self.jobs.borrow_mut().get_mut(&key) {
            *asked_at = Instant::now();
            return Ok(ReviewStatus::running(*progress));
        }
        if let Some(review) = self.stored(&key).await? {
            return Ok(ReviewStatus::done(review));
        }
        let Some(book) = book else { return Ok(ReviewStatus::ABSENT) };
        let job = Job::Running { progress: 0.0, asked_at: Instant::now() };
        if self.jobs.borrow_mut().insert(key.clone(), job).is_none() {
            wasm_bindgen_futures::spawn_local(self.clone().make(key, book.reviewer()));
        }
        Ok(ReviewStatus::running(0.0))
    }

    async fn make(self, key: String, mut reviewer: Reviewer) {
        let mut is_complete = false;
        while !is_complete && self.report(&key, reviewer.progress()) {
            self.outside.pause().await;
            let started = Instant::now();
            while !is_complete && started.elapsed() < SLICE {
                is_complete = !reviewer.step();
            }
        }
        if is_complete
            && let Ok(json) = to_json(&Review::from(&reviewer.finish()))
            && self.outside.put_review(&storage_key(&key), &json).await.is_err()
        {
            self.jobs.borrow_mut().insert(key, Job::Unstored(json));
        } else {
            self.jobs.borrow_mut().remove(&key);
        }
    }

    /// False when nobody is waiting any more.
    fn report(&self, key: &str, done: f32) -> bool {
        let mut jobs = self.jobs.borrow_mut();
        let Some(Job::Running { progress, asked_at }) = jobs.get_mut(key) else { return false };
        *progress = done;
        asked_at.elapsed() < PATIENCE
    }
}
