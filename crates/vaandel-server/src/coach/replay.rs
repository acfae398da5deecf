//! Looking back at a game.

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::IntoResponse;
use serde::Deserialize;
use utoipa::IntoParams;
use vaandel_rules::{self as rules, Game};

use super::library::{self, OpenBook};
use super::review;
use super::wire::{Beliefs, Comment, Frame, Perspective, Replay, ReplayPiece, ReplaySummary};
use crate::api::{BySide, Side};
use crate::app::App;
use crate::error::{ApiResult, ErrorCode};
use crate::games::Caller;
use crate::routes::extract::{GameId, Query, Shared};
use crate::table::{Sight, graveyard};

/// A finished or imported game, whole.
#[utoipa::path(get, path = "/api/replays/{id}", params(GameId),
    responses((status = OK, body = Replay)))]
pub async fn replay(State(app): Shared, caller: Caller) -> ApiResult<Json<Replay>> {
    let OpenBook { record, game, imported } = library::open(&app, &caller.id).await?;
    let comment = |(ply, text): (usize, &str)| Comment { ply, text: text.to_owned() };
    Ok(Json(Replay {
        summary: ReplaySummary::new(caller.id, &record, &game),
        imported,
        assisted: record.tag("Assisted") == Some("yes"),
        rules: game.rules().to_string(),
        settings: (*game.rules()).into(),
        setups: BySide::from_fn(|side| game.setup(side.into()).to_string()),
        pieces: careers(&game),
        moves: sight(&game, Perspective::All).moves(0).1,
        comments: record.comments().map(comment).collect(),
    }))
}

/// When each piece first moved, was shown and was lost.
fn careers(game: &Game) -> Vec<ReplayPiece> {
    let mut world = game.rewound(0).world().clone();
    let start = |square: rules::Square| {
        let (piece, rank) = (world.position().piece_at(square)?, world.rank_at(square)?);
        Some((piece, ReplayPiece::new(piece, rank, square)))
    };
    let mut careers: Vec<_> = rules::Square::all().filter_map(start).collect();
    for (number, ply) in (1..).zip(game.history()) {
        world.play_unchecked(ply.mv);
        let involved = |piece: rules::PieceId| piece == ply.piece || Some(piece) == ply.target;
        for (piece, career) in careers.iter_mut().filter(|(piece, _)| involved(*piece)) {
            let first = |since: &mut Option<usize>, happens: bool| {
                *since = since.or(happens.then_some(number));
            };
            first(&mut career.moved_at, *piece == ply.piece);
            first(&mut career.shown_at, world.position().shown_rank(*piece).is_some());
            first(&mut career.lost_at, world.position().piece_at(ply.mv.to) != Some(*piece));
        }
    }
    careers.into_iter().map(|(_, career)| career).collect()
}

fn sight(game: &Game, perspective: Perspective) -> Sight<'_> {
    let receiver = match perspective {
        Perspective::Red => Some(Side::Red),
        Perspective::Blue => Some(Side::Blue),
        Perspective::All => None,
    };
    Sight::new(game.world(), game.history(), receiver, true, receiver.is_none())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct At {
    /// How many plies have been played.
    ply: usize,
}

/// The game after the plies that the path names.
async fn rewind(app: &App, id: &str, at: Result<Path<At>, PathRejection>) -> ApiResult<Game> {
    let game = library::open(app, id).await?.game;
    let plies = game.history().len();
    match at {
        Ok(Path(At { ply })) if ply <= plies => Ok(game.rewound(ply)),
        _ => Err(ErrorCode::NotFound.saying(format!("this game has positions 0 to {plies}"))),
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Seen {
    /// Default `all`.
    #[param(inline)]
    perspective: Option<Perspective>,
}

/// One position, as Red saw it, as Blue saw it or with everything shown.
#[utoipa::path(get, path = "/api/replays/{id}/positions/{ply}", params(GameId, At, Seen),
    responses((status = OK, body = Frame)))]
pub async fn replay_position(
    State(app): Shared,
    caller: Caller,
    at: Result<Path<At>, PathRejection>,
    Query(Seen { perspective }): Query<Seen>,
) -> ApiResult<Json<Frame>> {
    let game = rewind(&app, &caller.id, at).await?;
    let (sight, ply) =
        (sight(&game, perspective.unwrap_or(Perspective::All)), game.history().len());
    let total = |rank| game.variant().count(rank);
    Ok(Json(Frame {
        ply,
        turn: game.outcome().is_none().then(|| game.position().turn().into()),
        pieces: sight.pieces(),
        graveyard: BySide::from_fn(|side| graveyard(total, |rank| sight.remaining(side, rank))),
        last: sight.moves(ply.saturating_sub(1)).1.pop(),
    }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Believer {
    /// Whose knowledge to use. Default: the side to move.
    #[param(inline)]
    side: Option<Side>,
}

/// What the computer makes of the enemy's unshown pieces, knowing only what one side knew.
#[utoipa::path(get, path = "/api/replays/{id}/beliefs/{ply}", params(GameId, At, Believer),
    responses((status = OK, body = Beliefs)))]
pub async fn replay_beliefs(
    State(app): Shared,
    caller: Caller,
    at: Result<Path<At>, PathRejection>,
    Query(Believer { side }): Query<Believer>,
) -> ApiResult<Json<Beliefs>> {
    let game = rewind(&app, &caller.id, at).await?;
    let view = game.view(side.map_or(game.position().turn(), Into::into));
    app.workers.quick.reserve()?.run(move || Json(Beliefs::of(&view))).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Notes {
    /// Whether to add the turning points as comments, if the review is done.
    #[serde(default)]
    annotated: bool,
}

/// A finished or imported game as a `.vgn` record.
#[utoipa::path(get, path = "/api/replays/{id}/record", params(GameId, Notes),
    responses((status = OK, body = String, content_type = "text/plain")))]
pub async fn replay_record(
    State(app): Shared,
    caller: Caller,
    Query(Notes { annotated }): Query<Notes>,
) -> ApiResult<impl IntoResponse> {
    let OpenBook { mut record, game, .. } = library::open(&app, &caller.id).await?;
    let review = if annotated { review::stored(&app, &review::key(&game)).await? } else { None };
    for point in review.into_iter().flat_map(|review| review.turning_points) {
        if !record.comments().any(|comment| comment == (point.ply, point.text.as_str())) {
            record.add_comment(point.ply, point.text);
        }
    }
    let download = format!("attachment; filename=\"vaandel-{}.vgn\"", caller.id);
    Ok(([(header::CONTENT_DISPOSITION, download)], record.to_string()))
}
