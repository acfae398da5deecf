//! Material, and the margin: a small second aim beside winning, so that a decided game is still played well.

use vaandel_rules::{FightResult, Ply, Position, Rank, Side, World};

/// By [`Rank::index`]. A Classic army is worth 285.
pub const PIECE_VALUES: [usize; Rank::COUNT] = [0, 8, 3, 5, 3, 5, 8, 12, 18, 26, 36, 5];
/// A whole Classic army counts for 0.4, where a win counts for 1.
const MARGIN_PER_POINT: f32 = 0.0014;
const MARGIN_FOR_WINNING: f32 = 0.1;
/// What is left of a margin that comes one ply later. It makes the winner hurry.
pub const MARGIN_DISCOUNT: f32 = 0.995;

/// The [`PIECE_VALUES`] of all that `side` has left.
pub fn material(position: &Position, side: Side) -> usize {
    Rank::ALL.iter().map(|&rank| position.remaining(side, rank) * PIECE_VALUES[rank.index()]).sum()
}

/// How many pieces `side` has left that are no bomb or flag.
pub fn movable_pieces(position: &Position, side: Side) -> usize {
    let movable = Rank::ALL.into_iter().filter(|rank| rank.is_movable());
    movable.map(|rank| position.remaining(side, rank)).sum()
}

/// The margin that the mover gained by `ply`, which led to `world`. A winner gets all that the
/// loser has left, so that putting off a win never pays.
pub fn margin_reward(ply: &Ply, world: &World) -> f32 {
    let fought = ply.fight.map_or(0.0, |fight| {
        let lost =
            |rank: Rank, dies: bool| if dies { PIECE_VALUES[rank.index()] as f32 } else { 0.0 };
        lost(fight.defender, fight.result != FightResult::DefenderWins)
            - lost(fight.attacker, fight.result != FightResult::AttackerWins)
    });
    let won = world.outcome().and_then(|outcome| outcome.winner).map_or(0.0, |winner| {
        let spoils = material(world.position(), !winner) as f32 * MARGIN_PER_POINT;
        (spoils + MARGIN_FOR_WINNING) * if winner == ply.side { 1.0 } else { -1.0 }
    });
    fought * MARGIN_PER_POINT + won
}
