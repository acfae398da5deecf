//! What clients send, and the short replies to it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{OfferAction, Opponent, Rank, Side, SideChoice, Variant};

/// Either `minutes` with an optional `increment`, or `days` a move.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Clock {
    /// For the whole game, for each player.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub minutes: Option<f64>,
    /// Seconds added after each move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub increment: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub days: Option<f64>,
    /// The allowance for setting up. Between people over the network the server fills in a default.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub setup_minutes: Option<f64>,
}

/// Either two setups or a `position`, and the moves already played, such as `e4-e5`.
#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Start {
    pub red_setup: Option<String>,
    pub blue_setup: Option<String>,
    /// Any position, such as `Fa1.Xe5ms_1e6m.Fj10_blue`.
    pub position: Option<String>,
    pub moves: Option<Vec<String>>,
}

/// The pieces that each player leaves out, one entry a piece. It goes by player, since the colours
/// may be drawn by lot.
#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Odds {
    /// Those of whoever makes the game.
    pub own: Option<Vec<Rank>>,
    pub other: Option<Vec<Rank>>,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct NewGame {
    pub opponent: Opponent,
    /// 1 to 5, default 3.
    pub level: Option<i64>,
    /// 1 to 20: finer steps over the same range, in place of `level`.
    pub strength: Option<i64>,
    /// Default: red against `computer` and `local`, otherwise random.
    pub side: Option<SideChoice>,
    pub variant: Option<Variant>,
    /// Such as `tournament quiet-limit=off`. Default: `tournament` for `friend` and `anyone`,
    /// otherwise `basic`.
    pub rules: Option<String>,
    pub clock: Option<Clock>,
    pub name: Option<String>,
    /// The second player's name in a `local` game.
    pub other_name: Option<String>,
    /// Memory aids for both players, default true.
    pub aids: Option<bool>,
    /// A random key that the client keeps, so that `anyone` never pairs it with itself.
    pub player: Option<String>,
    /// Plays on from here (`computer` and `local` only), and marks the game as assisted.
    pub start: Option<Start>,
    /// Not for `anyone`, nor with a `start`.
    pub odds: Option<Odds>,
    /// For a member, with `friend` or `anyone` and without odds. Default false.
    pub rated: Option<bool>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seat {
    pub id: String,
    pub side: Side,
    /// A seat of an account has none of its own: this is then the account's token, or beside a
    /// cookie the word `account`.
    pub token: String,
    /// For `friend`: the code that seats the other player, once.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub invite: Option<String>,
    /// For `local`: the token of the other side.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub other_token: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Join {
    /// An open `anyone` game needs none.
    pub invite: Option<String>,
    pub name: Option<String>,
    /// The same key as in `NewGame`. With it, a request whose reply was lost can be repeated.
    pub player: Option<String>,
    /// Must be true to take a free seat in a rated game, so that nobody does so unawares.
    pub rated: Option<bool>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SetupText {
    /// Four rows of ten letters joined by `/`, front row first, as its owner sees it.
    pub setup: String,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayMove {
    /// How many plies the sender has seen.
    pub ply: usize,
    /// Such as `e4-e5`.
    #[serde(rename = "move")]
    pub notation: String,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TakeBack {
    /// How many plies the sender has seen.
    pub ply: usize,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    pub action: OfferAction,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Transfer {
    /// Redeemed with `join` on the other device, which retires the old token.
    pub invite: String,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct PlacedPiece {
    pub square: String,
    pub side: Side,
    pub rank: Rank,
    /// Whether the enemy knows its rank. With such a piece, each side needs a flag.
    pub shown: Option<bool>,
}

/// A board, as either `start` or `pieces`, and the moves of both sides since.
#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Practice {
    /// Any position, such as `Fa1.Xe5ms_1e6m.Fj10_blue`.
    pub start: Option<String>,
    /// Red moves first. Each side needs a piece that can move, or the game is over at once.
    pub pieces: Option<Vec<PlacedPiece>>,
    pub moves: Option<Vec<String>>,
    /// Default `basic`.
    pub rules: Option<String>,
    /// Whose view to give, default red.
    pub side: Option<Side>,
}
