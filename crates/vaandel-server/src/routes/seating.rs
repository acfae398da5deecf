//! Making games and taking seats.

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use vaandel_table::api::{Join, NewGame, Offer, Seat, Transfer, View};
use vaandel_table::{ErrorCode, GameRequest, Guest};

use super::extract::{Body, GameId, Query, Shared, Since};
use super::reply::Reply;
use crate::services::games::Caller;
use crate::services::seating;
use crate::throttle::Client;

/// Starts a game, or for `anyone` joins an open one with the same terms.
#[utoipa::path(post, path = "/api/games", request_body = NewGame,
    responses((status = OK, body = Seat)))]
pub async fn create(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Body(request): Body<NewGame>,
) -> Reply<Json<Seat>> {
    let request = GameRequest::new(&request, &app.table_limits())?;
    app.throttle.new_game(client)?;
    Ok(Json(seating::create(&app, request).await?))
}

/// Takes the seat that an invite is for, or the free seat of an open game.
#[utoipa::path(post, path = "/api/games/{id}/join", params(GameId), request_body = Join,
    responses((status = OK, body = Seat)))]
pub async fn join(State(app): Shared, caller: Caller, Body(join): Body<Join>) -> Reply<Json<Seat>> {
    let guest = Guest::new(join.name.as_deref(), join.player.as_deref(), &app.table_limits())?;
    Ok(Json(seating::join(&app, &caller.id, join.invite.as_deref(), &guest).await?))
}

/// Gives a private invite that moves this seat to another device.
#[utoipa::path(post, path = "/api/games/{id}/transfer", params(GameId), security(("token" = [])),
    responses((status = OK, body = Transfer)))]
pub async fn transfer(State(app): Shared, caller: Caller) -> Reply<Json<Transfer>> {
    let (invite, _) =
        app.games.act(&caller, |table, side, _| table.state.invite(side, &mut rand::rng())).await?;
    Ok(Json(Transfer { invite }))
}

/// On a personal server, gives new tokens for a game against the computer or at one screen.
#[utoipa::path(post, path = "/api/games/{id}/resume", params(GameId),
    responses((status = OK, body = Seat)))]
pub async fn resume(State(app): Shared, caller: Caller) -> Reply<Json<Seat>> {
    if !app.is_personal() {
        return Err(ErrorCode::NotAllowed
            .saying("on this server a game opens only with its token")
            .into());
    }
    let caller = Caller::anonymous(&caller.id);
    let (seat, _) = app
        .games
        .update(&caller, |table, _, _| table.state.resume(&caller.id, &mut rand::rng()))
        .await?;
    Ok(Json(seat))
}

/// Calls a game off with no result, until its first move.
#[utoipa::path(delete, path = "/api/games/{id}", params(GameId), security(("token" = [])),
    responses((status = NO_CONTENT)))]
pub async fn cancel(State(app): Shared, caller: Caller) -> Reply<StatusCode> {
    app.games.act(&caller, |table, _, _| table.state.cancel()).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Offers, accepts, declines or withdraws a rematch with colours swapped.
#[utoipa::path(post, path = "/api/games/{id}/rematch", params(GameId, Since), request_body = Offer,
    security(("token" = [])), responses((status = OK, body = View)))]
pub async fn rematch(
    State(app): Shared,
    Extension(client): Extension<Client>,
    caller: Caller,
    Query(Since { since }): Query<Since>,
    Body(Offer { action }): Body<Offer>,
) -> Reply<Json<View>> {
    let negotiating =
        app.games.act(&caller, |table, side, _| table.state.negotiate_rematch(side, action));
    let (agreed, held) = negotiating.await?;
    if !agreed {
        return Ok(Json(held.view(since)));
    }
    let rematch = held.table().rematch(&held.now, &mut rand::rng());
    drop(held);
    app.throttle.new_game(client)?;
    Ok(Json(seating::start_rematch(&app, &caller, rematch).await?.view(since)))
}
