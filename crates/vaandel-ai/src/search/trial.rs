//! One candidate move, and what its rollouts came to.

use vaandel_brain::Appraisal;
use vaandel_rules::Move;

/// The utility that a move must gain to make up for each nat that the policy likes it less: at
/// length, and on top of that divided by the number of worlds so far.
const TRUST: f32 = 0.006;
const EARLY_TRUST: f32 = 0.12;
/// The squared surprise that is assumed to lie in worlds not yet drawn.
const UNSEEN_SURPRISE: f32 = 0.05;

pub(crate) struct Trial {
    pub(crate) mv: Move,
    pub(super) log_chance: f32,
    /// One for each world. All trials go through the same worlds in the same order.
    pub(super) results: Vec<Appraisal>,
}

/// The mean of some differences, and its standard error.
#[derive(Clone, Copy)]
pub(crate) struct Gap {
    pub(crate) mean: f32,
    pub(crate) error: f32,
}

impl Trial {
    pub(crate) fn mean(&self) -> Appraisal {
        let mean = |part: fn(&Appraisal) -> f32| {
            self.results.iter().map(part).sum::<f32>() / self.results.len().max(1) as f32
        };
        Appraisal { score: mean(|it| it.score), margin: mean(|it| it.margin) }
    }

    /// How far this move is ahead of `other` by `measure`, in the worlds that both went through.
    pub(crate) fn gap(&self, other: &Self, measure: impl Fn(Appraisal) -> f32) -> Gap {
        let gaps = self.results.iter().zip(&other.results).map(|(&a, &b)| measure(a) - measure(b));
        let count = gaps.len().max(1) as f32;
        let mean = gaps.clone().sum::<f32>() / count;
        let squares: f32 = gaps.map(|gap| (gap - mean).powi(2)).sum();
        Gap { mean, error: (squares + UNSEEN_SURPRISE).sqrt() / count }
    }

    /// How much better this move is than `other`, all told: a small step from what the policy
    /// thinks towards what the rollouts found.
    pub(super) fn advantage(&self, other: &Self, stakes: f32) -> Gap {
        let Gap { mean, error } = self.gap(other, |result| result.utility() / stakes);
        let trust = TRUST + EARLY_TRUST / self.results.len().max(1) as f32;
        Gap { mean: mean + trust * (self.log_chance - other.log_chance), error }
    }
}
