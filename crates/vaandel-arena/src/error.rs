use std::io;

use vaandel_ai::{LevelError, StrengthError};
use vaandel_rules::Variant;

use crate::entrant::MAX_SEARCH_MS;
use crate::sprt::MAX_ELO;

/// Why a match cannot be played. A player that misbehaves is no error, but a
/// [`Forfeit`](crate::Forfeit).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text names no player.
    #[error(
        "{0:?} is not a player (random, greedy, waiter, rusher, bluffer, level:N, strength:N, \
         search:MS or ucc:COMMAND)"
    )]
    UnknownPlayer(String),
    /// What follows `level:` is no level.
    #[error(transparent)]
    Level(#[from] LevelError),
    /// What follows `strength:` is no strength.
    #[error(transparent)]
    Strength(#[from] StrengthError),
    /// What follows `search:` is no time.
    #[error("a search time is a number of milliseconds from 1 to {MAX_SEARCH_MS}")]
    SearchTime,
    /// What follows `ucc:` is no command.
    #[error("ucc: needs a command, with every quote closed")]
    Command,
    /// A sequential test was given something other than two Elo differences.
    #[error(
        "a sequential test takes LOW,HIGH: two rising Elo differences within {MAX_ELO} of zero"
    )]
    SprtBounds,
    /// An outside bot was entered for an army that its protocol cannot describe.
    #[error("the UCC protocol knows only the classic army, not {0}")]
    UccVariant(Variant),
    /// An outside program, or a thread, could not be started.
    #[error("cannot start {what}")]
    #[non_exhaustive]
    Start {
        /// The program's name.
        what: String,
        /// What the system said.
        source: io::Error,
    },
    /// An outside bot was entered for games from given positions.
    #[error("a UCC bot makes its own setup, so it cannot play from given starts")]
    UccStart,
    /// A file cannot be read as weights.
    #[error("cannot read the weights {path:?}: {cause}")]
    #[non_exhaustive]
    Weights {
        /// The file.
        path: String,
        /// What is wrong with it.
        cause: String,
    },
}
