//! The four networks behind the computer player, and the features that they read.
//!
//! This crate is the private common ground of `vaandel-ai` and the trainer. It changes with every
//! new design, and is no part of the stable interface: use `vaandel-ai`.

#![recursion_limit = "256"]

mod brain;
mod features;
mod knowledge;
mod mind;
pub mod net;
mod setups;
mod worth;

pub use brain::{Brain, WeightsError};
pub use knowledge::{Knowledge, Memory, Unshown};
pub use mind::{Appraisal, Mind, Roles};
pub use setups::{SETUP_CHOICES, SetupDraft};
pub use worth::{MARGIN_DISCOUNT, margin_reward};

/// Turns `logits` into chances that add up to 1.
pub fn softmax(logits: &mut [f32]) {
    let top = logits.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    logits.iter_mut().for_each(|logit| *logit = (*logit - top).exp());
    let total: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|weight| *weight /= total);
}

/// Draws an index by `weights`, of which one at least must be positive.
pub fn draw(weights: &[f32], dice: &mut impl rand::Rng) -> usize {
    let mut left = rand::RngExt::random::<f32>(dice) * weights.iter().sum::<f32>();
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
