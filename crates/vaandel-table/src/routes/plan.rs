//! What a route wants of its host: whatever takes storage, a thread or a wait.

use serde::Serialize;

use super::request::{Caller, Request};
use crate::api::Side;
use crate::api::coach::Review;
use crate::coach::{ImportPage, OpenBook};
use crate::error::{ApiError, ApiResult};
use crate::moment::Millis;
use crate::table::{GameRequest, Keyring, Table};

/// How a plan goes on, once its host has brought a `T`.
pub type Next<T> = Box<dyn FnOnce(T) -> ApiResult<Plan> + Send>;

pub type Reader = Box<dyn FnOnce(&Table) -> ApiResult<Plan> + Send>;

/// Changes a game, and says how to go on: without a plan, the caller's view is the reply.
///
/// It runs again if the game turns out to have changed elsewhere. If it fails, it must leave the
/// table as it was.
pub type Action =
    Box<dyn FnMut(&mut Table, Option<Side>, Millis) -> ApiResult<Option<Plan>> + Send>;

pub enum Plan {
    Reply(Reply),
    /// Compute, where that holds up nothing cheaper.
    Work(Effort, Next<()>),
    /// Make sure of room for the work that will follow, before anything is changed.
    Reserve(Effort, Box<Plan>),

    /// Reply with the caller's view, once the game's version is above `wait` or a while has passed.
    View {
        caller: Caller,
        since: usize,
        wait: Option<i64>,
    },
    /// Act on a game, and store it before going on.
    Update {
        caller: Caller,
        since: usize,
        action: Action,
    },
    /// Look at a game by its id, unless it is kept private from the caller.
    Read(String, Reader),
    /// Let the computer set up in a new game, and store it. Its `host` is present.
    Insert {
        table: Box<Table>,
        host: Option<Side>,
        then: Box<Plan>,
    },
    /// Reply with a seat in an open game.
    Pair(Box<GameRequest>),
    /// Reply with summaries of games.
    MyGames(Keyring),

    /// Open a finished or imported game by its id.
    Study(String, Next<OpenBook>),
    /// Reply with the status of a review. If there is none, begin it from the `book`.
    Review {
        key: String,
        book: Option<Box<OpenBook>>,
    },
    /// Fetch a finished review by its key.
    StoredReview(String, Next<Option<Review>>),
    /// Store the page's records, and give its reply.
    Import(ImportPage),
}

/// How long work takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// Milliseconds.
    Light,
    /// Up to a second or so.
    Hint,
    /// Many seconds.
    Slow,
}

pub enum Reply {
    Json {
        status: u16,
        body: String,
    },
    /// A game as `.vgn`, to be saved as a file.
    Record {
        id: String,
        text: String,
    },
    Nothing,
}

/// Begins with room for a view of Classic, which would otherwise be moved six times as it grows.
pub fn to_json(value: &impl Serialize) -> ApiResult<String> {
    let mut json = Vec::with_capacity(10 * 1024);
    serde_json::to_writer(&mut json, value).map_err(ApiError::internal)?;
    String::from_utf8(json).map_err(ApiError::internal)
}

impl Reply {
    pub fn ok(value: &impl Serialize) -> ApiResult<Self> {
        Self::json(200, value)
    }

    pub fn json(status: u16, value: &impl Serialize) -> ApiResult<Self> {
        Ok(Self::Json { status, body: to_json(value)? })
    }
}

impl Plan {
    pub fn reply(value: &impl Serialize) -> ApiResult<Self> {
        Reply::ok(value).map(Self::Reply)
    }

    /// Replies with what the job gives.
    pub fn work<T: Serialize>(
        effort: Effort,
        job: impl FnOnce() -> ApiResult<T> + Send + 'static,
    ) -> Self {
        Self::Work(effort, Box::new(|()| Self::reply(&job()?)))
    }

    /// Goes on with the finished or imported game that the request's `{id}` names.
    pub fn study(
        request: &Request,
        next: impl FnOnce(OpenBook) -> ApiResult<Self> + Send + 'static,
    ) -> ApiResult<Self> {
        Ok(Self::Study(request.caller()?.id, Box::new(next)))
    }

    /// An [`Action`] for a caller who must have a seat.
    pub fn act(
        caller: Caller,
        since: usize,
        mut action: impl FnMut(&mut Table, Side, Millis) -> ApiResult<Option<Self>> + Send + 'static,
    ) -> Self {
        let action: Action = Box::new(move |table, side, now| {
            action(table, side.ok_or_else(ApiError::token_required)?, now)
        });
        Self::Update { caller, since, action }
    }
}
