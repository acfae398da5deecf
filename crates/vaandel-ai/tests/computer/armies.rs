//! Imagined armies, against the real ones of people.

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use vaandel_brain::{ArmySampler, Brain, Evaluator, Knowledge, Memory};
use vaandel_records::vgn;
use vaandel_rules::{Rank, Side, Variant, World};

use crate::outside::outside_data;
use crate::position_after;

fn built_in() -> Brain {
    Brain::from_bytes(include_bytes!("../../weights/vaandel.safetensors")).unwrap()
}

fn is_sealed(world: &World, side: Side) -> bool {
    let mut squares = world.position().occupied(side);
    let flag = squares.find(|&square| world.rank_at(square) == Some(Rank::Flag)).unwrap();
    let walls = world.position().occupied(side) & !world.army(side).movable();
    !flag.neighbours().meets(!walls)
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

#[test]
#[ignore = "needs the outside data"]
fn imagined_flags_are_sealed_in_about_as_often_as_real_ones() {
    let (brain, rng) = (built_in(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
    let evaluator = &mut Evaluator::new(&brain);
    let (mut real, mut imagined, mut total) = (0, 0, 0);
    for record in vgn::Reader::open(outside_data("human-games.vgn.gz")).unwrap().step_by(8) {
        let game = record.unwrap().replay().unwrap();
        if game.variant() == Variant::Classic {
            let game = game.rewound(game.history().len() / 2);
            let view = game.view(Side::Red);
            let knowledge = Knowledge::new(evaluator, view.position(), Memory::of(&view));
            let ranks = ArmySampler::new(evaluator, view.position(), &knowledge, Side::Blue)
                .draw(evaluator, rng);
            let world = view.imagine(|piece| ranks[piece.slot()]).unwrap();
            real += usize::from(is_sealed(game.world(), Side::Blue));
            imagined += usize::from(is_sealed(&world, Side::Blue));
            total += 1;
        }
    }
    println!("halfway through {total} games, {real} real and {imagined} imagined flags are sealed");
    assert!(real.abs_diff(imagined) * 100 <= total * 7, "{real} and {imagined} of {total}");
}
