//! The numbering of squares and actions, from the mover's side.

use vaandel_rules::{Move, Side, Square};

use crate::Error;

/// For each square: one placement, nine moves along its column and nine along its row.
const KINDS: usize = 19;

/// `19 * square + kind`, where squares count from the mover's back-left corner.
///
/// Kind 0 places a piece on the square. Kinds 1 to 9 go that many rows forward, and 10 to 18 go
/// one to nine columns right, both modulo ten. So a step has the same kind on every square, which
/// suits a convolution, and no number is spent on a move off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Action(u16);

/// The kind of a straight move, by `99 + to - from`.
static KIND_OF_SHIFT: [u8; 256] = {
    let mut kinds = [0; 256];
    let mut distance = 1;
    while distance < 10 {
        kinds[99 + 10 * distance] = distance as u8;
        kinds[99 - 10 * distance] = 10 - distance as u8;
        kinds[99 + distance] = 9 + distance as u8;
        kinds[99 - distance] = 19 - distance as u8;
        distance += 1;
    }
    kinds
};

/// The number of `square` as `side` sees it. Blue's board is Red's, turned round.
#[inline]
pub(crate) fn seen_by(side: Side, square: Square) -> usize {
    match side {
        Side::Red => square.index(),
        Side::Blue => Square::COUNT - 1 - square.index(),
    }
}

/// The inverse of [`seen_by`].
pub(crate) fn square_of(side: Side, seen: usize) -> Square {
    let square = |index| Square::from_index(index).expect("the square is on the board");
    square(seen_by(side, square(seen)))
}

impl Action {
    /// How many actions there are.
    pub const COUNT: usize = Square::COUNT * KINDS;

    /// The action with this number.
    #[inline]
    pub fn new(number: i64) -> Result<Self, Error> {
        match u16::try_from(number) {
            Ok(index) if usize::from(index) < Self::COUNT => Ok(Self(index)),
            _ => Err(Error::NoSuchAction(number)),
        }
    }

    /// Its place in a mask.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The action by which `side` plays `mv`. A move that goes nowhere is a placement.
    pub fn from_move(side: Side, mv: Move) -> Result<Self, Error> {
        let action = Self::from_straight_move(side, mv);
        if action.to_move(side) == mv { Ok(action) } else { Err(Error::NotStraight(mv)) }
    }

    #[inline]
    pub(crate) fn from_straight_move(side: Side, mv: Move) -> Self {
        let (from, to) = (seen_by(side, mv.from), seen_by(side, mv.to));
        Self((from * KINDS) as u16 + u16::from(KIND_OF_SHIFT[(99 + to - from) % 256]))
    }

    /// The move that this is for `side`. A placement goes from its square to its square.
    pub fn to_move(self, side: Side) -> Move {
        let (from, kind) = (self.index() / KINDS, self.index() % KINDS);
        let (forward, right) = if kind < 10 { (kind, 0) } else { (0, kind - 9) };
        let to = (from / 10 + forward) % 10 * 10 + (from + right) % 10;
        Move::new(square_of(side, from), square_of(side, to))
    }

    pub(crate) fn placing_on(seen: usize) -> Self {
        Self((seen * KINDS) as u16)
    }

    /// The square that it places a piece on, if it is a placement.
    pub(crate) fn placement(self) -> Option<usize> {
        self.index().is_multiple_of(KINDS).then_some(self.index() / KINDS)
    }

    /// Makes an empty `mask` true for these actions.
    #[inline]
    pub(crate) fn write_mask(actions: &[Self], mask: &mut [bool]) {
        actions.iter().for_each(|action| mask[action.index()] = true);
    }
}
