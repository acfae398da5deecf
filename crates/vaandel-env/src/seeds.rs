use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// A stream of random numbers whose whole state is one number, so that it can be saved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seeds(pub u64);

impl Seeds {
    /// The stream with this number, of the many that follow from `seed`.
    pub fn stream(seed: u64, number: u64) -> Self {
        Self(Self(Self(seed).next().wrapping_add(number)).next())
    }

    #[inline]
    pub fn next(&mut self) -> u64 {
        self.0 = SplitMix64::seed_from_u64(self.0).next_u64();
        self.0
    }

    /// The latest number, scaled to below `count`.
    #[inline]
    pub fn latest_below(self, count: usize) -> usize {
        ((u128::from(self.0) * count as u128) >> 64) as usize
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.next();
        self.latest_below(count)
    }
}
