//! The HTTP routes. A handler's `#[utoipa::path]` is both its route and its OpenAPI entry.

mod about;
mod extract;
mod guard;
mod hint;
mod imports;
mod lists;
mod live;
mod openapi;
mod page;
mod play;
mod replays;
mod reply;
mod reviews;
mod seating;
mod workshop;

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
        .routes(routes!(lists::my_games))
        .routes(routes!(seating::create))
        .routes(routes!(seating::join))
        .routes(routes!(seating::transfer))
        .routes(routes!(seating::resume))
        .routes(routes!(seating::rematch))
        .routes(routes!(live::view, seating::cancel))
        .routes(routes!(live::socket))
        .routes(routes!(play::suggest_setup))
        .routes(routes!(play::set_up))
        .routes(routes!(play::play_move))
        .routes(routes!(play::take_back))
        .routes(routes!(play::resign))
        .routes(routes!(play::draw))
        .routes(routes!(play::claim))
        .routes(routes!(play::record))
        .routes(routes!(play::practice))
        .routes(routes!(replays::replay))
        .routes(routes!(replays::replay_position))
        .routes(routes!(replays::replay_beliefs))
        .routes(routes!(replays::replay_record))
        .routes(routes!(reviews::review_status, reviews::start_review))
        .routes(routes!(hint::hint))
        .routes(routes!(workshop::check_setup))
        .routes(routes!(workshop::try_setup))
        .routes(routes!(workshop::read_setups))
        .routes(routes!(imports::import))
}

pub fn router(app: &Arc<App>) -> Router {
    let (router, description) = api().split_for_parts();
    let description = openapi::as_reply(description);
    let wrong_method = async || {
        let error = ErrorCode::BadRequest.saying("this route does not take that method");
        (StatusCode::METHOD_NOT_ALLOWED, Json(error))
    };
    router
        .route("/api/openapi.json", get(description))
        .method_not_allowed_fallback(wrong_method)
        .fallback(page::serve)
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app.clone())
}
