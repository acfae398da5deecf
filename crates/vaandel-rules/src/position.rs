use crate::chase::Chases;
use crate::hash::Digest;
use crate::two_squares::Shuttle;
use crate::{
    Army, Bitboard, Fight, FightResult, Move, MoveList, PieceId, Placement, Ply, Rank, Rules, Side,
    Square,
};

/// Everything that both players know, given perfect memory. It holds no hidden rank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    pieces: [Option<PieceId>; Square::COUNT],
    shown: [Option<Rank>; PieceId::COUNT],
    occupied: [Bitboard; 2],
    moved: Bitboard,
    remaining: [[u8; Rank::COUNT]; 2],
    turn: Side,
    ply: usize,
    quiet_plies: usize,
    last_moves: [Option<Move>; 2],
    pub(crate) shuttles: [Shuttle; 2],
    pub(crate) chases: Chases,
}

impl Position {
    /// An empty board for armies with these numbers of each rank.
    pub(crate) fn empty(rules: Rules, counts: [[u8; Rank::COUNT]; 2], turn: Side) -> Self {
        Self {
            rules,
            pieces: [None; Square::COUNT],
            shown: [None; PieceId::COUNT],
            occupied: [Bitboard::EMPTY; 2],
            moved: Bitboard::EMPTY,
            remaining: counts,
            turn,
            ply: 0,
            quiet_plies: 0,
            last_moves: [None; 2],
            shuttles: Default::default(),
            chases: Chases::default(),
        }
    }

    #[inline]
    pub(crate) fn place(&mut self, piece: PieceId, square: Square) {
        self.pieces[square.index()] = Some(piece);
        self.occupied[piece.side().index()] |= Bitboard::of(square);
    }

    /// Places a piece of a start, with as much of it as is public.
    #[inline]
    pub(crate) fn introduce(&mut self, piece: PieceId, placement: Placement) {
        self.place(piece, placement.square);
        self.shown[piece.index()] = placement.shown.then_some(placement.rank);
        if placement.moved {
            self.moved |= Bitboard::of(placement.square);
        }
    }

    #[inline]
    fn lift(&mut self, side: Side, square: Square) {
        self.pieces[square.index()] = None;
        self.occupied[side.index()] ^= Bitboard::of(square);
        self.moved &= !Bitboard::of(square);
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How many plies have been played.
    #[inline]
    pub const fn ply(&self) -> usize {
        self.ply
    }

    /// Who moves next. Either side may have begun, so [`Position::ply`] does not tell.
    #[inline]
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// How many plies have been played since the last fight.
    #[inline]
    pub const fn quiet_plies(&self) -> usize {
        self.quiet_plies
    }

    /// The latest move of `side`.
    #[inline]
    pub const fn last_move(&self, side: Side) -> Option<Move> {
        self.last_moves[side.index()]
    }

    /// The piece on `square`.
    #[inline]
    pub const fn piece_at(&self, square: Square) -> Option<PieceId> {
        self.pieces[square.index()]
    }

    /// The pieces of `side` that are on the board, in the order of their squares.
    #[inline]
    pub fn pieces(&self, side: Side) -> impl Iterator<Item = (Square, PieceId)> + '_ {
        self.occupied(side).filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// Where the pieces of `side` stand.
    #[inline]
    pub const fn occupied(&self, side: Side) -> Bitboard {
        self.occupied[side.index()]
    }

    /// The land that no piece stands on.
    #[inline]
    pub fn vacant(&self) -> Bitboard {
        Bitboard::LAND ^ self.occupied[0] ^ self.occupied[1]
    }

    /// Where the pieces of either side stand that have moved.
    #[inline]
    pub const fn moved(&self) -> Bitboard {
        self.moved
    }

    /// The rank of `piece`, if a fight, a long move or the start has shown it.
    #[inline]
    pub const fn shown_rank(&self, piece: PieceId) -> Option<Rank> {
        self.shown[piece.index()]
    }

    /// How many pieces of `rank` `side` still has on the board.
    #[inline]
    pub const fn remaining(&self, side: Side, rank: Rank) -> usize {
        self.remaining[side.index()][rank.index()] as usize
    }

    /// How many pieces of each rank `side` has on the board unshown, by [`Rank::index`].
    pub fn hidden_counts(&self, side: Side) -> [usize; Rank::COUNT] {
        let mut counts = self.remaining[side.index()].map(usize::from);
        for rank in self.pieces(side).filter_map(|(_, piece)| self.shown_rank(piece)) {
            counts[rank.index()] -= 1;
        }
        counts
    }

    /// How many pieces of each rank `side` began with, by [`Rank::index`].
    pub fn initial_counts(&self, side: Side) -> [usize; Rank::COUNT] {
        // A piece is either unshown and on the board, or shown.
        let mut counts = self.hidden_counts(side);
        let pieces = (0..PieceId::PER_SIDE).map(|slot| PieceId::new(side, slot));
        pieces.filter_map(|piece| self.shown_rank(piece)).for_each(|it| counts[it.index()] += 1);
        counts
    }

    /// A hash of which piece stands where, which have moved, the shown ranks, the armies' counts
    /// and whose turn it is. Pieces are told apart by their ids, so it finds transpositions within
    /// one game. It is the same on every machine, but may change between versions.
    pub fn hash(&self) -> u64 {
        let pieces = self.pieces.map(|piece| piece.map_or(0, |piece| piece.index() as u8 + 1));
        let shown = self.shown.map(|rank| rank.map_or(Rank::COUNT, Rank::index) as u8);
        let digest = Digest::new().word(self.turn.index() as u128).squares(self.moved);
        digest.bytes(&pieces).bytes(&shown).bytes(self.remaining.as_flattened()).finish()
    }

    /// [`Position::hash`], together with each side's run under the two-squares rule and with who
    /// is chasing what. It leaves out [`Position::quiet_plies`], and the earlier positions that a
    /// chase may not bring back.
    pub fn hash_with_repetitions(&self) -> u64 {
        let digest = Digest::new().word(self.hash().into());
        let digest = self.shuttles.iter().fold(digest, |digest, shuttle| shuttle.digest(digest));
        self.chases.digest(digest, self.last_moves).finish()
    }

    /// The legal moves of the side to move, supposing that its pieces on `movable` can move and
    /// that those of them on `scouts` are scouts. This and [`Position::play_unchecked`] serve a
    /// search that leaves hidden ranks open.
    pub fn moves_of(&self, movable: Bitboard, scouts: Bitboard) -> MoveList {
        let (movable, mut list) = (movable & self.occupied(self.turn), MoveList::new());
        self.generate(&Army::unranked(self.turn, movable, scouts & movable), &mut list);
        list
    }

    /// Plays one of the [`Position::moves_of`], and does not look whether it ends the game.
    /// `shown` is the attacker's and the defender's rank, for an attack.
    ///
    /// # Panics
    /// Any other move, or a rank that its piece cannot have, may panic or leave a position that
    /// makes no sense.
    pub fn play_unchecked(&mut self, mv: Move, shown: Option<(Rank, Rank)>) -> Ply {
        let fight = shown.map(|(attacker, defender)| Fight::new(&self.rules, attacker, defender));
        self.advance(mv, fight)
    }

    /// Carries out a legal move. `fight` must be given exactly when it is an attack.
    #[inline]
    pub(crate) fn advance(&mut self, mv: Move, fight: Option<Fight>) -> Ply {
        let side = self.turn();
        let piece = self.piece_at(mv.from).expect("a legal move starts on a piece");
        let ply = Ply { side, mv, piece, target: self.piece_at(mv.to), fight };
        self.lift(side, mv.from);
        let arrives = match ply.target.zip(fight) {
            Some((target, fight)) => self.settle(&ply, target, fight),
            None => {
                self.quiet_plies += 1;
                let shown = &mut self.shown[piece.index()];
                *shown = if mv.is_step() { *shown } else { Some(Rank::Scout) };
                true
            }
        };
        if arrives {
            self.place(piece, mv.to);
            self.moved |= Bitboard::of(mv.to);
        }
        if self.rules.two_squares().is_some() {
            self.shuttles[side.index()].record(mv);
        }
        if self.rules.chase() {
            self.chases.record(&ply, self.last_move(!side), self.occupied(!side));
        }
        self.last_moves[side.index()] = Some(mv);
        self.turn = !side;
        self.ply += 1;
        ply
    }

    /// Shows both ranks and removes the losers. True if the attacker takes the square.
    fn settle(&mut self, ply: &Ply, target: PieceId, fight: Fight) -> bool {
        self.quiet_plies = 0;
        self.shown[ply.piece.index()] = Some(fight.attacker);
        self.shown[target.index()] = Some(fight.defender);
        if fight.result != FightResult::AttackerWins {
            self.remaining[ply.side.index()][fight.attacker.index()] -= 1;
        }
        if fight.result != FightResult::DefenderWins {
            self.remaining[(!ply.side).index()][fight.defender.index()] -= 1;
            self.lift(!ply.side, ply.mv.to);
        }
        fight.result == FightResult::AttackerWins
    }

    /// Whether `piece`, on `square`, could be of `rank` for all that the enemy has seen of it.
    #[inline]
    pub(crate) fn admits(&self, piece: PieceId, square: Square, rank: Rank) -> bool {
        match self.shown_rank(piece) {
            Some(shown) => shown == rank,
            None => rank.is_movable() || !self.moved.contains(square),
        }
    }
}
