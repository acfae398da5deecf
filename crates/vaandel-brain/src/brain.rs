//! The four networks together.

use crate::features::{belief, policy, value};
use crate::net::{Network, Shape};
use crate::setups;

/// All that the computer has learned.
#[derive(Clone, Debug, PartialEq)]
pub struct Brain {
    /// Scores moves, from one player's view.
    pub policy: Network,
    /// Scores a position in which both armies are filled in.
    pub value: Network,
    /// Guesses hidden ranks from the public history.
    pub belief: Network,
    /// Fills a setup square by square.
    pub setup: Network,
    /// From the value network's scores to those of games between people.
    pub calibration: Calibration,
}

/// Platt scaling. The value network expects the computer's own play, but people let more leads slip.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Calibration {
    /// The factor on the log-odds.
    pub scale: f32,
    /// What is then added to them.
    pub shift: f32,
}

impl Calibration {
    /// Changes nothing.
    pub const NONE: Self = Self { scale: 1.0, shift: 0.0 };

    /// The calibrated `score`.
    pub fn apply(self, score: f32) -> f32 {
        let [win, loss] = [score, 1.0 - score].map(|part| part.clamp(0.0, 1.0).powf(self.scale));
        win / (win + loss * (-self.shift).exp())
    }
}

impl Brain {
    /// The names of the networks, in the order of [`Brain::networks`].
    pub const NAMES: [&str; 4] = ["policy", "value", "belief", "setup"];

    /// The smallest networks, all zero.
    pub fn zeroed() -> Self {
        let [policy, value, belief, setup] = [
            (policy::ROWS, policy::OUTPUTS),
            (value::ROWS, value::OUTPUTS),
            (belief::ROWS, belief::OUTPUTS),
            (setups::ROWS, setups::SETUP_CHOICES),
        ]
        .map(|(features, outputs)| Network::zeroed(Shape::smallest(features, outputs)));
        Self { policy, value, belief, setup, calibration: Calibration::NONE }
    }

    /// The four networks.
    pub fn networks(&self) -> [&Network; 4] {
        [&self.policy, &self.value, &self.belief, &self.setup]
    }

    /// The four networks, to change.
    pub fn networks_mut(&mut self) -> [&mut Network; 4] {
        [&mut self.policy, &mut self.value, &mut self.belief, &mut self.setup]
    }
}
