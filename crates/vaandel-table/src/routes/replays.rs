//! Looking back at a game.

use serde::Deserialize;
use utoipa::IntoParams;

use super::{Effort, GameId, Next, Plan, Reply, Request};
use crate::api::Side;
use crate::api::coach::{Beliefs, Frame, Perspective, Replay, Review};
use crate::error::ApiResult;

/// A finished or imported game, whole.
#[utoipa::path(get, path = "/api/replays/{id}", params(GameId),
    responses((status = OK, body = Replay)))]
pub fn replay(request: &Request) -> ApiResult<Plan> {
    Plan::study(request, |book| Plan::reply(&book.replay()))
}

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
struct At {
    /// How many plies have been played.
    ply: usize,
}

impl At {
    /// What is no number names a position that no game has.
    fn of(request: &Request) -> Self {
        Self { ply: request.param("ply").parse().unwrap_or(usize::MAX) }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Seen {
    /// Default `all`.
    #[param(inline)]
    perspective: Option<Perspective>,
}

/// One position, as Red saw it, as Blue saw it or with everything shown.
#[utoipa::path(get, path = "/api/replays/{id}/positions/{ply}", params(GameId, At, Seen),
    responses((status = OK, body = Frame)))]
pub fn replay_position(request: &Request) -> ApiResult<Plan> {
    let (At { ply }, Seen { perspective }) = (At::of(request), request.query()?);
    Plan::study(request, move |book| Plan::reply(&book.frame(ply, perspective)?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Believer {
    /// Whose knowledge to use. Default: the side to move.
    #[param(inline)]
    side: Option<Side>,
}

/// What the computer makes of the enemy's unshown pieces, knowing only what one side knew.
#[utoipa::path(get, path = "/api/replays/{id}/beliefs/{ply}", params(GameId, At, Believer),
    responses((status = OK, body = Beliefs)))]
pub fn replay_beliefs(request: &Request) -> ApiResult<Plan> {
    let (At { ply }, Believer { side }) = (At::of(request), request.query()?);
    Plan::study(request, move |book| {
        let view = book.view(ply, side)?;
        Ok(Plan::work(Effort::Light, move || Ok(Beliefs::of(&view))))
    })
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Notes {
    /// Whether to add the turning points as comments, if the review is done.
    #[serde(default)]
    annotated: bool,
}

/// A finished or imported game as a `.vgn` record.
#[utoipa::path(get, path = "/api/replays/{id}/record", params(GameId, Notes),
    responses((status = OK, body = String, content_type = "text/plain")))]
pub fn replay_record(request: &Request) -> ApiResult<Plan> {
    let (id, Notes { annotated }) = (request.caller()?.id, request.query()?);
    let write: Next<Option<Review>> = Box::new(|review| {
        Ok(Plan::Study(
            id.clone(),
            Box::new(|book| Ok(Plan::Reply(Reply::Record { id, text: book.text(review) }))),
        ))
    });
    if !annotated {
        return write(None);
    }
    Plan::study(request, |book| Ok(Plan::StoredReview(book.review_key(), write)))
}
