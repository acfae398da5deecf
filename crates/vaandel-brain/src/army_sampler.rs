//! Imagining whole armies that fit the beliefs.
//!
//! An army is drawn in the order in which people plan one: first the flag, then whether bombs seal
//! it in, and then all other pieces given those two. Drawing each piece by its own chances would
//! scatter the bombs.

use std::collections::HashMap;

use rand::{Rng, RngExt};
use vaandel_rules::{Bitboard, PieceId, Position, Rank, Setup, Side, Square};

use crate::{
    Evaluator, FlagGuess, Knowledge, Memory, PerRank, SEALED_OUTPUT, Unshown, draw, sigmoid,
};

/// A little weight on every possible rank, since some opponents are like none seen in training.
const SMOOTHING: f32 = 0.003;
const BALANCING_ROUNDS: usize = 8;
/// Sweeps, in each of which every piece is offered one swap.
const BURN_IN_SWEEPS: usize = 36;
const SWEEPS_PER_DRAW: usize = 12;
/// An open flag that comes out sealed is drawn again, this often at most: it may have no choice.
const MOST_REDRAWS: usize = 4;

/// Draws ranks for the unshown pieces of one side. Every draw has the right counts, and no bomb
/// or flag on a piece that moved.
pub struct ArmySampler<'a> {
    position: &'a Position,
    memory: Memory,
    unshown: Unshown,
    guesses: Vec<FlagGuess>,
    guess_chances: Vec<f32>,
    chains: HashMap<Option<FlagGuess>, Chain>,
}

impl<'a> ArmySampler<'a> {
    /// For the pieces of `side`.
    pub fn new(
        evaluator: &mut Evaluator<'_>,
        position: &'a Position,
        knowledge: &Knowledge,
        side: Side,
    ) -> Self {
        let unshown = Unshown::new(position, knowledge.memory(), side);
        let logits =
            evaluator.belief_logits(position, knowledge.memory(), &unshown, Bitboard::LAND);
        let (mut guesses, mut guess_chances) = (Vec::new(), Vec::new());
        let flag = Rank::Flag.index();
        for ((square, piece), logits) in unshown.pieces().zip(logits) {
            if unshown.possible(square)[flag] > 0.0 {
                let here = knowledge.chances(piece)[flag] + SMOOTHING;
                let sealed =
                    f32::from(unshown.can_be_sealed(square)) * sigmoid(logits[SEALED_OUTPUT]);
                guesses.extend([false, true].map(|sealed| FlagGuess { square, sealed }));
                guess_chances.extend([here * (1.0 - sealed), here * sealed]);
            }
        }
        let memory = knowledge.memory().clone();
        Self { position, memory, unshown, guesses, guess_chances, chains: HashMap::new() }
    }

    /// The ranks of the unshown pieces, by [`PieceId::slot`].
    pub fn draw(
        &mut self,
        evaluator: &mut Evaluator<'_>,
        rng: &mut impl Rng,
    ) -> [Rank; Setup::CELLS] {
        // There is nothing to guess when the flag has been shown.
        let guess = self.guesses.get(draw(&self.guess_chances, rng)).copied();
        let chain = self.chains.entry(guess).or_insert_with(|| {
            let unshown = guess.map_or(self.unshown.clone(), |it| self.unshown.supposing(it));
            let mut chain = Chain::new(evaluator, self.position, &self.memory, &unshown);
            chain.advance(BURN_IN_SWEEPS, rng);
            chain
        });
        let open_sides = guess.filter(|it| !it.sealed).map(|it| self.unshown.gaps(it.square));
        for _ in 0..MOST_REDRAWS {
            chain.advance(SWEEPS_PER_DRAW, rng);
            if open_sides.is_none_or(|sides| sides.meets(!chain.bombs())) {
                break;
            }
        }
        let mut by_slot = [Rank::Flag; Setup::CELLS];
        for (piece, &rank) in chain.pieces.iter().zip(&chain.ranks) {
            by_slot[piece.id.slot()] = rank;
        }
        by_slot
    }
}

struct ChainPiece {
    id: PieceId,
    square: Square,
    weights: PerRank,
}

/// A Markov chain over the ways to deal the ranks, which swaps two of them by Metropolis's rule.
struct Chain {
    pieces: Vec<ChainPiece>,
    ranks: Vec<Rank>,
}

impl Chain {
    fn new(
        evaluator: &mut Evaluator<'_>,
        position: &Position,
        memory: &Memory,
        unshown: &Unshown,
    ) -> Self {
        let logits = evaluator.belief_logits(position, memory, unshown, Bitboard::LAND);
        let weigh = |((square, id), logits): (_, &[f32; _])| ChainPiece {
            id,
            square,
            weights: Unshown::weigh(&unshown.possible(square), logits),
        };
        let mut pieces: Vec<ChainPiece> = unshown.pieces().zip(logits).map(weigh).collect();
        let weights = pieces.iter().map(|piece| &piece.weights);
        let factors = Unshown::balance(unshown.counts(), weights, BALANCING_ROUNDS);
        for ChainPiece { weights, .. } in &mut pieces {
            let chances = Unshown::chances(weights, &factors);
            for (weight, chance) in weights.iter_mut().zip(chances) {
                *weight = if *weight > 0.0 { chance + SMOOTHING } else { 0.0 };
            }
        }

        // The first deal is a possible one. The flag and then the bombs go to the pieces that can
        // be nothing else, and after those to the pieces that have not moved.
        let copies = |rank: Rank| std::iter::repeat_n(rank, unshown.counts()[rank.index()].into());
        let mut ranks: Vec<Rank> = Rank::ALL.into_iter().flat_map(copies).collect();
        ranks.sort_by_key(|rank| rank.is_movable());
        pieces.sort_by_key(|piece| {
            let can_be = |rank: Rank| piece.weights[rank.index()] > 0.0;
            let can_move = Rank::ALL.into_iter().any(|rank| rank.is_movable() && can_be(rank));
            (!can_be(Rank::Flag), can_move, !can_be(Rank::Bomb))
        });
        Self { pieces, ranks }
    }

    fn advance(&mut self, sweeps: usize, rng: &mut impl Rng) {
        let count = self.pieces.len();
        for a in (0..count).cycle().take(count * sweeps) {
            let b = rng.random_range(0..count);
            let weight = |piece: usize, holder: usize| {
                self.pieces[piece].weights[self.ranks[holder].index()]
            };
            let (swapped, kept) = (weight(a, b) * weight(b, a), weight(a, a) * weight(b, b));
            if swapped > rng.random::<f32>() * kept {
                self.ranks.swap(a, b);
            }
        }
    }

    fn bombs(&self) -> Bitboard {
        let dealt = self.pieces.iter().zip(&self.ranks);
        dealt.filter(|&(_, &rank)| rank == Rank::Bomb).map(|(piece, _)| piece.square).collect()
    }
}
