//! Hashing a position's few hundred bytes when asked, so that a move pays nothing for it.

use crate::Bitboard;

/// Folds sixteen bytes at a time into 64 bits, with one wide multiplication each.
#[derive(Clone, Copy)]
pub(crate) struct Digest(u64);

impl Digest {
    /// Digits of pi, which keep a factor from being zero when its input is.
    const SALTS: [u64; 2] = [0x243f_6a88_85a3_08d3, 0x1319_8a2e_0370_7344];

    pub(crate) const fn new() -> Self {
        Self(0)
    }

    #[inline]
    pub(crate) const fn word(self, word: u128) -> Self {
        let low = word as u64 ^ self.0 ^ Self::SALTS[0];
        let high = (word >> 64) as u64 ^ Self::SALTS[1];
        let product = low as u128 * high as u128;
        Self(product as u64 ^ (product >> 64) as u64)
    }

    #[inline]
    pub(crate) const fn squares(self, squares: Bitboard) -> Self {
        self.word(squares.0)
    }

    #[inline]
    pub(crate) fn bytes(self, bytes: &[u8]) -> Self {
        let (words, rest) = bytes.as_chunks();
        let mut last = [0; 16];
        last[..rest.len()].copy_from_slice(rest);
        words.iter().chain([&last]).fold(self, |digest, &it| digest.word(u128::from_le_bytes(it)))
    }

    /// One more round spreads the last word over the low bits, which index tables.
    #[inline]
    pub(crate) const fn finish(self) -> u64 {
        self.word(0).0
    }
}
