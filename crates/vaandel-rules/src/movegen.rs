//! Listing the legal moves, without allocating.

use std::fmt;
use std::ops::Deref;

use crate::{Army, Bitboard, Move, Position, Square};

/// Up, right, down and left, as changes of a square's index.
const STRIDES: [i8; 4] = [10, 1, -10, -1];
const FILLER: Move = Move::new(Square(0), Square(0));
/// A scout's moves in one direction, beyond the first step.
const LONGEST_RUN: usize = 8;

/// The legal moves of one position. It derefs to a slice.
#[derive(Clone)]
pub struct MoveList {
    /// Eight scouts with 18 moves and 25 other pieces with 4 stay below 256. The spare room lets
    /// a whole run be copied before it is known how much of it counts.
    moves: [Move; 256 + LONGEST_RUN],
    len: u8,
}

impl MoveList {
    /// An empty list.
    #[inline]
    pub const fn new() -> Self {
        Self { moves: [FILLER; 256 + LONGEST_RUN], len: 0 }
    }

    /// Keeps only the moves that `keep` accepts.
    #[inline]
    pub fn retain(&mut self, mut keep: impl FnMut(Move) -> bool) {
        let mut kept = 0u8;
        for index in 0..self.len {
            let mv = self.moves[usize::from(index)];
            self.moves[usize::from(kept)] = mv;
            kept += u8::from(keep(mv));
        }
        self.len = kept;
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }

    /// Adds one step from each of `origins`. Writing four at a time, needed or not, is faster
    /// than a loop whose end the processor cannot predict.
    #[inline(always)]
    fn push_steps(&mut self, origins: Bitboard, stride: i8) {
        let mut len = self.len;
        for (mut bits, base) in [(origins.0 as u64, 0), ((origins.0 >> 64) as u64, 64)] {
            loop {
                for _ in 0..4 {
                    let from = base + bits.trailing_zeros() as u8;
                    let to = from.wrapping_add_signed(stride);
                    self.moves[usize::from(len)] = Move::new(Square(from), Square(to));
                    len += u8::from(bits != 0);
                    bits &= bits.wrapping_sub(1);
                }
                if bits == 0 {
                    break;
                }
            }
        }
        self.len = len;
    }

    /// Adds the long moves in one direction of a scout whose first step is onto vacant land.
    #[inline(always)]
    fn push_run(&mut self, from: Square, direction: usize, vacant: Bitboard, prey: Bitboard) {
        let ray = &RAYS[from.index()][direction];
        // Each blocked square stops the run, and each enemy stops it one square later.
        let stride = STRIDES[direction].unsigned_abs();
        let blockers = ray.squares.0 & !vacant.0;
        let walls = blockers & !prey.0;
        let reach = if STRIDES[direction] > 0 {
            let stops = walls | blockers << stride | ray.end;
            stops.trailing_zeros() as u8 - from.0
        } else {
            // Counted ten bits up, so that a run can stop below square 0.
            let stops = walls << 10 | blockers << (10 - stride) | ray.end;
            from.0 + 10 - stops.ilog2() as u8
        };
        self.moves[usize::from(self.len)..][..LONGEST_RUN].copy_from_slice(&ray.moves);
        self.len += reach / stride - 2;
    }
}

#[derive(Clone, Copy)]
struct Ray {
    squares: Bitboard,
    /// The bit one stride past the edge; ten bits up for a ray towards square 0.
    end: u128,
    moves: [Move; LONGEST_RUN],
}

static RAYS: [[Ray; 4]; Square::COUNT] = {
    let blank = Ray { squares: Bitboard::EMPTY, end: 0, moves: [FILLER; LONGEST_RUN] };
    let mut rays = [[blank; 4]; Square::COUNT];
    let mut entry = 0;
    while entry < 4 * Square::COUNT {
        let (from, direction) = (Square((entry / 4) as u8), entry % 4);
        let room = [9 - from.row(), 9 - from.column(), from.row(), from.column()][direction];
        let stride = STRIDES[direction] as isize;
        let ray = &mut rays[from.index()][direction];
        let mut distance = 1;
        while distance <= room {
            let to = Square((from.0 as isize + stride * distance as isize) as u8);
            ray.squares.0 |= 1 << to.0;
            if distance > 1 {
                ray.moves[distance - 2] = Move::new(from, to);
            }
            distance += 1;
        }
        let lift = if stride < 0 { 10 } else { 0 };
        ray.end = 1 << (from.0 as isize + stride * distance as isize + lift);
        entry += 1;
    }
    rays
};

/// For each direction, the squares from which one step lands in `targets`.
#[inline(always)]
fn origins(targets: Bitboard) -> [Bitboard; 4] {
    [targets.down(), targets.left(), targets.up(), targets.right()]
}

impl Position {
    /// Fills `list` with the legal moves of `army`, whose turn it must be.
    #[inline]
    pub(crate) fn generate(&self, army: &Army, list: &mut MoveList) {
        let (vacant, enemies) = (self.vacant(), self.occupied(!army.side()));
        let prey = if self.rules().scout_strike() { enemies } else { Bitboard::EMPTY };
        let (steps, runs) = (origins(vacant | enemies), origins(vacant));
        list.clear();
        macro_rules! each_direction {
            ($($direction:literal)*) => {
                $(list.push_steps(army.movable() & steps[$direction], STRIDES[$direction]);)*
                $(for from in army.scouts() & runs[$direction] {
                    list.push_run(from, $direction, vacant, prey);
                })*
            };
        }
        each_direction!(0 1 2 3);
        if self.repetition_looms() {
            list.retain(|mv| self.repetition(mv).is_none());
        }
    }

    /// Whether `army` has a piece that is not walled in, whatever the repetition rules say.
    #[inline]
    pub(crate) fn is_mobile(&self, army: &Army) -> bool {
        army.movable().neighbours().meets(!self.occupied(army.side()))
    }

    /// Whether the repetition rules refuse every move of `army`, which is mobile and to move.
    #[inline]
    pub(crate) fn is_stifled(&self, army: &Army) -> bool {
        self.repetition_looms() && {
            let mut list = MoveList::new();
            self.generate(army, &mut list);
            list.is_empty()
        }
    }
}

impl Default for MoveList {
    fn default() -> Self {
        Self::new()
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.moves[..usize::from(self.len)]
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = std::slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deref().fmt(f)
    }
}
