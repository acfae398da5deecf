//! Looking back at a game.

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::response::IntoResponse;
use serde::Deserialize;
use utoipa::IntoParams;
use vaandel_table::api::Side;
use vaandel_table::api::coach::{Beliefs, Frame, Perspective, Replay};
use vaandel_table::coach::OpenBook;

use super::extract::{GameId, Query, Shared};
use super::reply::{Reply, download};
use crate::services::games::Caller;
use crate::services::{library, reviews};

/// A finished or imported game, whole.
#[utoipa::path(get, path = "/api/replays/{id}", params(GameId),
    responses((status = OK, body = Replay)))]
pub async fn replay(State(app): Shared, caller: Caller) -> Reply<Json<Replay>> {
    Ok(Json(library::read(&app, &caller.id, OpenBook::replay).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct At {
    /// How many plies have been played.
    ply: usize,
}

/// What is no number names a position that no game has.
fn ply_of(at: Result<Path<At>, PathRejection>) -> usize {
    at.map_or(usize::MAX, |at| at.ply)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Seen {
    /// Default `all`.
    #[param(inline)]
    perspective: Option<Perspective>,
}

/// One position, as Red saw it, as Blue saw it or with everything shown.
#[utoipa::path(get, path = "/api/replays/{id}/positions/{ply}", params(GameId, At, Seen),
    responses((status = OK, body = Frame)))]
pub async fn replay_position(
    State(app): Shared,
    caller: Caller,
    at: Result<Path<At>, PathRejection>,
    Query(Seen { perspective }): Query<Seen>,
) -> Reply<Json<Frame>> {
    let ply = ply_of(at);
    Ok(Json(library::read(&app, &caller.id, move |book| book.frame(ply, perspective)).await??))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Believer {
    /// Whose knowledge to use. Default: the side to move.
    #[param(inline)]
    side: Option<Side>,
}

/// What the computer makes of the enemy's unshown pieces, knowing only what one side knew.
#[utoipa::path(get, path = "/api/replays/{id}/beliefs/{ply}", params(GameId, At, Believer),
    responses((status = OK, body = Beliefs)))]
pub async fn replay_beliefs(
    State(app): Shared,
    caller: Caller,
    at: Result<Path<At>, PathRejection>,
    Query(Believer { side }): Query<Believer>,
) -> Reply<Json<Beliefs>> {
    let ply = ply_of(at);
    let view = library::read(&app, &caller.id, move |book| book.view(ply, side)).await??;
    Ok(app.workers.light.reserve()?.run(move || Json(Beliefs::of(&view))).await?)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Notes {
    /// Whether to add the turning points as comments, if the review is done.
    #[serde(default)]
    annotated: bool,
}

/// A finished or imported game as a `.vgn` record.
#[utoipa::path(get, path = "/api/replays/{id}/record", params(GameId, Notes),
    responses((status = OK, body = String, content_type = "text/plain")))]
pub async fn replay_record(
    State(app): Shared,
    caller: Caller,
    Query(Notes { annotated }): Query<Notes>,
) -> Reply<impl IntoResponse> {
    let review = if annotated { reviews::stored(&app, &caller.id).await? } else { None };
    Ok(download(&caller.id, library::read(&app, &caller.id, |book| book.text(review)).await?))
}
