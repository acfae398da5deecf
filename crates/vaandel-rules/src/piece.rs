use std::fmt;
use std::num::NonZeroU8;

use crate::{Bitboard, Setup, Side, Square};

/// Names one piece for a whole game. It comes from where the piece started, never from its rank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
// One more than its index, so that a square takes one byte whether or not a piece is on it.
pub struct PieceId(NonZeroU8);

impl PieceId {
    /// The most pieces that one side can have: one for each [`PieceId::slot`].
    pub const PER_SIDE: usize = Setup::CELLS;
    /// The most pieces in a game: one for each [`PieceId::index`].
    pub const COUNT: usize = 2 * Self::PER_SIDE;

    #[inline]
    pub(crate) const fn new(side: Side, slot: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add((side.index() * Self::PER_SIDE + slot) as u8))
    }

    /// Whose piece this is.
    #[inline]
    pub const fn side(self) -> Side {
        if self.index() < Self::PER_SIDE { Side::Red } else { Side::Blue }
    }

    /// Its place in its owner's [`Setup::cells`]. A piece that a [`Start`](crate::Start) puts
    /// outside its owner's four rows takes the first place that no other piece has.
    #[inline]
    pub const fn slot(self) -> usize {
        if self.index() < Self::PER_SIDE { self.index() } else { self.index() - Self::PER_SIDE }
    }

    /// A number below [`PieceId::COUNT`] that no other piece of either side has.
    #[inline]
    pub const fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

impl fmt::Debug for PieceId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("PieceId").field(&self.index()).finish()
    }
}

/// Where the piece in `slot` of a setup starts.
pub(crate) const fn home_square(side: Side, slot: usize) -> Square {
    as_seen_by(side, Square(((3 - slot / 10) * 10 + slot % 10) as u8))
}

/// The slot of a setup that starts on `square`, if that is on the four rows of `side`.
pub(crate) const fn home_slot(side: Side, square: Square) -> Option<usize> {
    let square = as_seen_by(side, square);
    if square.row() < 4 { Some((3 - square.row()) * 10 + square.column()) } else { None }
}

/// Blue's half is Red's, turned round.
const fn as_seen_by(side: Side, square: Square) -> Square {
    match side {
        Side::Red => square,
        Side::Blue => Square(Square::COUNT as u8 - 1 - square.0),
    }
}

/// Names the piece of `side` on each of `squares`. It is told no rank, so no id can
/// show one.
#[inline]
pub(crate) fn name_pieces(
    side: Side,
    squares: Bitboard,
) -> impl Iterator<Item = (Square, PieceId)> {
    let mut spare =
        (0..PieceId::PER_SIDE).filter(move |&slot| !squares.contains(home_square(side, slot)));
    squares.map(move |square| {
        let slot = home_slot(side, square).or_else(|| spare.next());
        (square, PieceId::new(side, slot.expect("a side has no more pieces than slots")))
    })
}
