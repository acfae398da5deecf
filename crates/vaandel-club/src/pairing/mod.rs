//! Who meets whom in the next round, and with which colour.

mod round_robin;
mod swiss;

pub use round_robin::{berger_round, pair_unmet};
pub use swiss::pair_swiss;

use vaandel_table::api::Side;

/// How many times more often a player may have one colour than the other.
pub const COLOUR_LIMIT: i64 = 2;

/// What pairing needs to know of a player.
#[derive(Clone, Debug, Default)]
pub struct Contestant {
    /// Names the player in others' `games` and in the [`Pairing`].
    pub id: usize,
    /// In any unit.
    pub score: i64,
    /// Each game's opponent and this player's colour, in order.
    pub games: Vec<(usize, Side)>,
    /// The byes so far.
    pub byes: usize,
    /// Whether they have had points without playing in any other way.
    pub had_free_points: bool,
}

/// The boards of a round, the first board first.
#[derive(Debug, Default, PartialEq)]
pub struct Pairing {
    /// Red and Blue.
    pub pairs: Vec<[usize; 2]>,
    /// Who is left without an opponent.
    pub bye: Option<usize>,
}

impl Contestant {
    /// Games as Red less games as Blue.
    pub fn colour_balance(&self) -> i64 {
        self.games.iter().map(|&(_, side)| sign(side)).sum()
    }

    /// How often this player has met that one.
    pub fn meetings(&self, opponent: usize) -> usize {
        self.games.iter().filter(|game| game.0 == opponent).count()
    }

    /// Whether a game with this colour would take the player past [`COLOUR_LIMIT`].
    pub fn has_had_enough_of(&self, side: Side) -> bool {
        self.colour_balance() * sign(side) >= COLOUR_LIMIT
    }

    /// Above zero for Red. Evening out the colours counts for more than changing them.
    fn colour_claim(&self) -> i64 {
        -3 * self.colour_balance() - self.games.last().map_or(0, |&(_, side)| sign(side))
    }
}

fn sign(side: Side) -> i64 {
    if side == Side::Red { 1 } else { -1 }
}

/// Gives Red to whoever has more claim to it, and otherwise to the first.
fn seat<'a>(first: &'a Contestant, second: &'a Contestant) -> [&'a Contestant; 2] {
    if second.colour_claim() > first.colour_claim() { [second, first] } else { [first, second] }
}
