//! All that a route is told.

use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::IntoParams;
use vaandel_records::MAX_SETUP_BYTES;

use crate::credentials::{Credentials, Session};
use crate::error::{ApiError, ApiResult, ErrorCode};
use crate::limits::Limits;
use crate::moment::Moment;
use crate::secret::{self, SecretHash};

pub struct Request {
    /// The value of each `{name}` in the route's path.
    pub params: Vec<(String, String)>,
    /// What follows the `?`.
    pub query: String,
    pub body: Arc<Vec<u8>>,
    /// A malformed token is refused only by the routes that look at it.
    pub token: ApiResult<Option<SecretHash>>,
    /// The member who is signed in, on a host that has accounts.
    pub session: Option<Session>,
    pub limits: Limits,
    /// Whether all games are one person's, who may open them without their tokens.
    pub personal: bool,
    pub now: Moment,
    /// Random, for work that was given no seed.
    pub seed: u64,
    /// Random and unguessable, for tokens.
    pub entropy: [u8; 32],
}

impl Request {
    pub fn param(&self, name: &str) -> &str {
        self.params.iter().find(|(key, _)| key == name).map_or("", |(_, value)| value)
    }

    pub fn caller(&self) -> ApiResult<Caller> {
        let id = self.param("id");
        if !secret::is_id(id) {
            return Err(ApiError::game_not_found());
        }
        let credentials = Credentials { token: self.token.clone()?, account: self.account() };
        Ok(Caller { id: id.to_owned(), credentials })
    }

    /// The id of the account that is signed in.
    pub fn account(&self) -> Option<String> {
        self.session.as_ref().map(|session| session.member.id.clone())
    }

    pub fn query<T: DeserializeOwned>(&self) -> ApiResult<T> {
        let pairs = form_urlencoded::parse(self.query.as_bytes());
        serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs))
            .map_err(|error| ErrorCode::BadRequest.saying(format!("in the query: {error}")))
    }

    /// The body, whatever its `Content-Type` says. No body at all reads as `{}`.
    pub fn json<T: DeserializeOwned>(&self) -> ApiResult<T> {
        let refuse = |error: String| ErrorCode::BadRequest.saying(format!("in the JSON: {error}"));
        // Windows editors and shells put a byte-order mark in front.
        let json = self.body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.body);
        let mut json =
            serde_json::Deserializer::from_slice(if json.is_empty() { b"{}" } else { json });
        let value = serde_path_to_error::deserialize(&mut json);
        let value = value.map_err(|error| refuse(error.to_string()))?;
        json.end().map_err(|error| refuse(error.to_string()))?;
        Ok(value)
    }

    /// Each call gives the same rolls, so a route takes them once.
    pub fn dice(&self) -> StdRng {
        StdRng::from_seed(self.entropy)
    }
}

/// A game's id, and what came with the request to open a seat.
#[derive(Clone)]
pub struct Caller {
    pub id: String,
    pub credentials: Credentials,
}

impl Caller {
    /// A spectator, or the host itself.
    pub fn anonymous(id: &str) -> Self {
        Self { id: id.to_owned(), credentials: Credentials::default() }
    }
}

/// What an uploaded file holds.
#[derive(Clone, Copy)]
pub enum Upload {
    Games,
    Setups,
}

impl Upload {
    /// The most bytes in such a file, where a host takes `most` in any.
    pub fn limit(self, most: usize) -> usize {
        match self {
            Self::Games => most,
            Self::Setups => most.min(MAX_SETUP_BYTES),
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Since {
    /// Leave this many plies out of `moves`.
    #[serde(default)]
    pub since: usize,
}

/// Describes `{id}` for OpenAPI. A route reads it as a [`Caller`], which also holds the token.
#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
pub struct GameId {
    /// The game.
    pub id: String,
}
