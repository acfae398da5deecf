//! Imagined armies, against the real ones of people.

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use vaandel_brain::{ArmySampler, Brain, Evaluator, Knowledge, Memory};
use vaandel_rules::Side;

use crate::position_after;

fn built_in() -> Brain {
    Brain::from_bytes(include_bytes!("../../weights/vaandel.safetensors")).unwrap()
}

#[test]
fn every_army_is_a_possible_one() {
    let (brain, rng) = (built_in(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
    let evaluator = &mut Evaluator::new(&brain);
    for (seed, plies) in [(1, 0), (2, 100), (3, 250), (4, 400)] {
        let view = position_after(plies, seed).view(Side::Red);
        let knowledge = Knowledge::new(evaluator, view.position(), Memory::of(&view));
        let mut armies = ArmySampler::new(evaluator, view.position(), &knowledge, Side::Blue);
        for _ in 0..300 {
            let ranks = armies.draw(evaluator, rng);
            view.imagine(|piece| ranks[piece.slot()]).unwrap();
        }
    }
}
