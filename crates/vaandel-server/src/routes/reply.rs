//! Replies, refusals and failures as HTTP.

use std::time::Duration;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use vaandel_table::{ApiError, ErrorKind, routes};

const RETRY_AFTER: Duration = Duration::from_secs(2);

/// What a handler returns.
pub type Reply<T> = Result<T, HttpError>;

pub struct HttpError(pub ApiError);

impl<E: Into<ApiError>> From<E> for HttpError {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

fn status(code: u16) -> StatusCode {
    StatusCode::from_u16(code).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        let (kind, wait) = (self.0.code.kind(), self.0.retry_after.unwrap_or(RETRY_AFTER));
        let mut response = (status(kind.status()), Json(self.0)).into_response();
        let (name, value) = match kind {
            ErrorKind::NoSeat => (header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer")),
            ErrorKind::OverQuota | ErrorKind::Unavailable => {
                (header::RETRY_AFTER, (wait.as_secs_f64().ceil() as u64).into())
            }
            _ => return response,
        };
        response.headers_mut().insert(name, value);
        response
    }
}

pub fn respond(reply: routes::Reply) -> Response {
    match reply {
        routes::Reply::Json { status: code, body } => {
            let json = HeaderValue::from_static("application/json");
            (status(code), [(header::CONTENT_TYPE, json)], body).into_response()
        }
        routes::Reply::Record { id, text } => {
            let name = format!("attachment; filename=\"vaandel-{id}.vgn\"");
            ([(header::CONTENT_DISPOSITION, name)], text).into_response()
        }
        routes::Reply::Nothing => StatusCode::NO_CONTENT.into_response(),
    }
}
