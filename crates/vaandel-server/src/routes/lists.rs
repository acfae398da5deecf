//! Lists of games.

use axum::Json;
use axum::extract::State;
use vaandel_table::api::{Lobby, MyGames, MyGamesQuery};

use super::extract::{Body, Shared};
use super::reply::Reply;
use crate::services::lists;

/// The open games whose hosts are connected.
#[utoipa::path(get, path = "/api/lobby", responses((status = OK, body = Lobby)))]
pub async fn lobby(State(app): Shared) -> Reply<Json<Lobby>> {
    Ok(Json(lists::lobby(&app).await?))
}

/// Summaries of the games that these tokens have a seat in.
#[utoipa::path(post, path = "/api/my-games", request_body = MyGamesQuery,
    responses((status = OK, body = MyGames)))]
pub async fn my_games(State(app): Shared, Body(query): Body<MyGamesQuery>) -> Reply<Json<MyGames>> {
    Ok(Json(lists::my_games(&app, query).await?))
}
