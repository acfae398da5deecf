//! Turning positions into embedding rows.
//!
//! Weights mean nothing under other features. So a block never changes, and a new one is appended
//! to its network's list; a test pins the rows. In the line that describes a block, its axes are
//! parted by `×`.

pub(crate) mod belief;
mod distances;
pub(crate) mod geometry;
mod overview;
pub(crate) mod policy;
mod situation;
#[cfg(test)]
mod tests;
pub(crate) mod value;

pub(crate) use distances::Terrain;
pub(crate) use situation::{VARIANTS, variant_index};

/// A block of rows, one for each combination of `N` small numbers.
#[derive(Clone, Copy)]
pub(crate) struct Feature<const N: usize> {
    pub(crate) first: usize,
    pub(crate) sizes: [usize; N],
}

impl<const N: usize> Feature<N> {
    /// The row for `values`. A value too large counts as the largest.
    #[inline(always)]
    pub(crate) fn at(self, values: [usize; N]) -> u16 {
        let mut row = 0;
        for (value, size) in values.into_iter().zip(self.sizes) {
            row = row * size + value.min(size - 1);
        }
        (self.first + row) as u16
    }
}

/// Declares one network's features, block after block, and `ROWS` as their total.
macro_rules! features {
    (@from $first:expr;) => {
        pub(crate) const ROWS: usize = $first;
        const _: () = assert!(ROWS <= 1 << u16::BITS, "a row's number must fit 16 bits");
    };
    (@from $first:expr; $(#[$doc:meta])+ $name:ident: [$($size:expr),+], $($rest:tt)*) => {
        $(#[$doc])+
        pub(crate) const $name: $crate::features::Feature<{ [$($size),+].len() }> =
            $crate::features::Feature { first: $first, sizes: [$($size),+] };
        $crate::features::features!(@from $name.first + 1 $(* $size)+; $($rest)*);
    };
    ($($blocks:tt)*) => { $crate::features::features!(@from 0; $($blocks)*); };
}
pub(crate) use features;

/// A table from a byte to the number of `limits` that it reaches.
const fn buckets(limits: &[u8]) -> [u8; 256] {
    let mut table = [0; 256];
    let (mut value, mut reached) = (0, 0);
    while value < 256 {
        if reached < limits.len() && value >= limits[reached] as usize {
            reached += 1;
        }
        table[value] = reached as u8;
        value += 1;
    }
    table
}

/// How many values [`coarse`] takes.
pub(crate) const COARSE: usize = 14;
/// How many values [`likelihood`] takes.
pub(crate) const LIKELIHOODS: usize = 12;

/// A count or a distance: exact up to 4, and ever rougher from there.
#[inline(always)]
pub(crate) fn coarse(count: usize) -> usize {
    static TABLE: [u8; 256] = buckets(&[1, 2, 3, 4, 5, 7, 10, 15, 23, 36, 60, 100, 170]);
    TABLE[count.min(255)].into()
}

/// A chance out of 255, finest near never and near certain.
#[inline(always)]
pub(crate) fn likelihood(chance: u8) -> usize {
    static TABLE: [u8; 256] = buckets(&[1, 5, 12, 26, 51, 85, 128, 166, 205, 235, 255]);
    TABLE[usize::from(chance)].into()
}

/// `a - b`, held within `reach` either way and counted from 0.
#[inline(always)]
pub(crate) fn gap(a: usize, b: usize, reach: usize) -> usize {
    (a + reach).saturating_sub(b).min(2 * reach)
}
