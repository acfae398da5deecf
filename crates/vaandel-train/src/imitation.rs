//! The first stage: learn beliefs, moves and setups from people.

use rand::RngExt;
use rand::seq::SliceRandom;
use rayon::prelude::*;
use vaandel_brain::net::Inputs;
use vaandel_brain::{Brain, Mind};
use vaandel_rules::{Game, Setup, Side};

use crate::corpus::Corpus;
use crate::dice::{Dice, dice};
use crate::examples;
use crate::learning::targets::Unmasked;
use crate::learning::{Batch, Pace};
use crate::progress::bar;
use crate::student::Student;

/// Shows `items` to `teach` in shuffled chunks, `passes` times over, with the share of the
/// learning rate that is left.
fn course<T>(
    stage: &'static str,
    items: &[T],
    (passes, chunk): (usize, usize),
    dice: &mut Dice,
    mut teach: impl FnMut(&[&T], f32, &mut Dice) -> f32,
) {
    let progress = bar(stage, (passes * items.len()) as u64);
    let mut order: Vec<&T> = items.iter().collect();
    for pass in 1..=passes {
        order.shuffle(dice);
        let mut loss = 0.0;
        for items in order.chunks(chunk) {
            let left = 1.0 - progress.position() as f32 / (passes * order.len()) as f32;
            loss += teach(items, left, dice) * items.len() as f32;
            progress.inc(items.len() as u64);
        }
        let loss = loss / order.len().max(1) as f32;
        progress.suspend(|| eprintln!("{stage}, pass {pass} of {passes}: cross-entropy {loss:.3}"));
    }
    progress.finish_and_clear();
}

/// Both armies of `games`, each at about one ply in the `spacing` for its setup.
pub fn armies(
    brain: &Brain,
    games: &[&Game],
    spacing: impl Fn(&Setup) -> u32 + Sync,
    rolls: &mut Dice,
) -> Batch<Unmasked> {
    let seed = rolls.random();
    let sample = |mind: &mut Mind<'_>, (index, game): (usize, &&Game)| {
        examples::armies(
            mind,
            game,
            Side::ALL.map(|side| spacing(game.setup(side))),
            &mut dice(seed, 0, index as u64),
        )
    };
    let batches: Vec<_> =
        games.par_iter().enumerate().map_init(|| Mind::new(brain), sample).collect();
    batches.into_iter().collect()
}

/// Beliefs come first, since the policy reads them.
pub fn imitate(student: &mut Student, corpus: &Corpus, seed: u64) {
    let (games, setups) = (&corpus.training, &corpus.setups);
    let Student { brain, policy, belief, setup, .. } = student;
    let dice = &mut dice(seed, 1, 0);

    course("beliefs", games, (8, 500), dice, |games, left, dice| {
        let batch = armies(brain, games, |setup| corpus.spacing(setup), dice);
        let pace = Pace { rate: 2e-3 * left, decay: 0.2, samples_per_step: 128 };
        belief.learn(&mut brain.belief, &batch, pace, dice)
    });

    course("moves", games, (1, 150), dice, |games, left, dice| {
        let sample = |mind: &mut Mind<'_>, game: &&Game| examples::moves(mind, game);
        let batches: Vec<_> = games.par_iter().map_init(|| Mind::new(brain), sample).collect();
        let pace = Pace { rate: 2.5e-3 * left, decay: 0.03, samples_per_step: 512 };
        policy.learn(&mut brain.policy, &batches.into_iter().collect(), pace, dice)
    });

    let mut inputs = Inputs::new();
    course("setups", setups, (4, 1000), dice, |setups, left, dice| {
        let mut batch = Batch::default();
        for &&setup in setups {
            let setup = if dice.random() { setup } else { setup.mirrored() };
            examples::placements(&mut inputs, &setup, 1.0, None, &mut batch);
        }
        let pace = Pace { rate: 3e-3 * left, decay: 0.05, samples_per_step: 1024 };
        setup.learn(&mut brain.setup, &batch, pace, dice)
    });
}
