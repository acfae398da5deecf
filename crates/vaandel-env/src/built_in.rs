//! The built-in players, choosing actions.

use vaandel_ai::Player;
use vaandel_arena::Entrant;
use vaandel_rules::{Setup, Variant};

use crate::draft::Draft;
use crate::{Action, Error, Sight};

/// A built-in player that takes a [`Sight`]. It can play either side, and place pieces too.
pub struct BuiltIn {
    player: Box<dyn Player>,
    /// The setup that it is placing for each side.
    plans: [Option<Draft>; 2],
}

impl BuiltIn {
    /// The player that `entrant` would send to a game of a match with this seed.
    pub fn new(entrant: &Entrant, seed: u64) -> Result<Self, Error> {
        let outside = || Error::OutsideProgram(entrant.name().to_owned());
        Ok(Self { player: entrant.player(seed).ok_or_else(outside)?, plans: [None, None] })
    }

    /// A whole setup.
    pub fn setup(&mut self, variant: Variant) -> Setup {
        self.player.setup(variant)
    }

    /// One of the legal actions.
    pub fn act(&mut self, sight: &Sight) -> Result<Action, Error> {
        let Ok(view) = sight.view() else {
            return self.place(sight).ok_or(Error::NotToMove);
        };
        if view.legal_moves().is_empty() {
            return Err(Error::NotToMove);
        }
        let mv = self.player.choose(view).expect("no built-in player resigns");
        Ok(Action::from_straight_move(view.side(), mv))
    }

    fn place(&mut self, sight: &Sight) -> Option<Action> {
        let draft = sight.open_draft()?;
        let plan = &mut self.plans[sight.side().index()];
        plan.take_if(|plan| draft.placed() == 0 || plan.variant != draft.variant);
        let plan = plan.get_or_insert_with(|| Draft::of(&self.player.setup(draft.variant)));
        // Somebody else may have placed the earlier pieces, and taken the planned square.
        let mut wanted = plan.pieces().skip(draft.placed()).map(|(square, _)| square);
        let planned = wanted.find(|&square| draft.is_free(square));
        planned.map(Action::placing_on).or_else(|| draft.legal_actions().next())
    }
}
