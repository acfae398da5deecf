//! What can be seen to be wrong with a move, and the lines that show it.

use vaandel_rules::{
    Move, MoveError, PieceId, Ply, Position, Rank, ReportError, Side, Square, View,
};

use crate::Remark;
use crate::outlook::worth;

/// With no more movable pieces than this, a side can spare none.
const FEW_PIECES: usize = 4;
/// A side is ahead with this much more material.
const CLEAR_LEAD: f32 = 1.2;

/// A sentence, with the line that bears it out.
#[derive(Clone, Debug)]
pub(super) struct Reason {
    pub(super) remark: Remark,
    /// The piece that it is about, of either side.
    pub(super) subject: PieceId,
    /// It begins with the move itself.
    pub(super) line: Vec<Ply>,
    /// How likely the game is to go that way.
    pub(super) odds: f32,
    /// The material that can be expected to change hands.
    pub(super) stake: f32,
    /// Whether it rests on no belief about a hidden rank, nor on what the enemy dares.
    pub(super) is_proved: bool,
}

impl Reason {
    pub(super) fn loses_the_game(&self) -> bool {
        self.remark.piece == Rank::Flag && self.is_proved
    }
}

/// The one with the most at stake.
pub(super) fn gravest(reasons: impl IntoIterator<Item = Reason>) -> Option<Reason> {
    reasons.into_iter().max_by(|a, b| a.stake.total_cmp(&b.stake))
}

/// The view after `line`, unless the rules or the counts forbid it.
pub(super) fn follow(view: &View, line: &[Ply]) -> Option<View> {
    let mut view = view.clone();
    for ply in line {
        view.observe(ply.mv, ply.fight.map(|it| (it.attacker, it.defender))).ok()?;
    }
    Some(view)
}

/// The view after `mv`, which shows the attacker's and the defender's rank if it is an attack.
pub(super) fn suppose(view: &View, mv: Move, shown: Option<(Rank, Rank)>) -> Option<(Ply, View)> {
    let mut view = view.clone();
    let ply = view.observe(mv, shown).ok()?;
    // Each unshown enemy that has moved needs a rank that can.
    let (position, enemy) = (view.position(), !view.side());
    let hidden = Rank::ALL.into_iter().zip(position.hidden_counts(enemy));
    let movable: usize = hidden.filter(|(rank, _)| rank.is_movable()).map(|(_, it)| it).sum();
    let moved = position.occupied(enemy) & position.moved();
    (moved.filter(|&at| view.rank_at(at).is_none()).count() <= movable).then_some((ply, view))
}

pub(super) fn square_of(position: &Position, piece: PieceId) -> Option<Square> {
    position.pieces(piece.side()).find_map(|(square, it)| (it == piece).then_some(square))
}

/// Whether the two-squares rule bars the way back for `prey` somewhere in `line`.
pub(super) fn is_two_squares_trap(view: &View, line: &[Ply], prey: PieceId) -> bool {
    let is_barred = |view: View| {
        let position = view.position();
        let flight = position.last_move(prey.side()).filter(|it| {
            position.piece_at(it.to) == Some(prey) && position.vacant().contains(it.from)
        });
        let refusal = flight.and_then(|it| view.clone().observe(it.reversed(), None).err());
        refusal == Some(ReportError::Move(MoveError::TwoSquares))
    };
    (0..line.len()).filter_map(|plies| follow(view, &line[..plies])).any(is_barred)
}

fn tally(position: &Position, side: Side, value: impl Fn(Rank) -> f32) -> f32 {
    let movable = Rank::ALL.into_iter().filter(|rank| rank.is_movable());
    movable.map(|rank| position.remaining(side, rank) as f32 * value(rank)).sum()
}

pub(super) fn movable_pieces(position: &Position, side: Side) -> usize {
    tally(position, side, |_| 1.0) as usize
}

/// Ahead both by worth and by the plain sum of ranks, so that any player would agree.
pub(super) fn is_ahead(position: &Position, side: Side) -> bool {
    let sum = |side: Side| tally(position, side, |rank| rank.index() as f32);
    sum(side) > sum(!side)
        && tally(position, side, worth) >= CLEAR_LEAD * tally(position, !side, worth)
}

/// Whether a piece of `rank` is all that `side` has left to clear the enemy's bombs.
pub(super) fn is_last_miner(position: &Position, side: Side, rank: Rank) -> bool {
    rank == Rank::Miner
        && position.remaining(side, rank) == 1
        && position.remaining(!side, Rank::Bomb) > 0
        && position.rules().bombs_stay()
}

/// The [`worth`] of a piece to `side` as the armies now are.
pub(super) fn worth_now(position: &Position, side: Side, rank: Rank) -> f32 {
    let is_needed =
        is_last_miner(position, side, rank) || movable_pieces(position, side) <= FEW_PIECES;
    match rank {
        _ if is_needed && rank.is_movable() => worth(rank).max(worth(Rank::Major)),
        Rank::Spy if position.remaining(!side, Rank::Marshal) == 0 => worth(Rank::Scout),
        _ => worth(rank),
    }
}
