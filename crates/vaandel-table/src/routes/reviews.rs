//! Asking for a game's review.

use super::{GameId, Plan, Request};
use crate::api::coach::ReviewStatus;
use crate::error::ApiResult;

/// The review of a finished or imported game, or how far it has come. Starts nothing.
#[utoipa::path(get, path = "/api/replays/{id}/review", params(GameId),
    responses((status = OK, body = ReviewStatus)))]
pub fn review_status(request: &Request) -> ApiResult<Plan> {
    Plan::study(request, |book| Ok(Plan::Review { key: book.review_key(), book: None }))
}

/// Starts the review if need be. Repeat the request until the state is `done`.
#[utoipa::path(post, path = "/api/replays/{id}/review", params(GameId),
    responses((status = OK, body = ReviewStatus)))]
pub fn start_review(request: &Request) -> ApiResult<Plan> {
    Plan::study(request, |book| {
        Ok(Plan::Review { key: book.review_key(), book: Some(Box::new(book)) })
    })
}
