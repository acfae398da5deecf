//! Playing a move out in one imagined world.

use std::sync::LazyLock;

use vaandel_brain::{Brain, Evaluator, Knowledge, MARGIN_DISCOUNT, Value, margin_reward};
use vaandel_rules::{Move, World};

use super::Settings;
use super::lazy_policy::LazyPolicy;

const NOISE_BITS: u32 = 10;

/// Quantiles of Gumbel's distribution: the best of logit plus noise is a draw from the softmax.
static NOISE: LazyLock<[f32; 1 << NOISE_BITS]> = LazyLock::new(|| {
    std::array::from_fn(|index| -(-((index as f32 + 0.5) / (1 << NOISE_BITS) as f32).ln()).ln())
});

/// Common random numbers: the same noise for the same move at the same ply. Rollouts of different
/// candidates then go alike wherever the candidate makes no difference, and few are needed to
/// compare them.
pub(super) fn noise(seed: u64, ply: usize, mv: Move) -> f32 {
    let key = seed ^ (ply << 16 | mv.from.index() << 8 | mv.to.index()) as u64;
    // Two multiplications by odd constants, with a fold between, spread the key over the top bits.
    let mixed = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    NOISE[((mixed ^ mixed >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> (64 - NOISE_BITS)) as usize]
}

/// One thread's means to play rollouts.
pub(super) struct Simulator<'a> {
    pub(super) evaluator: Evaluator<'a>,
    policy: LazyPolicy,
}

impl<'a> Simulator<'a> {
    pub(super) fn new(brain: &'a Brain) -> Self {
        Self { evaluator: Evaluator::new(brain), policy: LazyPolicy::new() }
    }

    /// What `first` leads to for its mover. Each side then plays by the policy from its own view, so
    /// neither acts on a rank that it could not know.
    pub(super) fn rollout(
        &mut self,
        world: &World,
        knowledge: &Knowledge,
        first: Move,
        seed: u64,
        settings: &Settings,
    ) -> Value {
        let Self { evaluator, policy } = self;
        policy.restart();
        let side = world.position().turn();
        let (mut world, mut knowledge) = (world.clone(), knowledge.clone());
        let mut depth = 0;
        let (mut margin, mut discount) = (0.0, 1.0);
        let (mut mean, share) = (Value::default(), 1.0 / settings.stops.len() as f32);
        for &stop in settings.stops {
            while depth < stop && world.outcome().is_none() {
                let noise = |mv| settings.temperature * noise(seed, depth, mv);
                let mv = match depth {
                    0 => first,
                    _ => policy.choose(evaluator, (&world, &knowledge), noise),
                };
                let ply = world.play_unchecked(mv);
                knowledge.follow(evaluator, &ply, world.position());
                let sign = if ply.side == side { 1.0 } else { -1.0 };
                margin += sign * discount * margin_reward(&ply, &world);
                discount *= MARGIN_DISCOUNT;
                depth += 1;
            }
            let here = evaluator.value(&world, &knowledge, [0; 2]);
            let here = if world.position().turn() == side { here } else { here.flipped() };
            mean.score += share * here.score;
            mean.draw += share * here.draw;
            mean.margin += share * (margin + discount * here.margin);
        }
        mean
    }
}
