//! Random numbers that threads and resuming do not change.

use rand::{Rng, SeedableRng};

pub type Prng = rand_xoshiro::Xoshiro256PlusPlus;

/// What random numbers are drawn for.
#[derive(Clone, Copy)]
pub enum Purpose {
    Initialising,
    Imitating,
    Playing,
    Learning,
    Sampling,
}

/// A stream of its own for item `index` of one `purpose`.
pub fn stream(seed: u64, purpose: Purpose, index: u64) -> Prng {
    let first = Prng::seed_from_u64(seed ^ (purpose as u64) << 48).next_u64();
    Prng::seed_from_u64(first.wrapping_add(index))
}
