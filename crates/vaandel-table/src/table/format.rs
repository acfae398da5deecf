//! A game's state as JSON, which servers of different versions share during an upgrade.
//!
//! Version 0.1.0 drops the fields that it does not know, and refuses any format but 1. So a state
//! is written as format 1 only while it has none of those. Every later version keeps such fields,
//! so a new one needs a new format only if a server that ignored it would get the game wrong.
//! That is so for a seat of an account, and so a state with one has format 3.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::State;
use super::state::{Seat, is_default};
use super::terms::Agreement;
use crate::error::{ApiError, ApiResult, ErrorCode};

const FIRST_FORMAT: u32 = 1;
const GUESTS_FORMAT: u32 = 2;
const FORMAT: u32 = 3;

#[derive(Deserialize)]
struct Header {
    format: u32,
}

#[derive(Serialize)]
struct Stored<'a> {
    format: u32,
    #[serde(flatten)]
    state: &'a State,
}

/// What a newer version wrote, at any depth, in the objects where it stood.
#[derive(Clone, Default)]
pub struct UnknownFields(Map<String, Value>);

impl UnknownFields {
    /// The fields of `json` that `state`, which was decoded from it, has lost.
    pub fn of(json: &str, state: &State) -> ApiResult<Self> {
        let known = state.encode(&Self::default())?;
        if known == json {
            return Ok(Self::default());
        }
        let parse = |json: &str| serde_json::from_str(json).map_err(ApiError::internal);
        Ok(Self(without(parse(json)?, &parse(&known)?)))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn without(mut all: Map<String, Value>, known: &Map<String, Value>) -> Map<String, Value> {
    all.retain(|name, value| match (value, known.get(name)) {
        (Value::Object(inner), Some(Value::Object(known))) => {
            *inner = without(std::mem::take(inner), known);
            !inner.is_empty()
        }
        (_, known) => known.is_none(),
    });
    all
}

fn put_back(unknown: &Map<String, Value>, json: &mut Value) {
    let Value::Object(object) = json else { return };
    for (name, value) in unknown {
        match (object.get_mut(name), value) {
            (None, _) => drop(object.insert(name.clone(), value.clone())),
            (Some(known), Value::Object(inner)) => put_back(inner, known),
            (Some(_), _) => {}
        }
    }
}

impl State {
    /// For reading only. A state that will be written again is decoded by its table.
    pub fn decode(id: &str, json: &str) -> ApiResult<Self> {
        match (serde_json::from_str(json), serde_json::from_str(json)) {
            (Ok(Header { format }), Ok(state)) if format <= FORMAT => Ok(state),
            // Also in our own format, a newer version may use a word that this one lacks.
            (Ok(Header { format }), _) if format > FIRST_FORMAT => {
                Err(ErrorCode::Storage.saying("this game was stored by a newer version of Vaandel"))
            }
            _ => Err(ApiError::internal(format_args!("game {id} is damaged"))),
        }
    }

    pub(super) fn encode(&self, unknown: &UnknownFields) -> ApiResult<String> {
        let has_account = |seat: &Seat| seat.account.is_some() || seat.bot;
        let format = if has_account(&self.seats.red) || has_account(&self.seats.blue) {
            FORMAT
        } else if unknown.is_empty() && self.fits_first_format() {
            FIRST_FORMAT
        } else {
            GUESTS_FORMAT
        };
        let stored = Stored { format, state: self };
        if unknown.is_empty() {
            return serde_json::to_string(&stored).map_err(ApiError::internal);
        }
        let mut json = serde_json::to_value(&stored).map_err(ApiError::internal)?;
        put_back(&unknown.0, &mut json);
        Ok(json.to_string())
    }

    fn fits_first_format(&self) -> bool {
        // Without `..`, so that a new field cannot be overlooked.
        let Self {
            terms:
                Agreement {
                    opponent: _,
                    level: _,
                    variant: _,
                    rules: _,
                    aids: _,
                    clock: _,
                    strength,
                    odds,
                    rated,
                },
            seats: _,
            seed: _,
            personal: _,
            assisted: _,
            cancelled: _,
            ply: _,
            takebacks: _,
            since: _,
            expires_at: _,
            offers: _,
            conclusion: _,
            created_at: _,
            updated_at: _,
            position,
            start_ply,
            awaited,
            arbiter,
            failed_offers,
            any_side,
            paired_into,
            copied,
            phrases,
        } = self;
        is_default(strength)
            && is_default(odds)
            && is_default(rated)
            && is_default(position)
            && is_default(start_ply)
            && is_default(awaited)
            && is_default(arbiter)
            && is_default(failed_offers)
            && is_default(any_side)
            && is_default(paired_into)
            && is_default(copied)
            && is_default(phrases)
    }
}
