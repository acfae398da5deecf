//! The puzzles. Nothing is stored: each request brings all of the player's moves.

use utoipa::IntoParams;
use vaandel_puzzles::Puzzle;

use super::{Effort, Plan, Request};
use crate::api::{PuzzleHint, PuzzleList, PuzzleMoves, PuzzleState};
use crate::error::{ApiResult, ErrorCode};
use crate::table::puzzles;

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
struct PuzzleId<'a> {
    /// The puzzle's id.
    puzzle: &'a str,
}

fn named(request: &Request) -> ApiResult<(&'static Puzzle, Vec<String>)> {
    let id = PuzzleId { puzzle: request.param("puzzle") };
    let puzzle = vaandel_puzzles::puzzle(id.puzzle);
    let puzzle = puzzle.ok_or_else(|| ErrorCode::NotFound.saying("there is no such puzzle"))?;
    Ok((puzzle, request.json::<PuzzleMoves>()?.moves))
}

/// Lists the puzzles, easiest first.
#[utoipa::path(get, path = "/api/puzzles", responses((status = OK, body = PuzzleList)))]
pub fn list_puzzles(_: &Request) -> ApiResult<Plan> {
    Ok(Plan::work(Effort::Light, || Ok(puzzles::list())))
}

/// Plays moves in a puzzle, and judges and answers the last.
#[utoipa::path(post, path = "/api/puzzles/{puzzle}", params(PuzzleId), request_body = PuzzleMoves,
    responses((status = OK, body = PuzzleState)))]
pub fn try_puzzle(request: &Request) -> ApiResult<Plan> {
    let (puzzle, moves) = named(request)?;
    let effort = if moves.is_empty() { Effort::Light } else { Effort::Hint };
    Ok(Plan::work(effort, move || puzzles::judge(puzzle, &moves)))
}

/// Tells the idea of a puzzle, and its next move.
#[utoipa::path(post, path = "/api/puzzles/{puzzle}/hint", params(PuzzleId),
    request_body = PuzzleMoves, responses((status = OK, body = PuzzleHint)))]
pub fn puzzle_hint(request: &Request) -> ApiResult<Plan> {
    let (puzzle, moves) = named(request)?;
    Ok(Plan::work(Effort::Hint, move || puzzles::hint(puzzle, &moves)))
}
