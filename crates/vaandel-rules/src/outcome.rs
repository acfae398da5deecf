use thiserror::Error;

use crate::Side;
use crate::parse_error::named;

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// A flag was taken.
    Flag,
    /// The loser cannot move; in a draw, neither side can.
    NoMoves,
    /// Too many plies in a row had no fight.
    QuietLimit,
    /// The loser gave up.
    Resignation,
    /// The players agreed a draw.
    Agreement,
    /// A clock ran out.
    Time,
    /// One player left, or both did.
    Abandoned,
    /// The loser broke the terms of play.
    Forfeit,
    /// The game reached the length that a match or a server allows.
    MoveLimit,
}

impl Ending {
    /// Every ending.
    pub const ALL: &[Self] = &[
        Self::Flag,
        Self::NoMoves,
        Self::QuietLimit,
        Self::Resignation,
        Self::Agreement,
        Self::Time,
        Self::Abandoned,
        Self::Forfeit,
        Self::MoveLimit,
    ];

    /// The name that records and the HTTP API use, such as `no-moves`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Flag => "flag",
            Self::NoMoves => "no-moves",
            Self::QuietLimit => "quiet-limit",
            Self::Resignation => "resignation",
            Self::Agreement => "agreement",
            Self::Time => "time",
            Self::Abandoned => "abandoned",
            Self::Forfeit => "forfeit",
            Self::MoveLimit => "move-limit",
        }
    }

    /// Whether this ending follows from the moves alone.
    pub(crate) const fn is_on_board(self) -> bool {
        matches!(self, Self::Flag | Self::NoMoves | Self::QuietLimit)
    }
}

named!(
    Ending,
    "an ending (flag, no-moves, quiet-limit, resignation, agreement, time, abandoned, forfeit or \
     move-limit)"
);

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` in a draw.
    pub winner: Option<Side>,
    /// The reason.
    pub ending: Ending,
}

impl Outcome {
    /// A win for `winner`, or a draw for `None`.
    pub const fn new(winner: Option<Side>, ending: Ending) -> Self {
        Self { winner, ending }
    }

    /// `red`, `blue` or `draw`.
    pub const fn result(self) -> &'static str {
        match self.winner {
            Some(side) => side.name(),
            None => "draw",
        }
    }

    /// 1 if `side` won, 0 if it lost, and a half for a draw.
    pub fn score(self, side: Side) -> f32 {
        self.winner.map_or(0.5, |winner| f32::from(winner == side))
    }
}

/// Why a game cannot be given an outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum OutcomeError {
    /// The game has ended already, in this way.
    #[error("the game has ended already: {} ({})", .0.result(), .0.ending)]
    AlreadyOver(Outcome),
    /// Only the board gives this ending, and it has not.
    #[error("the board does not show the ending {0}")]
    NotOnBoard(Ending),
    /// The ending needs a winner and got none, or the other way round.
    #[error("the ending {} cannot have the result {}", .0.ending, .0.result())]
    Contradictory(Outcome),
}
