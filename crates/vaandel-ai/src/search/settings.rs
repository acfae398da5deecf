//! How a search spends its budget. What tells most from a few rollouts differs from what tells most
//! from many.

use vaandel_brain::CONTEMPT;

#[derive(Clone, Copy)]
pub(crate) struct Settings {
    /// After how many plies a rollout is valued, the root move included. Valuing on the way evens
    /// out the network's errors.
    pub(super) stops: &'static [usize],
    /// Below 1, imagined players stray from their favourite move less than in training.
    pub(super) temperature: f32,
    /// The fewest worlds between two looks at which moves can be dropped.
    pub(super) worlds_per_round: usize,
    /// The utility that a move must gain to make up for each nat that the policy likes it less: at
    /// length, and on top of that divided by the number of worlds so far.
    pub(super) prior_weight: f32,
    pub(super) early_prior_weight: f32,
    pub(super) contempt: f32,
}

impl Settings {
    /// For advice, which should not change with the seed, and takes a draw for what it is worth.
    pub(crate) const STEADY: Self = Self {
        stops: &[14],
        temperature: 0.7,
        worlds_per_round: 8,
        prior_weight: 0.006,
        early_prior_weight: 0.12,
        contempt: 0.0,
    };
    /// For play on a few dozen rollouts.
    pub(crate) const QUICK: Self = Self {
        stops: &[12, 20],
        temperature: 0.35,
        worlds_per_round: 2,
        prior_weight: 0.002,
        early_prior_weight: 0.02,
        contempt: CONTEMPT,
    };
    /// For play on more.
    pub(crate) const THOROUGH: Self = Self {
        stops: &[12, 20, 30],
        temperature: 0.5,
        worlds_per_round: 8,
        prior_weight: 0.004,
        early_prior_weight: 0.03,
        contempt: CONTEMPT,
    };

    /// The length of a rollout.
    pub(super) const fn plies(&self) -> usize {
        self.stops[self.stops.len() - 1]
    }
}
