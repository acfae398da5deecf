//! One candidate move, and what its rollouts came to.

use vaandel_brain::Value;
use vaandel_rules::Move;

use super::Settings;
use super::tactics::Drawback;

/// The squared surprise that is assumed to lie in worlds not yet drawn.
const UNSEEN_SURPRISE: f32 = 0.05;

pub(crate) struct RootMove {
    pub(crate) mv: Move,
    /// The logarithm of the policy's chance for it.
    pub(super) log_prior: f32,
    pub(super) drawback: Drawback,
    /// One for each world. All root moves go through the same worlds in the same order.
    pub(super) results: Vec<Value>,
}

/// The mean of some differences, and its standard error.
#[derive(Clone, Copy)]
pub(crate) struct Gap {
    pub(crate) mean: f32,
    pub(crate) error: f32,
}

impl RootMove {
    pub(super) const fn new(mv: Move, log_prior: f32) -> Self {
        Self { mv, log_prior, drawback: Drawback::NONE, results: Vec::new() }
    }

    pub(crate) fn mean(&self) -> Value {
        let mean = |part: fn(&Value) -> f32| {
            self.results.iter().map(part).sum::<f32>() / self.results.len().max(1) as f32
        };
        Value { score: mean(|it| it.score), margin: mean(|it| it.margin), draw: mean(|it| it.draw) }
    }

    /// How far this move is ahead of `other` by `measure`, in the worlds that both went through.
    pub(crate) fn gap(&self, other: &Self, measure: impl Fn(Value) -> f32) -> Gap {
        let gaps = self.results.iter().zip(&other.results).map(|(&a, &b)| measure(a) - measure(b));
        let count = gaps.len().max(1) as f32;
        let mean = gaps.clone().sum::<f32>() / count;
        let squares: f32 = gaps.map(|gap| (gap - mean).powi(2)).sum();
        Gap { mean, error: (squares + UNSEEN_SURPRISE).sqrt() / count }
    }

    fn penalty(&self) -> f32 {
        self.drawback.penalty(self.mean().score)
    }

    /// How much better this move is than `other`, all told: a small step from what the policy
    /// thinks towards what the rollouts found.
    pub(super) fn advantage(&self, other: &Self, stakes: f32, settings: &Settings) -> Gap {
        let Gap { mean, error } =
            self.gap(other, |result| result.utility(settings.contempt) / stakes);
        let mean = mean - (self.penalty() - other.penalty()) / stakes;
        let weight =
            settings.prior_weight + settings.early_prior_weight / self.results.len().max(1) as f32;
        Gap { mean: mean + weight * (self.log_prior - other.log_prior), error }
    }
}
