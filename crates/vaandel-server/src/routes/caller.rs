//! Who is asking.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;
use vaandel_table::{ACCOUNT_SEAT, ApiError, ApiResult, ErrorCode, Session};

use super::reply::{HttpError, Reply};
use super::tokens::SessionToken;
use crate::services::accounts::Account;
use crate::services::app::App;
use crate::services::sessions;

/// A member, as the database has them now, or `None` for a guest.
pub struct Caller(pub Option<Account>);

/// A member, as the database has them now. Anybody else is refused.
pub struct SignedIn(pub Account);

impl FromRequestParts<Arc<App>> for Caller {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Reply<Self> {
        let Some(token) = SessionToken::of(app, &parts.headers) else { return Ok(Self(None)) };
        let account = or_guest(&token, sessions::look_up(app, &token.hash).await)?;
        Ok(Self(account.map(Arc::unwrap_or_clone)))
    }
}

impl FromRequestParts<Arc<App>> for SignedIn {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Reply<Self> {
        let token = SessionToken::from_request_parts(parts, app).await?;
        Ok(Self(Arc::unwrap_or_clone(sessions::look_up(app, &token.hash).await?)))
    }
}

impl FromRequestParts<Arc<App>> for SessionToken {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Reply<Self> {
        Ok(Self::of(app, &parts.headers).ok_or_else(ApiError::sign_in_required)?)
    }
}

/// The session for a game's routes, which mostly takes no query.
pub async fn session(app: &App, headers: &HeaderMap) -> ApiResult<Option<Session>> {
    let Some(token) = SessionToken::of(app, headers) else { return Ok(None) };
    let account = or_guest(&token, sessions::recall(app, &token.hash).await)?;
    let seat_token = token.bearer.unwrap_or_else(|| ACCOUNT_SEAT.to_owned());
    Ok(account.map(|account| Session { member: account.member(), seat_token }))
}

/// A browser sends its cookie unasked, so a dead one must not stand in a guest's way.
fn or_guest<T>(token: &SessionToken, account: ApiResult<T>) -> ApiResult<Option<T>> {
    let is_dead =
        |error: &ApiError| matches!(error.code, ErrorCode::SessionEnded | ErrorCode::Banned);
    match account {
        Err(error) if token.bearer.is_none() && is_dead(&error) => Ok(None),
        account => account.map(Some),
    }
}
