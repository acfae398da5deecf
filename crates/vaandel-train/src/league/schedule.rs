//! How self-play changes as it goes on. Nothing here depends on when it will end, so any run can
//! be made longer.

use crate::learning::Descent;

/// Learning rates fall as a power of the games played, counted in these.
const ANNEALING_GAMES: f32 = 150_000.0;
const ANNEALING_POWER: f32 = -0.6;

pub struct Schedule {
    /// `None` while a new value network is not yet fit to judge moves.
    pub policy: Option<Descent>,
    pub setup: Option<Descent>,
    pub value: Descent,
    pub belief: Descent,
    pub entropy_bonus: f32,
    pub value_lambda: f32,
    pub advantage_lambda: f32,
    pub contempt: f32,
}

impl Schedule {
    /// After `games`, of which the first `warm_up` train only values and beliefs.
    pub fn at(games: u64, warm_up: u64, contempt: f32) -> Self {
        let annealed = (1.0 + games as f32 / ANNEALING_GAMES).powf(ANNEALING_POWER);
        let descent = |rate: f32, samples_per_step: usize| Descent {
            rate: rate * annealed,
            weight_decay: 0.005,
            samples_per_step,
        };
        // A young value network has to learn from results; an older one knows better than they.
        let youth = 1.0 / (1.0 + games as f32 / warm_up.max(1) as f32);
        let ready = games >= warm_up;
        Self {
            policy: ready.then(|| descent(5e-4, 1024)),
            // Setups keep their pace, so that they find what beliefs overlook before a rival does.
            setup: ready.then(|| Descent { rate: 5e-4, ..descent(0.0, 8192) }),
            value: descent(4e-4 + 1.5e-3 * youth, 512),
            belief: Descent { weight_decay: 0.1, ..descent(3e-4, 256) },
            entropy_bonus: 0.001 + 0.003 * annealed,
            value_lambda: 0.88 + 0.1 * youth,
            advantage_lambda: 0.87 + 0.05 * youth,
            contempt,
        }
    }
}
