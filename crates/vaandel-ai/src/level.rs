use std::fmt;
use std::str::FromStr;

use thiserror::Error;

/// How well the computer plays, from 1 (a child's first game) to 5 (full strength).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// Text that is no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a level is a number from 1 to 5")]
#[non_exhaustive]
pub struct LevelError;

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self(1), Self(2), Self(3), Self(4), Self(5)];
    /// Full strength.
    pub const STRONGEST: Self = Self(5);

    /// The level with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.0 == number)
    }

    /// 1 to 5.
    pub const fn number(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        text.parse().ok().and_then(Self::new).ok_or(LevelError)
    }
}
