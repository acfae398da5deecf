//! What passes between a table and whatever stores it.

use vaandel_ai::Strength;
use vaandel_rules::{Outcome, Variant};

use super::State;
use crate::api::{BySide, Side};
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
    /// Once the game is over.
    pub outcome: Option<GameOutcome>,
    /// When the lists of its members' games are to change.
    pub holders: Option<Holders>,
}

/// The accounts that have a game among theirs.
#[derive(Default, PartialEq)]
pub struct Holders {
    pub accounts: BySide<Option<String>>,
    pub created_at: i64,
    pub is_over: bool,
}

/// Who played a game and how it ended.
pub struct GameOutcome {
    pub opponent: &'static str,
    pub variant: Variant,
    pub rules: String,
    pub outcome: Outcome,
    pub plies: usize,
    pub assisted: bool,
    /// Whether it counts for the ratings of both accounts.
    pub rated: bool,
    /// Milliseconds since 1970.
    pub created_at: i64,
    pub ended_at: i64,
    pub players: BySide<Participant>,
}

pub struct Participant {
    pub name: Option<String>,
    /// For the computer.
    pub strength: Option<Strength>,
    /// The hash of the `player` key.
    pub key: Option<String>,
    /// The id of the account that holds the seat.
    pub account: Option<String>,
}

impl State {
    /// Whether two members chose a rated game, and it has had a move.
    fn is_rated(&self) -> bool {
        let accounts = self.account(Side::Red).zip(self.account(Side::Blue));
        self.terms.rated && self.ply > 0 && accounts.is_some_and(|(red, blue)| red != blue)
    }

    /// For a game that was played to its end here.
    pub fn outcome(&self) -> Option<GameOutcome> {
        let outcome = self.conclusion.filter(|_| !self.copied)?.into();
        let players = BySide::from_fn(|side| {
            let seat = &self.seats[side];
            Participant {
                name: seat.name.clone(),
                strength: self.terms.strength().filter(|_| seat.computer),
                account: seat.account.clone(),
                key: seat.player_key.as_ref().map(|key| key.as_str().to_owned()),
            }
        });
        Some(GameOutcome {
            opponent: self.terms.opponent.name(),
            variant: self.terms.variant.into(),
            rules: self.terms.rules.0.to_string(),
            outcome,
            plies: self.ply,
            assisted: self.assisted,
            rated: self.is_rated(),
            created_at: self.created_at,
            ended_at: self.updated_at,
            players,
        })
    }
}
