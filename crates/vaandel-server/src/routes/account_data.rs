//! What an account holds: its games and documents, the download of it all, and its deletion.

use std::io;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json, body};
use futures_util::TryStreamExt;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use vaandel_table::api::MyGamesQuery;
use vaandel_table::api::members::{Claimed, Document, Password};

use super::caller::SignedIn;
use super::extract::{Body, Param, Shared, describe, read_body};
use super::reply::Reply;
use super::tokens::{SessionToken, set_cookie};
use crate::services::app::App;
use crate::services::{account_games, documents, personal_data};
use crate::throttle::Client;

pub fn router() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(claim_seats))
        .routes(routes!(read_document, replace_document))
        .routes(routes!(export_account))
        .routes(routes!(delete_account))
}

/// Brings the seats that these tokens open into the account, at most 200 at once.
#[utoipa::path(post, path = "/api/account/seats", request_body = MyGamesQuery,
    security(("token" = [])), responses((status = OK, body = Claimed)))]
async fn claim_seats(
    State(app): Shared,
    SignedIn(account): SignedIn,
    Body(seats): Body<MyGamesQuery>,
) -> Reply<Json<Claimed>> {
    Ok(Json(Claimed { claimed: account_games::claim(&app, &account.member(), seats).await? }))
}

/// A document that the account's devices share.
#[utoipa::path(get, path = "/api/account/documents/{kind}", security(("token" = [])),
    params(("kind" = String, Path, description = "Such as `setups`.")),
    responses((status = OK, body = Document)))]
async fn read_document(
    State(app): Shared,
    SignedIn(account): SignedIn,
    Param(kind): Param,
) -> Reply<Json<Document>> {
    Ok(Json(documents::read(&app, &account.id, &kind).await?))
}

/// Replaces a document, unless it has changed since the version that was read.
#[utoipa::path(put, path = "/api/account/documents/{kind}", request_body = Document,
    params(("kind" = String, Path, description = "Such as `setups`.")),
    security(("token" = [])), responses((status = OK, body = Document)))]
async fn replace_document(
    State(app): Shared,
    SignedIn(account): SignedIn,
    Param(kind): Param,
    request: Request,
) -> Reply<Json<Document>> {
    let (mut parts, body) = request.into_parts();
    let body = read_body(&parts.headers, body, documents::MOST_BYTES).await?;
    let document = describe(&app, &mut parts, body).await.json()?;
    Ok(Json(documents::replace(&app, &account.id, &kind, document).await?))
}

/// All that is stored about the account, as a file.
#[utoipa::path(get, path = "/api/account/export", security(("token" = [])),
    responses((status = OK, body = Object)))]
async fn export_account(State(app): Shared, SignedIn(account): SignedIn) -> Reply<Response> {
    let pieces = personal_data::export(app, account).await?;
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"vaandel-account.json\""),
    ];
    // A failure breaks the connection, so that half a file is not taken for a whole one.
    let pieces = pieces.map_err(|error| io::Error::other(error.message));
    Ok((headers, body::Body::from_stream(pieces)).into_response())
}

/// Deletes the account for good. Its running games end, and its finished ones lose its name.
#[utoipa::path(delete, path = "/api/account", request_body = Password, security(("token" = [])),
    responses((status = NO_CONTENT)))]
async fn delete_account(
    State(app): Shared,
    SignedIn(account): SignedIn,
    token: SessionToken,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    Body(Password { password }): Body<Password>,
) -> Reply<Response> {
    personal_data::delete_account(&app, &account, &password, client).await?;
    let cookie = token.bearer.is_none().then(|| set_cookie(&app, &headers, None));
    Ok((StatusCode::NO_CONTENT, cookie, ()).into_response())
}
