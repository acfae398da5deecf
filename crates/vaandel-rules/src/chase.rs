//! The chase rule: an unbroken run of threats may not bring back a position.

use crate::hash::Digest;
use crate::{Bitboard, Move, PieceId, Ply, Side, Square};

/// Positions are compared by a 64-bit sum over piece and square. Ranks stay out of it, or the
/// legal moves could show that two hidden pieces are equal.
static KEYS: [u64; Square::COUNT + PieceId::COUNT] = {
    let mut keys = [0; Square::COUNT + PieceId::COUNT];
    let mut index = 0;
    while index < keys.len() {
        // SplitMix64, which is simple enough to run at compile time.
        let mut key = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        keys[index] = key ^ key >> 31;
        index += 1;
    }
    keys
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Chases {
    /// The present position. The one that the last fight left is zero.
    key: u64,
    /// The positions before it, back to the last fight.
    earlier: Vec<u64>,
    on: [bool; 2],
    /// Where the pieces stand that have evaded each player's chase.
    evaders: [Bitboard; 2],
}

impl Chases {
    #[inline]
    fn key_after(&self, piece: PieceId, mv: Move) -> u64 {
        let shift = KEYS[mv.to.index()].wrapping_sub(KEYS[mv.from.index()]);
        self.key.wrapping_add((KEYS[Square::COUNT + piece.index()] | 1).wrapping_mul(shift))
    }

    /// `previous` is the opponent's last move, and `enemies` are the opponent's pieces.
    #[inline]
    pub(crate) fn record(&mut self, ply: &Ply, previous: Option<Move>, enemies: Bitboard) {
        if ply.fight.is_some() {
            self.earlier.clear();
            (self.key, self.on, self.evaders) = Default::default();
            return;
        }
        let (mine, theirs, mv) = (ply.side.index(), (!ply.side).index(), ply.mv);
        if self.on[theirs] {
            self.on[theirs] = previous.is_some_and(|last| last.to.neighbours().contains(mv.from));
            let evaders = self.evaders[theirs] & !Bitboard::of(mv.from) | Bitboard::of(mv.to);
            self.evaders[theirs] = if self.on[theirs] { evaders } else { Bitboard::EMPTY };
        }
        self.on[mine] = mv.to.neighbours().meets(enemies);
        if !self.on[mine] {
            self.evaders[mine] = Bitboard::EMPTY;
        }
        self.earlier.push(self.key);
        self.key = self.key_after(ply.piece, mv);
    }

    /// The pieces that `side` is chasing; none unless it has a chase on.
    #[inline]
    pub(crate) fn evaders(&self, side: Side) -> Bitboard {
        self.evaders[side.index()]
    }

    /// Adds who is chasing what. `last_moves` matter only while somebody is.
    pub(crate) fn digest(&self, digest: Digest, last_moves: [Option<Move>; 2]) -> Digest {
        if self.on == [false; 2] {
            return digest;
        }
        let moves = last_moves.map(|mv| mv.map_or([0; 2], |mv| [mv.from.0, mv.to.0]));
        let digest = digest.bytes([moves[0], moves[1], self.on.map(u8::from)].as_flattened());
        digest.squares(self.evaders[0]).squares(self.evaders[1])
    }

    /// Whether a move that is no attack brings back a position with the same side to move.
    pub(crate) fn repeats(&self, piece: PieceId, mv: Move) -> bool {
        let key = self.key_after(piece, mv);
        self.earlier.iter().rev().step_by(2).any(|&earlier| earlier == key)
    }
}
