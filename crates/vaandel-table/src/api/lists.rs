//! Lists of games, and the server's account of itself.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{BySide, Ending, GameResult, Phase, Player, Side, SignUpMode, Terms};

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpenGame {
    pub id: String,
    /// The host's name.
    pub name: Option<String>,
    /// Whether that is an account's name, and whether the account is a program's.
    pub member: bool,
    pub bot: bool,
    /// The side that is free.
    pub side: Side,
    pub terms: Terms,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lobby {
    pub games: Vec<OpenGame>,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatKey {
    pub id: String,
    pub token: String,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MyGamesQuery {
    /// At most 1,000.
    #[serde(default)]
    pub seats: Vec<SeatKey>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summary {
    pub id: String,
    pub side: Side,
    /// False when no token for it was sent: `resume` then gives one.
    pub held: bool,
    pub phase: Phase,
    pub terms: Terms,
    pub players: BySide<Player>,
    pub assisted: bool,
    pub ply: usize,
    pub turn: Option<Side>,
    pub result: Option<GameResult>,
    pub ending: Option<Ending>,
    /// Whether there is a record: the game is over, and had a move.
    pub has_record: bool,
    /// Milliseconds since 1970.
    pub created_at: i64,
    pub updated_at: i64,
    /// When the running clock or the allowance for setting up ends.
    pub deadline: Option<i64>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MyGames {
    /// Last changed first. Games that are gone, or whose token no longer works, are left out.
    pub games: Vec<Summary>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ServerInfo {
    pub version: String,
    /// True when no other device can reach this server, so that a link would not work.
    pub loopback_only: bool,
    /// The address to put in links when the page's own is a loopback one.
    pub share_url: Option<String>,
    /// True when the server belongs to the one person at this machine: see `resume`.
    pub personal: bool,
    pub max_name_length: usize,
    /// How long an opponent must be gone before the win can be claimed.
    pub claim_seconds: u64,
    /// Who may make an account. Null on a site without a server, which has none.
    pub sign_up: Option<SignUpMode>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Health {
    /// Always `ok`; a server that is not ready answers with an error.
    pub status: String,
}
