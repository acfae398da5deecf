//! Reviews, made in the background and stored.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::State;
use parking_lot::Mutex;
use vaandel_coach::Reviewer;
use vaandel_rules::{Game, Side};

use super::library;
use super::wire::{Review, ReviewStatus};
use crate::app::App;
use crate::error::{ApiError, ApiResult};
use crate::games::Caller;
use crate::routes::extract::{GameId, Shared};
use crate::secret;
use crate::workers::Place;

/// Raise it when the stored JSON changes, or when old reviews are no longer good enough. Games
/// are then reviewed again when somebody asks.
const FORMAT: i64 = 1;
/// The default of `vaandel analyse`, so that page and terminal agree.
const SEED: u64 = 0;
/// How long a review runs before it goes to the back of the queue.
const SLICE: Duration = Duration::from_millis(200);
/// A review that nobody has asked about for this long is given up.
const PATIENCE: Duration = Duration::from_secs(60);

/// The reviews that this server is making, by [`key`].
#[derive(Default)]
pub struct Reviews(Mutex<HashMap<String, Job>>);

struct Job {
    /// A failure waits here for whoever asks next.
    progress: ApiResult<f32>,
    asked_at: Instant,
}

impl Reviews {
    fn ask(&self, key: &str) -> Option<ApiResult<f32>> {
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
    fn begin(&self, key: &str) -> bool {
        let mut jobs = self.0.lock();
        jobs.retain(|_, job| job.progress.is_ok() || job.asked_at.elapsed() < PATIENCE);
        let is_new = !jobs.contains_key(key);
        jobs.entry(key.to_owned()).or_insert(Job { progress: Ok(0.0), asked_at: Instant::now() });
        is_new
    }

    /// False when nobody is waiting any more.
    fn report(&self, key: &str, progress: ApiResult<f32>) -> bool {
        self.0.lock().get_mut(key).is_some_and(|job| {
            job.progress = progress;
            job.asked_at.elapsed() < PATIENCE
        })
    }
}

/// Names a game by all that its review depends on, so that copies of it share one.
pub fn key(game: &Game) -> String {
    let [red, blue] = Side::ALL.map(|side| game.setup(side));
    let moves: Vec<String> = game.history().iter().map(|ply| ply.mv.to_string()).collect();
    secret::id_after(&format!("{} {red} {blue} {}", game.rules(), moves.join(" ")))
}

pub async fn stored(app: &App, key: &str) -> ApiResult<Option<Review>> {
    let json: Option<String> =
        sqlx::query_scalar("SELECT review FROM reviews WHERE game = $1 AND format = $2")
            .bind(key)
            .bind(FORMAT)
            .fetch_optional(app.games.store.reads())
            .await?;
    json.map(|json| serde_json::from_str(&json)).transpose().map_err(ApiError::internal)
}

async fn store(app: &App, key: &str, review: &Review) -> ApiResult<()> {
    sqlx::query(
        "INSERT INTO reviews (game, format, review) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
    )
    .bind(key)
    .bind(FORMAT)
    .bind(serde_json::to_string(review).map_err(ApiError::internal)?)
    .execute(app.games.store.writes())
    .await?;
    Ok(())
}

/// `None` when there is no review and none is being made.
async fn status(app: &App, key: &str) -> ApiResult<Option<ReviewStatus>> {
    // A job ends only after its review is stored, so in this order neither can be missed.
    match app.reviews.ask(key) {
        Some(progress) => Ok(Some(ReviewStatus::running(progress?))),
        None => Ok(stored(app, key).await?.map(ReviewStatus::done)),
    }
}

/// The review of a finished or imported game, or how far it has come. Starts nothing.
#[utoipa::path(get, path = "/api/replays/{id}/review", params(GameId),
    responses((status = OK, body = ReviewStatus)))]
pub async fn review_status(State(app): Shared, caller: Caller) -> ApiResult<Json<ReviewStatus>> {
    let key = key(&library::open(&app, &caller.id).await?.game);
    Ok(Json(status(&app, &key).await?.unwrap_or(ReviewStatus::ABSENT)))
}

/// Starts the review if need be. Repeat the request until the state is `done`.
#[utoipa::path(post, path = "/api/replays/{id}/review", params(GameId),
    responses((status = OK, body = ReviewStatus)))]
pub async fn start_review(State(app): Shared, caller: Caller) -> ApiResult<Json<ReviewStatus>> {
    let game = library::open(&app, &caller.id).await?.game;
    let key = key(&game);
    if let Some(status) = status(&app, &key).await? {
        return Ok(Json(status));
    }
    let place = app.workers.slow.reserve()?;
    if app.reviews.begin(&key) {
        app.tasks.spawn(see_through(app.clone(), key, Reviewer::new(&game, SEED), place));
    }
    Ok(Json(ReviewStatus::running(0.0)))
}

async fn see_through(app: Arc<App>, key: String, reviewer: Reviewer, place: Place) {
    match app.stopping.run_until_cancelled(make(&app, &key, reviewer, place)).await {
        Some(Err(error)) => _ = app.reviews.report(&key, Err(error)),
        _ => _ = app.reviews.0.lock().remove(&key),
    }
}

async fn make(app: &App, key: &str, mut reviewer: Reviewer, mut place: Place) -> ApiResult<()> {
    loop {
        let more;
        (more, reviewer) = place.run(move || (work_a_slice(&mut reviewer), reviewer)).await?;
        if !more {
            return store(app, key, &Review::from(&reviewer.finish())).await;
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
