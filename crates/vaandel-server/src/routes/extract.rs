//! Reading requests, with every refusal in the API's own error format.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{self, FromRequest, FromRequestParts, RawPathParams, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use http_body_util::BodyExt;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::IntoParams;
use vaandel_table::secret::{self, SecretHash};
use vaandel_table::{ApiError, ApiResult, ErrorCode};

use super::reply::{HttpError, Reply};
use crate::services::app::App;
use crate::services::games::Caller;
use crate::throttle::Client;
use crate::workers::Queue;

const BODY_TIMEOUT: Duration = Duration::from_secs(60);

/// The first argument of a handler.
pub type Shared = extract::State<Arc<App>>;

/// A request's body, refused with `too-large` beyond `limit` bytes.
async fn read_body(request: Request, limit: usize) -> ApiResult<Vec<u8>> {
    let too_large = || ErrorCode::TooLarge.saying(format!("a body has at most {limit} bytes"));
    let announced = request.headers().get(header::CONTENT_LENGTH);
    let announced = announced.and_then(|length| length.to_str().ok()?.parse::<usize>().ok());
    // A client that is still sending often cannot read the refusal, so some excess is read and
    // thrown away.
    let drained = limit.saturating_mul(8);
    if announced.is_some_and(|length| length > drained) {
        return Err(too_large());
    }
    let (mut incoming, mut body, mut length) = (request.into_body(), Vec::new(), 0_usize);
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

/// Takes in an uploaded file of at most `limit` bytes, and reads it on a worker thread.
pub async fn read_upload<T: Send + 'static>(
    app: &App,
    client: Client,
    request: Request,
    limit: usize,
    queue: &Queue,
    read: impl FnOnce(&[u8]) -> T + Send + 'static,
) -> ApiResult<T> {
    let _upload = app.throttle.begin_upload(client)?;
    // The place comes first, so that the queue's limit also bounds the files held in memory.
    let place = queue.reserve()?;
    let file = read_body(request, limit).await?;
    place.run(move || read(&file)).await
}

/// A JSON body, whatever its `Content-Type` says. No body at all reads as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Arc<App>> for Body<T> {
    type Rejection = HttpError;

    async fn from_request(request: Request, app: &Arc<App>) -> Reply<Self> {
        let body = read_body(request, app.config.limits.body_bytes).await?;
        // Windows editors and shells put a byte-order mark in front.
        let json = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&body);
        let parsed = axum::Json::from_bytes(if json.is_empty() { b"{}" } else { json });
        parsed
            .map(|json| Self(json.0))
            .map_err(|error| ErrorCode::BadRequest.saying(error.body_text()).into())
    }
}

/// The query string.
pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Reply<Self> {
        let parsed = extract::Query::try_from_uri(&parts.uri);
        parsed
            .map(|query| Self(query.0))
            .map_err(|error| ErrorCode::BadRequest.saying(error.body_text()).into())
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Since {
    /// Leave this many plies out of `moves`.
    #[serde(default)]
    pub since: usize,
}

/// Describes `{id}` for OpenAPI. Handlers take a [`Caller`], which also holds the token.
#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
pub struct GameId {
    /// The game.
    #[expect(dead_code, reason = "only its description is used")]
    id: String,
}

impl<S: Send + Sync> FromRequestParts<S> for Caller {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Reply<Self> {
        let params = RawPathParams::from_request_parts(parts, state).await;
        let params = params.map_err(|_| ApiError::game_not_found())?;
        let id = params.iter().find(|&(name, id)| name == "id" && secret::is_id(id));
        let (_, id) = id.ok_or_else(ApiError::game_not_found)?;
        Ok(Self { id: id.to_owned(), token: token(&parts.headers)?.map(SecretHash::of) })
    }
}

/// The bearer token, or the one that a browser's socket passes as a subprotocol.
fn token(headers: &HeaderMap) -> ApiResult<Option<&str>> {
    let protocols = headers.get_all(header::SEC_WEBSOCKET_PROTOCOL).iter();
    let mut protocols =
        protocols.filter_map(|list| list.to_str().ok()).flat_map(|list| list.split(','));
    let as_protocol = protocols.find_map(|protocol| protocol.trim().strip_prefix("token."));
    let Some(authorization) = headers.get(header::AUTHORIZATION) else { return Ok(as_protocol) };
    match authorization.to_str().ok().and_then(|value| value.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(Some(token.trim())),
        // A password that a proxy in front asked for is none of our business.
        Some((scheme, _)) if scheme.eq_ignore_ascii_case("basic") => Ok(as_protocol),
        _ => Err(ErrorCode::BadToken.saying("send the token as `Authorization: Bearer TOKEN`")),
    }
}
