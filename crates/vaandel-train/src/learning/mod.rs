//! Gradient descent for one network.

mod backward;
mod batch;
mod parameters;
pub mod targets;

use backward::Worker;
pub use batch::{Batch, Target};
use fearless_simd::{Level, Simd, dispatch};
use fearless_simd_macros::simd;
use parameters::FloatRow;
pub use parameters::Parameters;
use rand::seq::SliceRandom;
use rayon::prelude::*;
use vaandel_brain::net::{Network, TILE};

use crate::rng::Prng;

const MOMENTUM_DECAY: f32 = 0.9;
const VARIANCE_DECAY: f32 = 0.998;
const WARM_UP_STEPS: f32 = 50.0;

/// How one pass over a batch is made.
#[derive(Clone, Copy)]
pub struct Descent {
    pub rate: f32,
    /// The share of itself that a weight loses in a step, as a multiple of the rate.
    pub weight_decay: f32,
    pub samples_per_step: usize,
}

/// One network's weights in full precision, and the state of Adam. The forward pass runs on the
/// rounded weights that will ship, so what is trained is what plays.
pub struct Learner {
    pub weights: Parameters,
    pub momentum: Parameters,
    pub variance: Parameters,
    /// A moving average of the weights.
    pub average: Parameters,
    pub steps: u32,
    workers: Vec<Worker>,
}

impl Learner {
    pub fn new(weights: Parameters) -> Self {
        let zeros = Parameters::zeroed(weights.shape);
        let workers =
            (0..rayon::current_num_threads()).map(|_| Worker::new(zeros.clone())).collect();
        let average = weights.clone();
        Self { weights, momentum: zeros.clone(), variance: zeros, average, steps: 0, workers }
    }

    /// Moves the average this `share` of the way to the weights.
    pub fn update_average(&mut self, share: f32) {
        for (average, row) in self.average.rows.iter_mut().zip(&self.weights.rows) {
            average
                .0
                .iter_mut()
                .zip(row.0)
                .for_each(|(mean, weight)| *mean += share * (weight - *mean));
        }
    }

    /// Makes one shuffled pass over `batch`, keeps `network` up to date, and returns the mean loss.
    pub fn learn<T: Target>(
        &mut self,
        network: &mut Network,
        batch: &Batch<T>,
        descent: Descent,
        rng: &mut Prng,
    ) -> f32 {
        let mut order: Vec<usize> = (0..batch.len()).collect();
        order.shuffle(rng);
        let steps = (order.len() / descent.samples_per_step).max(1);
        let mut loss = 0.0;
        for samples in order.chunks(order.len().div_ceil(steps).max(1)) {
            let shares = samples.par_chunks(samples.len().div_ceil(self.workers.len()));
            let (weights, rounded) = (&self.weights, &*network);
            let work = |(worker, share): (&mut Worker, &[usize])| -> f32 {
                share
                    .iter()
                    .map(|&index| worker.accumulate(weights, rounded, batch.get(index)))
                    .sum()
            };
            loss += self.workers.par_iter_mut().zip(shares).map(work).sum::<f32>();
            self.steps += 1;
            dispatch!(Level::new(), simd => step(simd, self, network, descent, samples.len()));
        }
        loss / order.len().max(1) as f32
    }
}

/// One step of Adam. Rows of features that no sample had are left alone.
#[simd]
fn step<S: Simd>(
    _: S,
    learner: &mut Learner,
    network: &mut Network,
    descent: Descent,
    samples: usize,
) {
    let warm_up = (learner.steps as f32 / WARM_UP_STEPS).min(1.0);
    let correction = (1.0 - VARIANCE_DECAY.powi(learner.steps as i32)).sqrt();
    let (rate, keep) =
        (descent.rate * warm_up * correction, 1.0 - descent.rate * descent.weight_decay);
    let share = 1.0 / samples as f32;
    let embedding_rows = learner.weights.embedding_rows();
    for row in 0..learner.weights.rows.len() {
        let mut gradient = FloatRow::ZERO;
        let mut seen = false;
        for worker in &mut learner.workers {
            if std::mem::take(&mut worker.touched[row]) || row >= embedding_rows {
                seen = true;
                gradient.add(&std::mem::replace(&mut worker.gradient.rows[row], FloatRow::ZERO));
            }
        }
        if !seen {
            continue;
        }
        let weights = &mut learner.weights.rows[row].0;
        let (momentum, variance) =
            (&mut learner.momentum.rows[row].0, &mut learner.variance.rows[row].0);
        for unit in 0..TILE {
            // The tiny terms keep idle units from decaying into slow subnormal numbers.
            let gradient = gradient.0[unit] * share;
            momentum[unit] += (gradient + 1e-20 - momentum[unit]) * (1.0 - MOMENTUM_DECAY);
            variance[unit] +=
                (gradient * gradient + 1e-20 - variance[unit]) * (1.0 - VARIANCE_DECAY);
            weights[unit] =
                weights[unit] * keep - rate * momentum[unit] / (variance[unit].sqrt() + 1e-6);
        }
        if row < embedding_rows {
            learner.weights.round_embedding_row(row, network);
        }
    }
    learner.weights.round_layers(network);
}
