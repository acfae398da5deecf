//! Who did what in a tournament.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Attendance, BoardResult, LogAction};
use crate::api::Side;

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TournamentLog {
    /// Newest first.
    pub entries: Vec<LogEntry>,
    /// The `before` of the next page, if there is one.
    pub next: Option<i64>,
}

/// A field that does not apply to the action is null or empty.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LogEntry {
    pub number: i64,
    pub at: i64,
    pub action: LogAction,
    /// The member who did it. Null for a guest, a deleted account, and the server itself.
    pub by: Option<String>,
    /// Whether the server did it, as when a game ends.
    pub automatic: bool,
    /// Whom it concerns. For a board: Red, and then Blue.
    pub players: Vec<String>,
    pub round: Option<usize>,
    pub board: Option<usize>,
    pub result: Option<BoardResult>,
    /// The result before a correction.
    pub previous: Option<BoardResult>,
    pub side: Option<Side>,
    pub seconds: Option<u32>,
    pub attendance: Option<Attendance>,
    /// For `changed`: the names of the settings.
    pub settings: Vec<String>,
    /// An announcement, or the name before a renaming.
    pub text: Option<String>,
}
