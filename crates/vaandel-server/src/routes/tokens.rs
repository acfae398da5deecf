//! Where a request carries its tokens, and the page's cookie.
//!
//! Three things keep another site from using the cookie: it is `SameSite=Strict`, it is ignored
//! when the browser says that another origin asks, and `guard` refuses a foreign `Origin`.

use axum::http::{HeaderMap, HeaderName, header};
use vaandel_table::secret::SecretHash;
use vaandel_table::{ApiResult, ErrorCode};

use crate::services::app::App;
use crate::services::sessions::is_account_token;

/// The longest that browsers allow. It is the server that lets a session expire.
const COOKIE_SECONDS: u32 = 400 * 24 * 3600;

/// An account's token, as a request showed it.
pub struct SessionToken {
    pub hash: SecretHash,
    /// `None` when it came as a cookie, and so must never be in a reply.
    pub bearer: Option<String>,
}

impl SessionToken {
    pub fn of(app: &App, headers: &HeaderMap) -> Option<Self> {
        let bearer = bearer(headers).ok().flatten().filter(|token| is_account_token(token));
        let hash = SecretHash::of(bearer.or_else(|| cookie(app, headers))?);
        Some(Self { hash, bearer: bearer.map(str::to_owned) })
    }
}

pub fn seat_token(headers: &HeaderMap) -> ApiResult<Option<SecretHash>> {
    Ok(bearer(headers)?.filter(|token| !is_account_token(token)).map(SecretHash::of))
}

/// The bearer token, or the one that a browser's socket passes as a subprotocol.
fn bearer(headers: &HeaderMap) -> ApiResult<Option<&str>> {
    let mut protocols = items(headers, header::SEC_WEBSOCKET_PROTOCOL, ',');
    let as_protocol = protocols.find_map(|protocol| protocol.strip_prefix("token."));
    let Some(authorization) = headers.get(header::AUTHORIZATION) else { return Ok(as_protocol) };
    match authorization.to_str().ok().and_then(|value| value.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(Some(token.trim())),
        // A password that a proxy in front asked for is none of our business.
        Some((scheme, _)) if scheme.eq_ignore_ascii_case("basic") => Ok(as_protocol),
        _ => Err(ErrorCode::BadToken.saying("send the token as `Authorization: Bearer TOKEN`")),
    }
}

fn items(headers: &HeaderMap, name: HeaderName, separator: char) -> impl Iterator<Item = &str> {
    let lists =
        headers.get_all(name).into_iter().filter_map(|list| str::from_utf8(list.as_bytes()).ok());
    lists.flat_map(move |list| list.split(separator)).map(str::trim)
}

/// With this prefix, a browser lets no other host of the same domain set the cookie.
fn cookie_name(app: &App) -> &'static str {
    if app.reach.is_https() { "__Host-vaandel" } else { "vaandel" }
}

fn cookie<'a>(app: &App, headers: &'a HeaderMap) -> Option<&'a str> {
    if headers.get("sec-fetch-site").is_some_and(|site| site != "same-origin" && site != "none") {
        return None;
    }
    let mut cookies = items(headers, header::COOKIE, ';').filter_map(|it| it.split_once('='));
    cookies.find_map(|(name, value)| (name == cookie_name(app)).then_some(value))
}

/// The header that gives the browser a session, or without a token takes it away.
pub fn set_cookie(
    app: &App,
    request: &HeaderMap,
    token: Option<&str>,
) -> [(HeaderName, String); 1] {
    let from_https =
        request.get(header::ORIGIN).is_some_and(|it| it.as_bytes().starts_with(b"https:"));
    let secure = if from_https || app.reach.is_https() { "; Secure" } else { "" };
    let (name, value) = (cookie_name(app), token.unwrap_or_default());
    let seconds = token.map_or(0, |_| COOKIE_SECONDS);
    let cookie =
        format!("{name}={value}; Path=/; Max-Age={seconds}; HttpOnly; SameSite=Strict{secure}");
    [(header::SET_COOKIE, cookie)]
}
