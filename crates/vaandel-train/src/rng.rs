//! Random numbers that threads and resuming do not change.

use rand::{Rng, SeedableRng};

pub type Prng = rand_xoshiro::Xoshiro256PlusPlus;

/// The part of training that draws random numbers.
#[derive(Clone, Copy)]
pub enum Phase {
    Initialising,
    Imitating,
    Playing,
    Learning,
    Sampling,
}

/// A stream of its own for item `index` of one `phase`.
pub fn stream(seed: u64, phase: Phase, index: u64) -> Prng {
    let first = Prng::seed_from_u64(seed ^ (phase as u64) << 48).next_u64();
    Prng::seed_from_u64(first.wrapping_add(index))
}
