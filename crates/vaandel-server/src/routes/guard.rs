//! What every request passes through: the checks before it, and the headers and counts after.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Instant;

use axum::extract::{ConnectInfo, MatchedPath, Request, State};
use axum::http::{HeaderName, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use vaandel_table::{ApiError, ApiResult, ErrorCode};

use super::extract::Shared;
use super::reply::HttpError;
use crate::services::app::App;
use crate::throttle::Client;

const POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; media-src 'self' data: blob:; \
     object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

pub async fn guard(State(app): Shared, request: Request, next: Next) -> Response {
    let started = Instant::now();
    let method = request.method().clone();
    // The pattern and not the path, so that nothing a client typed reaches a log or a label.
    let route = request.extensions().get::<MatchedPath>().cloned();
    let route = route.as_ref().map_or("page", MatchedPath::as_str);

    let mut response = admit(&app, request, next).await.map_err(HttpError).into_response();
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    let (status, taken) = (response.status().as_u16(), started.elapsed());
    app.metrics.count_request(route, status);
    if !method.is_safe() {
        app.metrics.time_write(taken);
    }
    tracing::debug!(%method, route, status, micros = taken.as_micros() as u64, "request");
    response
}

async fn admit(app: &Arc<App>, mut request: Request, next: Next) -> ApiResult<Response> {
    let client = client(app, &request)?;
    app.throttle.request(client)?;
    check_site(app, &request)?;
    request.extensions_mut().insert(client);
    // In a task of its own, a change is finished and announced even if the client hangs up, and a
    // panic becomes an error reply. A read is dropped with its client, which ends a long wait.
    if request.method().is_safe() {
        Ok(next.run(request).await)
    } else {
        app.tasks.spawn(next.run(request)).await.map_err(ApiError::internal)
    }
}

fn client(app: &App, request: &Request) -> ApiResult<Client> {
    let forwarded = || {
        // Earlier addresses are the client's own word. The last is the proxy's.
        let list = request.headers().get_all("x-forwarded-for").iter().next_back()?;
        forwarded_address(list.to_str().ok()?.rsplit(',').next()?.trim())
    };
    let peer = || request.extensions().get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
    let address = app.config.trust_proxy.then(forwarded).flatten().or_else(peer);
    address.map(Client::from).ok_or_else(|| ApiError::internal("a request has no peer"))
}

/// Some proxies add the client's port, or put brackets round an IPv6 address.
fn forwarded_address(text: &str) -> Option<IpAddr> {
    let bare = || text.trim_matches(['[', ']']).parse().ok();
    text.parse::<SocketAddr>().ok().map(|address| address.ip()).or_else(bare)
}

fn check_site(app: &App, request: &Request) -> ApiResult<()> {
    let text = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    let host = text(header::HOST);
    if host.is_some_and(|host| !app.reach.accepts_host(host)) {
        return Err(ErrorCode::BadHost
            .saying("this server is not known by that name; behind a proxy, set --public-url"));
    }
    if text(header::ORIGIN).is_some_and(|origin| !app.reach.accepts_origin(origin, host)) {
        return Err(ErrorCode::BadOrigin.saying("a page of another site may not use this server"));
    }
    Ok(())
}
