//! Play without search, with the failings that people have. This makes levels 1 to 4, and the
//! strengths between them.

use rand::{RngExt, SeedableRng};
use vaandel_brain::{Brain, Evaluator, Knowledge, Memory, draw, softmax};
use vaandel_rules::{Bitboard, Move, PieceId, Rank, View};

use crate::Prng;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Handicap {
    /// The plies that a shown rank is remembered for, on average.
    memory_span: f32,
    /// The chance of not thinking of a piece at all this turn.
    oversight: f32,
    /// How far the appeal of an attack may be misjudged, in logits.
    misjudgement: f32,
    /// Above 1, lesser moves are played more often than the policy would.
    temperature: f32,
}

/// Those of the strengths that do not search, from the weakest. Matches set them equally far apart.
pub(crate) const HANDICAPS: [Handicap; 13] = [
    Handicap::new(2.7, 0.85, 16.0, 3.7),
    Handicap::new(3.8, 0.74, 13.0, 2.95),
    Handicap::new(5.1, 0.66, 10.7, 2.41),
    Handicap::new(7.4, 0.58, 8.5, 1.91),
    Handicap::new(13.0, 0.52, 6.6, 1.48),
    Handicap::new(19.0, 0.45, 5.4, 1.3),
    Handicap::new(25.0, 0.36, 4.4, 1.24),
    Handicap::new(36.0, 0.29, 3.5, 1.17),
    Handicap::new(51.0, 0.23, 2.9, 1.13),
    Handicap::new(85.0, 0.16, 2.0, 0.99),
    Handicap::new(140.0, 0.1, 1.2, 0.8),
    Handicap::new(300.0, 0.05, 0.6, 0.64),
    Handicap::NONE,
];

impl Handicap {
    /// That of level 4.
    pub(crate) const NONE: Self = Self::new(f32::INFINITY, 0.0, 0.0, 0.5);

    const fn new(memory_span: f32, oversight: f32, misjudgement: f32, temperature: f32) -> Self {
        Self { memory_span, oversight, misjudgement, temperature }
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
        if self.memory_span.is_infinite() {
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
            if (position.ply() - shown_at) as f32 > self.memory_span * grip * striking {
                memory.forget(piece);
            }
        }
        memory
    }
}
