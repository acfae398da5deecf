//! The two-squares rule: one piece may cross one border only so many times in a row.

use crate::hash::Digest;
use crate::{Move, Square};

const LANE_BITS: usize = 14;
/// A 1 in each of nine lanes: one lane for each border along a row or column.
const ONES: u128 = ((1 << (9 * LANE_BITS)) - 1) / ((1 << LANE_BITS) - 1);

/// The run of moves that a player's last piece has been making.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shuttle {
    /// For each border along the piece's line, how many moves in a row crossed it.
    crossings: u128,
    /// Where the piece ended. Only a move of its owner could put another of theirs there.
    at: Option<Square>,
    along_row: bool,
}

/// Whether `mv` runs along a row, and the lanes of the borders that it crosses.
#[inline]
fn borders(mv: Move) -> (bool, u128) {
    static BELOW: [u128; 10] = {
        let mut table = [0; 10];
        let mut place = 0;
        while place < 10 {
            table[place] = (1 << (place * LANE_BITS)) - 1;
            place += 1;
        }
        table
    };
    let across = BELOW[mv.from.column()] ^ BELOW[mv.to.column()];
    (across != 0, across | BELOW[mv.from.row()] ^ BELOW[mv.to.row()])
}

#[inline]
fn any_reaches(crossings: u128, limit: usize) -> bool {
    let top = 1 << (LANE_BITS - 1);
    (crossings + ONES * (top - limit as u128)) & (ONES * top) != 0
}

impl Shuttle {
    #[inline]
    pub(crate) fn record(&mut self, mv: Move) {
        let (along_row, lanes) = borders(mv);
        let goes_on = self.at == Some(mv.from) && self.along_row == along_row;
        let before = if goes_on { self.crossings } else { 0 };
        *self = Self { crossings: (before + ONES) & lanes, at: Some(mv.to), along_row };
    }

    pub(crate) fn digest(&self, digest: Digest) -> Digest {
        let at = self.at.map_or(0, |square| square.0 + 1);
        digest.word(self.crossings).bytes(&[at, self.along_row.into()])
    }

    /// Whether the piece has used up any border.
    #[inline]
    pub(crate) fn is_spent(&self, limit: usize) -> bool {
        any_reaches(self.crossings, limit)
    }

    #[inline]
    pub(crate) fn refuses(&self, mv: Move, limit: usize) -> bool {
        self.at == Some(mv.from) && {
            let (along_row, lanes) = borders(mv);
            self.along_row == along_row && any_reaches(self.crossings & lanes, limit)
        }
    }
}
