//! Making beliefs about single pieces agree with what is left of the army.

use std::array::from_fn;

use vaandel_rules::{PieceId, Position, Rank, Side, Square};

use super::Memory;

/// A number for each rank, by [`Rank::index`].
pub(crate) type PerRank = [f32; 12];

/// The pieces of one side whose ranks are not known, and the ranks that they share.
#[derive(Clone, Debug)]
pub struct Unshown {
    pieces: [Option<(Square, PieceId)>; 40],
    counts: [u8; 12],
    /// Only bombs and the flag are left among the pieces that have not moved.
    unmoved_are_fixed: bool,
}

impl Unshown {
    /// Those of `side`.
    pub fn new(position: &Position, memory: &Memory, side: Side) -> Self {
        let mut counts = Rank::ALL.map(|rank| position.remaining(side, rank) as u8);
        let (mut pieces, mut len, mut unmoved) = ([None; 40], 0, 0);
        for (square, piece) in position.pieces(side) {
            if let Some(rank) = memory.dossier(piece).known {
                counts[rank.index()] -= 1;
            } else {
                pieces[len] = Some((square, piece));
                len += 1;
                unmoved += u8::from(!position.moved().contains(square));
            }
        }
        let unmoved_are_fixed = unmoved == counts[Rank::Bomb.index()] + counts[Rank::Flag.index()];
        Self { pieces, counts, unmoved_are_fixed }
    }

    /// The pieces, in the order of their squares.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, PieceId)> + Clone + '_ {
        self.pieces.iter().map_while(|&entry| entry)
    }

    /// How many of them have each rank.
    pub const fn counts(&self) -> &[u8; 12] {
        &self.counts
    }

    /// 1 for each rank that the piece on `square` can have, and 0 for the others.
    pub fn possible(&self, position: &Position, square: Square) -> PerRank {
        let moved = position.moved().contains(square);
        Rank::ALL.map(|rank| {
            let fits = if rank.is_movable() { moved || !self.unmoved_are_fixed } else { !moved };
            f32::from(fits && self.counts[rank.index()] > 0)
        })
    }

    /// The belief network's `logits` for one piece as weights, with none on what is impossible.
    pub fn weigh(possible: &PerRank, logits: &[f32]) -> PerRank {
        from_fn(
            |rank| if possible[rank] > 0.0 { logits[rank].clamp(-12.0, 12.0).exp() } else { 0.0 },
        )
    }

    /// A factor for each rank, such that the [`Unshown::chances`] of all pieces add up to the
    /// counts. This is Sinkhorn's iteration.
    pub fn balance<'a>(
        counts: &[u8; 12],
        weights: impl Iterator<Item = &'a PerRank> + Clone,
        rounds: usize,
    ) -> PerRank {
        let mut factors = counts.map(f32::from);
        for _ in 0..rounds {
            let mut expected = [1e-20; 12];
            for chances in weights.clone().map(|weights| Self::chances(weights, &factors)) {
                expected = from_fn(|rank| expected[rank] + chances[rank]);
            }
            factors = from_fn(|rank| factors[rank] * f32::from(counts[rank]) / expected[rank]);
        }
        factors
    }

    /// One piece's chance of each rank.
    #[inline]
    pub fn chances(weights: &PerRank, factors: &PerRank) -> PerRank {
        let scaled: PerRank = from_fn(|rank| weights[rank] * factors[rank]);
        // Added in four lanes, which the compiler turns into vector code.
        let lanes: [f32; 4] = from_fn(|lane| scaled[lane] + scaled[lane + 4] + scaled[lane + 8]);
        let share = 1.0 / ((lanes[0] + lanes[2]) + (lanes[1] + lanes[3])).max(f32::MIN_POSITIVE);
        scaled.map(|weight| weight * share)
    }
}
