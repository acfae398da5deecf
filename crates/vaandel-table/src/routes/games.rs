//! Making games, finding them again, and calling them off.

use serde::Deserialize;
use utoipa::IntoParams;

use super::{Action, Caller, GameId, Plan, Reply, Request, Since};
use crate::api::{MyGames, MyGamesQuery, NewGame, Offer, Opponent, Seat, View};
use crate::error::{ApiResult, ErrorCode};
use crate::table::{GameRequest, Keyring};

/// Starts a game, or for `anyone` joins an open one with the same terms.
#[utoipa::path(post, path = "/api/games", request_body = NewGame,
    responses((status = OK, body = Seat)))]
pub fn create(request: &Request) -> ApiResult<Plan> {
    let Request { limits, personal, now, .. } = request;
    let mut wish = GameRequest::new(&request.json()?, limits)?;
    wish.host.sign_in(request.session.clone());
    wish.ensure_may_play()?;
    if wish.terms.opponent == Opponent::Anyone {
        return Ok(Plan::Pair(Box::new(wish)));
    }
    let (table, seat) = wish.open(limits, *personal, now, &mut request.dice())?;
    let then = Box::new(Plan::reply(&seat)?);
    Ok(Plan::Insert { table: Box::new(table), host: Some(seat.side), then })
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Wait {
    /// Hold the reply until the version is above this one, for at most 25 seconds.
    wait: Option<i64>,
}

/// The seat's view, or without a token what both players know.
#[utoipa::path(get, path = "/api/games/{id}", params(GameId, Since, Wait),
    security((), ("token" = [])), responses((status = OK, body = View)))]
pub fn view(request: &Request) -> ApiResult<Plan> {
    let (caller, Since { since }, Wait { wait }) =
        (request.caller()?, request.query()?, request.query()?);
    Ok(Plan::View { caller, since, wait })
}

/// Calls a game off with no result, until its first move.
#[utoipa::path(delete, path = "/api/games/{id}", params(GameId), security(("token" = [])),
    responses((status = NO_CONTENT)))]
pub fn cancel(request: &Request) -> ApiResult<Plan> {
    Ok(Plan::act(request.caller()?, 0, |table, _, _| {
        table.state.cancel()?;
        Ok(Some(Plan::Reply(Reply::Nothing)))
    }))
}

/// On a personal server, gives new tokens for a game against the computer or at one screen.
/// On any, gives an account its seat.
#[utoipa::path(post, path = "/api/games/{id}/resume", params(GameId),
    responses((status = OK, body = Seat)))]
pub fn resume(request: &Request) -> ApiResult<Plan> {
    let (caller, mut dice) = (Caller::anonymous(&request.caller()?.id), request.dice());
    let (session, personal) = (request.session.clone(), request.personal);
    if !personal && session.is_none() {
        return Err(ErrorCode::NotAllowed.saying("on this server a game opens only with its token"));
    }
    let action: Action = Box::new(move |table, _, _| {
        Plan::reply(&table.state.resume(&table.id, session.as_ref(), personal, &mut dice)?)
            .map(Some)
    });
    Ok(Plan::Update { caller, since: 0, action })
}

/// Offers, accepts, declines or withdraws a rematch with colours swapped.
#[utoipa::path(post, path = "/api/games/{id}/rematch", params(GameId, Since), request_body = Offer,
    security(("token" = [])), responses((status = OK, body = View)))]
pub fn rematch(request: &Request) -> ApiResult<Plan> {
    let (caller, Since { since }, Offer { action }) =
        (request.caller()?, request.query()?, request.json()?);
    let (now, mut dice) = (request.now.clone(), request.dice());
    Ok(Plan::act(caller.clone(), since, move |table, side, _| {
        if !table.state.negotiate_rematch(side, action)? {
            return Ok(None);
        }
        // The new game is stored first, so that the old one never points to nothing.
        let rematch = table.rematch(&now, &mut dice);
        let id = rematch.id.clone();
        let announce = Plan::act(caller.clone(), since, move |table, _, _| {
            table.state.announce_rematch(&id);
            Ok(None)
        });
        Ok(Some(Plan::Insert { table: Box::new(rematch), host: None, then: Box::new(announce) }))
    }))
}

/// Summaries of the games that these tokens have a seat in, and of the account's.
#[utoipa::path(post, path = "/api/my-games", request_body = MyGamesQuery,
    responses((status = OK, body = MyGames)))]
pub fn my_games(request: &Request) -> ApiResult<Plan> {
    Keyring::new(request.json()?, request.account()).map(Plan::MyGames)
}
