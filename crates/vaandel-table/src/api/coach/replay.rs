//! Replays, and the files that they come from.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use vaandel_records::{Error, Record, clean_name};
use vaandel_rules::Game;

use crate::api::{
    BySide, Ending, GameResult, Piece, PlayedMove, Rank, RankCount, RuleSettings, Side, Variant,
};

/// A file may hold tags of any length, and a list has no room for them.
const MAX_TAG_LENGTH: usize = 100;

/// Whose knowledge a position is drawn with.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Perspective {
    Red,
    Blue,
    All,
}

/// What a list of games shows of a replay.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReplaySummary {
    pub id: String,
    pub names: BySide<Option<String>>,
    pub variant: Variant,
    pub plies: usize,
    /// Null for an imported game that was not finished.
    pub result: Option<GameResult>,
    pub ending: Option<Ending>,
    /// The record's `Date` tag, as it was written.
    pub date: Option<String>,
}

impl ReplaySummary {
    pub fn new(id: String, record: &Record, game: &Game) -> Self {
        let tag = |name: &str| {
            let text: String = clean_name(record.tag(name)?).chars().take(MAX_TAG_LENGTH).collect();
            (!text.is_empty()).then_some(text)
        };
        let outcome = game.outcome();
        Self {
            id,
            names: BySide { red: tag("Red"), blue: tag("Blue") },
            variant: game.variant().into(),
            plies: game.history().len(),
            result: outcome.map(|it| GameResult::for_winner(it.winner.map(Side::from))),
            ending: outcome.map(|it| it.ending.into()),
            date: tag("Date"),
        }
    }
}

/// One piece's whole game. Each `_at` is a ply counted from 1, and holds from that position on.
/// It is 0 for what was so at the start.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReplayPiece {
    pub id: usize,
    pub side: Side,
    pub rank: Rank,
    /// Where it started.
    pub square: String,
    pub moved_at: Option<usize>,
    /// When the enemy was first shown its rank.
    pub shown_at: Option<usize>,
    pub lost_at: Option<usize>,
}

/// A remark in the record, made after this many plies.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Comment {
    pub ply: usize,
    pub text: String,
}

/// A whole game, with all that is needed to step through it without asking again.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Replay {
    #[serde(flatten)]
    pub summary: ReplaySummary,
    pub imported: bool,
    pub assisted: bool,
    /// As in a game's terms.
    pub odds: Option<BySide<Vec<Rank>>>,
    pub rules: String,
    pub settings: RuleSettings,
    /// Empty for a game that did not begin from two setups.
    pub setups: BySide<String>,
    /// The position that it began from, as `position` in a new game takes it.
    pub start: String,
    /// Who moved first.
    pub first: Side,
    pub pieces: Vec<ReplayPiece>,
    pub moves: Vec<PlayedMove>,
    pub comments: Vec<Comment>,
    /// How many did not fit in the 256 kB that `comments` may take. The record has them all.
    pub comments_left_out: usize,
}

/// One position of a replay.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frame {
    pub ply: usize,
    /// Null once the board has ended the game.
    pub turn: Option<Side>,
    pub pieces: Vec<Piece>,
    pub graveyard: BySide<Vec<RankCount>>,
    /// The move that led here.
    pub last: Option<PlayedMove>,
}

/// Why a file, or one game in it, cannot be read. docs/record-errors.md lists the codes.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadFailure {
    pub source: String,
    pub code: String,
    pub message: String,
    #[cfg_attr(test, ts(type = "Record<string, string>"))]
    pub params: BTreeMap<String, String>,
    pub ply: Option<usize>,
    pub line: Option<u64>,
}

impl ReadFailure {
    pub fn new(source: String, error: &Error) -> Self {
        let params = error.params().chain(error.move_text().map(|text| ("move", text)));
        Self {
            source,
            code: error.code().to_owned(),
            message: error.message().to_owned(),
            params: params.map(|(name, value)| (name.into(), value.into())).collect(),
            ply: error.ply(),
            line: error.line(),
        }
    }
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ImportedGame {
    #[serde(flatten)]
    pub summary: ReplaySummary,
    /// Such as `games.vgn#3`.
    pub source: String,
}

#[derive(Default, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Import {
    pub games: Vec<ImportedGame>,
    pub failures: Vec<ReadFailure>,
    /// When the file holds more than one request takes: send it again with this `skip`.
    pub next: Option<usize>,
}
