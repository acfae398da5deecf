//! A tournament as anyone may see it. A player's number is given at entry, and never changes.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Attendance, BoardResult, PairingSystem, PairingWarning, Points, RoundOutcome, SeasonName,
    SkipReason, TournamentPhase, Venue,
};
use crate::api::{Clock, Side, Variant};

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TournamentSummary {
    pub id: String,
    pub name: String,
    pub system: PairingSystem,
    pub play: Venue,
    pub phase: TournamentPhase,
    /// The last round that has started, or 0.
    pub round: usize,
    /// Null when the organiser decides as it goes. In a round robin it follows from the field.
    pub rounds: Option<usize>,
    pub player_count: usize,
    /// Whether players may enter themselves.
    pub open: bool,
    pub rated: bool,
    /// Whoever made the event comes first.
    pub organisers: Vec<String>,
    pub is_organiser: bool,
    /// The caller's number as a player.
    pub me: Option<usize>,
    pub created_at: i64,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TournamentView {
    #[serde(flatten)]
    pub summary: TournamentSummary,
    /// Grows with every change.
    pub version: i64,
    /// For a win, a draw and a loss.
    pub points: [Points; 3],
    pub variant: Variant,
    pub rules: String,
    pub clock: Option<Clock>,
    pub aids: bool,
    /// For organisers: the code for the link by which players join.
    pub invite: Option<String>,
    /// The caller's board in the last round that has started.
    pub my_board: Option<MyBoard>,
    /// In order of entry.
    pub players: Vec<Entrant>,
    /// Every round. Only organisers see a draft.
    pub pairings: Vec<RoundView>,
    /// Best first.
    pub standings: Vec<Standing>,
    /// Newest first.
    pub announcements: Vec<Announcement>,
    pub seasons: Vec<SeasonName>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entrant {
    pub player: usize,
    /// `#` and the number, for a member who has deleted the account.
    pub name: String,
    /// Whether this is the name of an account.
    pub member: bool,
    pub deleted: bool,
    /// Whether they joined by themselves, which a rated game needs.
    pub joined: bool,
    /// Also true for a member who is banned or deleted.
    pub withdrawn: bool,
    pub next_round: Attendance,
}

#[derive(Clone, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoundView {
    pub round: usize,
    pub started: bool,
    pub boards: Vec<BoardView>,
}

/// The reply to pairing a round.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PairedRound {
    #[serde(flatten)]
    pub round: RoundView,
    pub tournament: TournamentView,
}

#[derive(Clone, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardView {
    pub board: usize,
    pub red: String,
    /// Null for the bye.
    pub blue: Option<String>,
    pub red_player: usize,
    pub blue_player: Option<usize>,
    /// `red` for the bye.
    pub result: Option<BoardResult>,
    /// Online: the game's id.
    pub game: Option<String>,
    pub paused: bool,
    pub warnings: Vec<PairingWarning>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standing {
    /// Shared by players whom nothing separates.
    pub rank: usize,
    pub player: usize,
    pub name: String,
    pub points: Points,
    pub median: Points,
    pub buchholz: Points,
    pub withdrawn: bool,
    /// The row of the cross table: an entry for each round that has started.
    pub results: Vec<RoundResult>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoundResult {
    pub outcome: RoundOutcome,
    pub points: Points,
    pub opponent: Option<usize>,
    pub side: Option<Side>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MyBoard {
    pub tournament: String,
    pub tournament_name: String,
    pub round: usize,
    pub board: usize,
    pub side: Side,
    /// Null for the bye.
    pub opponent: Option<String>,
    pub game: Option<String>,
    pub result: Option<BoardResult>,
}

/// The caller's boards that have no result yet.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MyBoards {
    pub boards: Vec<MyBoard>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Announcement {
    pub id: usize,
    pub text: String,
    pub at: i64,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TournamentList {
    /// Unfinished ones first, and then the newest.
    pub tournaments: Vec<TournamentSummary>,
    /// The `offset` of the next page, if there is one.
    pub next: Option<usize>,
    pub may_organise: bool,
}

/// A line of a list, with those of its cells that could be the name.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NameAmbiguity {
    pub line: u64,
    pub cells: Vec<String>,
}

/// What came of a list of names, or with `preview` what would.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NameImport {
    pub added: Vec<String>,
    pub skipped: Vec<SkippedName>,
    /// The first rows of the list, as cells.
    pub rows: Vec<Vec<String>>,
    /// The columns that the names are from, counted from 1. In a preview, empty if that is unclear.
    pub columns: Vec<usize>,
    /// What makes it unclear.
    pub ambiguity: Option<NameAmbiguity>,
    /// How many of `rows` were taken for titles and headings.
    pub skip: usize,
    pub tournament: TournamentView,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SkippedName {
    pub line: u64,
    pub name: String,
    pub reason: SkipReason,
}
