//! Reading requests, with every refusal in the API's own error format.

use std::sync::Arc;
use std::time::Duration;

use axum::body;
use axum::extract::{self, FromRequest, FromRequestParts, RawPathParams, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use http_body_util::BodyExt;
use serde::de::DeserializeOwned;
use vaandel_table::routes::{self, Caller};
use vaandel_table::{ApiError, ApiResult, ErrorCode};

use super::reply::{HttpError, Reply};
use super::{caller, tokens};
use crate::services::app::App;

const BODY_TIMEOUT: Duration = Duration::from_secs(60);

/// The first argument of a handler.
pub type Shared = extract::State<Arc<App>>;

/// A request's body, refused with `too-large` beyond `limit` bytes.
pub async fn read_body(
    headers: &HeaderMap,
    mut incoming: body::Body,
    limit: usize,
) -> ApiResult<Vec<u8>> {
    let too_large = || ApiError::body_too_large(limit);
    let announced = headers.get(header::CONTENT_LENGTH);
    let announced = announced.and_then(|length| length.to_str().ok()?.parse::<usize>().ok());
    // A client that is still sending often cannot read the refusal, so some excess is read and
    // thrown away.
    let drained = limit.saturating_mul(8);
    if announced.is_some_and(|length| length > drained) {
        return Err(too_large());
    }
    let (mut body, mut length) = (Vec::new(), 0_usize);
    let reading = async {
        while let Some(frame) = incoming.frame().await {
            let frame = frame.map_err(|_| ErrorCode::BadRequest.saying("the body broke off"))?;
            let data = frame.into_data().unwrap_or_default();
            length = length.saturating_add(data.len());
            if length > drained {
                break;
            } else if length <= limit {
                body.extend_from_slice(&data);
            }
        }
        if length <= limit { Ok(body) } else { Err(too_large()) }
    };
    let too_slow = |_| ErrorCode::BadRequest.saying("the body took too long to arrive");
    tokio::time::timeout(BODY_TIMEOUT, reading).await.map_err(too_slow)?
}

/// What a route is told of a request whose body has been read, but for its session.
pub async fn describe(app: &App, parts: &mut Parts, body: Vec<u8>) -> routes::Request {
    routes::Request {
        params: path_params(parts).await,
        query: parts.uri.query().unwrap_or_default().to_owned(),
        body: Arc::new(body),
        token: tokens::seat_token(&parts.headers),
        session: None,
        limits: app.table_limits(),
        personal: app.is_personal(),
        now: app.games.uptime.now(),
        seed: rand::random(),
        entropy: rand::random(),
    }
}

/// None if one of them is not text, which then names nothing that exists.
async fn path_params(parts: &mut Parts) -> Vec<(String, String)> {
    let params = RawPathParams::from_request_parts(parts, &()).await;
    params.iter().flatten().map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
}

/// A JSON body.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Arc<App>> for Body<T> {
    type Rejection = HttpError;

    async fn from_request(request: Request, app: &Arc<App>) -> Reply<Self> {
        let (mut parts, body) = request.into_parts();
        let body = read_body(&parts.headers, body, app.config.limits.body_bytes).await?;
        Ok(Self(describe(app, &mut parts, body).await.json()?))
    }
}

/// What follows the `?`.
pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequestParts<Arc<App>> for Query<T> {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Reply<Self> {
        Ok(Self(describe(app, parts, Vec::new()).await.query()?))
    }
}

/// The one parameter in the route's path.
pub struct Param(pub String);

impl FromRequestParts<Arc<App>> for Param {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> Reply<Self> {
        Ok(Self(path_params(parts).await.pop().map(|(_, value)| value).unwrap_or_default()))
    }
}

/// The game in the path, and what may open a seat in it.
pub struct Calling(pub Caller);

impl FromRequestParts<Arc<App>> for Calling {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Reply<Self> {
        let session = caller::session(app, &parts.headers).await?;
        Ok(Self(routes::Request { session, ..describe(app, parts, Vec::new()).await }.caller()?))
    }
}
