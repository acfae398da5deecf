//! Puzzles as the API tells them. An attempt holds only Red's view, so no reply can hold more.

use vaandel_puzzles::{Attempt, Puzzle, State, puzzles};
use vaandel_rules::{self as rules, MoveError, Position, Rank, Side};

use super::board_view::{Sight, graveyard};
use super::play_all;
use super::practice::unseated_view;
use crate::api::{
    BySide, Phase, PuzzleClue, PuzzleGoal, PuzzleHint, PuzzleList, PuzzleState, PuzzleSummary,
    View, move_text, square_text,
};
use crate::error::ApiResult;

/// Far more than any puzzle has. The first move past its end is refused anyway.
const MOST_MOVES: usize = 100;

pub fn list() -> PuzzleList {
    PuzzleList { puzzles: puzzles().iter().map(summary).collect() }
}

pub fn judge(puzzle: &'static Puzzle, moves: &[String]) -> ApiResult<PuzzleState> {
    let attempt = replay(puzzle, moves)?;
    let (view, state) = (attempt.view(), attempt.state());
    let mut views = Vec::new();
    if moves.is_empty() {
        views.push(describe(puzzle, view, view.position()));
    }
    // Red's moves are the odd plies.
    view.retrace(|_, position| {
        if position.ply() + 1 >= 2 * moves.len() {
            views.push(describe(puzzle, view, position));
        }
    });
    if let Some(last) = views.last_mut() {
        last.legal = attempt.legal_moves().into_iter().map(move_text).collect();
        if state != State::Playing {
            (last.phase, last.turn) = (Phase::Over, None);
        }
    }
    let target = puzzle.goal.piece.and_then(|square| view.initial_position().piece_at(square));
    Ok(PuzzleState {
        puzzle: summary(puzzle),
        goal: match (puzzle.goal.attacker, target) {
            (Side::Red, None) => PuzzleGoal::TakeFlag,
            (Side::Red, Some(_)) => PuzzleGoal::TakePiece,
            (Side::Blue, None) => PuzzleGoal::KeepFlag,
            (Side::Blue, Some(_)) => PuzzleGoal::KeepPiece,
        },
        target: target.map(rules::PieceId::index),
        length: puzzle.moves,
        limit: puzzle.limit,
        moves_left: attempt.moves_left(),
        status: state.into(),
        views,
        idea: attempt.idea().map(Into::into),
        clue: clue(puzzle).filter(|_| state == State::Solved),
        fault: if let State::Failed(fault) = state { Some(fault.into()) } else { None },
    })
}

pub fn hint(puzzle: &'static Puzzle, moves: &[String]) -> ApiResult<PuzzleHint> {
    let mut attempt = replay(puzzle, moves)?;
    let next = attempt.best_move();
    while let Some(mv) = attempt.best_move() {
        attempt.play(mv)?;
    }
    let (next, idea) = next.zip(attempt.idea()).ok_or(MoveError::GameOver)?;
    Ok(PuzzleHint { idea: idea.into(), clue: clue(puzzle), notation: move_text(next) })
}

fn replay(puzzle: &'static Puzzle, moves: &[String]) -> ApiResult<Attempt<'static>> {
    let mut attempt = Attempt::new(puzzle);
    play_all(moves, MOST_MOVES, |mv| Ok(attempt.play(mv).map(drop)?))?;
    Ok(attempt)
}

fn summary(puzzle: &'static Puzzle) -> PuzzleSummary {
    PuzzleSummary { id: &puzzle.id, theme: puzzle.theme.into(), difficulty: puzzle.difficulty() }
}

fn clue(puzzle: &Puzzle) -> Option<PuzzleClue> {
    let (square, start) = (puzzle.clue?, Attempt::new(puzzle));
    Some(match start.view().rank_at(square) {
        Some(Rank::Spy) => PuzzleClue::OwnSpy,
        Some(_) => PuzzleClue::EnemySpy,
        None => PuzzleClue::Deduction {
            square: square_text(square),
            ranks: start.possible_ranks(square).into_iter().map(Into::into).collect(),
        },
    })
}

/// Red's view when the game of `view` had come to `position`.
fn describe(puzzle: &Puzzle, view: &rules::View, position: &Position) -> View {
    let sight = Sight::of_player(position, &view.history()[..position.ply()], view.army());
    // The game that the puzzle comes from began with whole armies.
    let losses = |side: crate::api::Side| {
        graveyard(|rank| puzzle.variant.count(rank), |rank| position.remaining(side.into(), rank))
    };
    let mut described = View {
        version: position.ply() as i64,
        ply: position.ply(),
        turn: Some(position.turn().into()),
        pieces: sight.pieces(),
        moves: sight.moves(0).1,
        graveyard: BySide::from_fn(losses),
        ..unseated_view(&puzzle.id, Side::Red.into(), *view.rules())
    };
    described.terms.variant = puzzle.variant.into();
    described
}
