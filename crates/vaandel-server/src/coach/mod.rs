//! The routes for learning: replay, review, hints, the setup workshop and importing.

mod hint;
mod import;
mod library;
mod replay;
mod review;
pub mod wire;
mod workshop;

use std::sync::Arc;

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;
pub use review::Reviews;

pub fn routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(replay::replay))
        .routes(routes!(replay::replay_position))
        .routes(routes!(replay::replay_beliefs))
        .routes(routes!(replay::replay_record))
        .routes(routes!(review::review_status, review::start_review))
        .routes(routes!(hint::hint))
        .routes(routes!(workshop::check_setup))
        .routes(routes!(workshop::try_setup))
        .routes(routes!(workshop::read_setups))
        .routes(routes!(import::import))
}
