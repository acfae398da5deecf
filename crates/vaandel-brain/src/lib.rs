//! The four networks behind the computer player, and the features that they read.
//!
//! This crate is the private common ground of `vaandel-ai` and the trainer. It changes with every
//! new design, and is no part of the stable interface: use `vaandel-ai`.

#![recursion_limit = "256"]

mod army_sampler;
mod brain;
mod evaluator;
mod features;
mod knowledge;
mod material;
pub mod net;
mod setups;
mod weights_file;

pub use army_sampler::ArmySampler;
pub use brain::{Brain, Calibration};
pub use evaluator::{CONTEMPT, Evaluator, Roles, Value};
pub use features::belief::SEALED_OUTPUT;
pub use knowledge::{FlagGuess, Knowledge, Memory, PerRank, Unshown};
pub use material::{MARGIN_DISCOUNT, PIECE_VALUES, margin_reward, material, movable_pieces};
pub use setups::{SETUP_CHOICES, SetupDraft, either_way_round, is_sealed};
pub use weights_file::WeightsError;

/// Turns `logits` into chances that add up to 1.
pub fn softmax(logits: &mut [f32]) {
    let top = logits.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    logits.iter_mut().for_each(|logit| *logit = (*logit - top).exp());
    let total: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|weight| *weight /= total);
}

/// Turns log-odds into a chance.
pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Draws an index by `weights`, of which one at least must be positive.
pub fn draw(weights: &[f32], rng: &mut impl rand::Rng) -> usize {
    let mut left = rand::RngExt::random::<f32>(rng) * weights.iter().sum::<f32>();
    let mut chosen = 0;
    for (index, &weight) in weights.iter().enumerate().filter(|(_, weight)| **weight > 0.0) {
        chosen = index;
        left -= weight;
        if left < 0.0 {
            break;
        }
    }
    chosen
}
