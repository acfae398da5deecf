//! The HTTP routes. Most are `shared` with the static site; those here need a server.
//!
//! A handler's `#[utoipa::path]` is both its route and its OpenAPI entry.

mod about;
mod account_data;
mod accounts;
mod caller;
mod club;
mod extract;
mod guard;
mod lists;
mod live;
mod openapi;
mod page;
mod profiles;
mod ratings;
mod reply;
mod seating;
mod shared;
mod tokens;
mod tournaments;

use std::sync::Arc;

use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router, middleware};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use vaandel_table::ErrorCode;

use crate::services::app::App;

fn api() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::with_openapi(openapi::frame())
        .routes(routes!(about::health))
        .routes(routes!(about::server_info))
        .routes(routes!(about::metrics))
        .routes(routes!(lists::lobby))
        .routes(routes!(profiles::profile))
        .routes(routes!(profiles::profile_games))
        .routes(routes!(profiles::profile_record))
        .routes(routes!(ratings::leaderboard))
        .routes(routes!(ratings::game_ratings))
        .routes(routes!(seating::join))
        .routes(routes!(seating::transfer))
        .routes(routes!(live::socket))
        .merge(tournaments::router())
        .merge(accounts::router())
        .merge(account_data::router())
        .merge(club::router())
}

pub fn router(app: &Arc<App>) -> Router {
    let (router, description) = api().split_for_parts();
    let description = openapi::as_reply(description);
    let wrong_method = async || {
        let error = ErrorCode::BadRequest.saying("this route does not take that method");
        (StatusCode::METHOD_NOT_ALLOWED, Json(error))
    };
    router
        .merge(shared::router())
        .route("/api/openapi.json", get(description))
        .method_not_allowed_fallback(wrong_method)
        .fallback(page::serve)
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app.clone())
}
