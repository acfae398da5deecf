//! What the analysis board sends and takes.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{BySide, Ending, GameResult, Piece, PlayedMove, RankCount, RefusedMove, Side};

/// A position with every rank, and the moves of both sides since. It names no stored game.
#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct AnalysisLine {
    /// Such as `Fa1.Xe5ms_1e6m.Fj10_blue`.
    pub position: String,
    pub moves: Option<Vec<String>>,
    /// Default `basic`.
    pub rules: Option<String>,
    /// Whose knowledge advice and beliefs rest on. Default: the side to move.
    pub side: Option<Side>,
}

/// The board at the end of a line, with every rank.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnalysisBoard {
    /// Null once the board has ended the game.
    pub turn: Option<Side>,
    pub pieces: Vec<Piece>,
    pub moves: Vec<PlayedMove>,
    pub legal: Vec<&'static str>,
    /// Moves that only the two-squares or chase rule forbids.
    pub refused: Vec<RefusedMove>,
    pub graveyard: BySide<Vec<RankCount>>,
    pub result: Option<GameResult>,
    pub ending: Option<Ending>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AdvisedMove {
    #[serde(rename = "move")]
    pub notation: &'static str,
    /// The mover's expected score after it, a draw counting half.
    pub win_chance: f32,
}

/// What the computer makes of a position, knowing only what `side` knows.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Advice {
    pub side: Side,
    /// The expected score of `side`, a draw counting half.
    pub win_chance: f32,
    /// When false, `moves` are those that `side` would consider if the turn were its own.
    pub to_move: bool,
    /// The move that the computer would play comes first. Empty once the game is over.
    pub moves: Vec<AdvisedMove>,
}
