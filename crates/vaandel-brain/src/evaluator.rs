use vaandel_rules::{Army, Bitboard, Move, Position, World};

use crate::features::{Terrain, belief, policy, value};
use crate::net::{Activations, Graph, Inputs, Kernel, Outputs};
use crate::{Brain, Knowledge, Memory, SETUP_CHOICES, SetupDraft, Unshown, sigmoid, softmax};

/// Who plays Red and Blue, as the value network is told in training. 0 is the brain itself.
pub type Roles = [u8; 2];

/// The computer would rather play on than draw: to it a draw is worth a score of 35%.
pub const CONTEMPT: f32 = 0.3;

/// What a position is worth to the side to move.
#[derive(Clone, Copy, Debug, Default)]
pub struct Value {
    /// The expected score, a draw counting half.
    pub score: f32,
    /// The discounted [`margin_reward`](crate::margin_reward)s to come.
    pub margin: f32,
    /// The chance of a draw.
    pub draw: f32,
}

impl Value {
    /// Reads the value network's outputs.
    pub fn from_outputs(outputs: &Outputs) -> Self {
        Self {
            score: sigmoid(outputs[0]),
            margin: outputs[1] * Self::MARGIN_UNIT,
            draw: sigmoid(outputs[2] + Self::USUAL_DRAW_LOGIT),
        }
    }

    /// Weights that never learned the chance of a draw give about the usual one everywhere.
    const USUAL_DRAW_LOGIT: f32 = -2.5;

    /// The margin for an output of 1.
    pub const MARGIN_UNIT: f32 = 0.1;

    /// The same position for the other side.
    #[must_use]
    pub fn flipped(self) -> Self {
        Self { score: 1.0 - self.score, margin: -self.margin, draw: self.draw }
    }

    /// The one number that play maximises: about 1 for a win, -1 for a loss, and minus `contempt`
    /// for a draw.
    pub fn utility(self, contempt: f32) -> f32 {
        2.0 * self.score - 1.0 + self.margin - contempt * self.draw
    }

    /// How much can still change: 1 in an open game, and a quarter in a decided one. Differences
    /// in utility are judged against this.
    pub fn stakes(self) -> f32 {
        0.25 + 1.5 * (self.score * (1.0 - self.score)).max(0.0).sqrt()
    }
}

/// A [`Brain`], and one thread's buffers to evaluate it in.
// Aligned, so that the evaluators of two threads never write to one cache line.
#[repr(align(128))]
pub struct Evaluator<'a> {
    /// The weights in use.
    pub brain: &'a Brain,
    /// How they are evaluated.
    pub kernel: Kernel,
    inputs: Inputs,
    activations: Activations,
    terrain: Terrain,
    logits: Vec<f32>,
}

impl<'a> Evaluator<'a> {
    /// Makes room for `brain`.
    pub fn new(brain: &'a Brain) -> Self {
        let (inputs, activations, logits) = Default::default();
        Self { brain, kernel: Kernel::Simd, inputs, activations, terrain: Terrain::new(), logits }
    }

    /// What the last network to be asked was shown.
    pub fn graph(&self) -> Graph<'_> {
        self.inputs.graph()
    }

    /// How much the owner of `army`, who is to move, likes each of `moves`.
    pub fn move_logits(
        &mut self,
        position: &Position,
        army: &Army,
        knowledge: &Knowledge,
        moves: &[Move],
    ) -> &mut [f32] {
        policy::encode(position, army, knowledge, moves, &mut self.terrain, &mut self.inputs);
        self.brain.policy.forward(self.kernel, self.inputs.graph(), &mut self.activations);
        self.logits.clear();
        self.logits.extend(self.activations.outputs.iter().map(|outputs| outputs[0]));
        &mut self.logits
    }

    /// What `world` is worth to the side to move.
    pub fn value(&mut self, world: &World, knowledge: &Knowledge, roles: Roles) -> Value {
        if let Some(outcome) = world.outcome() {
            let (score, draw) = (outcome.score(world.position().turn()), outcome.winner.is_none());
            return Value { score, margin: 0.0, draw: draw.into() };
        }
        value::encode(world, knowledge, roles, &mut self.terrain, &mut self.inputs);
        self.brain.value.forward(self.kernel, self.inputs.graph(), &mut self.activations);
        Value::from_outputs(&self.activations.outputs[0])
    }

    /// A logit for each rank, for each of the `unshown` pieces that stands on one of `squares`.
    /// At [`SEALED_OUTPUT`](crate::SEALED_OUTPUT) follow the odds that bombs seal it in, were it the flag.
    pub fn belief_logits(
        &mut self,
        position: &Position,
        memory: &Memory,
        unshown: &Unshown,
        squares: Bitboard,
    ) -> &[Outputs] {
        belief::encode(position, memory, unshown, squares, &mut self.inputs);
        self.brain.belief.forward(self.kernel, self.inputs.graph(), &mut self.activations);
        &self.activations.outputs
    }

    /// The chance of each choice for the next square of `draft`.
    pub fn setup_chances(&mut self, draft: &SetupDraft) -> [f32; SETUP_CHOICES] {
        draft.encode(&mut self.inputs);
        self.brain.setup.forward(self.kernel, self.inputs.graph(), &mut self.activations);
        let mut chances = draft.prior();
        chances
            .iter_mut()
            .zip(&self.activations.outputs[0])
            .for_each(|(prior, logit)| *prior += logit);
        softmax(&mut chances);
        chances
    }
}
