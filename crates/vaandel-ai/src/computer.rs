use std::time::Duration;

use rand::{RngExt, SeedableRng};
use vaandel_brain::Evaluator;
use vaandel_rules::{Move, Setup, Variant, View};
use web_time::Instant;

use crate::handicap::Handicap;
use crate::search::{self, Budget, NODES_PER_PLY, Settings};
use crate::strength::Skill;
use crate::{Level, Player, Prng, Strength, Weights};

/// Forced lines do not watch the clock. This many of their nodes leave most of a second to spare.
const NODES_PER_SECOND: f32 = 250_000.0;
const MOST_THREADS: usize = 64;
/// Up to this much thinking, rollouts are too few to be long.
const QUICK_WORK: usize = 3_000;
const QUICK_TIME: Duration = Duration::from_millis(40);

/// The computer opponent. It keeps nothing between moves but its rng, so a new one can take
/// over any game.
#[derive(Clone, Debug)]
pub struct Computer {
    weights: Weights,
    skill: Skill,
    time: Option<Duration>,
    threads: usize,
    rng: Prng,
}

impl Computer {
    /// Plays at `level`. Its work is counted, not timed, so on one machine a seed repeats its play.
    pub fn level(level: Level, seed: u64) -> Self {
        Self::strength(level.into(), seed)
    }

    /// As [`Computer::level`], in finer steps.
    pub fn strength(strength: Strength, seed: u64) -> Self {
        Self {
            weights: Weights::built_in().clone(),
            skill: strength.skill(),
            time: None,
            threads: 1,
            rng: Prng::seed_from_u64(seed),
        }
    }

    /// Plays at full strength, and thinks for at most `time` a move: less when the move is clear.
    pub fn search(time: Duration, seed: u64) -> Self {
        Self {
            skill: Skill::Search { share: 1.0, work: usize::MAX },
            ..Self::level(Level::STRONGEST, seed).with_deadline(time)
        }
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
        let temperature = if variant == Variant::Classic { 1.0 } else { 1.2 };
        Evaluator::new(self.weights.brain()).draw_varied_setup(variant, temperature, &mut self.rng)
    }

    fn choose(&mut self, view: &View) -> Option<Move> {
        let brain = self.weights.brain();
        let work = match self.skill {
            Skill::Policy(handicap) => return handicap.choose(brain, view, &mut self.rng),
            Skill::Search { share, work } if self.rng.random_bool(share) => work,
            Skill::Search { .. } => return Handicap::NONE.choose(brain, view, &mut self.rng),
        };
        let deadline = self.time.and_then(|time| Instant::now().checked_add(time));
        let affordable =
            self.time.map_or(usize::MAX, |time| (time.as_secs_f32() * NODES_PER_SECOND) as usize);
        let nodes = work.saturating_mul(NODES_PER_PLY).min(affordable);
        let is_quick = work <= QUICK_WORK || self.time.is_some_and(|time| time <= QUICK_TIME);
        let settings = if is_quick { Settings::QUICK } else { Settings::THOROUGH };
        let budget = Budget { work, nodes, deadline, threads: self.threads, settings };
        search::best_move(brain, view, budget, &mut self.rng)
    }
}

/// A sound setup from the learned model. Different seeds give different ones.
pub fn suggest_setup(variant: Variant, seed: u64) -> Setup {
    Computer::level(Level::STRONGEST, seed).setup(variant)
}
