//! A call to the API, and its answer.

use std::sync::Arc;

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};
use vaandel_table::routes::{self, Effort, HttpMethod, Reply, Request, Route};
use vaandel_table::secret::SecretHash;
use vaandel_table::{ApiError, ApiResult, ErrorCode, Limits};
use wasm_bindgen::{JsError, JsValue};

use crate::outside::{self, Failure, Outcome, to_json};

/// Each has a worker of its own, so that cheap work never waits for dear work.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lane {
    /// Where every call starts.
    Table,
    /// The computer's moves, and hints.
    Thinking,
    /// Reviews, simulated games and files.
    Slow,
}

impl From<Effort> for Lane {
    fn from(effort: Effort) -> Self {
        match effort {
            Effort::Light => Self::Table,
            Effort::Hint => Self::Thinking,
            Effort::Slow => Self::Slow,
        }
    }
}

#[derive(Deserialize)]
pub struct Call {
    method: String,
    /// With its query.
    pub path: String,
    token: Option<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Answer {
    Reply {
        status: u16,
        text: String,
    },
    /// Nothing has been changed, and the same call should go to this lane.
    Elsewhere {
        lane: Lane,
    },
}

impl Answer {
    pub const NOTHING: Self = Self::Reply { status: 204, text: String::new() };

    pub fn encode(outcome: Outcome<Self>) -> Result<String, JsValue> {
        let json = match outcome {
            Ok(answer) => to_json(&answer),
            Err(Failure::Refused(error)) => Reply::json(error.code.kind().status(), &error)
                .and_then(|reply| to_json(&Self::from(reply))),
            Err(Failure::Thrown(error)) => return Err(error),
        };
        json.map_err(|error| JsError::new(&error.message).into())
    }
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Self {
        match reply {
            Reply::Json { status, body } => Self::Reply { status, text: body },
            Reply::Record { text, .. } => Self::Reply { status: 200, text },
            Reply::Nothing => Self::NOTHING,
        }
    }
}

/// The routes of each method, matched by the same library as on the server.
pub struct Router([(&'static str, matchit::Router<Route>); 4]);

impl Router {
    pub fn new() -> Result<Self, matchit::InsertError> {
        let mut routers = ["GET", "POST", "PUT", "DELETE"].map(|name| (name, Default::default()));
        for route in routes::all() {
            let [get, post, put, delete] = &mut routers;
            let (_, router): &mut (_, matchit::Router<_>) = match route.method {
                HttpMethod::Get => get,
                HttpMethod::Put => put,
                HttpMethod::Delete => delete,
                _ => post,
            };
            router.insert(route.path.clone(), route)?;
        }
        Ok(Self(routers))
    }

    pub fn find(&self, call: &Call, body: Vec<u8>) -> ApiResult<(&Route, Request)> {
        let (path, query) = call.path.split_once('?').unwrap_or((&call.path, ""));
        let router = self.0.iter().find(|(method, _)| *method == call.method);
        let found = router.and_then(|(_, router)| router.at(path).ok());
        let found = found.ok_or_else(|| ErrorCode::NotFound.saying("there is no such route"))?;

        let upload = found.value.upload.map(|file| file.limit(Limits::USUAL_UPLOAD_BYTES));
        let limit = upload.unwrap_or(Limits::USUAL_BODY_BYTES);
        if body.len() > limit {
            return Err(ApiError::body_too_large(limit));
        }
        let decode = |(name, value): (&str, &str)| {
            (name.to_owned(), percent_decode_str(value).decode_utf8_lossy().into_owned())
        };
        let request = Request {
            params: found.params.iter().map(decode).collect(),
            query: query.to_owned(),
            body: Arc::new(body),
            token: Ok(call.token.as_deref().map(SecretHash::of)),
            session: None,
            limits: Limits::USUAL,
            personal: true,
            now: outside::now(),
            seed: u64::from_le_bytes(outside::random()),
            entropy: outside::random(),
        };
        Ok((found.value, request))
    }
}
