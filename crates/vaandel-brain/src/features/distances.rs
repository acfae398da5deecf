//! Walking distances to 64 kinds of goal at once, one kind in each byte of a vector.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x64, u8x64};
use fearless_simd_macros::simd;
use vaandel_rules::{Bitboard, PieceId, Square};

/// The bytes of a vector. Taking a kind modulo this spares a bounds check.
pub(crate) const KINDS: usize = 64;
/// A row of the grid: the board's, and a wall between it and the next.
const STRIDE: usize = 11;
const CELLS: usize = 12 * STRIDE;
/// The toll of a square that cannot be crossed.
pub(crate) const WALL: u8 = 255;

/// What a piece on a square means to those who walk there.
#[derive(Clone, Copy)]
pub(crate) struct Obstacle {
    /// The steps that crossing it counts for.
    pub(crate) toll: u8,
    /// The kinds for which it is a goal.
    pub(crate) goals: u64,
    /// The kinds for which crossing it counts for two steps, whatever its toll.
    pub(crate) passes: u64,
}

/// Where a kind depends on who walks, it takes ten bits, the spy's lowest. These are the bits of
/// the ranks from index `low` to `high`.
#[inline(always)]
pub(crate) fn rank_bits(low: usize, high: usize) -> u64 {
    let below = |rank: usize| (1 << rank) - 1;
    below(high) & !below(low - 1)
}

/// Room for the walking distances.
pub(crate) struct Terrain {
    pub(super) distances: Box<Distances>,
    pub(super) obstacles: Vec<(Square, Obstacle)>,
}

impl Terrain {
    pub(crate) fn new() -> Self {
        Self { distances: Distances::new(), obstacles: Vec::with_capacity(PieceId::COUNT) }
    }
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Cell([u8; KINDS]);

/// The distances, kept between uses to save clearing the walls.
pub(crate) struct Distances {
    /// From a neighbour of each cell, by way of that cell.
    through: [Cell; CELLS],
    tolls: [Cell; CELLS],
}

#[inline(always)]
fn cell(square: Square) -> usize {
    square.index() + square.row() + STRIDE
}

impl Distances {
    pub(crate) fn new() -> Box<Self> {
        Box::new(Self {
            through: [Cell([WALL; KINDS]); CELLS],
            tolls: [Cell([WALL; KINDS]); CELLS],
        })
    }

    /// Measures a board on which all land is open but for `obstacles`.
    pub(crate) fn measure(&mut self, vacant: Bitboard, obstacles: &[(Square, Obstacle)]) {
        dispatch!(Level::new(), simd => spread(simd, self, vacant, obstacles));
    }

    /// The steps from `square` to the nearest other goal of `kind`.
    #[inline(always)]
    pub(crate) fn from(&self, square: Square, kind: usize) -> usize {
        let at = cell(square);
        let by = |neighbour: usize| self.through[neighbour].0[kind % KINDS];
        by(at - 1).min(by(at + 1)).min(by(at - STRIDE)).min(by(at + STRIDE)).into()
    }

    /// The steps that are left to the nearest goal of each kind after moving onto vacant `square`,
    /// plus one.
    #[inline(always)]
    pub(crate) fn through(&self, square: Square) -> &[u8; KINDS] {
        &self.through[cell(square)].0
    }
}

#[simd]
fn spread<S: Simd>(
    simd: S,
    grid: &mut Distances,
    vacant: Bitboard,
    obstacles: &[(Square, Obstacle)],
) {
    let (one, wall) = (u8x64::splat(simd, 1), u8x64::splat(simd, WALL));
    for at in vacant.map(cell) {
        wall.store_array(&mut grid.through[at].0);
        one.store_array(&mut grid.tolls[at].0);
    }
    for &(square, Obstacle { toll, goals, passes }) in obstacles {
        let tolls =
            mask8x64::from_bitmask(simd, passes).select(one + one, u8x64::splat(simd, toll));
        tolls.store_array(&mut grid.tolls[cell(square)].0);
        let start = mask8x64::from_bitmask(simd, goals).select(one, wall);
        start.store_array(&mut grid.through[cell(square)].0);
    }
    // One sweep from each corner finds every path with few turns, and those are the ones that count.
    for (upward, rightward) in [(true, true), (false, false), (true, false), (false, true)] {
        for row in 0..10 {
            let first = STRIDE * if upward { row + 1 } else { 10 - row };
            let mut behind = wall;
            for column in 0..10 {
                let at = first + if rightward { column } else { 9 - column };
                let ahead = if rightward { at + 1 } else { at - 1 };
                let around = u8x64::load_array_ref(simd, &grid.through[ahead].0)
                    .min(u8x64::load_array_ref(simd, &grid.through[at - STRIDE].0))
                    .min(u8x64::load_array_ref(simd, &grid.through[at + STRIDE].0));
                let toll = u8x64::load_array_ref(simd, &grid.tolls[at].0);
                let known = u8x64::load_array_ref(simd, &grid.through[at].0);
                behind = known.min(around.min(behind).saturating_add(toll));
                behind.store_array(&mut grid.through[at].0);
            }
        }
    }
}
