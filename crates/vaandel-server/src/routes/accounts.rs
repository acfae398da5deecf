//! Signing up, in and out.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use vaandel_table::api::members::{
    Account, AccountSettings, NewPassword, NewSession, Password, Recovery, RecoveryCode, Sessions,
    SignIn, SignUp, WhoAmI,
};

use super::caller::{Caller, SignedIn};
use super::extract::{Body, Param, Shared};
use super::reply::Reply;
use super::tokens::{SessionToken, set_cookie};
use crate::services::app::App;
use crate::services::sessions::Device;
use crate::services::{accounts, sessions};
use crate::throttle::Client;

pub fn router() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(sign_up))
        .routes(routes!(sign_in, list_sessions))
        .routes(routes!(end_session))
        .routes(routes!(recover))
        .routes(routes!(who_am_i))
        .routes(routes!(change_settings))
        .routes(routes!(change_password))
        .routes(routes!(new_recovery_code))
}

fn device(client: Client, headers: &HeaderMap) -> Device {
    let user_agent = headers.get(header::USER_AGENT).and_then(|value| value.to_str().ok());
    Device { client, user_agent: user_agent.unwrap_or_default().to_owned() }
}

fn hand_out(app: &App, request: &HeaderMap, mut session: NewSession, as_cookie: bool) -> Response {
    let token = session.token.take_if(|_| as_cookie);
    (token.map(|token| set_cookie(app, request, Some(&token))), Json(session)).into_response()
}

/// Makes an account, and signs in to it.
#[utoipa::path(post, path = "/api/accounts", request_body = SignUp,
    responses((status = OK, body = NewSession)))]
async fn sign_up(
    State(app): Shared,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    Body(request): Body<SignUp>,
) -> Reply<Response> {
    let session = accounts::sign_up(&app, &request, &device(client, &headers)).await?;
    Ok(hand_out(&app, &headers, session, request.cookie == Some(true)))
}

/// Signs in.
#[utoipa::path(post, path = "/api/sessions", request_body = SignIn,
    responses((status = OK, body = NewSession)))]
async fn sign_in(
    State(app): Shared,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    Body(request): Body<SignIn>,
) -> Reply<Response> {
    let session = accounts::sign_in(&app, &request, &device(client, &headers)).await?;
    Ok(hand_out(&app, &headers, session, request.cookie == Some(true)))
}

/// Sets a new password with the recovery code, ends every session, and signs in.
#[utoipa::path(post, path = "/api/recoveries", request_body = Recovery,
    responses((status = OK, body = NewSession)))]
async fn recover(
    State(app): Shared,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    Body(request): Body<Recovery>,
) -> Reply<Response> {
    let session = accounts::recover(&app, &request, &device(client, &headers)).await?;
    Ok(hand_out(&app, &headers, session, request.cookie == Some(true)))
}

/// The account's sessions.
#[utoipa::path(get, path = "/api/sessions", security(("token" = [])),
    responses((status = OK, body = Sessions)))]
async fn list_sessions(
    State(app): Shared,
    SignedIn(account): SignedIn,
    token: SessionToken,
) -> Reply<Json<Sessions>> {
    Ok(Json(Sessions { sessions: sessions::list(&app, &account.id, &token.hash).await? }))
}

/// Ends one of the account's sessions, or all the others.
#[utoipa::path(delete, path = "/api/sessions/{session}", security(("token" = [])),
    params(("session" = String, Path, description = "A session's id, `current` or `others`.")),
    responses((status = NO_CONTENT)))]
async fn end_session(
    State(app): Shared,
    SignedIn(account): SignedIn,
    token: SessionToken,
    Param(which): Param,
    headers: HeaderMap,
) -> Reply<Response> {
    let is_signed_out = sessions::end(&app, &account.id, &token.hash, &which).await?;
    let cookie =
        (is_signed_out && token.bearer.is_none()).then(|| set_cookie(&app, &headers, None));
    Ok((StatusCode::NO_CONTENT, cookie, ()).into_response())
}

/// The account that is signed in, if any.
#[utoipa::path(get, path = "/api/account", security((), ("token" = [])),
    responses((status = OK, body = WhoAmI)))]
async fn who_am_i(Caller(account): Caller) -> Json<WhoAmI> {
    Json(WhoAmI { account: account.map(|account| account.describe()) })
}

/// Changes the account's settings.
#[utoipa::path(put, path = "/api/account/settings", request_body = AccountSettings,
    security(("token" = [])), responses((status = OK, body = Account)))]
async fn change_settings(
    State(app): Shared,
    SignedIn(account): SignedIn,
    Body(settings): Body<AccountSettings>,
) -> Reply<Json<Account>> {
    Ok(Json(accounts::change_settings(&app, account, &settings).await?.describe()))
}

/// Sets a new password, ends every session, and gives a new one in the way that this one came.
#[utoipa::path(put, path = "/api/account/password", request_body = NewPassword,
    security(("token" = [])), responses((status = OK, body = NewSession)))]
async fn change_password(
    State(app): Shared,
    SignedIn(account): SignedIn,
    token: SessionToken,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    Body(request): Body<NewPassword>,
) -> Reply<Response> {
    let device = device(client, &headers);
    let session = accounts::change_password(&app, &account, &request, &device).await?;
    Ok(hand_out(&app, &headers, session, token.bearer.is_none()))
}

/// Replaces the recovery code.
#[utoipa::path(post, path = "/api/account/recovery-code", request_body = Password,
    security(("token" = [])), responses((status = OK, body = RecoveryCode)))]
async fn new_recovery_code(
    State(app): Shared,
    SignedIn(account): SignedIn,
    Extension(client): Extension<Client>,
    Body(Password { password }): Body<Password>,
) -> Reply<Json<RecoveryCode>> {
    let recovery_code = accounts::replace_recovery_code(&app, &account, &password, client).await?;
    Ok(Json(RecoveryCode { recovery_code }))
}
