use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::Level;
use crate::handicap::{HANDICAPS, Handicap};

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
    /// On this `share` of the moves, a search that may simulate `work` plies. The other moves are
    /// level 4's.
    Search { share: f64, work: usize },
}

/// The strength of each level.
const LEVELS: [u8; 5] = [1, 5, 9, 13, 20];
/// The share and work of the strengths that search. Even the least search of every move would be
/// three steps above level 4. The last has far more work because most searches end early.
/// Work does not buy strength smoothly: 180 pays for a second world, and the thorough settings at
/// 2,500 play about as well as the last.
const SEARCHES: [(f64, usize); 7] =
    [(0.16, 100), (0.42, 100), (0.8, 100), (1.0, 180), (1.0, 700), (1.0, 2_000), (1.0, 40_000)];

impl Strength {
    /// Level 1.
    pub const WEAKEST: Self = Self(1);
    /// Level 5.
    pub const STRONGEST: Self = Self((HANDICAPS.len() + SEARCHES.len()) as u8);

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

    /// Whether it may look ahead, so that a move can take far longer than a millisecond.
    pub fn searches(self) -> bool {
        matches!(self.skill(), Skill::Search { .. })
    }

    pub(crate) fn skill(self) -> Skill {
        let index = usize::from(self.0) - 1;
        match HANDICAPS.get(index) {
            Some(&handicap) => Skill::Policy(handicap),
            None => {
                let (share, work) = SEARCHES[index - HANDICAPS.len()];
                Skill::Search { share, work }
            }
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
