//! The server's account of itself.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use vaandel_table::api::{Health, ServerInfo, SignUpMode};
use vaandel_table::{ApiError, ErrorCode};

use super::extract::Shared;
use super::reply::Reply;
use crate::config::Admission;

/// Whether the server can take moves.
#[utoipa::path(get, path = "/api/health", responses((status = OK, body = Health)))]
pub async fn health(State(app): Shared) -> Reply<Json<Health>> {
    if !app.games.uptime.is_healthy() {
        return Err(ErrorCode::Storage.saying("the database takes no writes").into());
    }
    Ok(Json(Health { status: "ok".into() }))
}

/// How the server can be reached, and the limits that a page should know.
#[utoipa::path(get, path = "/api/server", responses((status = OK, body = ServerInfo)))]
pub async fn server_info(State(app): Shared) -> Json<ServerInfo> {
    Json(ServerInfo {
        version: env!("CARGO_PKG_VERSION").into(),
        loopback_only: app.reach.is_loopback_only(),
        share_url: app.reach.share_url(),
        personal: app.is_personal(),
        max_name_length: app.config.limits.name_length,
        claim_seconds: app.config.limits.claim_after.as_secs(),
        sign_up: Some(match app.config.admission {
            Admission::Open => SignUpMode::Open,
            Admission::Code(_) => SignUpMode::Code,
            Admission::Closed => SignUpMode::Closed,
        }),
    })
}

/// Figures for Prometheus.
#[utoipa::path(get, path = "/metrics",
    responses((status = OK, body = String, content_type = "application/openmetrics-text")))]
pub async fn metrics(State(app): Shared) -> Reply<impl IntoResponse> {
    let metrics = &app.metrics;
    metrics.games_in_memory.set(app.games.in_memory() as i64);
    metrics.sockets.set(app.throttle.open_sockets() as i64);
    metrics.computer_jobs.set(app.workers.jobs() as i64);
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(([(header::CONTENT_TYPE, format)], metrics.encode().map_err(ApiError::internal)?))
}
