//! Seasons.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::IntoParams;
use vaandel_table::api::tournaments::{NewSeason, SeasonChange, SeasonList, SeasonView};

use super::asked::Asked;
use crate::routes::caller::{Caller, SignedIn};
use crate::routes::extract::{Body, Shared};
use crate::routes::reply::Reply;
use crate::services::tournaments::seasons;

type SeasonReply = Reply<Json<SeasonView>>;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Listing {
    #[serde(default)]
    offset: u32,
}

/// The seasons on this server.
#[utoipa::path(get, path = "/api/seasons", params(Listing), security((), ("token" = [])),
    responses((status = OK, body = SeasonList)))]
pub async fn list_seasons(
    State(app): Shared,
    Caller(caller): Caller,
    asked: Asked,
) -> Reply<Json<SeasonList>> {
    Ok(Json(seasons::list(&app, caller.as_ref(), asked.query::<Listing>()?.offset).await?))
}

/// Makes a season, with the caller as its organiser.
#[utoipa::path(post, path = "/api/seasons", request_body = NewSeason, security(("token" = [])),
    responses((status = OK, body = SeasonView)))]
pub async fn create_season(
    State(app): Shared,
    SignedIn(account): SignedIn,
    Body(request): Body<NewSeason>,
) -> SeasonReply {
    let id = seasons::create(&app, &account, &request).await?;
    Ok(Json(seasons::view(&app, &id, Some(&account)).await?))
}

/// The season's table.
#[utoipa::path(get, path = "/api/seasons/{id}", params(("id" = String, Path)),
    security((), ("token" = [])), responses((status = OK, body = SeasonView)))]
pub async fn season(State(app): Shared, Caller(caller): Caller, asked: Asked) -> SeasonReply {
    Ok(Json(seasons::view(&app, asked.id(), caller.as_ref()).await?))
}

/// Changes its name, or how many results count.
#[utoipa::path(put, path = "/api/seasons/{id}", params(("id" = String, Path)),
    request_body = SeasonChange, security(("token" = [])),
    responses((status = OK, body = SeasonView)))]
pub async fn change_season(
    State(app): Shared,
    SignedIn(account): SignedIn,
    asked: Asked,
    Body(change): Body<SeasonChange>,
) -> SeasonReply {
    seasons::change(&app, asked.id(), &account, &change).await?;
    Ok(Json(seasons::view(&app, asked.id(), Some(&account)).await?))
}

/// Deletes the season. Its tournaments stay.
#[utoipa::path(delete, path = "/api/seasons/{id}", params(("id" = String, Path)),
    security(("token" = [])), responses((status = NO_CONTENT)))]
pub async fn delete_season(
    State(app): Shared,
    SignedIn(account): SignedIn,
    asked: Asked,
) -> Reply<StatusCode> {
    seasons::delete(&app, asked.id(), &account).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Counts a tournament in the season.
#[utoipa::path(put, path = "/api/seasons/{id}/tournaments/{tournament}",
    params(("id" = String, Path), ("tournament" = String, Path)), security(("token" = [])),
    responses((status = OK, body = SeasonView)))]
pub async fn add_to_season(
    State(app): Shared,
    SignedIn(account): SignedIn,
    asked: Asked,
) -> SeasonReply {
    seasons::add(&app, asked.id(), &account, asked.text("tournament")).await?;
    Ok(Json(seasons::view(&app, asked.id(), Some(&account)).await?))
}

/// Takes a tournament out of the season.
#[utoipa::path(delete, path = "/api/seasons/{id}/tournaments/{tournament}",
    params(("id" = String, Path), ("tournament" = String, Path)), security(("token" = [])),
    responses((status = OK, body = SeasonView)))]
pub async fn take_out_of_season(
    State(app): Shared,
    SignedIn(account): SignedIn,
    asked: Asked,
) -> SeasonReply {
    seasons::take_out(&app, asked.id(), &account, asked.text("tournament")).await?;
    Ok(Json(seasons::view(&app, asked.id(), Some(&account)).await?))
}
