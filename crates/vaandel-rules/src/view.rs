use std::sync::Arc;

use thiserror::Error;

use crate::piece::home_square;
use crate::world::deploy;
use crate::{
    Army, ArrangeError, Bitboard, Ending, Fight, Move, MoveError, MoveList, Outcome, PieceId, Ply,
    Position, Rank, Rules, Setup, Side, Square, Start, Variant, World,
};

/// All that one player may know: the public position, their own army, and what has happened.
/// It has no place for a hidden rank. A spectator's knowledge is a bare [`Position`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) initial: Arc<Position>,
    pub(crate) variant: Variant,
    pub(crate) position: Position,
    pub(crate) army: Army,
    pub(crate) history: Vec<Ply>,
    pub(crate) outcome: Option<Outcome>,
}

/// Why a referee's report of a move cannot be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ReportError {
    /// The move is not legal.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// An attack came without ranks, or another move came with them.
    #[error("an attack shows two ranks, and any other move shows none")]
    Fight,
    /// The piece on this square cannot have the rank that was shown.
    #[error("the piece on {} cannot be a {}", .0, .1.name())]
    Rank(Square, Rank),
}

impl View {
    /// The view at the start of a game that another program referees. `enemy` is where the other
    /// army stands. Keep it up to date with [`View::observe`].
    pub fn start(
        rules: Rules,
        side: Side,
        own: &Setup,
        enemy: Bitboard,
    ) -> Result<Self, ArrangeError> {
        let mut position = Position::empty(rules, [own.variant().counts(); 2], Side::Red);
        let army = deploy(&mut position, side, &Start::from_setups(own, own));
        for slot in (0..Setup::CELLS).filter(|&slot| enemy.contains(home_square(!side, slot))) {
            position.place(PieceId::new(!side, slot), home_square(!side, slot));
        }
        if let Some(stray) = (enemy ^ position.occupied(!side)).next() {
            return Err(ArrangeError::Square(stray));
        }
        if enemy.len() != position.occupied(side).len() {
            return Err(ArrangeError::Size(enemy.len()));
        }
        let (initial, variant) = (Arc::new(position.clone()), own.variant());
        Ok(Self { initial, variant, position, army, history: Vec::new(), outcome: None })
    }

    /// Follows a move of either side. `shown` is the attacker's and the defender's rank, for an
    /// attack. Of the endings, only a taken flag is noticed; the rest are the referee's to call.
    pub fn observe(&mut self, mv: Move, shown: Option<(Rank, Rank)>) -> Result<Ply, ReportError> {
        if self.outcome.is_some() {
            return Err(MoveError::GameOver.into());
        }
        self.position.check(mv, Some(&self.army))?;
        if shown.is_some() != self.position.piece_at(mv.to).is_some() {
            return Err(ReportError::Fight);
        }
        if !mv.is_step() {
            self.confirm(mv.from, Rank::Scout)?;
        }
        if let Some((attacker, defender)) = shown {
            if !attacker.is_movable() || !mv.is_step() && attacker != Rank::Scout {
                return Err(ReportError::Rank(mv.from, attacker));
            }
            self.confirm(mv.from, attacker)?;
            self.confirm(mv.to, defender)?;
        }
        let fight = shown.map(|(attacker, defender)| Fight::new(self.rules(), attacker, defender));
        let ply = self.position.advance(mv, fight);
        self.army.follow(&ply);
        self.history.push(ply);
        if fight.is_some_and(|fight| fight.defender == Rank::Flag) {
            self.outcome = Some(Outcome::new(Some(ply.side), Ending::Flag));
        }
        Ok(ply)
    }

    /// Checks that the piece on `square` can turn out to be of `rank`.
    fn confirm(&self, square: Square, rank: Rank) -> Result<(), ReportError> {
        let possible = match (self.rank_at(square), self.position.piece_at(square)) {
            (None, Some(piece)) => {
                self.position.admits(piece, square, rank)
                    && self.position.hidden_counts(piece.side())[rank.index()] > 0
            }
            (known, _) => known == Some(rank),
        };
        if possible { Ok(()) } else { Err(ReportError::Rank(square, rank)) }
    }

    /// Calls `visit` with each ply so far, and the position that it left.
    pub fn retrace(&self, mut visit: impl FnMut(&Ply, &Position)) {
        let mut position = self.initial_position().clone();
        for ply in &self.history {
            position.advance(ply.mv, ply.fight);
            visit(ply, &position);
        }
    }

    /// Whose view this is.
    pub const fn side(&self) -> Side {
        self.army.side()
    }

    /// The rules in force.
    pub const fn rules(&self) -> &Rules {
        self.position.rules()
    }

    /// The army that both sides began with, or else the [smallest](Start::variant) that holds
    /// their pieces. [`Position::initial_counts`] has the exact numbers.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// What both players knew before the first ply.
    pub fn initial_position(&self) -> &Position {
        &self.initial
    }

    /// What both players know.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// This player's own ranks.
    pub const fn army(&self) -> &Army {
        &self.army
    }

    /// Every ply so far.
    pub fn history(&self) -> &[Ply] {
        &self.history
    }

    /// How the game ended, if it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The rank on `square`, if the piece is this player's own or has been shown.
    pub fn rank_at(&self, square: Square) -> Option<Rank> {
        let piece = self.position.piece_at(square)?;
        self.army.rank(piece).or(self.position.shown_rank(piece))
    }

    /// This player's moves; none when it is not their turn or the game is over.
    pub fn legal_moves(&self) -> MoveList {
        let mut list = MoveList::new();
        if self.outcome.is_none() && self.position.turn() == self.side() {
            self.position.generate(&self.army, &mut list);
        }
        list
    }

    /// The world in which each unshown enemy piece has the rank that `guess` gives it. Fails
    /// when the guesses contradict the counts, or put a bomb or the flag on a piece that moved.
    pub fn imagine(&self, mut guess: impl FnMut(PieceId) -> Rank) -> Result<World, ArrangeError> {
        let (position, side) = (&self.position, !self.side());
        let mut enemy = Army::empty(side);
        let mut left = Rank::ALL.map(|rank| position.remaining(side, rank));
        for (square, piece) in position.pieces(side) {
            let rank = position.shown_rank(piece).unwrap_or_else(|| guess(piece));
            if !position.admits(piece, square, rank) {
                return Err(ArrangeError::Square(square));
            }
            let count = &mut left[rank.index()];
            *count = count.checked_sub(1).ok_or(ArrangeError::Count(rank))?;
            enemy.enlist(piece, square, rank);
        }
        let mut armies = [self.army.clone(), enemy];
        armies.rotate_left(self.side().index());
        let mut world = World::assemble(position.clone(), armies);
        if let Some(outcome) = self.outcome {
            world.end(outcome);
        }
        Ok(world)
    }
}
