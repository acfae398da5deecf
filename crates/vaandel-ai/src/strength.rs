use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::Level;
use crate::handicap::Handicap;

/// How well the computer plays, in finer steps than a [`Level`]: from 1, which is level 1, to 20,
/// which is level 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(u8);

/// Text that is no strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a strength is a number from 1 to 20")]
#[non_exhaustive]
pub struct StrengthError;

/// What sets one strength apart.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Skill {
    /// The policy alone.
    Policy(Handicap),
    /// A search that may simulate this many plies for one move.
    Search(usize),
}

/// The strength of each level.
const LEVELS: [u8; 5] = [1, 5, 9, 13, 20];
/// For the strengths that do not search, their place between levels 1 and 4.
const HANDICAPS: [f32; 13] =
    [1.0, 1.25, 1.5, 1.75, 2.0, 2.25, 2.5, 2.75, 3.0, 3.25, 3.5, 3.75, 4.0];
/// For the others, their work.
const WORK: [usize; 7] = [120, 300, 800, 2_000, 5_500, 15_000, 40_000];

impl Strength {
    /// Level 1.
    pub const WEAKEST: Self = Self(1);
    /// Level 5.
    pub const STRONGEST: Self = Self((HANDICAPS.len() + WORK.len()) as u8);

    /// The strength with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        Some(Self(number)).filter(|it| (Self::WEAKEST..=Self::STRONGEST).contains(it))
    }

    /// 1 to 20.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The highest level that is no stronger.
    pub fn level(self) -> Level {
        Level::ALL[LEVELS.partition_point(|&strength| strength <= self.0) - 1]
    }

    /// Whether it looks ahead, so that a move can take far longer than a millisecond.
    pub fn searches(self) -> bool {
        matches!(self.skill(), Skill::Search(_))
    }

    pub(crate) fn skill(self) -> Skill {
        let index = usize::from(self.0) - 1;
        match HANDICAPS.get(index) {
            Some(&level) => Skill::Policy(Handicap::at(level)),
            None => Skill::Search(WORK[index - HANDICAPS.len()]),
        }
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self(LEVELS[usize::from(level.number()) - 1])
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Strength {
    type Err = StrengthError;

    fn from_str(text: &str) -> Result<Self, StrengthError> {
        text.parse().ok().and_then(Self::new).ok_or(StrengthError)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_levels_span_the_strengths() {
        for &level in Level::ALL {
            assert_eq!(Strength::from(level).level(), level);
            assert_eq!(Strength::from(level).searches(), level == Level::STRONGEST);
        }
        assert_eq!(Strength::from(Level::ALL[0]), Strength::WEAKEST);
        assert_eq!(Strength::from(Level::STRONGEST), Strength::STRONGEST);
        assert_eq!("19".parse().map(Strength::level), Ok(Level::ALL[3]));
        assert_eq!(["0", "21"].map(str::parse::<Strength>), [Err(StrengthError); 2]);
    }
}
