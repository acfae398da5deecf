//! Reviews, made in the background and stored.

use std::sync::Arc;
use std::time::{Duration, Instant};

use vaandel_coach::Reviewer;
use vaandel_table::ApiResult;
use vaandel_table::api::coach::{Review, ReviewStatus};
use vaandel_table::coach::OpenBook;

use super::app::App;
use crate::workers::Place;

/// How long a review runs before it goes to the back of the queue.
const SLICE: Duration = Duration::from_millis(200);

pub async fn stored(app: &App, key: &str) -> ApiResult<Option<Review>> {
    app.games.store.review(key).await
}

/// `None` when there is no review and none is being made.
async fn status_by_key(app: &App, key: &str) -> ApiResult<Option<ReviewStatus>> {
    // A job ends only after its review is stored, so in this order neither can be missed.
    match app.reviews.ask(key) {
        Some(progress) => Ok(Some(ReviewStatus::running(progress?))),
        None => Ok(app.games.store.review(key).await?.map(ReviewStatus::done)),
    }
}

/// With a `book`, starts the review if need be.
pub async fn status(
    app: &Arc<App>,
    key: String,
    book: Option<Box<OpenBook>>,
) -> ApiResult<ReviewStatus> {
    if let Some(status) = status_by_key(app, &key).await? {
        return Ok(status);
    }
    let Some(book) = book else { return Ok(ReviewStatus::ABSENT) };
    let place = app.workers.slow.reserve()?;
    if app.reviews.begin(&key) {
        app.tasks.spawn(see_through(app.clone(), key, book.reviewer(), place));
    }
    Ok(ReviewStatus::running(0.0))
}

async fn see_through(app: Arc<App>, key: String, reviewer: Reviewer, place: Place) {
    match app.stopping.run_until_cancelled(make(&app, &key, reviewer, place)).await {
        Some(Err(error)) => _ = app.reviews.report(&key, Err(error)),
        _ => app.reviews.end(&key),
    }
}

async fn make(app: &App, key: &str, mut reviewer: Reviewer, mut place: Place) -> ApiResult<()> {
    loop {
        let more;
        (more, reviewer) = place.run(move || (work_a_slice(&mut reviewer), reviewer)).await?;
        if !more {
            return app.games.store.add_review(key, &Review::from(&reviewer.finish())).await;
        }
        if !app.reviews.report(key, Ok(reviewer.progress())) {
            return Ok(());
        }
        place = app.workers.slow.reserve_always();
    }
}

/// False once the review is complete.
fn work_a_slice(reviewer: &mut Reviewer) -> bool {
    let started = Instant::now();
    while started.elapsed() < SLICE {
        if !reviewer.step() {
            return false;
        }
    }
    true
}
