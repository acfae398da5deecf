//! Making games and taking seats.

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};

use super::extract::{Body, GameId, Query, Shared, Since};
use super::lists;
use crate::api::{Join, NewGame, Offer, Opponent, Seat, Transfer, View};
use crate::app::App;
use crate::error::{ApiResult, ErrorCode};
use crate::games::{Caller, set_up_computer};
use crate::secret::SecretHash;
use crate::store::Shelf;
use crate::table::{Guest, Opening};
use crate::throttle::Client;

/// Starts a game, or for `anyone` joins an open one with the same terms.
#[utoipa::path(post, path = "/api/games", request_body = NewGame,
    responses((status = OK, body = Seat)))]
pub async fn create(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Body(request): Body<NewGame>,
) -> ApiResult<Json<Seat>> {
    let opening = Opening::new(&request, &app.config.limits)?;
    app.throttle.new_game(client)?;
    let seat = match request.opponent {
        Opponent::Anyone => pair(&app, opening).await?,
        _ => open(&app, opening).await?,
    };
    Ok(Json(seat))
}

async fn open(app: &App, opening: Opening) -> ApiResult<Seat> {
    let now = app.games.uptime.now().time;
    let (mut table, seat) = opening.open(&app.config.limits, app.is_personal(), now)?;
    set_up_computer(app, &mut table).await?;
    app.games.insert(table, Some(seat.side)).await?;
    Ok(seat)
}

async fn pair(app: &App, opening: Opening) -> ApiResult<Seat> {
    let _here = app.pairing.lock().await;
    let _everywhere = app.games.store.lock_pairing().await?;
    let (own, others): (Vec<_>, Vec<_>) = lists::shelf(app, Shelf::Lobby)
        .await?
        .into_iter()
        .partition(|(_, state)| state.is_hosted_by(&opening.host));
    for (id, _) in own {
        // Somebody may have joined it just now, and then it stays.
        let _ = app.games.update(&Caller::anonymous(&id), |table, _, _| table.state.cancel()).await;
    }
    let now = app.games.uptime.now();
    // Whoever has waited longest comes first.
    for (id, state) in others.iter().rev().filter(|(_, state)| state.terms == opening.terms) {
        let free_side = state.open_game(id, &now).map(|game| game.side);
        if free_side.is_some() && opening.side.is_none_or(|wish| Some(wish) == free_side) {
            match take_seat(app, id, None, &opening.host).await {
                Err(error)
                    if matches!(error.code, ErrorCode::SeatTaken | ErrorCode::GameNotFound) => {}
                seated => return seated,
            }
        }
    }
    open(app, opening).await
}

async fn take_seat(
    app: &App,
    id: &str,
    invite: Option<SecretHash>,
    guest: &Guest,
) -> ApiResult<Seat> {
    let caller = Caller::anonymous(id);
    let joining =
        app.games.update(&caller, |table, _, now| table.state.join(invite.as_ref(), guest, now));
    let ((side, token), _) = joining.await?;
    app.games.note_arrival(id, side);
    Ok(Seat { id: caller.id, side, token, invite: None, other_token: None })
}

/// Takes the seat that an invite is for, or the free seat of an open game.
#[utoipa::path(post, path = "/api/games/{id}/join", params(GameId), request_body = Join,
    responses((status = OK, body = Seat)))]
pub async fn join(
    State(app): Shared,
    caller: Caller,
    Body(join): Body<Join>,
) -> ApiResult<Json<Seat>> {
    let guest = Guest::new(join.name.as_deref(), join.player.as_deref(), &app.config.limits)?;
    let invite = join.invite.as_deref().map(SecretHash::of);
    Ok(Json(take_seat(&app, &caller.id, invite, &guest).await?))
}

/// Gives a private invite that moves this seat to another device.
#[utoipa::path(post, path = "/api/games/{id}/transfer", params(GameId), security(("token" = [])),
    responses((status = OK, body = Transfer)))]
pub async fn transfer(State(app): Shared, caller: Caller) -> ApiResult<Json<Transfer>> {
    let (invite, _) = app.games.act(&caller, |table, side, _| table.state.invite(side)).await?;
    Ok(Json(Transfer { invite }))
}

/// On a personal server, gives new tokens for a game against the computer or at one screen.
#[utoipa::path(post, path = "/api/games/{id}/resume", params(GameId),
    responses((status = OK, body = Seat)))]
pub async fn resume(State(app): Shared, caller: Caller) -> ApiResult<Json<Seat>> {
    if !app.is_personal() {
        return Err(ErrorCode::NotAllowed.saying("on this server a game opens only with its token"));
    }
    let caller = Caller::anonymous(&caller.id);
    let (seat, _) = app.games.update(&caller, |table, _, _| table.state.resume(&caller.id)).await?;
    Ok(Json(seat))
}

/// Cancels a game that nobody has joined, or one against the computer or at one screen that has
/// not started.
#[utoipa::path(delete, path = "/api/games/{id}", params(GameId), security(("token" = [])),
    responses((status = NO_CONTENT)))]
pub async fn cancel(State(app): Shared, caller: Caller) -> ApiResult<StatusCode> {
    app.games.act(&caller, |table, _, _| table.state.cancel()).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Offers, accepts or declines a rematch with colours swapped.
#[utoipa::path(post, path = "/api/games/{id}/rematch", params(GameId, Since), request_body = Offer,
    security(("token" = [])), responses((status = OK, body = View)))]
pub async fn rematch(
    State(app): Shared,
    Extension(client): Extension<Client>,
    caller: Caller,
    Query(Since { since }): Query<Since>,
    Body(Offer { action }): Body<Offer>,
) -> ApiResult<Json<View>> {
    let negotiating =
        app.games.act(&caller, |table, side, now| table.negotiate_rematch(side, action, now));
    let (agreed, held) = negotiating.await?;
    let Some(mut rematch) = agreed else { return Ok(Json(held.view(since))) };
    drop(held);

    // The new game is stored first, so that the old one never points to nothing.
    app.throttle.new_game(client)?;
    set_up_computer(&app, &mut rematch).await?;
    let id = rematch.id.clone();
    app.games.insert(rematch, None).await?;
    let announcing = app.games.act(&caller, |table, _, _| {
        table.state.announce_rematch(&id);
        Ok(())
    });
    Ok(Json(announcing.await?.1.view(since)))
}
