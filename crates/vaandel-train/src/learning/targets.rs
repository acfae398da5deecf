//! The losses of the four networks.

use vaandel_brain::net::Outputs;
use vaandel_brain::{PerRank, SEALED_OUTPUT, SETUP_CHOICES, Unshown, Value, sigmoid, softmax};
use vaandel_rules::Rank;

use super::Target;

/// How far a move's chance may drift from what it was when the move was played.
const CLIP: f32 = 0.2;
/// A gradient below this share of the largest is dropped.
const NEGLIGIBLE: f32 = 0.004;
/// The losses of the margin and of the chance of a draw, beside that of the score.
const MARGIN_WEIGHT: f32 = 0.3;
const DRAW_WEIGHT: f32 = 0.5;
const BALANCING_ROUNDS: usize = 6;

fn move_chances(outputs: &[Outputs]) -> Vec<f32> {
    let mut chances: Vec<f32> = outputs.iter().map(|output| output[0]).collect();
    softmax(&mut chances);
    chances
}

/// Most moves have next to no gradient, and skipping them halves the work. The gradients must still add
/// up to zero, or all logits would creep off together; a slight pull keeps them centred.
fn prune(outputs: &[Outputs], gradients: &mut [Outputs], chosen: usize) {
    let largest =
        gradients.iter().fold(0.0, |largest: f32, gradient| largest.max(gradient[0].abs()));
    let mut dropped = 0.0;
    for gradient in gradients.iter_mut().filter(|gradient| gradient[0].abs() < NEGLIGIBLE * largest)
    {
        dropped += std::mem::take(&mut gradient[0]);
    }
    let top = outputs.iter().fold(f32::MIN, |top, output| top.max(output[0]));
    gradients[chosen][0] += dropped + 1e-3 * largest * top;
}

fn ln(chance: f32) -> f32 {
    chance.max(1e-12).ln()
}

/// A person chose this move. Reports the cross-entropy.
pub struct HumanMove(pub usize);

impl Target for HumanMove {
    fn loss(&self, outputs: &[Outputs], gradients: &mut [Outputs]) -> f32 {
        let chances = move_chances(outputs);
        for (index, (gradient, chance)) in gradients.iter_mut().zip(&chances).enumerate() {
            gradient[0] = chance - f32::from(index == self.0);
        }
        prune(outputs, gradients, self.0);
        -ln(chances[self.0])
    }
}

/// The policy chose this move itself: a clipped policy gradient. Reports the entropy.
#[derive(Clone, Copy)]
pub struct PolicyGradient {
    pub chosen: usize,
    pub chance_then: f32,
    pub advantage: f32,
    pub entropy_bonus: f32,
}

impl Target for PolicyGradient {
    fn loss(&self, outputs: &[Outputs], gradients: &mut [Outputs]) -> f32 {
        let chances = move_chances(outputs);
        let ratio = chances[self.chosen] / self.chance_then;
        let clipped = if self.advantage > 0.0 { ratio > 1.0 + CLIP } else { ratio < 1.0 - CLIP };
        let push = if clipped { 0.0 } else { self.advantage * ratio.min(2.0) };
        for (gradient, &chance) in gradients.iter_mut().zip(&chances) {
            gradient[0] = ln(chance);
        }
        let entropy: f32 =
            gradients.iter().zip(&chances).map(|(log, chance)| -chance * log[0]).sum();
        for (index, (gradient, &chance)) in gradients.iter_mut().zip(&chances).enumerate() {
            gradient[0] = push * (chance - f32::from(index == self.chosen))
                + self.entropy_bonus * chance * (gradient[0] + entropy);
        }
        prune(outputs, gradients, self.chosen);
        entropy
    }
}

/// What a position turned out to be worth. Reports the squared error of the score.
pub struct ValueTarget(pub Value);

impl Target for ValueTarget {
    fn loss(&self, outputs: &[Outputs], gradients: &mut [Outputs]) -> f32 {
        let guess = Value::from_outputs(&outputs[0]);
        gradients[0][0] = guess.score - self.0.score;
        gradients[0][1] = MARGIN_WEIGHT * (guess.margin - self.0.margin) / Value::MARGIN_UNIT;
        gradients[0][2] = DRAW_WEIGHT * (guess.draw - self.0.draw);
        gradients[0][0].powi(2)
    }
}

/// The true ranks of an army's unshown pieces, each with the ranks that it could have had.
/// Reports the cross-entropy per piece.
pub struct TrueRanks {
    pub counts: [u8; Rank::COUNT],
    pub pieces: Vec<(PerRank, Rank)>,
    /// Which of them is the flag and whether bombs seal it in, if that is in doubt.
    pub sealed: Option<(usize, bool)>,
}

impl Target for TrueRanks {
    fn loss(&self, outputs: &[Outputs], gradients: &mut [Outputs]) -> f32 {
        let weigh = |((possible, _), logits): (&(PerRank, Rank), &Outputs)| {
            Unshown::weigh(possible, logits)
        };
        let weights: Vec<PerRank> = self.pieces.iter().zip(outputs).map(weigh).collect();
        let factors = Unshown::balance(&self.counts, weights.iter(), BALANCING_ROUNDS);
        let mut loss = 0.0;
        for (index, (_, truth)) in self.pieces.iter().enumerate() {
            let chances = Unshown::chances(&weights[index], &factors);
            for rank in 0..Rank::COUNT {
                // Balancing cancels any shift of the logits, so a slight pull keeps them in range.
                gradients[index][rank] = chances[rank] + 2e-4 * outputs[index][rank];
            }
            gradients[index][truth.index()] -= 1.0;
            loss -= ln(chances[truth.index()]);
        }
        if let Some((flag, sealed)) = self.sealed {
            let chance = sigmoid(outputs[flag][SEALED_OUTPUT]);
            gradients[flag][SEALED_OUTPUT] = chance - f32::from(sealed);
        }
        loss / self.pieces.len() as f32
    }
}

/// One square of a setup. Reports the cross-entropy of the choice.
pub struct SetupChoice {
    pub prior: [f32; SETUP_CHOICES],
    pub chosen: usize,
    /// 1 to imitate the choice; otherwise how well the setup did.
    pub advantage: f32,
    /// The chances to stay near, up to a factor, and how strongly.
    pub anchor: Option<([f32; SETUP_CHOICES], f32)>,
}

impl Target for SetupChoice {
    fn loss(&self, outputs: &[Outputs], gradients: &mut [Outputs]) -> f32 {
        let mut chances: [f32; SETUP_CHOICES] =
            std::array::from_fn(|it| self.prior[it] + outputs[0][it]);
        softmax(&mut chances);
        let (anchor, pull) = self.anchor.unwrap_or((chances, 0.0));
        let drift: [f32; SETUP_CHOICES] =
            std::array::from_fn(|it| ln(chances[it]) - ln(anchor[it]));
        let divergence: f32 = chances.iter().zip(drift).map(|(chance, drift)| chance * drift).sum();
        for choice in 0..SETUP_CHOICES {
            gradients[0][choice] = self.advantage
                * (chances[choice] - f32::from(choice == self.chosen))
                + pull * chances[choice] * (drift[choice] - divergence);
        }
        -ln(chances[self.chosen])
    }
}
