//! Playing a move out in one imagined world.

use std::sync::LazyLock;

use vaandel_brain::{Appraisal, Knowledge, MARGIN_DISCOUNT, Mind, margin_reward};
use vaandel_rules::{Move, MoveList, World};

/// The plies of one rollout, the move on trial included.
pub(crate) const DEPTH: usize = 14;
/// Below 1, imagined players stray from their favourite move less than in training.
const TEMPERATURE: f32 = 0.7;
const NOISE_BITS: u32 = 10;

/// Quantiles of Gumbel's distribution: the best of logit plus noise is a draw from the softmax.
static NOISE: LazyLock<[f32; 1 << NOISE_BITS]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        -(-((index as f32 + 0.5) / (1 << NOISE_BITS) as f32).ln()).ln() * TEMPERATURE
    })
});

/// The same luck for the same move at the same ply. Rollouts of different candidates then go alike
/// wherever the candidate makes no difference, and few are needed to compare them.
fn noise(luck: u64, ply: usize, mv: Move) -> f32 {
    let key = luck ^ (ply << 16 | mv.from.index() << 8 | mv.to.index()) as u64;
    let mixed = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    NOISE[((mixed ^ mixed >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> (64 - NOISE_BITS)) as usize]
}

/// What `first` leads to for its mover. Each side then plays by the policy from its own view, so
/// neither acts on a rank that it could not know.
pub(super) fn rollout(
    mind: &mut Mind<'_>,
    world: &World,
    knowledge: &Knowledge,
    first: Move,
    luck: u64,
) -> Appraisal {
    let side = world.position().turn();
    let (mut world, mut knowledge) = (world.clone(), knowledge.clone());
    let (mut moves, mut mv) = (MoveList::new(), first);
    let (mut margin, mut discount) = (0.0, 1.0);
    for depth in 1..=DEPTH {
        let ply = world.play_unchecked(mv);
        margin += margin_reward(&ply, &world) * if ply.side == side { discount } else { -discount };
        discount *= MARGIN_DISCOUNT;
        if world.outcome().is_some() {
            break;
        }
        let position = world.position();
        knowledge.follow(mind, &ply, position);
        if depth == DEPTH {
            break;
        }
        world.legal_moves_into(&mut moves);
        knowledge.memory().restrain(position, &mut moves);
        let logits = mind.move_logits(position, world.army(position.turn()), &knowledge, &moves);
        let appeals =
            logits.iter().zip(&moves).map(|(logit, &mv)| (logit + noise(luck, depth, mv), mv));
        mv = appeals.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(moves[0], |(_, mv)| mv);
    }
    let end = mind.appraise(&world, &knowledge, [0; 2]);
    let end = if world.position().turn() == side { end } else { end.flipped() };
    Appraisal { score: end.score, margin: margin + discount * end.margin }
}
