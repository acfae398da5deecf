//! A game as one receiver may know it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    BySide, Clock, Ending, FightReason, FightWinner, GameResult, Opponent, Phase, Phrase, Rank,
    Side, Variant,
};
use crate::error::{ApiError, ErrorCode};

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RuleSettings {
    pub two_squares: Option<usize>,
    pub chase: bool,
    pub quiet_limit: Option<usize>,
    pub attacker_wins_ties: bool,
    pub bombs_once: bool,
    pub scout_strike: bool,
}

/// What was agreed when the game was made.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Terms {
    pub opponent: Opponent,
    /// The highest level that is no stronger than `strength`.
    pub level: Option<u8>,
    /// How well the computer plays, from 1 to 20.
    pub strength: Option<u8>,
    pub variant: Variant,
    pub rules: String,
    /// What `rules` comes to.
    pub settings: RuleSettings,
    pub aids: bool,
    pub clock: Option<Clock>,
    /// The pieces that each side leaves out, from the marshal down. Null when neither leaves any.
    pub odds: Option<BySide<Vec<Rank>>>,
    /// Whether the game counts for both players' ratings, once it has had a move.
    pub rated: bool,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Piece {
    /// Stays with the piece all game, and says nothing about its rank.
    pub id: usize,
    pub square: &'static str,
    pub side: Side,
    /// Null when the receiver may not know it. Every rank is shown once there is a record.
    pub rank: Option<Rank>,
    /// Always false with memory aids off.
    pub moved: bool,
    /// Whether the enemy has been shown its rank. Always false with memory aids off.
    pub seen: bool,
}

/// With memory aids off, only the last two plies keep their ranks and reason until the game is over.
#[derive(Serialize, serde::Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fight {
    pub attacker: Option<Rank>,
    pub defender: Option<Rank>,
    pub winner: FightWinner,
    pub reason: Option<FightReason>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayedMove {
    /// With memory aids off, empty for all but the last two plies until the game is over.
    #[serde(rename = "move")]
    pub notation: &'static str,
    pub side: Side,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub fight: Option<Fight>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RefusedMove {
    #[serde(rename = "move")]
    pub notation: &'static str,
    pub code: ErrorCode,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RankCount {
    pub rank: Rank,
    pub total: usize,
    pub lost: usize,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Player {
    pub name: Option<String>,
    pub computer: bool,
    /// Whether the seat is an account's, whose name this then is, unless it has been deleted.
    pub member: bool,
    /// Whether that account is a program's.
    pub bot: bool,
    /// Whether somebody holds this seat.
    pub seated: bool,
    /// Whether the setup is in.
    pub ready: bool,
    pub connected: bool,
}

/// Milliseconds left when the view was made. Count down from its arrival.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Clocks {
    pub red: i64,
    pub blue: i64,
    pub running: Option<Side>,
    /// What is left of the allowance for setting up, in the `setup` phase.
    pub setup: Option<i64>,
    /// True until both players have been there, and during an organiser's pause. Nothing counts
    /// down, and nothing can be claimed.
    pub paused: bool,
}

/// A game's place in a tournament.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TournamentGame {
    /// The tournament's.
    pub id: String,
    pub round: usize,
    pub board: usize,
    /// By an organiser. Nobody can move.
    pub paused: bool,
    /// Whether an organiser ended the game.
    pub decided: bool,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offers {
    /// Who offers a draw. The offer lapses when the other side moves.
    pub draw: Option<Side>,
    /// Who declined a draw since the last move.
    pub draw_declined: Option<Side>,
    pub rematch: Option<Side>,
    pub rematch_declined: Option<Side>,
    /// The rematch, once agreed. Each player's token works there too, with the other colour.
    pub rematch_id: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Said {
    /// Counts the game's phrases from 1.
    pub number: u32,
    pub side: Side,
    pub phrase: Phrase,
    /// How many plies had been played, and whether the game was over.
    pub ply: usize,
    pub over: bool,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    /// Not the id that was asked for, when that open game has been paired into this one.
    pub id: String,
    /// Grows with every change. Only a restored backup makes it go back.
    pub version: i64,
    pub phase: Phase,
    /// The receiver's side, null for a spectator.
    pub side: Option<Side>,
    pub terms: Terms,
    pub players: BySide<Player>,
    /// Whether a hint, a take-back or a given start was used.
    pub assisted: bool,
    pub ply: usize,
    /// How many of the plies came with a given start.
    pub start_ply: usize,
    /// Null unless the phase is `playing`.
    pub turn: Option<Side>,
    /// In square order. Before play starts, only the receiver's own.
    pub pieces: Vec<Piece>,
    /// The receiver's own setup once it is in, and both once there is a record.
    pub setups: BySide<Option<String>>,
    /// In place of `setups` for a game from any other position, once there is a record.
    pub start: Option<String>,
    /// How many plies `moves` leaves out: `all = all.slice(0, moves_from).concat(moves)`.
    pub moves_from: usize,
    pub moves: Vec<PlayedMove>,
    /// Empty unless it is the receiver's turn.
    pub legal: Vec<&'static str>,
    /// Moves that only the two-squares or chase rule forbids, on the receiver's turn.
    pub refused: Vec<RefusedMove>,
    /// Every rank of each army, from the marshal down to bomb and flag.
    pub graveyard: BySide<Vec<RankCount>>,
    /// Plies without a fight still to go before the quiet-limit draw; null when the rule is off.
    pub quiet_left: Option<usize>,
    pub clocks: Option<Clocks>,
    /// When the running clock or the allowance for setting up ends, in milliseconds since 1970.
    pub deadline: Option<i64>,
    /// While the opponent is gone in a timed game: milliseconds until the win can be claimed.
    pub claim_in: Option<i64>,
    pub offers: Offers,
    /// The last few things that the players said, oldest first. Empty for a spectator.
    pub phrases: Vec<Said>,
    pub tournament: Option<TournamentGame>,
    pub can_take_back: bool,
    pub can_offer_draw: bool,
    /// Whether `DELETE` would call the game off.
    pub can_cancel: bool,
    pub result: Option<GameResult>,
    pub ending: Option<Ending>,
    /// Whether the game is over, and had a move. Setups that were never played stay private.
    pub has_record: bool,
    /// True for a spectator of a member who keeps their games private. No board is given then.
    pub private: bool,
}

/// What the socket sends. After an `error` it closes.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum LiveMessage {
    View(Box<View>),
    Ping,
    Error(ApiError),
}
