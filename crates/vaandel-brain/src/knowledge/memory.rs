//! What each piece has been seen to do.

use vaandel_rules::{Bitboard, PieceId, Ply, Position, Rank, Setup, Side, Square, Variant, View};

use super::restraint::Pursuit;
use crate::features::geometry::{heading, opposite, within};

/// How a hidden piece behaved towards the enemies that it met in one way.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Encounters {
    /// The lowest and the highest [`Rank::index`] among the shown ones, or 0 for none.
    pub(crate) lowest: u8,
    pub(crate) highest: u8,
    /// How often it was an unshown one that had moved.
    pub(crate) unshown: u8,
}

/// What both players have seen of one piece.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PieceHistory {
    pub(crate) exists: bool,
    /// Its cell in the setup, unless the game began with it moved or away from home.
    pub(crate) origin: Option<u8>,
    /// The rank that it was shown to have, unless that has been forgotten.
    pub(crate) known: Option<Rank>,
    pub(crate) moves: u8,
    /// When it first moved, last moved or fought, and first had a vacant square beside it. These
    /// are plies counted from 1, with 0 for never.
    pub(crate) first_moved: u16,
    pub(crate) last_active: u16,
    pub(crate) freed: u16,
    /// The squares that it last left, latest first.
    pub(crate) trail: [Option<Square>; 3],
    /// Its last direction, and how many moves in a row it has been turning straight back.
    pub(crate) heading: u8,
    pub(crate) swings: u8,
    /// The enemies that it stepped beside, came within two steps of, stepped away from, stayed
    /// beside, and came to cover a friend from.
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
    histories: [PieceHistory; PieceId::COUNT],
    pub(crate) pursuits: [Pursuit; 2],
}

/// A ply number that fits a history. Later plies all look alike, which does no harm.
pub(crate) fn stamp(position: &Position) -> u16 {
    position.ply().try_into().unwrap_or(u16::MAX)
}

fn is_at_home(side: Side, square: Square) -> bool {
    if side == Side::Red { square.row() < 4 } else { square.row() >= 6 }
}

impl Memory {
    /// For a game that begins in `position`, with armies that fit in `variant`.
    pub fn new(variant: Variant, position: &Position) -> Self {
        let mut histories = [PieceHistory::default(); PieceId::COUNT];
        for (square, piece) in Side::ALL.into_iter().flat_map(|side| position.pieces(side)) {
            let moved = position.moved().contains(square);
            histories[piece.index()] = PieceHistory {
                exists: true,
                origin: (!moved && is_at_home(piece.side(), square)).then_some(piece.slot() as u8),
                known: position.shown_rank(piece),
                moves: moved.into(),
                ..PieceHistory::default()
            };
        }
        Self { variant, histories, pursuits: Default::default() }
    }

    /// The whole history of `view`.
    pub fn of(view: &View) -> Self {
        let mut memory = Self::new(view.variant(), view.initial_position());
        view.retrace(|ply, position| {
            memory.note(ply, position);
        });
        memory
    }

    #[inline]
    pub(crate) fn history(&self, piece: PieceId) -> &PieceHistory {
        &self.histories[piece.index()]
    }

    /// The histories of one side, by [`PieceId::slot`].
    pub(crate) fn histories(&self, side: Side) -> &[PieceHistory] {
        &self.histories[side.index() * Setup::CELLS..][..Setup::CELLS]
    }

    /// Loses the rank that `piece`, which must be on the board, was shown to have.
    pub fn forget(&mut self, piece: PieceId) {
        self.histories[piece.index()].known = None;
    }

    /// Takes in `ply`, which led to `position`. Returns where the mover's unshown pieces stand
    /// of which something new has been seen.
    pub fn note(&mut self, ply: &Ply, position: &Position) -> Bitboard {
        let (mv, now) = (ply.mv, stamp(position));
        for piece in [Some(ply.piece), ply.target].into_iter().flatten() {
            let history = &mut self.histories[piece.index()];
            (history.known, history.last_active) = (position.shown_rank(piece), now);
        }
        let history = &mut self.histories[ply.piece.index()];
        let turns_back = history.moves > 0 && heading(mv) == opposite(history.heading);
        history.swings = if turns_back { history.swings.saturating_add(1) } else { 1 };
        history.heading = heading(mv);
        history.first_moved = if history.moves == 0 { now } else { history.first_moved };
        history.moves = history.moves.saturating_add(1);
        history.trail = [Some(mv.from), history.trail[0], history.trail[1]];
        self.pursuits[ply.side.index()].note(ply, position, turns_back);

        let opened = (Bitboard::of(mv.from) | Bitboard::of(mv.to)) & position.vacant();
        let waiting = opened.neighbours() & !position.vacant() & !position.moved();
        for piece in waiting.filter_map(|square| position.piece_at(square)) {
            let freed = &mut self.histories[piece.index()].freed;
            *freed = if *freed == 0 { now } else { *freed };
        }
        self.note_conduct(ply, position)
    }

    fn note_conduct(&mut self, ply: &Ply, position: &Position) -> Bitboard {
        let (from, to) = (ply.mv.from, ply.mv.to);
        let own = position.occupied(ply.side);
        let enemies = position.occupied(!ply.side) & position.moved();
        let mut changed = Bitboard::EMPTY;
        if self.history(ply.piece).known.is_none() {
            let mut history = *self.history(ply.piece);
            let wards = to.neighbours() & own;
            let nearing = within(2, to) & !within(2, from);
            self.meet(&mut history.approached, position, to.neighbours() & enemies);
            self.meet(&mut history.stalked, position, nearing & enemies);
            self.meet(&mut history.fled, position, from.neighbours() & enemies);
            self.meet(&mut history.guarded, position, wards.neighbours() & enemies);
            self.histories[ply.piece.index()] = history;
            changed = Bitboard::of(to);
        }
        for square in own & enemies.neighbours() & !Bitboard::of(to) {
            let piece = position.piece_at(square);
            if let Some(piece) = piece.filter(|&piece| self.history(piece).known.is_none()) {
                let mut faced = self.history(piece).faced;
                self.meet(&mut faced, position, square.neighbours() & enemies);
                self.histories[piece.index()].faced = faced;
                changed |= Bitboard::of(square);
            }
        }
        changed
    }

    fn meet(&self, record: &mut Encounters, position: &Position, enemies: Bitboard) {
        for piece in enemies.filter_map(|square| position.piece_at(square)) {
            match self.history(piece).known.map(|rank| rank.index() as u8) {
                Some(rank) => {
                    record.lowest = if record.lowest == 0 { rank } else { record.lowest.min(rank) };
                    record.highest = record.highest.max(rank);
                }
                None => record.unshown = record.unshown.saturating_add(1),
            }
        }
    }
}
