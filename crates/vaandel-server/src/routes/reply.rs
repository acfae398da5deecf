//! Refusals and failures as HTTP.

use std::time::Duration;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use vaandel_table::{ApiError, ErrorKind};

const RETRY_AFTER: Duration = Duration::from_secs(2);

/// What a handler returns.
pub type Reply<T> = Result<T, HttpError>;

pub struct HttpError(pub ApiError);

impl<E: Into<ApiError>> From<E> for HttpError {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

fn status(kind: ErrorKind) -> StatusCode {
    match kind {
        ErrorKind::Malformed => StatusCode::BAD_REQUEST,
        ErrorKind::NoSeat => StatusCode::UNAUTHORIZED,
        ErrorKind::Forbidden => StatusCode::FORBIDDEN,
        ErrorKind::Missing => StatusCode::NOT_FOUND,
        ErrorKind::Untimely => StatusCode::CONFLICT,
        ErrorKind::Oversized => StatusCode::PAYLOAD_TOO_LARGE,
        ErrorKind::IllegalMove => StatusCode::UNPROCESSABLE_ENTITY,
        ErrorKind::OverQuota => StatusCode::TOO_MANY_REQUESTS,
        ErrorKind::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        ErrorKind::Fault => StatusCode::INTERNAL_SERVER_ERROR,
    }
}

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        let (kind, wait) = (self.0.code.kind(), self.0.retry_after.unwrap_or(RETRY_AFTER));
        let mut response = (status(kind), Json(self.0)).into_response();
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

/// A record, as a file to save.
pub fn download(id: &str, record: String) -> Response {
    let name = format!("attachment; filename=\"vaandel-{id}.vgn\"");
    ([(header::CONTENT_DISPOSITION, name)], record).into_response()
}
