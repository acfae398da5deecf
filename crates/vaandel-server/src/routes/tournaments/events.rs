//! A tournament as a whole.

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use serde::Deserialize;
use utoipa::IntoParams;
use vaandel_table::api::tournaments::{
    MyBoards, NewAnnouncement, NewTournament, TournamentChange, TournamentList, TournamentLog,
    TournamentView,
};

use super::asked::{Asked, ViewReply};
use crate::routes::caller::{Caller, SignedIn};
use crate::routes::extract::{Body, Shared};
use crate::routes::reply::Reply;
use crate::services::tournaments::{events, organising, views};
use crate::throttle::Client;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Listing {
    /// Only those that the caller plays in or organises.
    #[serde(default)]
    mine: bool,
    #[serde(default)]
    offset: u32,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Waiting {
    /// Waits up to 25 seconds for another version than this.
    wait: Option<i64>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Paging {
    /// Only the entries with a lower number.
    before: Option<i64>,
}

/// The tournaments on this server.
#[utoipa::path(get, path = "/api/tournaments", params(Listing), security((), ("token" = [])),
    responses((status = OK, body = TournamentList)))]
pub async fn list_tournaments(
    State(app): Shared,
    Caller(caller): Caller,
    asked: Asked,
) -> Reply<Json<TournamentList>> {
    let Listing { mine, offset } = asked.query()?;
    Ok(Json(views::list(&app, caller.as_ref(), mine, offset).await?))
}

/// Makes a tournament, with the caller as its organiser.
#[utoipa::path(post, path = "/api/tournaments", request_body = NewTournament,
    security(("token" = [])), responses((status = OK, body = TournamentView)))]
pub async fn create_tournament(
    State(app): Shared,
    SignedIn(account): SignedIn,
    Body(request): Body<NewTournament>,
) -> ViewReply {
    let event = organising::create(&app, &account, &request).await?;
    Ok(Json(views::view(&app, &event, Some(&account)).await?))
}

/// The players, the pairings and the standings.
#[utoipa::path(get, path = "/api/tournaments/{id}", params(("id" = String, Path), Waiting),
    security((), ("token" = [])), responses((status = OK, body = TournamentView)))]
pub async fn tournament(
    State(app): Shared,
    Caller(caller): Caller,
    asked: Asked,
    Extension(client): Extension<Client>,
) -> ViewReply {
    let event = match asked.query::<Waiting>()?.wait {
        Some(seen) => events::follow(&app, client, asked.id(), seen).await?,
        None => events::read(&app, asked.id()).await?,
    };
    Ok(Json(views::view(&app, &event, caller.as_ref()).await?))
}

/// Changes the terms or the organisers, or finishes the event.
#[utoipa::path(put, path = "/api/tournaments/{id}", params(("id" = String, Path)),
    request_body = TournamentChange, security(("token" = [])),
    responses((status = OK, body = TournamentView)))]
pub async fn change_tournament(
    State(app): Shared,
    SignedIn(account): SignedIn,
    asked: Asked,
    Body(change): Body<TournamentChange>,
) -> ViewReply {
    let event = organising::change(&app, asked.id(), &account, change).await?;
    Ok(Json(views::view(&app, &event, Some(&account)).await?))
}

/// Deletes the event, unless it has made games or ratings.
#[utoipa::path(delete, path = "/api/tournaments/{id}", params(("id" = String, Path)),
    security(("token" = [])), responses((status = NO_CONTENT)))]
pub async fn delete_tournament(
    State(app): Shared,
    SignedIn(account): SignedIn,
    asked: Asked,
) -> Reply<StatusCode> {
    organising::delete(&app, asked.id(), &account).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Posts an announcement.
#[utoipa::path(post, path = "/api/tournaments/{id}/announcements", params(("id" = String, Path)),
    request_body = NewAnnouncement, security(("token" = [])),
    responses((status = OK, body = TournamentView)))]
pub async fn announce(
    State(app): Shared,
    SignedIn(account): SignedIn,
    asked: Asked,
    Body(request): Body<NewAnnouncement>,
) -> ViewReply {
    asked.act(&app, &account, move |event, context| event.announce(context, &request)).await
}

/// Takes an announcement down.
#[utoipa::path(delete, path = "/api/tournaments/{id}/announcements/{announcement}",
    params(("id" = String, Path), ("announcement" = usize, Path)), security(("token" = [])),
    responses((status = OK, body = TournamentView)))]
pub async fn take_down(State(app): Shared, SignedIn(account): SignedIn, asked: Asked) -> ViewReply {
    let announcement = asked.number("announcement")?;
    asked.act(&app, &account, move |event, context| event.take_down(context, announcement)).await
}

/// Who did what.
#[utoipa::path(get, path = "/api/tournaments/{id}/log", params(("id" = String, Path), Paging),
    responses((status = OK, body = TournamentLog)))]
pub async fn tournament_log(State(app): Shared, asked: Asked) -> Reply<Json<TournamentLog>> {
    Ok(Json(views::log(&app, asked.id(), asked.query::<Paging>()?.before).await?))
}

/// Where the caller is expected to play.
#[utoipa::path(get, path = "/api/account/boards", security(("token" = [])),
    responses((status = OK, body = MyBoards)))]
pub async fn my_boards(State(app): Shared, SignedIn(account): SignedIn) -> Reply<Json<MyBoards>> {
    Ok(Json(views::my_boards(&app, &account).await?))
}
