use std::fmt;
use std::str::FromStr;

use crate::{Fight, ParseError, PieceId, Side, Square};

/// A move from one square to another, written `e4-e5`. It need not be legal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(2))]
pub struct Move {
    /// Where the piece stands.
    pub from: Square,
    /// Where it goes, or what it attacks.
    pub to: Square,
}

impl Move {
    /// The move from `from` to `to`.
    #[inline]
    pub const fn new(from: Square, to: Square) -> Self {
        Self { from, to }
    }

    /// The move straight back.
    #[inline]
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self::new(self.to, self.from)
    }

    /// Whether it ends beside its start. Only a scout makes other moves.
    #[inline]
    pub fn is_step(self) -> bool {
        self.from.neighbours().contains(self.to)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.split_once('-')
            .and_then(|(from, to)| Some(Self::new(from.parse().ok()?, to.parse().ok()?)))
            .ok_or_else(|| {
                ParseError::new(text, "a move (two squares from a1 to j10, as in e4-e5)")
            })
    }
}

/// A move that was played, as both players saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Ply {
    /// Who moved.
    pub side: Side,
    /// The move.
    pub mv: Move,
    /// The piece that moved.
    pub piece: PieceId,
    /// The piece that it attacked, if any.
    pub target: Option<PieceId>,
    /// What the attack showed, if it was one.
    pub fight: Option<Fight>,
}
