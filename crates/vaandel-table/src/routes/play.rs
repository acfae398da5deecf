//! What a player does in a game.

use super::{Caller, GameId, Plan, Reply, Request, Since};
use crate::api::{Offer, PlayMove, Practice, SetupText, Side, TakeBack, View};
use crate::error::ApiResult;
use crate::moment::Millis;
use crate::table::Table;

/// Acts for the caller's seat, and replies with its view once the change is stored.
fn act(
    request: &Request,
    mut action: impl FnMut(&mut Table, Side, Millis) -> ApiResult<()> + Send + 'static,
) -> ApiResult<Plan> {
    let (caller, Since { since }) = (request.caller()?, request.query()?);
    Ok(Plan::act(caller, since, move |table, side, now| action(table, side, now).map(|()| None)))
}

/// Hands in a setup, which can be changed until both are in.
#[utoipa::path(put, path = "/api/games/{id}/setup", params(GameId, Since), request_body = SetupText,
    security(("token" = [])), responses((status = OK, body = View)))]
pub fn set_up(request: &Request) -> ApiResult<Plan> {
    let SetupText { setup } = body(request)?;
    act(request, move |table, side, now| table.set_up(side, &setup, now))
}

/// Plays a move. Sending it again with the same `ply` is harmless.
#[utoipa::path(post, path = "/api/games/{id}/moves", params(GameId, Since), request_body = PlayMove,
    security(("token" = [])), responses((status = OK, body = View)))]
pub fn play_move(request: &Request) -> ApiResult<Plan> {
    let (PlayMove { ply, notation }, max_plies) = (body(request)?, request.limits.game_plies);
    act(request, move |table, side, now| table.play(side, ply, &notation, max_plies, now))
}

/// Undoes your last move against the computer, and marks the game as assisted.
#[utoipa::path(post, path = "/api/games/{id}/takeback", params(GameId, Since),
    request_body = TakeBack, security(("token" = [])), responses((status = OK, body = View)))]
pub fn take_back(request: &Request) -> ApiResult<Plan> {
    let TakeBack { ply } = body(request)?;
    act(request, move |table, side, now| table.take_back(side, ply, now))
}

/// Gives up.
#[utoipa::path(post, path = "/api/games/{id}/resign", params(GameId, Since),
    security(("token" = [])), responses((status = OK, body = View)))]
pub fn resign(request: &Request) -> ApiResult<Plan> {
    act(request, |table, side, now| table.state.resign(side, now))
}

/// Offers, accepts, declines or withdraws a draw.
#[utoipa::path(post, path = "/api/games/{id}/draw", params(GameId, Since), request_body = Offer,
    security(("token" = [])), responses((status = OK, body = View)))]
pub fn draw(request: &Request) -> ApiResult<Plan> {
    let Offer { action } = body(request)?;
    act(request, move |table, side, now| table.state.negotiate_draw(side, action, now))
}

/// Claims a timed game from an opponent who has gone.
#[utoipa::path(post, path = "/api/games/{id}/claim", params(GameId, Since),
    security(("token" = [])), responses((status = OK, body = View)))]
pub fn claim(request: &Request) -> ApiResult<Plan> {
    let after = request.limits.claim_after;
    act(request, move |table, side, now| table.state.claim(side, after, now))
}

/// The finished game as a `.vgn` record.
#[utoipa::path(get, path = "/api/games/{id}/record", params(GameId),
    responses((status = OK, body = String, content_type = "text/plain")))]
pub fn record(request: &Request) -> ApiResult<Plan> {
    let Caller { id, credentials } = request.caller()?;
    Ok(Plan::Read(
        id.clone(),
        Box::new(move |table| {
            Ok(Plan::Reply(Reply::Record {
                id,
                text: table.record(Some(&credentials))?.to_string(),
            }))
        }),
    ))
}

/// Plays moves on a board of any pieces, and stores nothing. For lessons.
#[utoipa::path(post, path = "/api/practice", request_body = Practice,
    responses((status = OK, body = View)))]
pub fn practice(request: &Request) -> ApiResult<Plan> {
    Plan::reply(&crate::table::practice(&request.json()?, &request.limits)?)
}

/// A wrong id or token is named before a wrong body.
fn body<T: serde::de::DeserializeOwned>(request: &Request) -> ApiResult<T> {
    request.caller().and_then(|_| request.json())
}
