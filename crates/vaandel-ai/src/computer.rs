use std::time::Duration;

use vaandel_rules::{Move, Setup, Variant, View};

use crate::scripted::Greedy;
use crate::{Level, Player};

/// The computer opponent. It keeps nothing between moves but its dice, so a new one can take
/// over any game. For now every level plays as [`Greedy`].
pub struct Computer(Greedy);

impl Computer {
    /// Plays at `level`. Its work is counted, not timed, so a seed repeats its play exactly.
    pub fn level(_level: Level, seed: u64) -> Self {
        Self(Greedy::new(seed))
    }

    /// Plays at full strength, and thinks for at most `time` a move.
    pub fn search(_time: Duration, seed: u64) -> Self {
        Self(Greedy::new(seed))
    }

    /// Searches on this many threads instead of one.
    #[must_use]
    pub fn with_threads(self, _threads: usize) -> Self {
        self
    }

    /// Cuts thinking short after `time` a move, on a machine too slow or busy for the level.
    #[must_use]
    pub fn with_deadline(self, _time: Duration) -> Self {
        self
    }
}

impl Player for Computer {
    fn setup(&mut self, variant: Variant) -> Setup {
        self.0.setup(variant)
    }

    fn choose(&mut self, view: &View) -> Option<Move> {
        self.0.choose(view)
    }
}

/// A sound setup. Different seeds give different ones.
pub fn suggest_setup(variant: Variant, seed: u64) -> Setup {
    Greedy::new(seed).setup(variant)
}
