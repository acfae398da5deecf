//! Odds: pieces that a side leaves out, so that unequal players get an even game.

mod lineup;
mod thinning;

use std::fmt::{self, Write};
use std::iter::repeat_n;

use serde::{Deserialize, Serialize};
use vaandel_rules::{self as rules, Game, Rank, Variant};

use crate::api::{self, BySide, Side};
use crate::error::{ApiResult, ErrorCode};
use crate::table::ranks_as_listed;
pub use lineup::Lineup;

/// The record's tag that marks a game with odds, as in `[Odds "red X9, blue 2"]`.
pub const TAG: &str = "Odds";

/// How many pieces of each rank one side leaves out.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<api::Rank>", into = "Vec<api::Rank>")]
pub struct LeftOut([u8; Rank::COUNT]);

impl LeftOut {
    /// Reads letters such as `X922`.
    pub fn parse(letters: &str) -> ApiResult<Self> {
        let rank = |letter: char| {
            let refusal = || format!("{letter:?} is not a rank (1 to 9, X or B)");
            Rank::from_letter(letter).ok_or_else(|| ErrorCode::BadOdds.saying(refusal()))
        };
        letters.chars().filter(|&it| it != ',' && !it.is_whitespace()).map(rank).collect()
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    fn count(self, rank: Rank) -> usize {
        self.0[rank.index()].into()
    }

    /// Piece by piece, from the marshal down.
    fn pieces(self) -> impl Iterator<Item = Rank> {
        ranks_as_listed().flat_map(move |rank| repeat_n(rank, self.count(rank)))
    }
}

impl FromIterator<Rank> for LeftOut {
    fn from_iter<T: IntoIterator<Item = Rank>>(pieces: T) -> Self {
        let mut counts = [0_u8; Rank::COUNT];
        for rank in pieces {
            counts[rank.index()] = counts[rank.index()].saturating_add(1);
        }
        Self(counts)
    }
}

impl From<Vec<api::Rank>> for LeftOut {
    fn from(pieces: Vec<api::Rank>) -> Self {
        pieces.into_iter().map(Rank::from).collect()
    }
}

impl From<LeftOut> for Vec<api::Rank> {
    fn from(left_out: LeftOut) -> Self {
        left_out.pieces().map(Into::into).collect()
    }
}

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pieces().try_for_each(|rank| f.write_char(rank.letter()))
    }
}

/// The pieces that one side sets up: an army, less those that it leaves out.
#[derive(Clone, Copy)]
pub struct Muster {
    pub(crate) variant: Variant,
    pub(crate) left_out: LeftOut,
}

impl Muster {
    /// Refuses odds that leave no army to play with.
    pub fn new(variant: api::Variant, left_out: LeftOut) -> ApiResult<Self> {
        let muster = Self { variant: variant.into(), left_out };
        let too_many = |&rank: &Rank| left_out.count(rank) > muster.variant.count(rank);
        let cause = if left_out.count(Rank::Flag) > 0 {
            "the flag cannot be left out".to_owned()
        } else if let Some(rank) = ranks_as_listed().find(too_many) {
            let (variant, name) = (muster.variant, rank.name());
            let most = variant.count(rank);
            format!("too many of the rank {name} are left out: a {variant} army has {most}")
        } else if !ranks_as_listed().any(|rank| rank.is_movable() && muster.count(rank) > 0) {
            "at least one piece that can move must stay".to_owned()
        } else {
            return Ok(muster);
        };
        Err(ErrorCode::BadOdds.saying(cause))
    }

    pub fn count(self, rank: Rank) -> usize {
        self.variant.count(rank).saturating_sub(self.left_out.count(rank))
    }
}

impl BySide<LeftOut> {
    fn is_even(self) -> bool {
        self.red.is_empty() && self.blue.is_empty()
    }

    pub(crate) fn swapped(self) -> Self {
        Self::from_fn(|side| self[!side])
    }

    /// As the API gives it: nothing for a game without odds.
    pub(crate) fn describe(self) -> Option<BySide<Vec<api::Rank>>> {
        (!self.is_even()).then(|| BySide::from_fn(|side| self[side].into()))
    }

    /// The value of the record's [`TAG`].
    pub(crate) fn tag(self) -> Option<String> {
        let givers = Side::ALL.into_iter().filter(|&side| !self[side].is_empty());
        let parts: Vec<_> = givers.map(|side| format!("{} {}", side.name(), self[side])).collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    /// What each side lacked when `game` began. A tag could have been edited, so the board decides.
    pub(crate) fn of_game(game: &Game) -> Self {
        let (start, variant) = (game.start(), game.variant());
        let lacking = |side: rules::Side| {
            let missing = |rank| repeat_n(rank, variant.count(rank) - start.count(side, rank));
            ranks_as_listed().flat_map(missing).collect()
        };
        Self::from_fn(|side| lacking(side.into()))
    }
}
