//! Judging one move, with the reason when it is refused.

use thiserror::Error;

use crate::{Army, Move, Position, Rank, Square};

/// Why a move is refused. No reason depends on a rank that is hidden from the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// No piece stands on the first square.
    #[error("there is no piece on that square")]
    NoPiece,
    /// The piece belongs to the player who is not to move.
    #[error("that piece belongs to the other side")]
    NotYourPiece,
    /// The piece is a bomb or the flag.
    #[error("bombs and the flag never move")]
    Immovable,
    /// Both squares are the same.
    #[error("a piece must leave its square; there is no passing")]
    SameSquare,
    /// The squares share no row or column.
    #[error("a piece moves along a row or a column, never diagonally")]
    NotStraight,
    /// The move starts on, ends on or crosses a lake.
    #[error("no piece can stand on a lake or cross one")]
    Lake,
    /// A piece that is no scout went more than one square.
    #[error("only a scout moves more than one square")]
    TooFar,
    /// A piece stands between the squares.
    #[error("a scout cannot jump over a piece")]
    Blocked,
    /// The second square holds one of the mover's own pieces.
    #[error("a piece of the same side stands there")]
    OwnPiece,
    /// A scout attacked from a distance under `scout-strike=off`.
    #[error("under these rules a scout attacks only a neighbour")]
    ScoutStrike,
    /// The two-squares rule.
    #[error("the two-squares rule: this piece has gone back and forth too often")]
    TwoSquares,
    /// The chase rule.
    #[error("the chase rule: this threat would repeat an earlier position")]
    Chase,
}

impl MoveError {
    /// A stable name for the reason, such as `two-squares`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::GameOver => "game-over",
            Self::NoPiece => "no-piece",
            Self::NotYourPiece => "not-your-piece",
            Self::Immovable => "immovable",
            Self::SameSquare => "same-square",
            Self::NotStraight => "not-straight",
            Self::Lake => "lake",
            Self::TooFar => "too-far",
            Self::Blocked => "blocked",
            Self::OwnPiece => "own-piece",
            Self::ScoutStrike => "scout-strike",
            Self::TwoSquares => "two-squares",
            Self::Chase => "chase",
        }
    }
}

/// The squares strictly between the ends of a straight move.
fn between(mv: Move) -> impl Iterator<Item = Square> + Clone {
    let stride = if mv.from.row() == mv.to.row() { 1 } else { 10 };
    let (low, high) = (mv.from.min(mv.to).0, mv.from.max(mv.to).0);
    (low + stride..high).step_by(stride.into()).map(Square)
}

impl Position {
    /// Judges a move by the side to move. Without that side's `army`, an unshown piece gets the
    /// benefit of the doubt.
    pub(crate) fn check(&self, mv: Move, army: Option<&Army>) -> Result<(), MoveError> {
        let refuse_if = |fault: bool, error: MoveError| if fault { Err(error) } else { Ok(()) };
        let side = self.turn();
        refuse_if(mv.from.is_lake(), MoveError::Lake)?;
        let piece = self.piece_at(mv.from).ok_or(MoveError::NoPiece)?;
        refuse_if(piece.side() != side, MoveError::NotYourPiece)?;
        let rank = army.and_then(|army| army.rank(piece)).or(self.shown_rank(piece));
        refuse_if(rank.is_some_and(|rank| !rank.is_movable()), MoveError::Immovable)?;
        refuse_if(mv.from == mv.to, MoveError::SameSquare)?;
        let straight = mv.from.row() == mv.to.row() || mv.from.column() == mv.to.column();
        refuse_if(!straight, MoveError::NotStraight)?;
        refuse_if(mv.to.is_lake(), MoveError::Lake)?;
        if !mv.is_step() {
            refuse_if(rank.is_some_and(|rank| rank != Rank::Scout), MoveError::TooFar)?;
            refuse_if(between(mv).any(Square::is_lake), MoveError::Lake)?;
            refuse_if(between(mv).any(|at| self.piece_at(at).is_some()), MoveError::Blocked)?;
            let strikes = self.occupied(!side).contains(mv.to);
            refuse_if(strikes && !self.rules().scout_strike(), MoveError::ScoutStrike)?;
        }
        refuse_if(self.occupied(side).contains(mv.to), MoveError::OwnPiece)?;
        self.repetition(mv).map_or(Ok(()), Err)
    }

    /// The repetition rule that refuses an otherwise legal move, if one does.
    #[inline]
    pub(crate) fn repetition(&self, mv: Move) -> Option<MoveError> {
        let side = self.turn();
        let shuttle = &self.shuttles[side.index()];
        if self.rules().two_squares().is_some_and(|limit| shuttle.refuses(mv, limit)) {
            return Some(MoveError::TwoSquares);
        }
        let chases = mv.to.neighbours().meets(self.chases.evaders(side))
            && self.piece_at(mv.to).is_none()
            && self.last_move(side) != Some(mv.reversed())
            && self.piece_at(mv.from).is_some_and(|piece| self.chases.repeats(piece, mv));
        chases.then_some(MoveError::Chase)
    }

    /// Whether a repetition rule could refuse any move now. Mostly none can.
    #[inline]
    pub(crate) fn repetition_looms(&self) -> bool {
        let side = self.turn();
        let shuttle = &self.shuttles[side.index()];
        !self.chases.evaders(side).is_empty()
            || self.rules().two_squares().is_some_and(|limit| shuttle.is_spent(limit))
    }
}
