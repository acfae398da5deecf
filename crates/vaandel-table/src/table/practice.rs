//! Small boards for lessons: played by the real rules, and stored nowhere.

use vaandel_rules::{Rules, Square, World};

use super::state::Conclusion;
use super::terms::{Agreement, parse_rules};
use super::{State, play_all};
use crate::api::{Opponent, Phase, PlacedPiece, Practice, Side, Variant, View};
use crate::error::{ApiResult, ErrorCode};
use crate::limits::Limits;

pub fn practice(request: &Practice, limits: &Limits) -> ApiResult<View> {
    let rules = request.rules.as_deref().map_or(Ok(Rules::BASIC), parse_rules)?;
    let start = arrange(rules, &request.pieces)?;
    let (mut world, mut history) = (start.clone(), Vec::new());
    play_all(request.moves.as_deref().unwrap_or_default(), limits.game_plies, |mv| {
        history.push(world.try_play(mv)?);
        Ok(())
    })?;

    let (opponent, variant) = (Opponent::Local, Variant::Classic);
    let terms = Agreement { opponent, level: None, variant, rules, aids: true, clock: None };
    let mut state = State::new(terms, &Default::default(), 0);
    state.ply = history.len();
    state.conclusion = world.outcome().map(|outcome| Conclusion {
        winner: outcome.winner.map(Side::from),
        ending: outcome.ending.into(),
    });
    let mut view = state.view_without_board("practice", request.side.or(Some(Side::Red)), 0);
    view.version = history.len() as i64;
    if state.conclusion.is_none() {
        (view.phase, view.turn) = (Phase::Playing, Some(world.position().turn().into()));
    }
    for side in Side::ALL {
        (view.players[side].seated, view.players[side].ready) = (true, true);
    }
    view.show_board(&world, &history, 0, |side, rank| {
        start.position().remaining(side.into(), rank)
    });
    Ok(view)
}

fn arrange(rules: Rules, pieces: &[PlacedPiece]) -> ApiResult<World> {
    let refuse = |error: &dyn std::error::Error| ErrorCode::BadSetup.saying(error.to_string());
    let place = |piece: &PlacedPiece| {
        let square = piece.square.parse::<Square>().map_err(|error| refuse(&error))?;
        Ok((square, piece.side.into(), piece.rank.into()))
    };
    let pieces = pieces.iter().map(place).collect::<ApiResult<Vec<_>>>()?;
    World::arrange(rules, &pieces).map_err(|error| refuse(&error))
}
