//! What the whole history says of each piece. It is made from public plies alone.

use std::hint::black_box;

use vaandel_rules::{FightResult, PieceId, Ply, Position, Rank, Side, Square};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Trail {
    pub piece: PieceId,
    pub origin: Square,
    pub square: Square,
    pub moves: u8,
    /// A start may mark a piece as moved before its first move.
    pub has_moved: bool,
    pub is_shown: bool,
}

/// It has no pointers, since a batch is too large for the processor's nearest caches.
#[derive(Clone, Debug)]
pub(crate) struct Trails {
    /// For each side, the pieces on the board and then those that it has lost.
    pieces: [[Trail; PieceId::PER_SIDE]; 2],
    standing: [usize; 2],
    began: [usize; 2],
    hidden_counts: [[u8; Rank::COUNT]; 2],
    /// Where each piece is among those of its side.
    places: [u8; PieceId::COUNT],
}

impl Trails {
    pub fn new(initial: &Position, history: &[Ply]) -> Self {
        let mut places = [0; PieceId::COUNT];
        let pieces = Side::ALL.map(|side| {
            let mut trails = initial.pieces(side).zip(0..).map(|((square, piece), place)| {
                places[piece.index()] = place;
                let has_moved = initial.moved().contains(square);
                let is_shown = initial.shown_rank(piece).is_some();
                Trail { piece, origin: square, square, moves: 0, has_moved, is_shown }
            });
            let mut all = [trails.next().expect("a side has a flag"); PieceId::PER_SIDE];
            all[1..].iter_mut().zip(trails).for_each(|(place, trail)| *place = trail);
            all
        });
        let began = Side::ALL.map(|side| initial.occupied(side).len());
        let hidden_counts = Side::ALL.map(|side| initial.hidden_counts(side).map(|it| it as u8));
        let mut trails = Self { pieces, standing: began, began, hidden_counts, places };
        history.iter().for_each(|ply| trails.follow(ply));
        trails
    }

    /// The pieces of `side` on the board, and those that it has lost.
    #[inline]
    pub fn of(&self, side: Side) -> (&[Trail], &[Trail]) {
        self.pieces[side.index()][..self.began[side.index()]].split_at(self.standing[side.index()])
    }

    /// [`Position::hidden_counts`], without counting.
    #[inline]
    pub fn hidden_counts(&self, side: Side) -> &[u8; Rank::COUNT] {
        &self.hidden_counts[side.index()]
    }

    #[inline]
    pub fn prefetch(&self) {
        self.pieces.as_flattened().iter().step_by(10).for_each(|it| _ = black_box(it.moves));
        black_box((self.places[0], self.places[PieceId::COUNT - 1]));
    }

    pub fn follow(&mut self, ply: &Ply) {
        let mover = self.trail(ply.piece);
        (mover.square, mover.has_moved) = (ply.mv.to, true);
        mover.moves = mover.moves.saturating_add(1);
        if let Some((target, fight)) = ply.target.zip(ply.fight) {
            self.show(ply.piece, fight.attacker);
            self.show(target, fight.defender);
            if fight.result != FightResult::AttackerWins {
                self.remove(ply.piece);
            }
            if fight.result != FightResult::DefenderWins {
                self.remove(target);
            }
        } else if !ply.mv.is_step() {
            self.show(ply.piece, Rank::Scout);
        }
    }

    fn trail(&mut self, piece: PieceId) -> &mut Trail {
        &mut self.pieces[piece.side().index()][usize::from(self.places[piece.index()])]
    }

    fn show(&mut self, piece: PieceId, rank: Rank) {
        let was_shown = std::mem::replace(&mut self.trail(piece).is_shown, true);
        self.hidden_counts[piece.side().index()][rank.index()] -= u8::from(!was_shown);
    }

    fn remove(&mut self, piece: PieceId) {
        let side = piece.side().index();
        self.standing[side] -= 1;
        let (pieces, last) = (&mut self.pieces[side], self.standing[side]);
        let (place, other) = (self.places[piece.index()], pieces[last].piece);
        pieces.swap(place.into(), last);
        self.places.swap(piece.index(), other.index());
    }
}
