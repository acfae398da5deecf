//! Small boards for lessons: played by the real rules, with no seats, and stored nowhere.

use vaandel_rules::{Placement, Rules, Square, Start, World};

use super::as_text::AsText;
use super::terms::{Agreement, parse_rules};
use super::{parse_start, play_all};
use crate::api::{
    BySide, GameResult, Opponent, Phase, PlacedPiece, Player, Practice, Side, Variant, View,
};
use crate::error::{ApiResult, ErrorCode};
use crate::limits::Limits;

pub fn practice(request: &Practice, limits: &Limits) -> ApiResult<View> {
    let rules = request.rules.as_deref().map_or(Ok(Rules::BASIC), parse_rules)?;
    let mut world = match (&request.start, &request.pieces) {
        (Some(start), None) => World::from_start(rules, &parse_start(start)?),
        (None, Some(pieces)) => arrange(rules, pieces)?,
        _ => return Err(ErrorCode::BadRequest.saying("a board has either `start` or `pieces`")),
    };
    let mut history = Vec::new();
    play_all(request.moves.as_deref().unwrap_or_default(), limits.game_plies, |mv| {
        history.push(world.try_play(mv)?);
        Ok(())
    })?;

    let outcome = world.outcome();
    let mut view = View {
        version: history.len() as i64,
        phase: if outcome.is_some() { Phase::Over } else { Phase::Playing },
        ply: history.len(),
        turn: outcome.is_none().then(|| world.position().turn().into()),
        result: outcome.map(|it| GameResult::for_winner(it.winner.map(Side::from))),
        ending: outcome.map(|it| it.ending.into()),
        ..unseated_view("practice", request.side.unwrap_or(Side::Red), rules)
    };
    view.show_board(&world, &history, 0, outcome.is_some());
    Ok(view)
}

/// The view of a board that belongs to no game, still without pieces.
pub(super) fn unseated_view(id: &str, side: Side, rules: Rules) -> View {
    let (opponent, variant, rules) = (Opponent::Local, Variant::Classic, AsText(rules));
    let terms = Agreement {
        opponent,
        level: None,
        strength: None,
        variant,
        rules,
        aids: true,
        clock: None,
        odds: BySide::default(),
        rated: false,
    };
    let player = |_| Player {
        name: None,
        computer: false,
        member: false,
        bot: false,
        seated: true,
        ready: true,
        connected: true,
    };
    View { phase: Phase::Playing, ..View::empty(id, Some(side), &terms, BySide::from_fn(player)) }
}

fn arrange(rules: Rules, pieces: &[PlacedPiece]) -> ApiResult<World> {
    let refuse = |error: &dyn std::error::Error| ErrorCode::BadSetup.saying(error.to_string());
    let place = |piece: &PlacedPiece| {
        let square = piece.square.parse::<Square>().map_err(|error| refuse(&error))?;
        let hidden = Placement::new(square, piece.side.into(), piece.rank.into());
        Ok(Placement { shown: piece.shown == Some(true), ..hidden })
    };
    let pieces = pieces.iter().map(place).collect::<ApiResult<Vec<_>>>()?;
    if pieces.iter().any(|piece| piece.shown) {
        let start = Start::new(pieces, Side::Red.into()).map_err(|error| refuse(&error))?;
        return Ok(World::from_start(rules, &start));
    }
    // Unlike a start, this needs no flags.
    let pieces: Vec<_> =
        pieces.iter().map(|piece| (piece.square, piece.side, piece.rank)).collect();
    World::arrange(rules, &pieces).map_err(|error| refuse(&error))
}
