//! Play without search, with the failings that people have. This makes levels 1 to 4, and the
//! strengths between them.

use rand::{RngExt, SeedableRng};
use vaandel_brain::{Brain, Evaluator, Knowledge, Memory, draw, softmax};
use vaandel_rules::{Bitboard, Move, PieceId, Rank, View};

use crate::Prng;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Handicap {
    /// One over the plies that a shown rank is remembered for.
    forgetfulness: f32,
    /// The chance of not thinking of a piece at all this turn.
    oversight: f32,
    /// How far the appeal of an attack may be misjudged, in logits.
    misjudgement: f32,
    /// Above 1, lesser moves are played more often than the policy would.
    temperature: f32,
}

/// The fields of a handicap in their order, for levels 1 to 4.
const LEVELS: [[f32; 4]; 4] = [
    [1.0 / 3.0, 0.8, 14.0, 3.1],
    [1.0 / 16.0, 0.5, 6.0, 1.35],
    [1.0 / 70.0, 0.2, 2.5, 1.1],
    [0.0, 0.0, 0.0, 0.5],
];

impl Handicap {
    /// That of a `level` from 1 to 4, which may lie between two whole ones.
    pub(crate) fn at(level: f32) -> Self {
        let below = (level as usize).min(LEVELS.len() - 1);
        let (weaker, stronger, share) = (LEVELS[below - 1], LEVELS[below], level - below as f32);
        let [forgetfulness, oversight, misjudgement, temperature] =
            std::array::from_fn(|field| (1.0 - share) * weaker[field] + share * stronger[field]);
        Self { forgetfulness, oversight, misjudgement, temperature }
    }

    pub(crate) fn choose(self, brain: &Brain, view: &View, rng: &mut Prng) -> Option<Move> {
        let (position, mut moves) = (view.position(), view.legal_moves());
        if moves.is_empty() {
            return None;
        }
        let memory = self.recall(view);
        memory.restrain(position, &mut moves);
        let movable = view.army().movable();
        let noticed: Bitboard =
            movable.filter(|_| !rng.random_bool(self.oversight.into())).collect();
        if moves.iter().any(|mv| noticed.contains(mv.from)) {
            moves.retain(|mv| noticed.contains(mv.from));
        }
        let mut evaluator = Evaluator::new(brain);
        let knowledge = Knowledge::new(&mut evaluator, position, memory);
        let logits = evaluator.move_logits(position, view.army(), &knowledge, &moves);
        for (logit, mv) in logits.iter_mut().zip(&moves) {
            if position.piece_at(mv.to).is_some() {
                *logit += self.misjudgement * rng.random_range(-1.0..1.0);
            }
            *logit /= self.temperature;
        }
        softmax(logits);
        Some(moves[draw(logits, rng)])
    }

    /// The history of `view`, less the enemy ranks that have slipped this player's mind.
    fn recall(self, view: &View) -> Memory {
        let (position, mut memory) = (view.position(), Memory::of(view));
        if self.forgetfulness == 0.0 {
            return memory;
        }
        for (_, piece) in position.pieces(!view.side()) {
            let Some(rank) = position.shown_rank(piece) else { continue };
            let shown_at = view.history().iter().rposition(|ply| {
                ply.target == Some(piece)
                    || ply.piece == piece && (ply.fight.is_some() || !ply.mv.is_step())
            });
            let shown_at = shown_at.unwrap_or_default();
            // Drawn from the event itself, so that what is forgotten stays forgotten.
            let grip = Prng::seed_from_u64((shown_at * PieceId::COUNT + piece.index()) as u64)
                .random_range(0.4..1.6);
            let striking = if rank >= Rank::General { 3.0 } else { 1.0 };
            if (position.ply() - shown_at) as f32 * self.forgetfulness > grip * striking {
                memory.forget(piece);
            }
        }
        memory
    }
}
