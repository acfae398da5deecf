//! Refusals and failures, as clients get them.

use std::borrow::Cow;
use std::fmt::Display;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;
use vaandel_rules::MoveError;

/// A stable name for what went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    // The request
    BadRequest,
    NotFound,
    TooLarge,
    BadName,
    BadRules,
    BadClock,
    BadLevel,
    BadSetup,
    BadMove,
    BadOrigin,
    BadHost,
    // Games and seats
    GameNotFound,
    TokenRequired,
    BadToken,
    SeatMoved,
    BadInvite,
    SeatTaken,
    OwnGame,
    NotAllowed,
    NotStarted,
    AlreadyStarted,
    GameOver,
    GameNotOver,
    NoRecord,
    NotYourTurn,
    StalePly,
    NoOffer,
    AlreadyOffered,
    CannotClaim,
    NothingToTakeBack,
    // Refused moves, named as the rules name them
    NoPiece,
    NotYourPiece,
    Immovable,
    SameSquare,
    NotStraight,
    TooFar,
    Lake,
    Blocked,
    OwnPiece,
    ScoutStrike,
    TwoSquares,
    Chase,
    // Limits and failures
    RateLimited,
    TooManyGames,
    TooManySockets,
    ComputerBusy,
    Storage,
    ShuttingDown,
    Internal,
}

impl ErrorCode {
    /// The error with this code and an English message.
    pub fn saying(self, message: impl Into<Cow<'static, str>>) -> ApiError {
        ApiError { code: self, message: message.into() }
    }

    fn status(self) -> StatusCode {
        use ErrorCode::*;
        match self {
            BadRequest | BadName | BadRules | BadClock | BadLevel | BadSetup | BadMove => {
                StatusCode::BAD_REQUEST
            }
            TokenRequired | BadToken | SeatMoved => StatusCode::UNAUTHORIZED,
            BadOrigin | BadHost | BadInvite | NotAllowed => StatusCode::FORBIDDEN,
            NotFound | GameNotFound | NoRecord => StatusCode::NOT_FOUND,
            SeatTaken | OwnGame | NotStarted | AlreadyStarted | GameOver | GameNotOver
            | NotYourTurn | StalePly | NoOffer | AlreadyOffered | CannotClaim
            | NothingToTakeBack => StatusCode::CONFLICT,
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            NoPiece | NotYourPiece | Immovable | SameSquare | NotStraight | TooFar | Lake
            | Blocked | OwnPiece | ScoutStrike | TwoSquares | Chase => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            RateLimited | TooManyGames | TooManySockets => StatusCode::TOO_MANY_REQUESTS,
            ComputerBusy | Storage | ShuttingDown => StatusCode::SERVICE_UNAVAILABLE,
            Internal => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }
}

/// The body of every 4xx and 5xx reply.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ErrorBody"))]
#[schema(as = ErrorBody)]
pub struct ApiError {
    pub code: ErrorCode,
    /// In English, and free to change.
    #[schema(value_type = String)]
    pub message: Cow<'static, str>,
}

pub type ApiResult<T> = Result<T, ApiError>;

impl ApiError {
    /// A fault of ours. The cause goes to the log and not to the client.
    pub fn internal(cause: impl Display) -> Self {
        tracing::error!(%cause, "internal error");
        ErrorCode::Internal.saying("something went wrong in the server")
    }

    pub fn storage() -> Self {
        ErrorCode::Storage.saying("the database failed, so nothing is confirmed; try again")
    }

    pub fn game_not_found() -> Self {
        ErrorCode::GameNotFound.saying("there is no such game; it may have been cancelled")
    }
}

impl From<sqlx::Error> for ApiError {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!(%error, "the database failed");
        Self::storage()
    }
}

impl From<MoveError> for ErrorCode {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::GameOver => Self::GameOver,
            MoveError::NoPiece => Self::NoPiece,
            MoveError::NotYourPiece => Self::NotYourPiece,
            MoveError::Immovable => Self::Immovable,
            MoveError::SameSquare => Self::SameSquare,
            MoveError::NotStraight => Self::NotStraight,
            MoveError::Lake => Self::Lake,
            MoveError::TooFar => Self::TooFar,
            MoveError::Blocked => Self::Blocked,
            MoveError::OwnPiece => Self::OwnPiece,
            MoveError::ScoutStrike => Self::ScoutStrike,
            MoveError::TwoSquares => Self::TwoSquares,
            MoveError::Chase => Self::Chase,
            _ => Self::BadMove,
        }
    }
}

impl From<MoveError> for ApiError {
    fn from(error: MoveError) -> Self {
        ErrorCode::from(error).saying(error.to_string())
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = self.code.status();
        let mut response = (status, Json(self)).into_response();
        let (name, value) = match status {
            StatusCode::UNAUTHORIZED => (header::WWW_AUTHENTICATE, "Bearer"),
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                (header::RETRY_AFTER, "2")
            }
            _ => return response,
        };
        response.headers_mut().insert(name, HeaderValue::from_static(value));
        response
    }
}
