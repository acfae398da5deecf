//! Members' profiles.

use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use futures_util::TryStreamExt;
use utoipa::IntoParams;
use vaandel_table::api::ratings::{GameSearch, PastGames, Profile};

use super::caller::Caller;
use super::extract::{Param, Query, Shared};
use super::reply::Reply;
use crate::services::profiles;
use crate::throttle::Client;

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "it only describes the path")]
struct Owner {
    /// The member.
    name: String,
}

/// A member's results, and their rating over time for each army.
#[utoipa::path(get, path = "/api/members/{name}", params(Owner),
    responses((status = OK, body = Profile)))]
pub async fn profile(State(app): Shared, Param(name): Param) -> Reply<Json<Profile>> {
    Ok(Json(profiles::profile(&app, &name).await?))
}

/// A page of a member's finished games.
#[utoipa::path(get, path = "/api/members/{name}/games", params(Owner, GameSearch),
    security((), ("token" = [])), responses((status = OK, body = PastGames)))]
pub async fn profile_games(
    State(app): Shared,
    Caller(reader): Caller,
    Param(name): Param,
    Query(search): Query<GameSearch>,
) -> Reply<Json<PastGames>> {
    Ok(Json(profiles::games(&app, &name, reader, search).await?))
}

/// All of a member's games that a search finds, as one `.vgn` file.
#[utoipa::path(get, path = "/api/members/{name}/record", params(Owner, GameSearch),
    security((), ("token" = [])),
    responses((status = OK, body = String, content_type = "text/plain")))]
pub async fn profile_record(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Caller(reader): Caller,
    Param(name): Param,
    Query(search): Query<GameSearch>,
) -> Reply<Response> {
    let permit = app.throttle.begin_upload(client)?;
    let records = profiles::records(app, &name, reader, search).await?;
    // A failure breaks the connection off, so that nobody takes half a file for the whole.
    let body = Body::from_stream(records.map_err(move |error| {
        let _held_until_the_end = &permit;
        std::io::Error::other(error.message)
    }));
    let headers = [
        (header::CONTENT_TYPE, "text/plain; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"vaandel-games.vgn\""),
    ];
    Ok((headers, body).into_response())
}
