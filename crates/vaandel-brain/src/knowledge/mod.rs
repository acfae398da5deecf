//! What can be made of the public history. It is the same for both players, and so holds no secret.

pub(crate) mod memory;
pub(crate) mod odds;
mod restraint;
mod unshown;

pub use memory::Memory;
use odds::{Fights, Odds};
pub use unshown::{FlagGuess, PerRank, Unshown};
use vaandel_rules::{Bitboard, PieceId, Ply, Position, Rank, Side};

use crate::Evaluator;

/// Balancing rounds for a real decision, and for the many imagined ones that follow from it.
const THOROUGH_ROUNDS: usize = 40;
const QUICK_ROUNDS: usize = 4;

/// A [`Memory`], and the beliefs about both armies that follow from it.
#[derive(Clone, Debug)]
pub struct Knowledge {
    memory: Memory,
    /// The belief network's word on each piece, and the factors that balance each army.
    weights: [PerRank; PieceId::COUNT],
    factors: [PerRank; 2],
    odds: [Odds; PieceId::COUNT],
}

impl Knowledge {
    /// Forms beliefs about every piece in `position`.
    pub fn new(evaluator: &mut Evaluator<'_>, position: &Position, memory: Memory) -> Self {
        let (weights, factors) = ([[0.0; Rank::COUNT]; PieceId::COUNT], [[0.0; Rank::COUNT]; 2]);
        let mut knowledge =
            Self { memory, weights, factors, odds: [Odds::default(); PieceId::COUNT] };
        for side in Side::ALL {
            knowledge.update(evaluator, position, side, Bitboard::LAND, Some(THOROUGH_ROUNDS));
            position.pieces(side).for_each(|(_, piece)| knowledge.settle(position, piece));
        }
        knowledge
    }

    /// Takes in `ply`, which led to `position`. To be quick, it updates a whole army
    /// only when one of its ranks was shown.
    pub fn follow(&mut self, evaluator: &mut Evaluator<'_>, ply: &Ply, position: &Position) {
        let first_move = self.memory.history(ply.piece).moves == 0;
        let shown = [Some(ply.piece), ply.target].map(|piece| {
            piece.filter(|&piece| self.memory.history(piece).known != position.shown_rank(piece))
        });
        let changed = self.memory.note(ply, position);
        for piece in shown.into_iter().flatten() {
            self.update(evaluator, position, piece.side(), Bitboard::LAND, Some(QUICK_ROUNDS));
            self.settle(position, piece);
        }
        if shown[0].is_none() && !changed.is_empty() {
            self.update(evaluator, position, ply.side, changed, first_move.then_some(QUICK_ROUNDS));
        }
    }

    /// Asks the network about the unshown pieces on `squares`. With `rounds`, the whole army is
    /// then balanced again.
    fn update(
        &mut self,
        evaluator: &mut Evaluator<'_>,
        position: &Position,
        side: Side,
        squares: Bitboard,
        rounds: Option<usize>,
    ) {
        let unshown = Unshown::new(position, &self.memory, side);
        let asked = unshown.pieces().filter(|&(square, _)| squares.contains(square));
        let logits = evaluator.belief_logits(position, &self.memory, &unshown, squares);
        for ((square, piece), logits) in asked.zip(logits) {
            self.weights[piece.index()] = Unshown::weigh(&unshown.possible(square), logits);
        }
        if let Some(rounds) = rounds {
            let weights = unshown.pieces().map(|(_, piece)| &self.weights[piece.index()]);
            self.factors[side.index()] = Unshown::balance(unshown.counts(), weights, rounds);
        }
        let fights = Fights::under(position.rules());
        for (square, piece) in unshown.pieces() {
            if rounds.is_some() || squares.contains(square) {
                let moved = position.moved().contains(square);
                self.odds[piece.index()] = Odds::of_unshown(fights, &self.chances(piece), moved);
            }
        }
    }

    fn settle(&mut self, position: &Position, piece: PieceId) {
        if let Some(rank) = self.memory.history(piece).known {
            self.odds[piece.index()] = Odds::of_known(Fights::under(position.rules()), rank);
        }
    }

    /// The history that the beliefs rest on.
    pub const fn memory(&self) -> &Memory {
        &self.memory
    }

    /// The chance of each rank for a piece on the board whose rank is not known.
    pub fn chances(&self, piece: PieceId) -> PerRank {
        Unshown::chances(&self.weights[piece.index()], &self.factors[piece.side().index()])
    }

    #[inline]
    pub(crate) fn odds(&self, piece: PieceId) -> &Odds {
        &self.odds[piece.index()]
    }
}
