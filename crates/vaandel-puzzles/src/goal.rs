//! What a puzzle asks.

use std::fmt;
use std::str::FromStr;

use vaandel_rules::{ParseError, Rank, Side, Square};

/// What a piece counts for, when a goal asks who is ahead. The proofs rest on these numbers, so
/// they are not the computer's, which may be tuned.
pub const fn worth(rank: Rank) -> i32 {
    [0, 8, 3, 5, 3, 5, 8, 12, 18, 26, 36, 5][rank.index()]
}

/// One side goes after a flag or a piece of the other. Winning the game is always as good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goal {
    /// Red when the player must take the target, and Blue when the player must keep it.
    pub attacker: Side,
    /// Where the piece stands at the start, or `None` for the flag. A piece counts as taken only
    /// if the attacker is ahead in [`worth`] once both sides have made the attacks that pay.
    pub piece: Option<Square>,
}

/// Writes `take-flag`, `take-e5`, `keep-flag` or `keep-e5`.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = if self.attacker == Side::Red { "take" } else { "keep" };
        match self.piece {
            Some(square) => write!(f, "{verb}-{square}"),
            None => write!(f, "{verb}-flag"),
        }
    }
}

impl FromStr for Goal {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (attacker, target) = match text.split_once('-') {
            Some(("take", target)) => (Side::Red, target),
            Some(("keep", target)) => (Side::Blue, target),
            _ => return Err(format!("a goal begins with take- or keep-, unlike {text:?}")),
        };
        let piece = (target != "flag").then(|| target.parse()).transpose();
        Ok(Self { attacker, piece: piece.map_err(|error: ParseError| error.to_string())? })
    }
}
