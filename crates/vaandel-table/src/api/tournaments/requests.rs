//! What organisers and players send. A `key` is any text that the client makes up for one action:
//! a request that is repeated with it is carried out once.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{Attendance, BoardResult, PairingSystem, Points, Venue};
use crate::api::{Clock, Side, Variant};

#[derive(Clone, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct NewTournament {
    pub name: String,
    pub system: PairingSystem,
    /// Without it, a Swiss event runs until it is finished, and a round robin until all have met.
    pub rounds: Option<usize>,
    pub play: Venue,
    /// For a win, a draw and a loss. Default `[6, 3, 1]`.
    pub points: Option<[Points; 3]>,
    /// Whether players may enter themselves. Default true.
    pub open: Option<bool>,
    pub variant: Option<Variant>,
    /// Default `tournament`.
    pub rules: Option<String>,
    /// Online. Default: 20 minutes, 5 seconds a move, and 10 minutes for setting up.
    pub clock: Option<Clock>,
    pub aids: Option<bool>,
    /// A game is rated if both its players are members who have joined by themselves.
    pub rated: Option<bool>,
    pub key: Option<String>,
}

/// What is left out stays as it is.
#[derive(Clone, Default, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct TournamentChange {
    pub name: Option<String>,
    /// 0 for no set number.
    pub rounds: Option<usize>,
    pub points: Option<[Points; 3]>,
    pub open: Option<bool>,
    /// For the rounds that have not started.
    pub clock: Option<Clock>,
    /// The members who run the event. Whoever made it stays among them.
    pub organisers: Option<Vec<String>>,
    /// True ends the event after the rounds so far, and false takes that back.
    pub finished: Option<bool>,
}

/// A member sends nothing, or the invite. A guest at real boards sends all three.
#[derive(Clone, Default, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct JoinTournament {
    pub invite: Option<String>,
    pub name: Option<String>,
    pub key: Option<String>,
}

#[derive(Clone, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct NewEntrant {
    /// Online, the name of a member.
    pub name: String,
}

/// What is left out stays as it is. Players may withdraw, return and be `absent` by themselves.
#[derive(Clone, Default, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct EntrantChange {
    /// Only for somebody without an account.
    pub name: Option<String>,
    pub withdrawn: Option<bool>,
    pub next_round: Option<Attendance>,
}

#[derive(Clone, Default, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct NewRound {
    /// The round that is meant. If it has been paired already, the reply is that round.
    pub round: Option<usize>,
    /// False leaves a draft, in which players can be swapped. Default true.
    pub start: Option<bool>,
}

/// Two players change places. At one board, they change colours.
#[derive(Clone, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Swap {
    pub players: [usize; 2],
    pub key: Option<String>,
}

#[derive(Clone, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ResultEntry {
    pub result: BoardResult,
}

#[derive(Clone, Default, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct ClockOrder {
    pub paused: Option<bool>,
    pub add_seconds: Option<u32>,
    /// Whose clock gains. Without it both do, or the allowance for setting up while that runs.
    pub side: Option<Side>,
    pub key: Option<String>,
}

#[derive(Clone, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct NewAnnouncement {
    pub text: String,
    pub key: Option<String>,
}
