//! Help in a game against the computer.

use axum::Json;
use axum::extract::State;
use vaandel_table::api::coach::{Hint, HintRequest};
use vaandel_table::coach;

use super::extract::{Body, GameId, Shared};
use super::reply::Reply;
use crate::services::games::Caller;

/// Suggests a move from the seat's own view, and marks the game as assisted.
#[utoipa::path(post, path = "/api/games/{id}/hint", params(GameId), request_body = HintRequest,
    security(("token" = [])), responses((status = OK, body = Hint)))]
pub async fn hint(
    State(app): Shared,
    caller: Caller,
    Body(HintRequest { ply }): Body<HintRequest>,
) -> Reply<Json<Hint>> {
    // The place comes first, so that a game is not marked for a hint that it never got.
    let place = app.workers.hints.reserve()?;
    let (view, held) = app.games.act(&caller, |table, side, _| table.take_hint(side, ply)).await?;
    let aids = held.table().state.terms.aids;
    drop(held);
    Ok(Json(place.run(move || coach::hint(&view, aids)).await??))
}
