//! Supervised learning: beliefs, moves and setups from people, and setups from a strong player.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rayon::prelude::*;
use vaandel_brain::net::Inputs;
use vaandel_brain::{Brain, Evaluator, Memory, either_way_round};
use vaandel_rules::{Game, Rules, Setup, Side, Variant, World};

use crate::corpus::Corpus;
use crate::learning::targets::TrueRanks;
use crate::learning::{Batch, Descent};
use crate::progress::bar;
use crate::rng::{Phase, Prng, stream};
use crate::samples;
use crate::student::Student;

/// For each round of self-play, the human games and the setups that beliefs go on learning from.
const REFRESHER_GAMES: usize = 384;
const REFRESHER_SETUPS: usize = 24;
/// For each strong setup, the human Classic ones and the student's own of each small army that are
/// learned with it. The former keep it from being learned by heart, and the latter from being lost.
const COMPANIONS: f32 = 0.4;

/// Shows `items` to `teach` in shuffled chunks, `passes` times over, with the share of the
/// learning rate that is left.
fn epochs<T>(
    stage: &'static str,
    items: &[T],
    (passes, chunk): (usize, usize),
    rng: &mut Prng,
    mut teach: impl FnMut(&[&T], f32, &mut Prng) -> f32,
) {
    if items.is_empty() {
        return;
    }
    let progress = bar(stage, (passes * items.len()) as u64);
    let mut order: Vec<&T> = items.iter().collect();
    for pass in 1..=passes {
        order.shuffle(rng);
        let mut loss = 0.0;
        for items in order.chunks(chunk) {
            let left = 1.0 - progress.position() as f32 / (passes * order.len()) as f32;
            loss += teach(items, left, rng) * items.len() as f32;
            progress.inc(items.len() as u64);
        }
        let loss = loss / order.len().max(1) as f32;
        progress.suspend(|| eprintln!("{stage}, pass {pass} of {passes}: cross-entropy {loss:.3}"));
    }
    progress.finish_and_clear();
}

/// Both armies of `games`, each at about one ply in the `spacing` for its setup.
fn armies(
    brain: &Brain,
    games: &[&Game],
    spacing: impl Fn(&Setup) -> u32 + Sync,
    rng: &mut Prng,
) -> Batch<TrueRanks> {
    let seed = rng.random();
    let sample = |evaluator: &mut Evaluator<'_>, (index, game): (usize, &&Game)| {
        samples::armies(
            evaluator,
            game,
            Side::ALL.map(|side| spacing(game.setup(side))),
            &mut stream(seed, Phase::Sampling, index as u64),
        )
    };
    let batches: Vec<_> =
        games.par_iter().enumerate().map_init(|| Evaluator::new(brain), sample).collect();
    batches.into_iter().collect()
}

/// What keeps beliefs true of people and of strong setups while the student plays itself.
pub fn refresher(brain: &Brain, corpus: &Corpus, rng: &mut Prng) -> Batch<TrueRanks> {
    let games: Vec<&Game> = corpus.training.sample(rng, REFRESHER_GAMES).collect();
    let mut batch = armies(brain, &games, |setup| 3 * corpus.spacing(setup), rng);
    let mut evaluator = Evaluator::new(brain);
    for pool in [&corpus.people, &corpus.strong].repeat(REFRESHER_SETUPS) {
        if let Some(setup) = pool.draw(Variant::Classic, rng) {
            let world = World::new(Rules::BASIC, &setup, &setup).expect("both are Classic");
            let memory = Memory::new(Variant::Classic, world.position());
            samples::army(&mut evaluator, (&world, &memory), Side::Blue, rng, &mut batch);
        }
    }
    batch
}

/// Beliefs come first, since the policy reads them.
pub fn imitate_people(student: &mut Student, corpus: &Corpus, seed: u64) {
    let games = &corpus.training;
    let Student { brain, policy, belief, .. } = student;
    let rng = &mut stream(seed, Phase::Imitating, 0);

    epochs("beliefs", games, (8, 500), rng, |games, left, rng| {
        let batch = armies(brain, games, |setup| corpus.spacing(setup), rng);
        let descent = Descent { rate: 2e-3 * left, weight_decay: 0.2, samples_per_step: 128 };
        belief.learn(&mut brain.belief, &batch, descent, rng)
    });

    epochs("moves", games, (1, 150), rng, |games, left, rng| {
        let sample = |evaluator: &mut Evaluator<'_>, game: &&Game| samples::moves(evaluator, game);
        let batches: Vec<_> = games.par_iter().map_init(|| Evaluator::new(brain), sample).collect();
        let descent = Descent { rate: 2.5e-3 * left, weight_decay: 0.03, samples_per_step: 512 };
        policy.learn(&mut brain.policy, &batches.into_iter().collect(), descent, rng)
    });

    epochs("setups", &corpus.people.all(), (4, 1000), rng, |setups, left, rng| {
        learn_setups(student, setups.iter().map(|&&setup| setup).collect(), 3e-3 * left, rng)
    });
}

/// Moves the student's setups towards the strong ones.
pub fn imitate_strong_setups(student: &mut Student, corpus: &Corpus, seed: u64) {
    let (before, rng) = (student.brain.clone(), &mut stream(seed, Phase::Imitating, 1));
    let mut before = Evaluator::new(&before);
    epochs("strong setups", &corpus.strong.all(), (12, 500), rng, |strong, left, rng| {
        let mut setups: Vec<Setup> = strong.iter().map(|&&setup| setup).collect();
        for _ in 0..(strong.len() as f32 * COMPANIONS) as usize {
            setups.extend(corpus.people.draw(Variant::Classic, rng));
            let small = Variant::ALL.iter().filter(|&&it| it != Variant::Classic);
            setups.extend(small.map(|&variant| before.draw_setup(variant, rng)));
        }
        learn_setups(student, setups, 2e-3 * left, rng)
    });
}

fn learn_setups(student: &mut Student, setups: Vec<Setup>, rate: f32, rng: &mut Prng) -> f32 {
    let (mut inputs, mut batch) = (Inputs::new(), Batch::default());
    for setup in setups {
        let setup = either_way_round(setup, rng);
        samples::setup_choices(&mut inputs, &setup, 1.0, |_| None, &mut batch);
    }
    let descent = Descent { rate, weight_decay: 0.05, samples_per_step: 1024 };
    student.setup.learn(&mut student.brain.setup, &batch, descent, rng)
}
