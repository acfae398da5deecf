//! The limits that a table keeps to.

use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Limits {
    /// Characters in a player's name.
    pub name_length: usize,
    /// Plies after which a game is drawn.
    pub game_plies: usize,
    /// How long a player must be gone before the opponent may claim a timed game.
    pub claim_after: Duration,
    /// How long a game waits for its second player.
    pub invitation_lifetime: Duration,
}
