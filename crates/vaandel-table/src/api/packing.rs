//! Games on their way to another site.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pack {
    /// The seat's token, and at one screen the other too. A personal site needs none.
    #[serde(default)]
    pub tokens: Vec<String>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PackedGame {
    pub packed: String,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Unpack {
    pub packed: String,
    /// At most four. A new game's seats get the first, in the order of `token` and `other_token`.
    /// For a game that is here already, any may prove that it is the caller's.
    pub tokens: Vec<String>,
    /// Unpacks under another id, which follows from the game's and this number.
    pub copy: Option<u8>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Unpacked {
    pub id: String,
    /// False when the game was here under other tokens: `resume` then gives new ones.
    pub held: bool,
}
