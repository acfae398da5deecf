//! Taking a seat from another machine.

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use vaandel_table::Guest;
use vaandel_table::api::{Join, Seat, Transfer};
use vaandel_table::routes::GameId;

use super::caller::session;
use super::extract::{Body, Calling, Shared};
use super::reply::Reply;
use crate::services::seating;

/// Takes the seat that an invite is for, or the free seat of an open game.
#[utoipa::path(post, path = "/api/games/{id}/join", params(GameId), request_body = Join,
    responses((status = OK, body = Seat)))]
pub async fn join(
    State(app): Shared,
    Calling(caller): Calling,
    headers: HeaderMap,
    Body(join): Body<Join>,
) -> Reply<Json<Seat>> {
    let mut guest = Guest::new(join.name.as_deref(), join.player.as_deref(), &app.table_limits())?;
    guest.accepts_rated = join.rated == Some(true);
    guest.sign_in(session(&app, &headers).await?);
    Ok(Json(seating::join(&app, &caller.id, join.invite.as_deref(), &guest).await?))
}

/// Gives a private invite that moves this seat to another device.
#[utoipa::path(post, path = "/api/games/{id}/transfer", params(GameId), security(("token" = [])),
    responses((status = OK, body = Transfer)))]
pub async fn transfer(State(app): Shared, Calling(caller): Calling) -> Reply<Json<Transfer>> {
    let (invite, _) =
        app.games.act(&caller, |table, side, _| table.state.invite(side, &mut rand::rng())).await?;
    Ok(Json(Transfer { invite }))
}
