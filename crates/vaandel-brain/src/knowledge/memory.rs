//! What each piece has been seen to do.

use vaandel_rules::{Bitboard, PieceId, Ply, Position, Rank, Side, Square, Variant, View};

use super::restraint::Pursuit;
use crate::features::geometry::{heading, within};

/// How a hidden piece behaved towards the enemies that it met in one way.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Encounters {
    /// The lowest and the highest [`Rank::index`] among the shown ones, or 0 for none.
    pub(crate) lowest: u8,
    pub(crate) highest: u8,
    /// How often it was an unshown one that had moved.
    pub(crate) unshown: u8,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Dossier {
    pub(crate) exists: bool,
    /// The rank that it was shown to have, unless that has been forgotten.
    pub(crate) known: Option<Rank>,
    pub(crate) moves: u8,
    /// Plies, counted from 1, with 0 for never.
    pub(crate) first_moved: u16,
    pub(crate) last_active: u16,
    pub(crate) freed: u16,
    /// The squares that it last left, latest first.
    pub(crate) trail: [Option<Square>; 3],
    /// Its last direction, and how many moves in a row it has been turning straight back.
    pub(crate) heading: u8,
    pub(crate) swings: u8,
    pub(crate) approached: Encounters,
    pub(crate) stalked: Encounters,
    pub(crate) fled: Encounters,
    pub(crate) faced: Encounters,
    pub(crate) guarded: Encounters,
}

/// The public history of a game, boiled down. Both players have the same one.
#[derive(Clone, Debug)]
pub struct Memory {
    pub(crate) variant: Variant,
    dossiers: [Dossier; 80],
    pub(crate) pursuits: [Pursuit; 2],
}

/// A ply number that fits a dossier. Later plies all look alike, which does no harm.
pub(crate) fn stamp(position: &Position) -> u16 {
    position.ply().try_into().unwrap_or(u16::MAX)
}

impl Memory {
    /// No history yet, for the pieces in `position`.
    pub fn new(variant: Variant, position: &Position) -> Self {
        let mut dossiers = [Dossier::default(); 80];
        for (_, piece) in Side::ALL.into_iter().flat_map(|side| position.pieces(side)) {
            dossiers[piece.index()].exists = true;
        }
        Self { variant, dossiers, pursuits: Default::default() }
    }

    /// The whole history of `view`.
    pub fn of(view: &View) -> Self {
        let mut memory = Self::new(view.variant(), view.position());
        view.retrace(|ply, position| {
            memory.note(ply, position);
        });
        memory
    }

    #[inline]
    pub(crate) fn dossier(&self, piece: PieceId) -> &Dossier {
        &self.dossiers[piece.index()]
    }

    /// The dossiers of one side, by [`PieceId::slot`].
    pub(crate) fn dossiers(&self, side: Side) -> &[Dossier] {
        &self.dossiers[side.index() * 40..][..40]
    }

    /// Loses the rank that `piece`, which must be on the board, was shown to have.
    pub fn forget(&mut self, piece: PieceId) {
        self.dossiers[piece.index()].known = None;
    }

    /// Takes in `ply`, which led to `position`. Returns where the mover's unshown pieces stand
    /// of which something new has been seen.
    pub fn note(&mut self, ply: &Ply, position: &Position) -> Bitboard {
        let (mv, now) = (ply.mv, stamp(position));
        for piece in [Some(ply.piece), ply.target].into_iter().flatten() {
            let dossier = &mut self.dossiers[piece.index()];
            (dossier.known, dossier.last_active) = (position.shown_rank(piece), now);
        }
        let dossier = &mut self.dossiers[ply.piece.index()];
        let turns_back = dossier.moves > 0 && heading(mv) == dossier.heading ^ 2;
        dossier.swings = if turns_back { dossier.swings.saturating_add(1) } else { 1 };
        dossier.heading = heading(mv);
        dossier.first_moved = if dossier.moves == 0 { now } else { dossier.first_moved };
        dossier.moves = dossier.moves.saturating_add(1);
        dossier.trail = [Some(mv.from), dossier.trail[0], dossier.trail[1]];
        self.pursuits[ply.side.index()].note(ply, position, turns_back);

        let opened = (Bitboard::of(mv.from) | Bitboard::of(mv.to)) & position.vacant();
        let waiting = opened.neighbours() & !position.vacant() & !position.moved();
        for piece in waiting.filter_map(|square| position.piece_at(square)) {
            let freed = &mut self.dossiers[piece.index()].freed;
            *freed = if *freed == 0 { now } else { *freed };
        }
        self.note_conduct(ply, position)
    }

    fn note_conduct(&mut self, ply: &Ply, position: &Position) -> Bitboard {
        let (from, to) = (ply.mv.from, ply.mv.to);
        let own = position.occupied(ply.side);
        let enemies = position.occupied(!ply.side) & position.moved();
        let mut changed = Bitboard::EMPTY;
        if self.dossier(ply.piece).known.is_none() {
            let mut dossier = *self.dossier(ply.piece);
            let wards = to.neighbours() & own;
            let nearing = within(2, to) & !within(2, from);
            self.meet(&mut dossier.approached, position, to.neighbours() & enemies);
            self.meet(&mut dossier.stalked, position, nearing & enemies);
            self.meet(&mut dossier.fled, position, from.neighbours() & enemies);
            self.meet(&mut dossier.guarded, position, wards.neighbours() & enemies);
            self.dossiers[ply.piece.index()] = dossier;
            changed = Bitboard::of(to);
        }
        for square in own & enemies.neighbours() & !Bitboard::of(to) {
            let piece = position.piece_at(square);
            if let Some(piece) = piece.filter(|&piece| self.dossier(piece).known.is_none()) {
                let mut faced = self.dossier(piece).faced;
                self.meet(&mut faced, position, square.neighbours() & enemies);
                self.dossiers[piece.index()].faced = faced;
                changed |= Bitboard::of(square);
            }
        }
        changed
    }

    fn meet(&self, record: &mut Encounters, position: &Position, enemies: Bitboard) {
        for piece in enemies.filter_map(|square| position.piece_at(square)) {
            match self.dossier(piece).known.map(|rank| rank.index() as u8) {
                Some(rank) => {
                    record.lowest = if record.lowest == 0 { rank } else { record.lowest.min(rank) };
                    record.highest = record.highest.max(rank);
                }
                None => record.unshown = record.unshown.saturating_add(1),
            }
        }
    }
}
