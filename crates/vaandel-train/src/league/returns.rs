//! What each ply of a game led to.

use std::ops::Range;

use vaandel_brain::{MARGIN_DISCOUNT, Value};

/// Left alone, both sides learn to wait for the other. So the longer a game has been quiet, the
/// more a move earns for leading to a fight soon: at most this much utility.
const FIGHT_REWARD: f32 = 0.05;
/// The quiet plies over which that reward grows from nothing.
const QUIET_SPELL: Range<f32> = 8.0..60.0;
const FIGHT_DISCOUNT: f32 = 0.88;
/// A usual discounted fight. Taking it off changes nothing on average, and lessens the noise.
const FIGHT_BASELINE: f32 = 0.2;

/// One ply, for the side that made it.
pub struct Step {
    /// Of the position before it.
    pub value: Value,
    pub reward: f32,
    /// The plies without a fight before this one.
    pub quiet: usize,
    pub fights: bool,
}

/// Reward shaping: for each ply, what it earns for ending a quiet spell. Both sides earn it alike.
pub fn shaping_rewards(steps: &[Step]) -> Vec<f32> {
    let (mut rewards, mut fight_ahead) = (vec![0.0; steps.len()], 0.0);
    for (step, reward) in steps.iter().zip(&mut rewards).rev() {
        fight_ahead = if step.fights { 1.0 } else { fight_ahead * FIGHT_DISCOUNT };
        let urgency =
            (step.quiet as f32 - QUIET_SPELL.start) / (QUIET_SPELL.end - QUIET_SPELL.start);
        *reward = FIGHT_REWARD * urgency.clamp(0.0, 1.0) * (fight_ahead - FIGHT_BASELINE);
    }
    rewards
}

/// What a move is worth to its mover, from its `reward` and what the other side can then expect.
pub fn backed_up(reward: f32, next: Value) -> Value {
    let next = next.flipped();
    Value { margin: reward + MARGIN_DISCOUNT * next.margin, ..next }
}

/// TD(λ) returns: for each ply a blend of all later values and of the `end`, in which each counts
/// `lambda` times as much as the one before.
pub fn lambda_returns(steps: &[Step], end: Value, lambda: f32) -> Vec<Value> {
    let mut returns = vec![Value::default(); steps.len()];
    let mut ahead = end;
    for (step, outcome) in steps.iter().zip(&mut returns).rev() {
        *outcome = backed_up(step.reward, ahead);
        ahead = Value {
            score: step.value.score + lambda * (outcome.score - step.value.score),
            margin: step.value.margin + lambda * (outcome.margin - step.value.margin),
            draw: step.value.draw + lambda * (outcome.draw - step.value.draw),
        };
    }
    returns
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lambda_runs_from_the_next_value_to_the_result() {
        let step = |score| Step {
            value: Value { score, ..Value::default() },
            reward: 0.0,
            quiet: 0,
            fights: false,
        };
        let (steps, lost) = ([step(0.5), step(0.25), step(0.875)], Value::default());
        let scores = |lambda| -> Vec<f32> {
            lambda_returns(&steps, lost, lambda).iter().map(|it| it.score).collect()
        };
        assert_eq!(scores(0.0), [0.75, 0.125, 1.0]);
        assert_eq!(scores(1.0), [1.0, 0.0, 1.0]);
    }
}
