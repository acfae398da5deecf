use rand::{Rng, SeedableRng};

pub type Dice = rand_xoshiro::Xoshiro256PlusPlus;

/// Dice of their own for item `index` of one `purpose`, so that threads and resuming change nothing.
pub fn dice(seed: u64, purpose: u64, index: u64) -> Dice {
    let stream = Dice::seed_from_u64(seed ^ purpose << 48).next_u64();
    Dice::seed_from_u64(stream.wrapping_add(index))
}
