//! Gradient descent for one network.

mod backward;
mod batch;
mod parameters;
pub mod targets;

use backward::Worker;
pub use batch::{Batch, Target};
use fearless_simd::{Level, Simd, dispatch};
use fearless_simd_macros::simd;
pub use parameters::Parameters;
use parameters::Wide;
use rand::seq::SliceRandom;
use rayon::prelude::*;
use vaandel_brain::net::{Network, WIDTH};

use crate::dice::Dice;

const MOMENTUM_DECAY: f32 = 0.9;
const VARIANCE_DECAY: f32 = 0.998;

/// How one pass over a batch is made.
#[derive(Clone, Copy)]
pub struct Pace {
    pub rate: f32,
    /// The share of itself that a weight loses in a step, as a multiple of the rate.
    pub decay: f32,
    pub samples_per_step: usize,
}

/// One network's weights in full precision, and the state of Adam. The forward pass runs on the
/// rounded weights that will ship, so what is trained is what plays.
pub struct Learner {
    pub weights: Parameters,
    pub momentum: Parameters,
    pub variance: Parameters,
    pub steps: u32,
    workers: Vec<Worker>,
}

impl Learner {
    pub fn new(weights: Parameters) -> Self {
        let zeros = Parameters::zeroed(weights.features());
        let workers =
            (0..rayon::current_num_threads()).map(|_| Worker::new(zeros.clone())).collect();
        Self { weights, momentum: zeros.clone(), variance: zeros, steps: 0, workers }
    }

    /// Makes one shuffled pass over `batch`, keeps `network` up to date, and returns the mean loss.
    pub fn learn<T: Target>(
        &mut self,
        network: &mut Network,
        batch: &Batch<T>,
        pace: Pace,
        dice: &mut Dice,
    ) -> f32 {
        let mut order: Vec<usize> = (0..batch.len()).collect();
        order.shuffle(dice);
        let steps = (order.len() / pace.samples_per_step).max(1);
        let mut loss = 0.0;
        for samples in order.chunks(order.len().div_ceil(steps).max(1)) {
            let shares = samples.par_chunks(samples.len().div_ceil(self.workers.len()));
            let (weights, rounded) = (&self.weights, &*network);
            let work = |(worker, share): (&mut Worker, &[usize])| -> f32 {
                share.iter().map(|&index| worker.study(weights, rounded, batch.get(index))).sum()
            };
            loss += self.workers.par_iter_mut().zip(shares).map(work).sum::<f32>();
            self.steps += 1;
            dispatch!(Level::new(), simd => step(simd, self, network, pace, samples.len()));
        }
        loss / order.len().max(1) as f32
    }
}

/// One step of Adam. Rows of features that no sample had are left alone.
#[simd]
fn step<S: Simd>(_: S, learner: &mut Learner, network: &mut Network, pace: Pace, samples: usize) {
    let warm_up = (learner.steps as f32 / 50.0).min(1.0);
    let correction = (1.0 - VARIANCE_DECAY.powi(learner.steps as i32)).sqrt();
    let (rate, keep) = (pace.rate * warm_up * correction, 1.0 - pace.rate * pace.decay);
    let share = 1.0 / samples as f32;
    let features = learner.weights.features();
    for row in 0..learner.weights.rows.len() {
        let mut gradient = Wide::ZERO;
        let mut seen = false;
        for worker in &mut learner.workers {
            if std::mem::take(&mut worker.touched[row]) || row >= features {
                seen = true;
                gradient.add(&std::mem::replace(&mut worker.gradient.rows[row], Wide::ZERO));
            }
        }
        if !seen {
            continue;
        }
        let weights = &mut learner.weights.rows[row].0;
        let (momentum, variance) =
            (&mut learner.momentum.rows[row].0, &mut learner.variance.rows[row].0);
        for unit in 0..WIDTH {
            // The tiny terms keep idle units from decaying into slow subnormal numbers.
            let slope = gradient.0[unit] * share;
            momentum[unit] += (slope + 1e-20 - momentum[unit]) * (1.0 - MOMENTUM_DECAY);
            variance[unit] += (slope * slope + 1e-20 - variance[unit]) * (1.0 - VARIANCE_DECAY);
            weights[unit] =
                weights[unit] * keep - rate * momentum[unit] / (variance[unit].sqrt() + 1e-6);
        }
        if row < features {
            learner.weights.round_feature(row, network);
        }
    }
    learner.weights.round_layers(network);
}
