//! Setups made to fool the student. A best response takes tens of thousands of games to find such
//! setups, but the value network can tell them at once.

use rand::RngExt;
use rand::seq::IndexedRandom;
use vaandel_brain::{Brain, Evaluator, Knowledge, Memory};
use vaandel_rules::{Rules, Setup, World};

use crate::rng::Prng;

const MOST_SWAPS_TRIED: usize = 400;
/// A smaller gain in score is likely an error of the network's.
const LEAST_GAIN: f32 = 0.003;

/// `setup` after some hill climbing: two pieces change places whenever the `student` then expects
/// it to score better against one of its own.
pub fn adversarial(student: &Brain, mut setup: Setup, rng: &mut Prng) -> Setup {
    let evaluator = &mut Evaluator::new(student);
    let victim = evaluator.draw_setup(setup.variant(), rng);
    let world = |setup: &Setup| World::new(Rules::BASIC, setup, &victim).expect("one variant");
    // Swaps leave the same squares taken, and so the beliefs stay as they are.
    let position = world(&setup).position().clone();
    let knowledge = Knowledge::new(evaluator, &position, Memory::new(setup.variant(), &position));
    let mut score = |setup: &Setup| evaluator.value(&world(setup), &knowledge, [0; 2]).score;

    let taken: Vec<usize> = (0..Setup::CELLS).filter(|&at| setup.cells()[at].is_some()).collect();
    let mut best = score(&setup);
    for _ in 0..rng.random_range(0..=MOST_SWAPS_TRIED).min(taken.len().pow(2)) {
        let [first, second] = taken.sample_array(rng).expect("an army has several pieces");
        let mut cells = *setup.cells();
        cells.swap(first, second);
        let swapped = Setup::new(cells).expect("the pieces are the same");
        let score = score(&swapped);
        if score > best + LEAST_GAIN {
            (setup, best) = (swapped, score);
        }
    }
    setup
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use vaandel_rules::Variant;

    use super::*;
    use crate::files::read_brain;

    #[test]
    fn it_scores_better_against_other_setups_than_the_one_it_was_made_for() {
        let brain = read_brain("../vaandel-ai/weights/vaandel.safetensors".as_ref()).unwrap();
        let (evaluator, rng) = (&mut Evaluator::new(&brain), &mut Prng::seed_from_u64(1));
        for &variant in Variant::ALL {
            let mut gain = 0.0;
            for _ in 0..20 {
                let [plain, other] = [(); 2].map(|()| evaluator.draw_setup(variant, rng));
                let [before, after] = [plain, adversarial(&brain, plain, rng)].map(|setup| {
                    let world = World::new(Rules::BASIC, &setup, &other).unwrap();
                    let memory = Memory::new(variant, world.position());
                    let knowledge = Knowledge::new(evaluator, world.position(), memory);
                    evaluator.value(&world, &knowledge, [0; 2]).score
                });
                gain += (after - before) / 20.0;
            }
            assert!(gain > LEAST_GAIN, "{variant}: {gain}");
        }
    }
}
