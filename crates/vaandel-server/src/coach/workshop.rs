//! Advice on setups, with no game open. Nothing is stored.

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use vaandel_records::{MAX_SETUP_BYTES, TypedSetup};

use super::wire::{
    ReadFailure, ReadSetup, ReadSetups, SetupCheck, SetupReport, Tally, Trial, TrialRequest,
};
use crate::api::Side;
use crate::error::{ApiResult, ErrorCode};
use crate::routes::extract::{Body, Shared, read_body};
use crate::table::parse_setup;
use crate::throttle::Client;

const DEFAULT_GAMES: u32 = 10;
const MAX_GAMES: u32 = 20;
const MAX_SETUPS_LISTED: usize = 100;

/// Points out the weak spots of a setup.
#[utoipa::path(post, path = "/api/setups/check", request_body = SetupCheck,
    responses((status = OK, body = SetupReport)))]
pub async fn check_setup(Body(check): Body<SetupCheck>) -> ApiResult<Json<SetupReport>> {
    let setup = parse_setup(&check.setup)?;
    let found = vaandel_coach::weaknesses(&setup, check.side.unwrap_or(Side::Red).into());
    let weaknesses = found.into_iter().map(Into::into).collect();
    Ok(Json(SetupReport { variant: setup.variant().into(), weaknesses }))
}

/// Tries a setup in quick simulated games against suggested setups.
#[utoipa::path(post, path = "/api/setups/trial", request_body = TrialRequest,
    responses((status = OK, body = Trial)))]
pub async fn try_setup(
    State(app): Shared,
    Body(request): Body<TrialRequest>,
) -> ApiResult<Json<Trial>> {
    let (setup, games) = (parse_setup(&request.setup)?, request.games.unwrap_or(DEFAULT_GAMES));
    if !(1..=MAX_GAMES).contains(&games) {
        return Err(ErrorCode::BadRequest
            .saying(format!("one request plays 1 to {MAX_GAMES} games; add more with `so_far`")));
    }
    let seed = request.seed.unwrap_or_else(rand::random);
    let Tally { wins, draws, losses } = request.so_far.unwrap_or_default();
    let mut trial = vaandel_coach::Trial::new(wins, draws, losses);
    app.workers.slow.ensure_room()?;
    // A game at a time, so that trials and reviews take turns.
    for _ in 0..games {
        let play = move || {
            trial.play(&setup, seed);
            trial
        };
        trial = app.workers.slow.reserve_always().run(play).await?;
    }
    Ok(Json(trial.into()))
}

/// Reads setups as people type, paste or save them.
#[utoipa::path(post, path = "/api/setups/read",
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = OK, body = ReadSetups), (status = UNPROCESSABLE_ENTITY, body = ReadFailure)))]
pub async fn read_setups(
    State(app): Shared,
    Extension(client): Extension<Client>,
    request: Request,
) -> ApiResult<Response> {
    let _upload = app.throttle.begin_upload(client)?;
    // The place comes first, so that the queue's limit also bounds the files held in memory.
    let place = app.workers.quick.reserve()?;
    let file = read_body(request, app.config.limits.upload_bytes.min(MAX_SETUP_BYTES)).await?;
    let describe = |typed: &TypedSetup| ReadSetup {
        setup: typed.setup().to_string(),
        variant: typed.setup().variant().into(),
        turned_round: typed.flag_in_front().then(|| typed.turned_round().to_string()),
    };
    Ok(match place.run(move || vaandel_records::read_setups(&file)).await? {
        Ok(all) => {
            let setups = all.iter().take(MAX_SETUPS_LISTED).map(describe).collect();
            Json(ReadSetups { setups, total: all.len() }).into_response()
        }
        Err(error) => {
            let failure = ReadFailure::new(String::new(), &error);
            (StatusCode::UNPROCESSABLE_ENTITY, Json(failure)).into_response()
        }
    })
}
