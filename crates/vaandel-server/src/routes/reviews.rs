//! Asking for a game's review.

use axum::Json;
use axum::extract::State;
use vaandel_table::api::coach::ReviewStatus;

use super::extract::{GameId, Shared};
use super::reply::Reply;
use crate::services::games::Caller;
use crate::services::reviews;

/// The review of a finished or imported game, or how far it has come. Starts nothing.
#[utoipa::path(get, path = "/api/replays/{id}/review", params(GameId),
    responses((status = OK, body = ReviewStatus)))]
pub async fn review_status(State(app): Shared, caller: Caller) -> Reply<Json<ReviewStatus>> {
    Ok(Json(reviews::status(&app, &caller.id).await?))
}

/// Starts the review if need be. Repeat the request until the state is `done`.
#[utoipa::path(post, path = "/api/replays/{id}/review", params(GameId),
    responses((status = OK, body = ReviewStatus)))]
pub async fn start_review(State(app): Shared, caller: Caller) -> Reply<Json<ReviewStatus>> {
    Ok(Json(reviews::start(&app, &caller.id).await?))
}
