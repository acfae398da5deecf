//! A search lists moves millions of times, so listing and checking them must stay off the heap.

use std::hint::black_box;

use allocation_counter::measure;

use crate::random::RandomGame;

#[test]
fn listing_and_checking_moves_allocates_nothing() {
    assert_eq!(measure(|| drop(black_box(Box::new(0)))).count_total, 1, "the counter counts");
    for seed in 0..48 {
        let mut random = RandomGame::new(seed);
        while let Some(mv) = random.choose() {
            let view = random.game.view(random.game.position().turn());
            let allocations = measure(|| {
                black_box((random.game.legal_moves(), view.legal_moves()));
                black_box(random.game.world().check(mv)).unwrap();
            });
            assert_eq!(allocations.count_total, 0, "seed {seed}");
            random.game.try_play(mv).unwrap();
        }
    }
}
