use std::time::{Duration, Instant};

use rand::SeedableRng;
use vaandel_brain::Mind;
use vaandel_rules::{Move, Setup, Variant, View};

use crate::instinct::Instinct;
use crate::search::{self, Budget, Horizon};
use crate::{Dice, Level, Player, Weights};

/// The plies that level 5 may simulate for one move.
const FULL_WORK: usize = 40_000;
const MOST_THREADS: usize = 64;

/// The computer opponent. It keeps nothing between moves but its dice, so a new one can take
/// over any game.
#[derive(Clone, Debug)]
pub struct Computer {
    weights: Weights,
    /// How it plays without searching, if it does not search.
    instinct: Option<Instinct>,
    work: usize,
    time: Option<Duration>,
    threads: usize,
    dice: Dice,
}

impl Computer {
    /// Plays at `level`. Its work is counted, not timed, so a seed repeats its play exactly.
    pub fn level(level: Level, seed: u64) -> Self {
        Self {
            weights: Weights::built_in().clone(),
            instinct: Instinct::at(level),
            work: FULL_WORK,
            time: None,
            threads: 1,
            dice: Dice::seed_from_u64(seed),
        }
    }

    /// Plays at full strength, and thinks for at most `time` a move: less when the move is clear.
    pub fn search(time: Duration, seed: u64) -> Self {
        Self { work: usize::MAX, ..Self::level(Level::STRONGEST, seed).with_deadline(time) }
    }

    /// Searches on this many threads instead of one, up to 64. Counted work gives the same move
    /// on any number.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, MOST_THREADS), ..self }
    }

    /// Cuts thinking short after `time` a move, on a machine too slow or busy for the level.
    #[must_use]
    pub fn with_deadline(self, time: Duration) -> Self {
        Self { time: Some(self.time.map_or(time, |earlier| earlier.min(time))), ..self }
    }

    /// Plays by other weights than the built-in ones.
    #[must_use]
    pub fn with_weights(self, weights: &Weights) -> Self {
        Self { weights: weights.clone(), ..self }
    }
}

impl Player for Computer {
    fn setup(&mut self, variant: Variant) -> Setup {
        // A small army has few good setups, and a regular opponent would soon know them.
        let temperature = if variant == Variant::Classic { 1.0 } else { 1.35 };
        Mind::new(self.weights.brain()).draw_varied_setup(variant, temperature, &mut self.dice)
    }

    fn choose(&mut self, view: &View) -> Option<Move> {
        let brain = self.weights.brain();
        if let Some(instinct) = self.instinct {
            return instinct.choose(brain, view, &mut self.dice);
        }
        let deadline = self.time.and_then(|time| Instant::now().checked_add(time));
        let budget =
            Budget { work: self.work, deadline, threads: self.threads, horizon: Horizon::Far };
        search::best_move(brain, view, budget, &mut self.dice)
    }
}

/// A sound setup from the learned model. Different seeds give different ones.
pub fn suggest_setup(variant: Variant, seed: u64) -> Setup {
    Computer::level(Level::STRONGEST, seed).setup(variant)
}
