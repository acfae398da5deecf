//! Imagining whole enemy armies that fit the beliefs.

use vaandel_brain::{ArmySampler, Evaluator, Knowledge};
use vaandel_rules::{View, World};

use crate::Prng;

/// A world in which the enemy cannot move is drawn again, this many times at most.
const MOST_TRIES: usize = 20;

/// The worlds that one view could be of.
pub(crate) struct Worlds<'a> {
    view: &'a View,
    armies: ArmySampler<'a>,
}

impl<'a> Worlds<'a> {
    pub(crate) fn new(
        evaluator: &mut Evaluator<'_>,
        view: &'a View,
        knowledge: &Knowledge,
    ) -> Self {
        Self { view, armies: ArmySampler::new(evaluator, view.position(), knowledge, !view.side()) }
    }

    /// The next world. `None` only when a referee's reports allow no army at all.
    pub(crate) fn draw(&mut self, evaluator: &mut Evaluator<'_>, rng: &mut Prng) -> Option<World> {
        (0..MOST_TRIES).find_map(|_| {
            let ranks = self.armies.draw(evaluator, rng);
            let world = self.view.imagine(|piece| ranks[piece.slot()]).ok()?;
            (world.outcome() == self.view.outcome()).then_some(world)
        })
    }
}
