//! Ratings, the leaderboard and profiles. Times are milliseconds since 1970.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{BySide, Ending, Side, Variant};

/// A member's rating with one army.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rating {
    pub rating: i64,
    /// How unsure the rating is. It shrinks with games, and grows without them.
    pub deviation: i64,
    pub provisional: bool,
    /// The rated games behind it.
    pub games: i64,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerRating {
    /// As it was before the game once that has counted, and otherwise as it is now.
    #[serde(flatten)]
    pub before: Rating,
    /// Null unless the game has counted.
    pub change: Option<i64>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameRatings {
    /// Null for anybody but a member.
    pub players: BySide<Option<PlayerRating>>,
}

#[derive(Deserialize, IntoParams)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[into_params(parameter_in = Query)]
pub struct LeaderboardQuery {
    /// Default `classic`.
    #[param(inline)]
    pub variant: Option<Variant>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Leader {
    /// From 1. Null while the rating is provisional.
    pub rank: Option<usize>,
    pub name: String,
    pub bot: bool,
    #[serde(flatten)]
    pub rating: Rating,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Leaderboard {
    pub variant: Variant,
    /// At most 100, best first, and the provisional ones after all others.
    pub players: Vec<Leader>,
}

/// Of rated and unrated games alike.
#[derive(Default, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Results {
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RatingPoint {
    pub at: i64,
    pub rating: i64,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ArmyProfile {
    pub variant: Variant,
    pub results: Results,
    /// Null before the first rated game.
    pub rating: Option<Rating>,
    /// The rating after each rated game, oldest first. Of more than 200, a sample with the last.
    pub graph: Vec<RatingPoint>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Profile {
    pub name: String,
    pub bot: bool,
    pub joined_at: i64,
    /// Whether the member's games are listed and shown only to those who played them.
    pub private: bool,
    pub results: Results,
    /// Classic, Barrage and Duel.
    pub armies: Vec<ArmyProfile>,
}

/// How a game went for the member whose profile it is on.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum OwnResult {
    Win,
    Draw,
    Loss,
}

#[derive(Default, Deserialize, IntoParams)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[into_params(parameter_in = Query)]
pub struct GameSearch {
    /// A member's name.
    pub opponent: Option<String>,
    #[param(inline)]
    pub variant: Option<Variant>,
    #[param(inline)]
    pub result: Option<OwnResult>,
    pub rated: Option<bool>,
    /// Games that ended at this time or later.
    pub from: Option<i64>,
    /// Games that ended before this time.
    pub until: Option<i64>,
    /// The `next` of the page before.
    pub after: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PastOpponent {
    /// Null for the computer, a guest without a name, and a member who has left.
    pub name: Option<String>,
    /// Whether there is a profile by that name.
    pub member: bool,
    pub bot: bool,
    /// The computer's, from 1 to 20.
    pub strength: Option<i64>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PastGame {
    pub id: String,
    pub side: Side,
    pub opponent: PastOpponent,
    pub variant: Variant,
    /// As an organiser corrected it, if one did.
    pub result: OwnResult,
    pub ending: Ending,
    pub plies: i64,
    pub ended_at: i64,
    pub rated: bool,
    pub rating_change: Option<i64>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PastGames {
    /// At most 50, newest first.
    pub games: Vec<PastGame>,
    /// Null on the last page.
    pub next: Option<String>,
}

/// Names each type that a route takes or gives, for the page's declarations.
#[cfg(test)]
pub fn visit_routes(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<GameRatings>();
    types.visit::<GameSearch>();
    types.visit::<Leaderboard>();
    types.visit::<LeaderboardQuery>();
    types.visit::<PastGames>();
    types.visit::<Profile>();
}
