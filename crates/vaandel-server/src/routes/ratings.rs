//! Ratings and the leaderboard.

use axum::Json;
use axum::extract::State;
use vaandel_table::api::Variant;
use vaandel_table::api::ratings::{GameRatings, Leaderboard, LeaderboardQuery};
use vaandel_table::routes::GameId;

use super::extract::{Calling, Query, Shared};
use super::reply::Reply;
use crate::services::ratings;

/// The members with the highest ratings for one army.
#[utoipa::path(get, path = "/api/leaderboard", params(LeaderboardQuery),
    responses((status = OK, body = Leaderboard)))]
pub async fn leaderboard(
    State(app): Shared,
    Query(query): Query<LeaderboardQuery>,
) -> Reply<Json<Leaderboard>> {
    Ok(Json(ratings::leaderboard(&app, query.variant.unwrap_or(Variant::Classic)).await?))
}

/// The players' ratings for this game's army, and what the game changed.
#[utoipa::path(get, path = "/api/games/{id}/ratings", params(GameId),
    responses((status = OK, body = GameRatings)))]
pub async fn game_ratings(
    State(app): Shared,
    Calling(caller): Calling,
) -> Reply<Json<GameRatings>> {
    Ok(Json(ratings::of_game(&app, &caller.id).await?))
}
