//! Accounts, sessions and challenges.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::{BySide, NewGame, Phrase, Player, Side, Summary, Terms};

/// Name each type that a route takes or gives.
#[cfg(test)]
pub(super) fn visit_routes(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<Challenges>();
    types.visit::<ChallengeAnswer>();
    types.visit::<Claimed>();
    types.visit::<Document>();
    types.visit::<NewChallenge>();
    types.visit::<NewPassword>();
    types.visit::<NewSession>();
    types.visit::<Online>();
    types.visit::<Password>();
    types.visit::<Recovery>();
    types.visit::<RecoveryCode>();
    types.visit::<Say>();
    types.visit::<Sessions>();
    types.visit::<AccountSettings>();
    types.visit::<SignIn>();
    types.visit::<SignUp>();
    types.visit::<Watchable>();
    types.visit::<WhoAmI>();
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct SignUp {
    pub name: String,
    /// 8 to 256 characters.
    pub password: String,
    /// The club's code, where the host has set one.
    pub code: Option<String>,
    /// Marks the account, for good, as a program's.
    pub bot: Option<bool>,
    /// For a page: keep the token out of the reply, and set it as a cookie that scripts cannot read.
    pub cookie: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct SignIn {
    pub name: String,
    pub password: String,
    /// As in `SignUp`.
    pub cookie: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Recovery {
    pub name: String,
    /// The account's recovery code, which works once.
    pub code: String,
    /// The new password.
    pub password: String,
    /// As in `SignUp`.
    pub cookie: Option<bool>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Account {
    /// Stays the same when the host changes the name.
    pub id: String,
    pub name: String,
    pub bot: bool,
    /// Whether the member's games and presence are kept from others.
    pub private: bool,
    /// Milliseconds since 1970.
    pub created_at: i64,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewSession {
    /// Left out when it was set as a cookie.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub token: Option<String>,
    pub account: Account,
    /// After signing up or a recovery. It is never shown again.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub recovery_code: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WhoAmI {
    /// Null for a guest.
    pub account: Option<Account>,
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct AccountSettings {
    pub private: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Password {
    pub password: String,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewPassword {
    /// The one that is to be replaced.
    pub password: String,
    pub new_password: String,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RecoveryCode {
    pub recovery_code: String,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SessionInfo {
    pub id: String,
    /// Whether it is the one that asks.
    pub current: bool,
    /// The `User-Agent` that signed in.
    pub device: String,
    /// Milliseconds since 1970.
    pub created_at: i64,
    /// To within an hour.
    pub used_at: i64,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sessions {
    /// Last used first.
    pub sessions: Vec<SessionInfo>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Claimed {
    /// Those of the games in which the account now has a seat.
    pub claimed: Vec<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Document {
    /// 0 while nothing is stored. When storing, the version that you read.
    pub version: i64,
    /// Any JSON.
    #[cfg_attr(test, ts(type = "unknown"))]
    pub content: Value,
}

/// A game in a member's download.
#[derive(Serialize)]
pub struct ExportedGame {
    #[serde(flatten)]
    pub summary: Summary,
    /// The member's own.
    pub setup: Option<String>,
    /// As `.vgn`, once there is one.
    pub record: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Say {
    pub phrase: Phrase,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct NewChallenge {
    /// The member's name.
    pub to: String,
    /// Any random text. A request that is repeated with it gives the same challenge.
    pub key: Option<String>,
    /// As for a game with a `friend`, whose defaults apply without it.
    pub game: Option<NewGame>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ChallengeAction {
    Accept,
    Decline,
    Withdraw,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChallengeAnswer {
    pub action: ChallengeAction,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ChallengeStatus {
    Open,
    Accepted,
    Declined,
    Withdrawn,
    Expired,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MemberName {
    pub name: String,
    pub bot: bool,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Challenge {
    pub id: String,
    pub from: MemberName,
    pub to: MemberName,
    /// The challenger's side. Null when it is drawn by lot, and `terms.odds` then has the
    /// challenger as red.
    pub side: Option<Side>,
    pub terms: Terms,
    pub status: ChallengeStatus,
    /// The game's id, once accepted.
    pub game: Option<String>,
    /// Milliseconds since 1970.
    pub created_at: i64,
    pub expires_at: i64,
}

/// Open challenges and those that closed in the last ten minutes, newest first.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Challenges {
    /// Changes with any of them, and with the account and its documents.
    pub version: i64,
    pub incoming: Vec<Challenge>,
    pub outgoing: Vec<Challenge>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OnlineMember {
    pub name: String,
    pub bot: bool,
    /// Whether the member has a game open.
    pub playing: bool,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Online {
    pub count: usize,
    /// At most 200, by name, and those who are not playing first.
    pub members: Vec<OnlineMember>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WatchableGame {
    pub id: String,
    pub players: BySide<Player>,
    pub terms: Terms,
    pub ply: usize,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Watchable {
    /// At most 50, newest first.
    pub games: Vec<WatchableGame>,
}
