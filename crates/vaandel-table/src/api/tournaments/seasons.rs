//! A table over several tournaments.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Points, TournamentSummary};

#[derive(Clone, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct NewSeason {
    pub name: String,
    /// Their ids.
    pub tournaments: Option<Vec<String>>,
    /// How many of each player's results count. Default: all.
    pub best: Option<usize>,
    pub key: Option<String>,
}

/// What is left out stays as it is.
#[derive(Clone, Default, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct SeasonChange {
    pub name: Option<String>,
    /// 0 for all.
    pub best: Option<usize>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeasonName {
    pub id: String,
    pub name: String,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeasonSummary {
    pub id: String,
    pub name: String,
    /// Null once that account is deleted.
    pub organiser: Option<String>,
    pub is_organiser: bool,
    pub best: Option<usize>,
    pub created_at: i64,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeasonList {
    /// Newest first.
    pub seasons: Vec<SeasonSummary>,
    /// The `offset` of the next page, if there is one.
    pub next: Option<usize>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeasonView {
    #[serde(flatten)]
    pub summary: SeasonSummary,
    /// Oldest first.
    pub tournaments: Vec<TournamentSummary>,
    /// Best first.
    pub standings: Vec<SeasonStanding>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeasonStanding {
    /// Shared by players with equal points.
    pub rank: usize,
    pub name: String,
    pub points: Points,
    /// One for each of `tournaments`: null where they did not take part.
    pub results: Vec<Option<SeasonResult>>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeasonResult {
    pub points: Points,
    pub rank: usize,
    /// False for a result that is not among the player's `best`.
    pub counted: bool,
}
