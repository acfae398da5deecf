//! Help in a game against the computer.

use axum::Json;
use axum::extract::State;

use super::wire::{Hint, HintRequest};
use crate::error::{ApiError, ApiResult};
use crate::games::Caller;
use crate::routes::extract::{Body, GameId, Shared};

/// Suggests a move from the seat's own view, and marks the game as assisted.
#[utoipa::path(post, path = "/api/games/{id}/hint", params(GameId), request_body = HintRequest,
    security(("token" = [])), responses((status = OK, body = Hint)))]
pub async fn hint(
    State(app): Shared,
    caller: Caller,
    Body(HintRequest { ply }): Body<HintRequest>,
) -> ApiResult<Json<Hint>> {
    // The place comes first, so that a game is not marked for a hint that it never got.
    let place = app.workers.quick.reserve()?;
    let view = app.games.act(&caller, |table, side, _| table.take_hint(side, ply)).await?.0;
    let hint = place.run(move || vaandel_coach::hint(&view, ply as u64)).await?;
    let hint = hint.ok_or_else(|| ApiError::internal("the player to move has no move"))?;
    Ok(Json(Hint {
        ply,
        notation: hint.mv.to_string(),
        win_chance: hint.win_chance,
        remark: hint.remark.into(),
    }))
}
