use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use crate::Square;

const BOARD: u128 = (1 << Square::COUNT) - 1;
const COLUMN_A: u128 = BOARD / ((1 << 10) - 1);

/// A set of squares. Iterating yields them in the order of [`Square::index`].
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub(crate) u128);

impl Bitboard {
    /// No squares.
    pub const EMPTY: Self = Self(0);
    /// The eight lake squares.
    pub const LAKES: Self = Self(0b0011001100 << 40 | 0b0011001100 << 50);
    /// The 92 squares that a piece can stand on.
    pub const LAND: Self = Self(BOARD & !Self::LAKES.0);

    /// The set that holds just `square`.
    #[inline]
    pub const fn of(square: Square) -> Self {
        Self(1 << square.0)
    }

    /// Whether `square` is in the set.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 != 0
    }

    /// Whether the set has no squares.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of squares in the set.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the two sets share a square.
    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The land squares one step from any square in the set.
    #[inline]
    pub const fn neighbours(self) -> Self {
        Self((self.up().0 | self.down().0 | self.left().0 | self.right().0) & Self::LAND.0)
    }

    /// The land in straight sight of any square in the set, looking across `vacant` squares.
    #[inline]
    pub fn sightlines(self, vacant: Self) -> Self {
        let look =
            |step: fn(Self) -> Self| step((0..8).fold(self, |seen, _| seen | step(seen) & vacant));
        (look(Self::up) | look(Self::down) | look(Self::left) | look(Self::right)) & Self::LAND
    }

    #[inline]
    pub(crate) const fn up(self) -> Self {
        Self(self.0 << 10 & BOARD)
    }

    #[inline]
    pub(crate) const fn down(self) -> Self {
        Self(self.0 >> 10)
    }

    #[inline]
    pub(crate) const fn left(self) -> Self {
        Self((self.0 & !COLUMN_A) >> 1)
    }

    #[inline]
    pub(crate) const fn right(self) -> Self {
        Self(self.0 << 1 & BOARD & !COLUMN_A)
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $assign_trait:ident, $assign_method:ident) => {
        impl $trait for Bitboard {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl $assign_trait for Bitboard {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                self.0.$assign_method(other.0);
            }
        }
    };
}
operator!(BitAnd, bitand, BitAndAssign, bitand_assign);
operator!(BitOr, bitor, BitOrAssign, bitor_assign);
operator!(BitXor, bitxor, BitXorAssign, bitxor_assign);

impl Not for Bitboard {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ BOARD)
    }
}

impl Iterator for Bitboard {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        if self.0 == 0 {
            return None;
        }
        let square = Square(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(square)
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | Self::of(square))
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
