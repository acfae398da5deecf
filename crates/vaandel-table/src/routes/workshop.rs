//! Advice on setups, with no game open. Nothing is stored.

use serde::Deserialize;
use utoipa::IntoParams;

use super::{Effort, Plan, Reply, Request};
use crate::api::coach::{ReadFailure, ReadSetups, SetupCheck, SetupReport, Trial, TrialRequest};
use crate::api::{SetupText, Variant};
use crate::coach::{self, TrialRun};
use crate::error::ApiResult;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Wish {
    /// Default `classic`.
    #[param(inline)]
    variant: Option<Variant>,
    /// For odds: a letter for each piece that the army plays without, such as `X922`.
    left_out: Option<String>,
    /// The same seed gives the same setup.
    seed: Option<u64>,
}

/// Suggests a sound setup.
#[utoipa::path(get, path = "/api/setups/suggestion", params(Wish),
    responses((status = OK, body = SetupText)))]
pub fn suggest_setup(request: &Request) -> ApiResult<Plan> {
    let Wish { variant, left_out, seed } = request.query()?;
    let (left_out, seed) = (left_out.unwrap_or_default(), seed.unwrap_or(request.seed));
    Ok(Plan::work(Effort::Light, move || coach::suggest_setup(variant, &left_out, seed)))
}

/// Points out the weak spots of a setup.
#[utoipa::path(post, path = "/api/setups/check", request_body = SetupCheck,
    responses((status = OK, body = SetupReport)))]
pub fn check_setup(request: &Request) -> ApiResult<Plan> {
    Plan::reply(&coach::check_setup(&request.json()?)?)
}

/// Tries a setup in quick simulated games against suggested setups.
#[utoipa::path(post, path = "/api/setups/trial", request_body = TrialRequest,
    responses((status = OK, body = Trial)))]
pub fn try_setup(request: &Request) -> ApiResult<Plan> {
    play_on(TrialRun::new(request.json()?, request.seed)?)
}

fn play_on(run: TrialRun) -> ApiResult<Plan> {
    match run.result() {
        Some(trial) => Plan::reply(&trial),
        None => Ok(Plan::Work(Effort::Slow, Box::new(|()| play_on(run.play_one())))),
    }
}

/// Reads setups as people type, paste or save them.
#[utoipa::path(post, path = "/api/setups/read",
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = OK, body = ReadSetups), (status = UNPROCESSABLE_ENTITY, body = ReadFailure)))]
pub fn read_setups(request: &Request) -> ApiResult<Plan> {
    let file = request.body.clone();
    let read = move |()| match coach::read_setups(&file) {
        Ok(setups) => Plan::reply(&setups),
        Err(failure) => Reply::json(422, &failure).map(Plan::Reply),
    };
    Ok(Plan::Work(Effort::Light, Box::new(read)))
}
