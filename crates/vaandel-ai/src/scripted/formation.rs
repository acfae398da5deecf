//! Sound, varied setups from a few rules of thumb.
//!
//! Everything is worked out on Red's rows; the result serves both sides.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use vaandel_rules::{Bitboard, Rank, Setup, Square, Variant};

const FRONT_ROW: usize = 3;

/// How much a rank likes each row, front row first.
type RowWeights = [u32; 4];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FlagPlan {
    /// On the back row, with bombs around it.
    Fortified,
    /// Behind a lake with no bombs, which stand around a square on the other wing instead.
    Decoy,
}

pub(super) struct Formation {
    pub flag: FlagPlan,
    /// Where the marshal, the general and the colonels go.
    pub leaders: RowWeights,
    pub scouts: RowWeights,
}

impl Formation {
    pub fn draw(&self, variant: Variant, rng: &mut impl Rng) -> Setup {
        loop {
            if let Some(draft) = self.draft(variant, rng).filter(Draft::is_sound) {
                return Setup::new(draft.cells).expect("every piece was placed");
            }
        }
    }

    fn draft(&self, variant: Variant, rng: &mut impl Rng) -> Option<Draft> {
        let mut draft =
            Draft { cells: [None; Setup::CELLS], left: Rank::ALL.map(|rank| variant.count(rank)) };
        let keep = Square::new(rng.random_range(0..10), 0)?;
        let flag = match self.flag {
            FlagPlan::Fortified => keep,
            FlagPlan::Decoy => {
                let lake = if keep.column() < 5 { 6 } else { 2 };
                Square::new(lake + rng.random_range(0..2), rng.random_range(0..2))?
            }
        };
        draft.put(flag, Rank::Flag);
        if keep != flag && variant.count(Rank::Sergeant) > 0 {
            // Whoever clears the decoy's bombs is a miner, and a sergeant beats that.
            draft.put(keep, Rank::Sergeant);
        }
        // Backwards, so that an army short of bombs closes the front first.
        let wall: Vec<Square> = keep.neighbours().collect();
        wall.into_iter().rev().for_each(|square| draft.put(square, Rank::Bomb));

        let general = draft.scatter(Rank::General, Bitboard::LAND, self.leaders, rng)?;
        draft.scatter(Rank::Spy, general.neighbours(), [0, 2, 1, 1], rng)?;
        for rank in Rank::ALL.into_iter().rev() {
            while draft.left[rank.index()] > 0 {
                // The last pieces of a full army have to take the squares that remain.
                draft
                    .scatter(rank, Bitboard::LAND, self.rows(rank), rng)
                    .or_else(|| draft.scatter(rank, Bitboard::LAND, [1; 4], rng))?;
            }
        }
        Some(draft)
    }

    fn rows(&self, rank: Rank) -> RowWeights {
        match rank {
            Rank::Marshal | Rank::General | Rank::Colonel => self.leaders,
            Rank::Scout => self.scouts,
            Rank::Miner => [1, 2, 8, 12],
            Rank::Bomb => [1, 2, 3, 1],
            Rank::Sergeant => [1, 2, 4, 6],
            _ => [4, 4, 3, 1],
        }
    }
}

struct Draft {
    cells: [Option<Rank>; Setup::CELLS],
    /// How many of each rank have yet to be placed.
    left: [usize; Rank::COUNT],
}

impl Draft {
    /// Places a piece, unless the square is taken or no such piece is left.
    fn put(&mut self, square: Square, rank: Rank) {
        if self.left[rank.index()] > 0 && self.cells[slot(square)].is_none() {
            self.left[rank.index()] -= 1;
            self.cells[slot(square)] = Some(rank);
        }
    }

    /// Places a piece on a random free square of `area`, if the weights allow one.
    fn scatter(
        &mut self,
        rank: Rank,
        area: Bitboard,
        weights: RowWeights,
        rng: &mut impl Rng,
    ) -> Option<Square> {
        let free: Vec<Square> = (self.squares(|cell| cell.is_none()) & area).collect();
        let square = *free.choose_weighted(rng, |square| weights[FRONT_ROW - square.row()]).ok()?;
        self.put(square, rank);
        Some(square)
    }

    fn squares(&self, holds: impl Fn(Option<Rank>) -> bool) -> Bitboard {
        Square::all().take(Setup::CELLS).filter(|&square| holds(self.cells[slot(square)])).collect()
    }

    /// No bomb blocks a way past the lakes, and every piece worth more than a sergeant can get out.
    fn is_sound(&self) -> bool {
        let fixed = self.squares(|cell| cell.is_some_and(|rank| !rank.is_movable()));
        let mut outside: Bitboard =
            Square::all().skip(Setup::CELLS).filter(|at| !at.is_lake()).collect();
        if outside.neighbours().meets(fixed) {
            return false;
        }
        for _ in 0..Setup::CELLS {
            outside |= outside.neighbours() & !fixed;
        }
        let needed = self.squares(|cell| cell.is_some_and(|rank| rank != Rank::Sergeant));
        (needed & !fixed & !outside).is_empty()
    }
}

fn slot(square: Square) -> usize {
    (FRONT_ROW - square.row()) * 10 + square.column()
}
