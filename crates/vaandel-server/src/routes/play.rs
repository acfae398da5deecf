//! What a player does in a game.

use axum::Json;
use axum::extract::State;
use axum::response::IntoResponse;
use serde::Deserialize;
use utoipa::IntoParams;
use vaandel_table::api::{Offer, PlayMove, Practice, SetupText, Side, TakeBack, Variant, View};
use vaandel_table::{ApiResult, Millis, Table, coach};

use super::extract::{Body, GameId, Query, Shared, Since};
use super::reply::{Reply, download};
use crate::services::app::App;
use crate::services::games::Caller;

/// Acts for the caller's seat, and replies with its view once the change is stored.
async fn act(
    app: &App,
    caller: &Caller,
    Query(Since { since }): Query<Since>,
    action: impl FnMut(&mut Table, Side, Millis) -> ApiResult<()>,
) -> Reply<Json<View>> {
    let ((), held) = app.games.act(caller, action).await?;
    Ok(Json(held.view(since)))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Wish {
    /// Default `classic`.
    #[param(inline)]
    variant: Option<Variant>,
    /// The same seed gives the same setup.
    seed: Option<u64>,
}

/// Suggests a sound setup.
#[utoipa::path(get, path = "/api/setups/suggestion", params(Wish),
    responses((status = OK, body = SetupText)))]
pub async fn suggest_setup(State(app): Shared, Query(wish): Query<Wish>) -> Reply<Json<SetupText>> {
    let seed = wish.seed.unwrap_or_else(rand::random);
    let suggest = move || Json(coach::suggest_setup(wish.variant, seed));
    Ok(app.workers.light.reserve()?.run(suggest).await?)
}

/// Hands in a setup, which can be changed until both are in.
#[utoipa::path(put, path = "/api/games/{id}/setup", params(GameId, Since), request_body = SetupText,
    security(("token" = [])), responses((status = OK, body = View)))]
pub async fn set_up(
    State(app): Shared,
    caller: Caller,
    since: Query<Since>,
    Body(SetupText { setup }): Body<SetupText>,
) -> Reply<Json<View>> {
    act(&app, &caller, since, |table, side, now| table.set_up(side, &setup, now)).await
}

/// Plays a move. Sending it again with the same `ply` is harmless.
#[utoipa::path(post, path = "/api/games/{id}/moves", params(GameId, Since), request_body = PlayMove,
    security(("token" = [])), responses((status = OK, body = View)))]
pub async fn play_move(
    State(app): Shared,
    caller: Caller,
    since: Query<Since>,
    Body(PlayMove { ply, notation }): Body<PlayMove>,
) -> Reply<Json<View>> {
    let max_plies = app.config.limits.game_plies;
    act(&app, &caller, since, |table, side, now| table.play(side, ply, &notation, max_plies, now))
        .await
}

/// Undoes your last move against the computer, and marks the game as assisted.
#[utoipa::path(post, path = "/api/games/{id}/takeback", params(GameId, Since),
    request_body = TakeBack, security(("token" = [])), responses((status = OK, body = View)))]
pub async fn take_back(
    State(app): Shared,
    caller: Caller,
    since: Query<Since>,
    Body(TakeBack { ply }): Body<TakeBack>,
) -> Reply<Json<View>> {
    act(&app, &caller, since, |table, side, now| table.take_back(side, ply, now)).await
}

/// Gives up.
#[utoipa::path(post, path = "/api/games/{id}/resign", params(GameId, Since),
    security(("token" = [])), responses((status = OK, body = View)))]
pub async fn resign(State(app): Shared, caller: Caller, since: Query<Since>) -> Reply<Json<View>> {
    act(&app, &caller, since, |table, side, now| table.state.resign(side, now)).await
}

/// Offers, accepts, declines or withdraws a draw.
#[utoipa::path(post, path = "/api/games/{id}/draw", params(GameId, Since), request_body = Offer,
    security(("token" = [])), responses((status = OK, body = View)))]
pub async fn draw(
    State(app): Shared,
    caller: Caller,
    since: Query<Since>,
    Body(Offer { action }): Body<Offer>,
) -> Reply<Json<View>> {
    act(&app, &caller, since, |table, side, now| table.state.negotiate_draw(side, action, now))
        .await
}

/// Claims a timed game from an opponent who has gone.
#[utoipa::path(post, path = "/api/games/{id}/claim", params(GameId, Since),
    security(("token" = [])), responses((status = OK, body = View)))]
pub async fn claim(State(app): Shared, caller: Caller, since: Query<Since>) -> Reply<Json<View>> {
    let after = app.config.limits.claim_after;
    act(&app, &caller, since, |table, side, now| table.state.claim(side, after, now)).await
}

/// The finished game as a `.vgn` record.
#[utoipa::path(get, path = "/api/games/{id}/record", params(GameId),
    responses((status = OK, body = String, content_type = "text/plain")))]
pub async fn record(State(app): Shared, caller: Caller) -> Reply<impl IntoResponse> {
    let held = app.games.read(&Caller::anonymous(&caller.id)).await?;
    let record = held.table().record(caller.token.as_ref())?;
    drop(held);
    Ok(download(&caller.id, record.to_string()))
}

/// Plays moves on a board of any pieces, and stores nothing. For lessons.
#[utoipa::path(post, path = "/api/practice", request_body = Practice,
    responses((status = OK, body = View)))]
pub async fn practice(State(app): Shared, Body(board): Body<Practice>) -> Reply<Json<View>> {
    Ok(Json(vaandel_table::practice(&board, &app.table_limits())?))
}
