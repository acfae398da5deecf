use std::ops::Not;

use crate::parse_error::named;

/// One of the two players. `!side` is the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Sets up on rows 1 to 4, and moves first unless a [`Start`](crate::Start) says otherwise.
    Red,
    /// Sets up on rows 7 to 10.
    Blue,
}

impl Side {
    /// Both sides, in the order of [`Side::index`].
    pub const ALL: [Self; 2] = [Self::Red, Self::Blue];

    /// 0 for Red, 1 for Blue.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// `red` or `blue`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Blue => "blue",
        }
    }
}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }
}

named!(Side, "a side (red or blue)");
