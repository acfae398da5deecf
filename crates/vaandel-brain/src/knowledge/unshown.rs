//! Making beliefs about single pieces agree with what is left of the army.

use std::array::from_fn;

use vaandel_rules::{Bitboard, PieceId, Position, Rank, Setup, Side, Square};

use super::Memory;

/// A number for each rank, by [`Rank::index`].
pub type PerRank = [f32; Rank::COUNT];

/// Keeps weights, and the factors that balance them, well within what a float can hold.
const LARGEST_LOGIT: f32 = 12.0;

/// Where the flag is supposed to be, and whether bombs stand all round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FlagGuess {
    /// That of an unshown piece that has not moved.
    pub square: Square,
    /// Only where [`Unshown::can_be_sealed`].
    pub sealed: bool,
}

/// The pieces of one side whose ranks are not known, and the ranks that they share.
#[derive(Clone, Debug)]
pub struct Unshown {
    pieces: [Option<(Square, PieceId)>; Setup::CELLS],
    counts: [u8; Rank::COUNT],
    unmoved: Bitboard,
    known_bombs: Bitboard,
    guess: Option<FlagGuess>,
}

impl Unshown {
    /// Those of `side`.
    pub fn new(position: &Position, memory: &Memory, side: Side) -> Self {
        let mut counts = Rank::ALL.map(|rank| position.remaining(side, rank) as u8);
        let (mut pieces, mut len) = ([None; Setup::CELLS], 0);
        let (mut unmoved, mut known_bombs) = (position.occupied(side), Bitboard::EMPTY);
        for (square, piece) in position.pieces(side) {
            if let Some(rank) = memory.history(piece).known {
                counts[rank.index()] -= 1;
                unmoved ^= Bitboard::of(square);
                if rank == Rank::Bomb {
                    known_bombs |= Bitboard::of(square);
                }
            } else {
                pieces[len] = Some((square, piece));
                len += 1;
            }
        }
        Self { pieces, counts, unmoved: unmoved & !position.moved(), known_bombs, guess: None }
    }

    /// The same pieces, supposing that `guess` is right.
    #[must_use]
    pub fn supposing(&self, guess: FlagGuess) -> Self {
        Self { guess: Some(guess), ..self.clone() }
    }

    pub(crate) const fn guess(&self) -> Option<FlagGuess> {
        self.guess
    }

    /// The pieces, in the order of their squares.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, PieceId)> + Clone + '_ {
        self.pieces.iter().map_while(|&entry| entry)
    }

    /// How many of them have each rank.
    pub const fn counts(&self) -> &[u8; Rank::COUNT] {
        &self.counts
    }

    /// The squares beside `flag` on which no bomb is known to stand.
    pub fn gaps(&self, flag: Square) -> Bitboard {
        flag.neighbours() & !self.known_bombs
    }

    /// Whether bombs could stand all round a flag on `square`.
    pub fn can_be_sealed(&self, square: Square) -> bool {
        let gaps = self.gaps(square);
        !gaps.meets(!self.unmoved) && gaps.len() <= self.counts[Rank::Bomb.index()].into()
    }

    /// 1 for each rank that the piece on `square` can have, and 0 for the others.
    pub fn possible(&self, square: Square) -> PerRank {
        let (mut counts, mut unmoved) = (self.counts, self.unmoved);
        if let Some(guess) = self.guess {
            let walls = if guess.sealed { self.gaps(guess.square) } else { Bitboard::EMPTY };
            if square == guess.square || walls.contains(square) {
                let only = if square == guess.square { Rank::Flag } else { Rank::Bomb };
                return Rank::ALL.map(|rank| f32::from(rank == only));
            }
            counts[Rank::Flag.index()] = 0;
            counts[Rank::Bomb.index()] -= walls.len() as u8;
            unmoved &= !(walls | Bitboard::of(guess.square));
        }
        let immovable = counts[Rank::Bomb.index()] + counts[Rank::Flag.index()];
        let can_be_immovable = unmoved.contains(square);
        let can_move = !can_be_immovable || unmoved.len() > immovable.into();
        Rank::ALL.map(|rank| {
            let fits = if rank.is_movable() { can_move } else { can_be_immovable };
            f32::from(fits && counts[rank.index()] > 0)
        })
    }

    /// The belief network's `logits` for one piece as weights, with none on what is impossible.
    pub fn weigh(possible: &PerRank, logits: &[f32]) -> PerRank {
        let weight = |rank: usize| logits[rank].clamp(-LARGEST_LOGIT, LARGEST_LOGIT).exp();
        from_fn(|rank| if possible[rank] > 0.0 { weight(rank) } else { 0.0 })
    }

    /// A factor for each rank, such that the [`Unshown::chances`] of all pieces add up to the
    /// counts. This is Sinkhorn's iteration.
    pub fn balance<'a>(
        counts: &[u8; Rank::COUNT],
        weights: impl Iterator<Item = &'a PerRank> + Clone,
        rounds: usize,
    ) -> PerRank {
        let mut factors = counts.map(f32::from);
        for _ in 0..rounds {
            let mut expected = [1e-20; Rank::COUNT];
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
