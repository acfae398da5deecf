//! The list of open games.

use axum::Json;
use axum::extract::State;
use vaandel_table::api::Lobby;

use super::extract::Shared;
use super::reply::Reply;
use crate::services::lists;

/// The open games whose hosts are connected.
#[utoipa::path(get, path = "/api/lobby", responses((status = OK, body = Lobby)))]
pub async fn lobby(State(app): Shared) -> Reply<Json<Lobby>> {
    Ok(Json(lists::lobby(&app).await?))
}
