use std::fmt;
use std::str::FromStr;

use crate::{Bitboard, ParseError};

/// A square from `a1`, Red's back-left corner, to `j10`. Lakes are squares too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(crate) u8);

impl Square {
    /// How many squares the board has, lakes included.
    pub const COUNT: usize = 100;

    /// The square in `column` and `row`, both counted from 0, if it is on the board.
    #[inline]
    pub const fn new(column: usize, row: usize) -> Option<Self> {
        if column < 10 && row < 10 { Some(Self((row * 10 + column) as u8)) } else { None }
    }

    /// The square with this [`Square::index`].
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// All hundred squares, in the order of [`Square::index`].
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// 0 for `a1`, 1 for `b1`, and so on to 99 for `j10`.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// 0 for column `a` to 9 for column `j`.
    #[inline]
    pub const fn column(self) -> usize {
        (self.0 % 10) as usize
    }

    /// 0 for row 1 to 9 for row 10.
    #[inline]
    pub const fn row(self) -> usize {
        (self.0 / 10) as usize
    }

    /// Whether this is one of the eight lake squares.
    #[inline]
    pub const fn is_lake(self) -> bool {
        Bitboard::LAKES.contains(self)
    }

    /// Columns plus rows between the two squares, as if nothing stood in the way.
    #[inline]
    pub const fn distance(self, other: Self) -> usize {
        self.column().abs_diff(other.column()) + self.row().abs_diff(other.row())
    }

    /// The land squares one step away.
    #[inline]
    pub fn neighbours(self) -> Bitboard {
        static NEIGHBOURS: [Bitboard; Square::COUNT] = {
            let mut table = [Bitboard::EMPTY; Square::COUNT];
            let mut index = 0;
            while index < Square::COUNT {
                table[index] = Bitboard(1 << index).neighbours();
                index += 1;
            }
            table
        };
        NEIGHBOURS[self.index()]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % 10), self.row() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let at = |letter: u8, row: u8| {
            Self::new(letter.to_ascii_lowercase().wrapping_sub(b'a').into(), row.into())
        };
        match *text.as_bytes() {
            [letter, digit @ b'1'..=b'9'] => at(letter, digit - b'1'),
            [letter, b'1', b'0'] => at(letter, 9),
            _ => None,
        }
        .ok_or_else(|| ParseError::new(text, "a square (a1 to j10)"))
    }
}
