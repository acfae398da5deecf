//! What passes between a table and whatever stores it.

use crate::moment::Millis;

/// A list that a game can be on.
#[derive(Clone, Copy)]
pub enum Shelf {
    Lobby,
    Personal,
    Cancelled,
}

impl Shelf {
    pub fn name(self) -> &'static str {
        match self {
            Self::Lobby => "lobby",
            Self::Personal => "personal",
            Self::Cancelled => "cancelled",
        }
    }
}

pub struct StoredGame {
    pub version: i64,
    pub state: String,
    /// Separated by spaces.
    pub moves: String,
}

/// A game's next version.
pub struct Change {
    pub id: String,
    /// 1 for a new game. Otherwise the stored version must be one less.
    pub version: i64,
    pub state: String,
    pub shelf: Option<Shelf>,
    pub due_at: Option<Millis>,
    pub updated_at: i64,
    /// The new moves, each with its ply, counted from 1.
    pub moves: Vec<(i64, String)>,
}
