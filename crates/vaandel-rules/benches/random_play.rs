//! Plies a second of random Classic games under tournament rules, listing every legal move at
//! each ply.

use criterion::{Criterion, Throughput};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use vaandel_rules::{MoveList, Rules, Setup, Variant, World};

const GAMES: usize = 64;

fn shuffled_setup(rng: &mut Xoshiro256PlusPlus) -> Setup {
    let mut pieces = Variant::Classic.pieces();
    let mut cells = std::array::from_fn(|_| pieces.next());
    cells.shuffle(rng);
    Setup::new(cells).expect("these are the pieces of an army")
}

/// Plays every game to its end, the same way each time, and counts the plies.
fn play_out(starts: &[World]) -> u64 {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let (mut moves, mut plies) = (MoveList::new(), 0);
    for mut world in starts.iter().cloned() {
        world.legal_moves_into(&mut moves);
        while let Some(&mv) = moves.choose(&mut rng) {
            world.play_unchecked(mv);
            world.legal_moves_into(&mut moves);
            plies += 1;
        }
    }
    plies
}

fn main() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let start = |_| {
        let (red, blue) = (shuffled_setup(&mut rng), shuffled_setup(&mut rng));
        World::new(Rules::TOURNAMENT, &red, &blue).expect("both armies are Classic")
    };
    let starts: Vec<World> = (0..GAMES).map(start).collect();

    let mut criterion = Criterion::default().configure_from_args();
    criterion
        .benchmark_group("random_play")
        .throughput(Throughput::Elements(play_out(&starts)))
        .bench_function("classic", |bencher| bencher.iter(|| play_out(&starts)));
    criterion.final_summary();
}
