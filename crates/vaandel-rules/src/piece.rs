use crate::{Side, Square};

/// Names one piece for a whole game. It comes from where the piece started, never from its rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PieceId(u8);

impl PieceId {
    #[inline]
    pub(crate) const fn new(side: Side, slot: usize) -> Self {
        Self((side.index() * 40 + slot) as u8)
    }

    /// Whose piece this is.
    #[inline]
    pub const fn side(self) -> Side {
        if self.0 < 40 { Side::Red } else { Side::Blue }
    }

    /// Its place in its owner's [`Setup::cells`](crate::Setup::cells), below 40.
    #[inline]
    pub const fn slot(self) -> usize {
        (if self.0 < 40 { self.0 } else { self.0 - 40 }) as usize
    }

    /// A number below 80 that no other piece of either side has.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where the piece in `slot` of a setup starts. Blue's half is Red's, turned round.
pub(crate) const fn home_square(side: Side, slot: usize) -> Square {
    let as_red = ((3 - slot / 10) * 10 + slot % 10) as u8;
    match side {
        Side::Red => Square(as_red),
        Side::Blue => Square(99 - as_red),
    }
}
