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

impl Limits {
    /// What the static site keeps to, and a server that is not told otherwise.
    pub const USUAL: Self = Self {
        name_length: 40,
        game_plies: 10_000,
        claim_after: Duration::from_secs(60),
        invitation_lifetime: Duration::from_secs(7 * 24 * 3600),
    };
    pub const USUAL_BODY_BYTES: usize = 256 * 1024;
    pub const USUAL_UPLOAD_BYTES: usize = 16 << 20;
}
