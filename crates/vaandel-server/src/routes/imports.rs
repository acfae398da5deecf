//! Taking in games that were played elsewhere.

use axum::extract::{Request, State};
use axum::{Extension, Json};
use serde::Deserialize;
use utoipa::IntoParams;
use vaandel_table::api::coach::Import;
use vaandel_table::coach::ImportPage;

use super::extract::{Query, Shared, read_upload};
use super::reply::Reply;
use crate::services::library;
use crate::throttle::Client;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Upload {
    /// The file's name, which serves only to say where a game came from.
    name: Option<String>,
    /// How many games and faults to pass over: the `next` of the last reply.
    #[serde(default)]
    skip: usize,
}

/// Stores the games of a file in any known format, so that each can be replayed and reviewed.
#[utoipa::path(post, path = "/api/imports", params(Upload),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = OK, body = Import)))]
pub async fn import(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Query(Upload { name, skip }): Query<Upload>,
    request: Request,
) -> Reply<Json<Import>> {
    let limits = &app.config.limits;
    let max_plies = limits.game_plies;
    let read = move |file: &[u8]| ImportPage::read(name.as_deref(), file, skip, max_plies);
    let page =
        read_upload(&app, client, request, limits.upload_bytes, &app.workers.slow, read).await?;
    app.throttle.import(client, page.bytes)?;
    library::shelve(&app, page.records).await?;
    Ok(Json(page.reply))
}
