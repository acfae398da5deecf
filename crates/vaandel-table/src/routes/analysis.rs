//! The analysis board. Nothing is stored, and no stored game is read.

use super::{Effort, Plan, Request};
use crate::analysis::Analysis;
use crate::api::coach::Beliefs;
use crate::api::{Advice, AnalysisBoard, AnalysisLine};
use crate::error::ApiResult;

/// Plays moves of both sides from any position, and gives the board with every rank.
#[utoipa::path(post, path = "/api/analysis/board", request_body = AnalysisLine,
    responses((status = OK, body = AnalysisBoard)))]
pub fn analysis_board(request: &Request) -> ApiResult<Plan> {
    let (line, limits) = (request.json()?, request.limits);
    Ok(Plan::work(Effort::Light, move || Ok(Analysis::new(&line, &limits)?.board())))
}

/// One side's winning chance and best moves at the end of a line, by what that side knows.
#[utoipa::path(post, path = "/api/analysis/advice", request_body = AnalysisLine,
    responses((status = OK, body = Advice)))]
pub fn analysis_advice(request: &Request) -> ApiResult<Plan> {
    let (line, limits) = (request.json()?, request.limits);
    Ok(Plan::work(Effort::Hint, move || Ok(Analysis::new(&line, &limits)?.advice())))
}

/// What the computer makes of the enemy's unshown pieces, knowing only what one side knows.
#[utoipa::path(post, path = "/api/analysis/beliefs", request_body = AnalysisLine,
    responses((status = OK, body = Beliefs)))]
pub fn analysis_beliefs(request: &Request) -> ApiResult<Plan> {
    let (line, limits) = (request.json()?, request.limits);
    Ok(Plan::work(Effort::Light, move || Ok(Analysis::new(&line, &limits)?.beliefs())))
}
