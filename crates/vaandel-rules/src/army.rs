use crate::{Bitboard, FightResult, PieceId, Ply, Rank, Side, Square};

/// One player's secret: the rank of each of their pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Army {
    side: Side,
    ranks: [Option<Rank>; PieceId::PER_SIDE],
    movable: Bitboard,
    scouts: Bitboard,
}

impl Army {
    pub(crate) const fn empty(side: Side) -> Self {
        Self {
            side,
            ranks: [None; PieceId::PER_SIDE],
            movable: Bitboard::EMPTY,
            scouts: Bitboard::EMPTY,
        }
    }

    /// Knows only how its pieces move.
    pub(crate) const fn unranked(side: Side, movable: Bitboard, scouts: Bitboard) -> Self {
        Self { movable, scouts, ..Self::empty(side) }
    }

    pub(crate) fn enlist(&mut self, piece: PieceId, square: Square, rank: Rank) {
        self.ranks[piece.slot()] = Some(rank);
        if rank.is_movable() {
            self.movable |= Bitboard::of(square);
        }
        if rank == Rank::Scout {
            self.scouts |= Bitboard::of(square);
        }
    }

    /// Whose army this is.
    #[inline]
    pub const fn side(&self) -> Side {
        self.side
    }

    /// The rank of `piece`, if it is one of this army's.
    #[inline]
    pub fn rank(&self, piece: PieceId) -> Option<Rank> {
        if piece.side() == self.side { self.ranks[piece.slot()] } else { None }
    }

    /// Where the pieces stand that are neither bomb nor flag.
    #[inline]
    pub const fn movable(&self) -> Bitboard {
        self.movable
    }

    /// Where the scouts stand.
    #[inline]
    pub const fn scouts(&self) -> Bitboard {
        self.scouts
    }

    #[inline]
    pub(crate) fn follow(&mut self, ply: &Ply) {
        let (from, to) = (Bitboard::of(ply.mv.from), Bitboard::of(ply.mv.to));
        let result = ply.fight.map(|fight| fight.result);
        if ply.side == self.side {
            let arrives = matches!(result, None | Some(FightResult::AttackerWins));
            let change = if arrives { from | to } else { from };
            self.movable ^= change;
            self.scouts ^= if self.scouts.meets(from) { change } else { Bitboard::EMPTY };
        } else if result.is_some_and(|result| result != FightResult::DefenderWins) {
            self.movable &= !to;
            self.scouts &= !to;
        }
    }
}
