//! How self-play changes from its first game to its last.

use crate::learning::Pace;

pub struct Schedule {
    /// `None` while a new value network is not yet fit to judge moves.
    pub policy: Option<Pace>,
    pub setup: Option<Pace>,
    pub value: Pace,
    pub belief: Pace,
    pub entropy_bonus: f32,
    /// The lambdas of the targets for values, and of the advantages of moves.
    pub value_trace: f32,
    pub advantage_trace: f32,
}

impl Schedule {
    /// After `games` of `total`, of which the first `warm_up` train only values and beliefs.
    pub fn at(games: u64, warm_up: u64, total: u64) -> Self {
        let left = 1.0 - games as f32 / total as f32;
        let pace = |rate: f32, samples_per_step: usize| Pace {
            rate: rate * (0.02 + 0.98 * left),
            decay: 0.005,
            samples_per_step,
        };
        // A young value network has to learn from results; an older one knows better than they.
        let youth = 1.0 / (1.0 + games as f32 / warm_up.max(1) as f32);
        let ready = games >= warm_up;
        Self {
            policy: ready.then(|| pace(5e-4, 1024)),
            setup: ready.then(|| pace(2e-4, 8192)),
            value: pace(5e-4 + 1.5e-3 * youth, 512),
            belief: Pace { decay: 0.1, ..pace(3e-4, 256) },
            entropy_bonus: 0.002 + 0.004 * left,
            value_trace: 0.88 + 0.1 * youth,
            advantage_trace: 0.75 + 0.15 * youth,
        }
    }
}
