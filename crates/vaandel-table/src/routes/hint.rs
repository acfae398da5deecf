//! Help in a game against the computer.

use super::{Effort, GameId, Plan, Request};
use crate::api::coach::{Hint, HintRequest};
use crate::coach;
use crate::error::ApiResult;

/// Suggests a move from the seat's own view, and marks the game as assisted.
#[utoipa::path(post, path = "/api/games/{id}/hint", params(GameId), request_body = HintRequest,
    security(("token" = [])), responses((status = OK, body = Hint)))]
pub fn hint(request: &Request) -> ApiResult<Plan> {
    let (caller, HintRequest { ply }) = (request.caller()?, request.json()?);
    let advise = Plan::act(caller, 0, move |table, side, _| {
        let (view, aids) = (table.take_hint(side, ply)?, table.state.terms.aids);
        Ok(Some(Plan::work(Effort::Hint, move || coach::hint(&view, aids))))
    });
    // So that a game is not marked for a hint that it never got.
    Ok(Plan::Reserve(Effort::Hint, Box::new(advise)))
}
