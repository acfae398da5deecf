use std::fmt::{self, Write};
use std::str::FromStr;

use crate::ParseError;

/// What a piece is. Ranks from spy to marshal are ordered by strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    /// `F`. Never moves; taking it wins.
    Flag,
    /// `1`. Beats the marshal when it attacks.
    Spy,
    /// `2`. Goes any distance in a straight line.
    Scout,
    /// `3`. Removes bombs.
    Miner,
    /// `4`.
    Sergeant,
    /// `5`.
    Lieutenant,
    /// `6`.
    Captain,
    /// `7`.
    Major,
    /// `8`.
    Colonel,
    /// `9`.
    General,
    /// `X`. The highest rank.
    Marshal,
    /// `B`. Never moves; destroys every attacker but a miner.
    Bomb,
}

impl Rank {
    /// How many ranks there are.
    pub const COUNT: usize = 12;

    /// All ranks, in the order of [`Rank::index`].
    pub const ALL: [Self; Self::COUNT] = [
        Self::Flag,
        Self::Spy,
        Self::Scout,
        Self::Miner,
        Self::Sergeant,
        Self::Lieutenant,
        Self::Captain,
        Self::Major,
        Self::Colonel,
        Self::General,
        Self::Marshal,
        Self::Bomb,
    ];

    /// 0 for the flag, 1 for the spy up to 10 for the marshal, and 11 for the bomb.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The letter that stands for this rank in setups.
    pub const fn letter(self) -> char {
        b"F123456789XB"[self.index()] as char
    }

    /// The rank with this [`Rank::letter`], in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|rank| rank.letter() == letter.to_ascii_uppercase())
    }

    /// The English name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Flag => "flag",
            Self::Spy => "spy",
            Self::Scout => "scout",
            Self::Miner => "miner",
            Self::Sergeant => "sergeant",
            Self::Lieutenant => "lieutenant",
            Self::Captain => "captain",
            Self::Major => "major",
            Self::Colonel => "colonel",
            Self::General => "general",
            Self::Marshal => "marshal",
            Self::Bomb => "bomb",
        }
    }

    /// False for the bomb and the flag.
    #[inline]
    pub const fn is_movable(self) -> bool {
        !matches!(self, Self::Flag | Self::Bomb)
    }
}

/// Writes the [`Rank::letter`].
impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}

impl FromStr for Rank {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let rank = text.parse().ok().and_then(Self::from_letter);
        rank.ok_or_else(|| ParseError::new(text, "a rank (1 to 9, X, B or F)"))
    }
}
