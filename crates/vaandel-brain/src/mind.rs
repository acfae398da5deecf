use vaandel_rules::{Army, Bitboard, Move, Position, World};

use crate::features::policy::Terrain;
use crate::features::{belief, policy, value};
use crate::net::{Graph, Inputs, Kernel, OUTPUTS, Pass};
use crate::{Brain, Knowledge, Memory, SETUP_CHOICES, SetupDraft, Unshown, softmax};

/// Who plays Red and Blue, as the value network is told in training. 0 is the brain itself.
pub type Roles = [u8; 2];

/// What a position is worth to the side to move.
#[derive(Clone, Copy, Debug, Default)]
pub struct Appraisal {
    /// The expected score, a draw counting half.
    pub score: f32,
    /// The discounted [`margin_reward`](crate::margin_reward)s to come.
    pub margin: f32,
}

impl Appraisal {
    /// Reads the value network's outputs.
    pub fn from_outputs(outputs: &[f32; OUTPUTS]) -> Self {
        Self { score: 1.0 / (1.0 + (-outputs[0]).exp()), margin: outputs[1] * Self::MARGIN_UNIT }
    }

    /// The margin for an output of 1.
    pub const MARGIN_UNIT: f32 = 0.1;

    /// The same position for the other side.
    #[must_use]
    pub fn flipped(self) -> Self {
        Self { score: 1.0 - self.score, margin: -self.margin }
    }

    /// The one number that play maximises: about 1 for a win and -1 for a loss.
    pub fn utility(self) -> f32 {
        2.0 * self.score - 1.0 + self.margin
    }

    /// How much can still change: 1 in an open game, and a quarter in a decided one. Differences
    /// in utility are judged against this.
    pub fn stakes(self) -> f32 {
        0.25 + 1.5 * (self.score * (1.0 - self.score)).max(0.0).sqrt()
    }
}

/// A [`Brain`] at work: one thread's room to evaluate it in.
// Aligned, so that the minds of two threads never write to one cache line.
#[repr(align(128))]
pub struct Mind<'a> {
    /// The weights in use.
    pub brain: &'a Brain,
    /// How they are evaluated.
    pub kernel: Kernel,
    inputs: Inputs,
    pass: Pass,
    terrain: Terrain,
    logits: Vec<f32>,
}

impl<'a> Mind<'a> {
    /// Makes room for `brain`.
    pub fn new(brain: &'a Brain) -> Self {
        let (inputs, pass, logits) = Default::default();
        Self { brain, kernel: Kernel::Simd, inputs, pass, terrain: Terrain::new(), logits }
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
        self.brain.policy.forward(self.kernel, self.inputs.graph(), &mut self.pass);
        self.logits.clear();
        self.logits.extend(self.pass.outputs.iter().map(|outputs| outputs[0]));
        &mut self.logits
    }

    /// What `world` is worth to the side to move.
    pub fn appraise(&mut self, world: &World, knowledge: &Knowledge, roles: Roles) -> Appraisal {
        if let Some(outcome) = world.outcome() {
            return Appraisal { score: outcome.score(world.position().turn()), margin: 0.0 };
        }
        value::encode(world, knowledge, roles, &mut self.terrain, &mut self.inputs);
        self.brain.value.forward(self.kernel, self.inputs.graph(), &mut self.pass);
        Appraisal::from_outputs(&self.pass.outputs[0])
    }

    /// A logit for each rank, for each of the `unshown` pieces that stands on one of `squares`.
    pub fn belief_logits(
        &mut self,
        position: &Position,
        memory: &Memory,
        unshown: &Unshown,
        squares: Bitboard,
    ) -> &[[f32; OUTPUTS]] {
        belief::encode(position, memory, unshown, squares, &mut self.inputs);
        self.brain.belief.forward(self.kernel, self.inputs.graph(), &mut self.pass);
        &self.pass.outputs
    }

    /// The chance of each choice for the next square of `draft`.
    pub fn setup_chances(&mut self, draft: &SetupDraft) -> [f32; SETUP_CHOICES] {
        draft.encode(&mut self.inputs);
        self.brain.setup.forward(self.kernel, self.inputs.graph(), &mut self.pass);
        let mut chances = draft.prior();
        chances.iter_mut().zip(&self.pass.outputs[0]).for_each(|(prior, logit)| *prior += logit);
        softmax(&mut chances);
        chances
    }
}
