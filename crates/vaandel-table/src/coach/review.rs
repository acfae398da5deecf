//! What a stored review depends on.

use vaandel_coach::Reviewer;

use super::OpenBook;
use crate::secret;

/// Raise it when the stored JSON changes, or when old reviews are no longer good enough. Games
/// are then reviewed again when somebody asks.
pub const REVIEW_FORMAT: i64 = 6;
/// The default of `vaandel analyse`, so that page and terminal agree.
const SEED: u64 = 0;

impl OpenBook {
    /// Names a game by all that its review depends on, so that copies of it share one.
    pub fn review_key(&self) -> String {
        let game = &self.game;
        let start = match game.setups() {
            Some([red, blue]) => format!("{red} {blue}"),
            None => game.start().to_string(),
        };
        let moves: Vec<String> = game.history().iter().map(|ply| ply.mv.to_string()).collect();
        secret::id_after(&format!("{} {start} {}", game.rules(), moves.join(" ")))
    }

    pub fn reviewer(&self) -> Reviewer {
        Reviewer::new(&self.game, SEED)
    }
}
