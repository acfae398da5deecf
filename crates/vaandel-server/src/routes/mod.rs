//! The HTTP routes. A handler's `#[utoipa::path]` is both its route and its OpenAPI entry.

mod about;
pub mod extract;
mod guard;
mod lists;
mod live;
mod openapi;
mod page;
mod play;
mod seating;

use std::sync::Arc;

use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router, middleware};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;
use crate::error::ErrorCode;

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
        .merge(crate::coach::routes())
}

pub fn router(app: &Arc<App>) -> Router {
    let (router, description) = api().split_for_parts();
    let description = Arc::new(openapi::finish(description));
    let wrong_method = async || {
        let error = ErrorCode::BadRequest.saying("this route does not take that method");
        (StatusCode::METHOD_NOT_ALLOWED, error)
    };
    router
        .route("/api/openapi.json", get(move || async move { Json((*description).clone()) }))
        .method_not_allowed_fallback(wrong_method)
        .fallback(page::serve)
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app.clone())
}
