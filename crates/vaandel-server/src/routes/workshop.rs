//! Advice on setups, with no game open. Nothing is stored.

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use vaandel_records::MAX_SETUP_BYTES;
use vaandel_table::api::coach::{
    ReadFailure, ReadSetups, SetupCheck, SetupReport, Trial, TrialRequest,
};
use vaandel_table::coach::{self, TrialRun};

use super::extract::{Body, Shared, read_upload};
use super::reply::Reply;
use crate::throttle::Client;

/// Points out the weak spots of a setup.
#[utoipa::path(post, path = "/api/setups/check", request_body = SetupCheck,
    responses((status = OK, body = SetupReport)))]
pub async fn check_setup(Body(check): Body<SetupCheck>) -> Reply<Json<SetupReport>> {
    Ok(Json(coach::check_setup(&check)?))
}

/// Tries a setup in quick simulated games against suggested setups.
#[utoipa::path(post, path = "/api/setups/trial", request_body = TrialRequest,
    responses((status = OK, body = Trial)))]
pub async fn try_setup(
    State(app): Shared,
    Body(request): Body<TrialRequest>,
) -> Reply<Json<Trial>> {
    let mut run = TrialRun::new(request, rand::random())?;
    app.workers.slow.ensure_room()?;
    loop {
        run = app.workers.slow.reserve_always().run(|| run.play_one()).await?;
        if let Some(trial) = run.result() {
            return Ok(Json(trial));
        }
    }
}

/// Reads setups as people type, paste or save them.
#[utoipa::path(post, path = "/api/setups/read",
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = OK, body = ReadSetups), (status = UNPROCESSABLE_ENTITY, body = ReadFailure)))]
pub async fn read_setups(
    State(app): Shared,
    Extension(client): Extension<Client>,
    request: Request,
) -> Reply<Response> {
    let limit = app.config.limits.upload_bytes.min(MAX_SETUP_BYTES);
    let read =
        read_upload(&app, client, request, limit, &app.workers.setup_files, coach::read_setups);
    Ok(match read.await? {
        Ok(setups) => Json(setups).into_response(),
        Err(failure) => (StatusCode::UNPROCESSABLE_ENTITY, Json(failure)).into_response(),
    })
}
