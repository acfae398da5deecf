//! The board as one piece sees it.

use std::array::from_fn;
use std::sync::LazyLock;

use vaandel_rules::{Bitboard, Move, Side, Square};

/// How many values [`Frame::place`] takes.
pub(crate) const PLACES: usize = 50;
/// How many values [`Frame::offset`] takes. The first 4 are neighbours, the first 12 within two.
pub(crate) const OFFSETS: usize = 24;

/// The squares one to `steps` away, for `steps` up to 3.
#[inline]
pub(crate) fn within(steps: usize, centre: Square) -> Bitboard {
    static RINGS: LazyLock<[[Bitboard; 4]; Square::COUNT]> = LazyLock::new(|| {
        let mut rings = [[Bitboard::EMPTY; 4]; Square::COUNT];
        for centre in Square::all() {
            rings[centre.index()] = from_fn(|steps| {
                Square::all().filter(|&it| (1..=steps).contains(&centre.distance(it))).collect()
            });
        }
        rings
    });
    RINGS[centre.index()][steps]
}

/// 0 to 3 for up, right, down and left.
#[inline]
pub(crate) fn heading(mv: Move) -> u8 {
    u8::from(mv.from.row() == mv.to.row()) + 2 * u8::from(mv.to < mv.from)
}

/// The [`heading`] that undoes `heading`.
#[inline]
pub(crate) const fn opposite(heading: u8) -> u8 {
    (heading + 2) % 4
}

/// Where pieces on `prey`, moving first, can get in `steps` across `open` squares without coming
/// within reach of `hunters`. A piece with little room is close to being trapped.
#[inline(always)]
pub(crate) fn room(prey: Bitboard, hunters: Bitboard, open: Bitboard, steps: usize) -> Bitboard {
    let (mut reached, mut hunted) = (prey, hunters);
    for _ in 0..steps {
        hunted |= hunted.neighbours() & (open | prey);
        reached |= reached.neighbours() & open & !hunted;
    }
    reached & !prey
}

/// The `open` squares that a piece on `prey` can go to in one move without ending beside `hunters`.
#[inline]
pub(crate) fn refuges(prey: Square, is_scout: bool, hunters: Bitboard, open: Bitboard) -> Bitboard {
    let reach = if is_scout { Bitboard::of(prey).sightlines(open) } else { prey.neighbours() };
    reach & open & !hunters.neighbours()
}

/// How many columns and how many rows lie between two squares.
#[inline]
pub(crate) fn separation(a: Square, b: Square) -> [usize; 2] {
    [a.column().abs_diff(b.column()), a.row().abs_diff(b.row())]
}

/// The board turned so that a piece faces up and stands on the left half. Both colours and both
/// wings then share what is learned.
#[derive(Clone, Copy, Default)]
pub(crate) struct Frame {
    flips_rows: bool,
    flips_columns: bool,
}

impl Frame {
    #[inline]
    pub(crate) fn new(side: Side, square: Square) -> Self {
        Self { flips_rows: side == Side::Blue, flips_columns: square.column() >= 5 }
    }

    /// Counted from the owner's back row.
    #[inline]
    pub(crate) fn row(self, square: Square) -> usize {
        if self.flips_rows { 9 - square.row() } else { square.row() }
    }

    /// The square's number among the fifty of the left half.
    #[inline]
    pub(crate) fn place(self, square: Square) -> usize {
        self.row(square) * 5 + square.column().min(9 - square.column())
    }

    /// Forward, inward, back or outward.
    #[inline]
    pub(crate) fn direction(self, mv: Move) -> usize {
        let heading = heading(mv);
        let flips = if heading.is_multiple_of(2) { self.flips_rows } else { self.flips_columns };
        usize::from(if flips { opposite(heading) } else { heading })
    }

    /// Where `other` lies from `centre`, which must be at most three steps away.
    #[inline]
    pub(crate) fn offset(self, centre: Square, other: Square) -> usize {
        /// By frame, and by 30 plus the difference between the two squares' indices. The scan goes
        /// over a 7 by 7 patch once for each distance, so that nearer squares get lower numbers.
        static TABLE: [[u8; 64]; 4] = {
            let mut table = [[0; 64]; 4];
            let (mut scan, mut offset) = (0i32, 0);
            while scan < 3 * 49 {
                let (steps, x, y) = (scan / 49 + 1, scan % 7 - 3, scan % 49 / 7 - 3);
                if x.abs() + y.abs() == steps {
                    table[0][(30 + y * 10 + x) as usize] = offset;
                    table[1][(30 + y * 10 - x) as usize] = offset;
                    table[2][(30 - y * 10 + x) as usize] = offset;
                    table[3][(30 - y * 10 - x) as usize] = offset;
                    offset += 1;
                }
                scan += 1;
            }
            table
        };
        let frame = 2 * usize::from(self.flips_rows) + usize::from(self.flips_columns);
        TABLE[frame][(30 + other.index() - centre.index()) % 64].into()
    }
}

/// 0 for a neighbour, 1 for a diagonal one, and 2 for two steps in a line.
#[inline]
pub(crate) fn nearness(a: Square, b: Square) -> usize {
    match a.index().abs_diff(b.index()) {
        1 | 10 => 0,
        9 | 11 => 1,
        _ => 2,
    }
}
