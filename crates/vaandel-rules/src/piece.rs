use crate::{Bitboard, Setup, Side, Square};

/// Names one piece for a whole game. It comes from where the piece started, never from its rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PieceId(u8);

impl PieceId {
    /// The most pieces that one side can have: one for each [`PieceId::slot`].
    pub const PER_SIDE: usize = Setup::CELLS;
    /// The most pieces in a game: one for each [`PieceId::index`].
    pub const COUNT: usize = 2 * Self::PER_SIDE;

    const FIRST_BLUE: u8 = Self::PER_SIDE as u8;

    #[inline]
    pub(crate) const fn new(side: Side, slot: usize) -> Self {
        Self((side.index() * Self::PER_SIDE + slot) as u8)
    }

    /// Whose piece this is.
    #[inline]
    pub const fn side(self) -> Side {
        if self.0 < Self::FIRST_BLUE { Side::Red } else { Side::Blue }
    }

    /// Its place in its owner's [`Setup::cells`]. A piece that a [`Start`](crate::Start) puts
    /// outside its owner's four rows takes the first place that no other piece has.
    #[inline]
    pub const fn slot(self) -> usize {
        (if self.0 < Self::FIRST_BLUE { self.0 } else { self.0 - Self::FIRST_BLUE }) as usize
    }

    /// A number below [`PieceId::COUNT`] that no other piece of either side has.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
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

/// Names the pieces of `side` in the order of their `squares`. It is told no rank, so no id can
/// show one.
pub(crate) fn name_pieces(side: Side, squares: Bitboard) -> impl Iterator<Item = PieceId> {
    let mut spare =
        (0..PieceId::PER_SIDE).filter(move |&slot| !squares.contains(home_square(side, slot)));
    squares.map(move |square| {
        let slot = home_slot(side, square).or_else(|| spare.next());
        PieceId::new(side, slot.expect("a side has no more pieces than slots"))
    })
}
