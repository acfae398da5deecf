//! Games lost by misbehaving.

use std::fmt;

use vaandel_rules::Side;

/// A way to forfeit a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// The program ended, or the player panicked.
    Crash,
    /// The program did not answer in time, or does not read its input.
    Stall,
    /// The program wrote a line far too long.
    Flood,
    /// The setup is not one whole army of the match's variant.
    BadSetup,
    /// The answer is neither a move nor a resignation.
    Unreadable,
    /// The rules refuse the move.
    IllegalMove,
}

impl Fault {
    /// A stable name, such as `illegal-move`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Crash => "crash",
            Self::Stall => "stall",
            Self::Flood => "flood",
            Self::BadSetup => "bad-setup",
            Self::Unreadable => "unreadable",
            Self::IllegalMove => "illegal-move",
        }
    }
}

/// Who forfeited a game, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeit {
    /// The offender.
    pub side: Side,
    /// The kind of offence.
    pub fault: Fault,
    /// What happened, for a person to read.
    pub detail: String,
}

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} forfeits ({}): {}", self.side, self.fault.code(), self.detail)
    }
}
