//! The four networks under training.

use vaandel_brain::net::Shape;
use vaandel_brain::{Brain, Calibration};

use crate::learning::{Learner, Parameters};
use crate::rng::{Phase, stream};

/// The average of the weights spans about this share of the training so far.
const AVERAGED_SHARE: f32 = 0.125;

pub struct Student {
    /// The latest weights, rounded. They play the training games.
    pub brain: Brain,
    pub policy: Learner,
    pub value: Learner,
    pub belief: Learner,
    pub setup: Learner,
    /// Games of self-play so far.
    pub games: u64,
}

impl Student {
    /// From learners in the order of [`Brain::NAMES`].
    pub fn new(mut learners: [Learner; 4], games: u64) -> Self {
        let brain = assemble(learners.each_mut().map(|learner| &mut learner.weights));
        let [policy, value, belief, setup] = learners;
        Self { brain, policy, value, belief, setup, games }
    }

    /// Goes on from trained weights, grown to `shapes`.
    pub fn grown(brain: &Brain, shapes: [Shape; 4], seed: u64) -> Self {
        let rng = &mut stream(seed, Phase::Initialising, 1);
        let grow = |index: usize| Parameters::of(brain.networks()[index]).grown(shapes[index], rng);
        Self::new(std::array::from_fn(grow).map(Learner::new), 0)
    }

    /// Goes on from trained weights.
    pub fn of(brain: &Brain) -> Self {
        Self::new(brain.networks().map(|network| Learner::new(Parameters::of(network))), 0)
    }

    /// Knows nothing yet.
    pub fn random(shapes: [Shape; 4], seed: u64) -> Self {
        let rng = &mut stream(seed, Phase::Initialising, 0);
        Self::new(shapes.map(|shape| Learner::new(Parameters::random(shape, rng))), 0)
    }

    /// In the order of [`Brain::NAMES`].
    pub fn learners(&mut self) -> [&mut Learner; 4] {
        [&mut self.policy, &mut self.value, &mut self.belief, &mut self.setup]
    }

    /// Counts a round of `games`, and takes the weights that it left into the average.
    pub fn finish_round(&mut self, games: u64) {
        self.games += games;
        let share = (games as f32 / (AVERAGED_SHARE * self.games as f32)).min(1.0);
        self.learners().into_iter().for_each(|learner| learner.update_average(share));
    }

    /// The weights to play by. Averaging takes out the noise of the steps, as a learning rate
    /// that falls to zero would, but lets the training go on.
    pub fn averaged(&mut self) -> Brain {
        assemble(self.learners().map(|learner| &mut learner.average))
    }
}

fn assemble(parameters: [&mut Parameters; 4]) -> Brain {
    let [policy, value, belief, setup] = parameters.map(Parameters::rounded);
    Brain { policy, value, belief, setup, calibration: Calibration::NONE }
}
