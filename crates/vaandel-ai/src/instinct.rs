//! Play without search, with the failings that people have. This makes levels 1 to 4.

use rand::{RngExt, SeedableRng};
use vaandel_brain::{Brain, Knowledge, Memory, Mind, draw, softmax};
use vaandel_rules::{Bitboard, Move, Rank, View};

use crate::{Dice, Level};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Instinct {
    /// About how many plies a shown rank is remembered, if it is ever forgotten.
    memory: Option<f32>,
    /// The chance of not thinking of a piece at all this turn.
    oversight: f64,
    /// How far the appeal of an attack may be misjudged, in logits.
    misjudgement: f32,
    /// Above 1, lesser moves are played more often than the policy would.
    temperature: f32,
}

impl Instinct {
    /// `None` for the level that searches.
    pub(crate) fn at(level: Level) -> Option<Self> {
        let (memory, oversight, misjudgement, temperature) = match level.number() {
            1 => (Some(3.0), 0.8, 14.0, 2.2),
            2 => (Some(16.0), 0.5, 6.0, 1.35),
            3 => (Some(70.0), 0.2, 2.5, 1.1),
            4 => (None, 0.0, 0.0, 0.5),
            _ => return None,
        };
        Some(Self { memory, oversight, misjudgement, temperature })
    }

    pub(crate) fn choose(self, brain: &Brain, view: &View, dice: &mut Dice) -> Option<Move> {
        let (position, mut moves) = (view.position(), view.legal_moves());
        if moves.is_empty() {
            return None;
        }
        let memory = self.recall(view);
        memory.restrain(position, &mut moves);
        let movable = view.army().movable();
        let noticed: Bitboard = movable.filter(|_| !dice.random_bool(self.oversight)).collect();
        if moves.iter().any(|mv| noticed.contains(mv.from)) {
            moves.retain(|mv| noticed.contains(mv.from));
        }
        let mut mind = Mind::new(brain);
        let knowledge = Knowledge::new(&mut mind, position, memory);
        let logits = mind.move_logits(position, view.army(), &knowledge, &moves);
        for (logit, mv) in logits.iter_mut().zip(&moves) {
            if position.piece_at(mv.to).is_some() {
                *logit += self.misjudgement * dice.random_range(-1.0..1.0);
            }
            *logit /= self.temperature;
        }
        softmax(logits);
        Some(moves[draw(logits, dice)])
    }

    /// The history of `view`, less the enemy ranks that have slipped this player's mind.
    fn recall(self, view: &View) -> Memory {
        let (position, mut memory) = (view.position(), Memory::of(view));
        let Some(span) = self.memory else { return memory };
        for (_, piece) in position.pieces(!view.side()) {
            let Some(rank) = position.shown_rank(piece) else { continue };
            let shown_at = view.history().iter().rposition(|ply| {
                ply.target == Some(piece)
                    || ply.piece == piece && (ply.fight.is_some() || !ply.mv.is_step())
            });
            let shown_at = shown_at.unwrap_or_default();
            // Drawn from the event itself, so that what is forgotten stays forgotten.
            let grip =
                Dice::seed_from_u64((shown_at * 80 + piece.index()) as u64).random_range(0.4..1.6);
            let striking = if rank >= Rank::General { 3.0 } else { 1.0 };
            if (position.ply() - shown_at) as f32 > span * grip * striking {
                memory.forget(piece);
            }
        }
        memory
    }
}
