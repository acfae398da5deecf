//! Refusals and failures, as clients get them.

use std::borrow::Cow;
use std::fmt::Display;
use std::time::Duration;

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
    BadOdds,
    CannotRate,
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
    RatedGame,
    Private,
    NotYourTurn,
    StalePly,
    NoOffer,
    AlreadyOffered,
    TooManyOffers,
    CannotClaim,
    NothingToTakeBack,
    TooManyPhrases,
    // Members
    SignInRequired,
    SessionEnded,
    WrongPassword,
    Banned,
    NameTaken,
    MemberNotFound,
    BadPassword,
    BadCode,
    SignUpClosed,
    TooManyGuesses,
    StaleVersion,
    ChallengeClosed,
    ServerBusy,
    // Tournaments
    TournamentNotFound,
    SeasonNotFound,
    NotOrganiser,
    BadTournament,
    AlreadyEntered,
    EntriesClosed,
    TooFewPlayers,
    RoundUnfinished,
    RoundStarted,
    RoundNotStarted,
    TournamentOver,
    NoNames,
    AmbiguousNames,
    Paused,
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

/// The families of codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    Malformed,
    NoSeat,
    Forbidden,
    Missing,
    /// The game is not in a state that allows it.
    Untimely,
    Oversized,
    IllegalMove,
    OverQuota,
    Unavailable,
    Fault,
}

impl ErrorKind {
    /// The HTTP status.
    pub fn status(self) -> u16 {
        match self {
            Self::Malformed => 400,
            Self::NoSeat => 401,
            Self::Forbidden => 403,
            Self::Missing => 404,
            Self::Untimely => 409,
            Self::Oversized => 413,
            Self::IllegalMove => 422,
            Self::OverQuota => 429,
            Self::Fault => 500,
            Self::Unavailable => 503,
        }
    }
}

impl ErrorCode {
    /// The error with this code and an English message.
    pub fn saying(self, message: impl Into<Cow<'static, str>>) -> ApiError {
        ApiError { code: self, message: message.into(), retry_after: None }
    }

    pub fn kind(self) -> ErrorKind {
        use ErrorCode::*;
        match self {
            BadRequest | BadName | BadRules | BadClock | BadLevel | BadOdds | BadSetup
            | BadMove | CannotRate | BadTournament | NoNames | AmbiguousNames | BadPassword => {
                ErrorKind::Malformed
            }
            TokenRequired | BadToken | SeatMoved | SignInRequired | SessionEnded
            | WrongPassword => ErrorKind::NoSeat,
            BadOrigin | BadHost | BadInvite | NotAllowed | RatedGame | Private | NotOrganiser
            | Banned | BadCode | SignUpClosed => ErrorKind::Forbidden,
            NotFound | GameNotFound | NoRecord | TournamentNotFound | SeasonNotFound
            | MemberNotFound => ErrorKind::Missing,
            SeatTaken | OwnGame | NotStarted | AlreadyStarted | GameOver | GameNotOver
            | NotYourTurn | StalePly | NoOffer | AlreadyOffered | TooManyOffers | CannotClaim
            | NothingToTakeBack | AlreadyEntered | EntriesClosed | TooFewPlayers
            | RoundUnfinished | RoundStarted | RoundNotStarted | TournamentOver | Paused
            | NameTaken | StaleVersion | ChallengeClosed => ErrorKind::Untimely,
            TooLarge => ErrorKind::Oversized,
            NoPiece | NotYourPiece | Immovable | SameSquare | NotStraight | TooFar | Lake
            | Blocked | OwnPiece | ScoutStrike | TwoSquares | Chase => ErrorKind::IllegalMove,
            RateLimited | TooManyGames | TooManySockets | TooManyGuesses | TooManyPhrases => {
                ErrorKind::OverQuota
            }
            ComputerBusy | Storage | ShuttingDown | ServerBusy => ErrorKind::Unavailable,
            Internal => ErrorKind::Fault,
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
    /// How long to wait before asking again, if that is known.
    #[serde(skip)]
    pub retry_after: Option<Duration>,
}

pub type ApiResult<T> = Result<T, ApiError>;

impl ApiError {
    #[must_use]
    pub fn retry_after(self, wait: Duration) -> Self {
        Self { retry_after: Some(wait), ..self }
    }

    /// A fault of ours. The cause goes to the log and not to the client.
    pub fn internal(cause: impl Display) -> Self {
        tracing::error!(%cause, "internal error");
        ErrorCode::Internal.saying("something went wrong in the server")
    }

    pub fn storage() -> Self {
        ErrorCode::Storage.saying("the database failed, so nothing is confirmed; try again")
    }

    pub fn token_required() -> Self {
        ErrorCode::TokenRequired.saying("send a seat's token as a bearer token")
    }

    pub fn sign_in_required() -> Self {
        ErrorCode::SignInRequired.saying("sign in, and send the account's token as a bearer token")
    }

    pub fn body_too_large(limit: usize) -> Self {
        ErrorCode::TooLarge.saying(format!("a body has at most {limit} bytes"))
    }

    pub fn game_not_found() -> Self {
        ErrorCode::GameNotFound.saying("there is no such game; it may have been cancelled")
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
