use thiserror::Error;

use crate::piece::name_pieces;
use crate::{
    Army, Ending, Fight, Move, MoveError, MoveList, Outcome, Placement, Ply, Position, Rank, Rules,
    Setup, SetupError, Side, Square, Start, StartError,
};

/// A position with both armies filled in: the true one inside a [`Game`](crate::Game), or one
/// that a player [imagines](crate::View::imagine). It keeps no history, so it is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    position: Position,
    armies: [Army; 2],
    outcome: Option<Outcome>,
}

/// Why pieces cannot stand as they were given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ArrangeError {
    /// The square is a lake, is taken, or is not the player's to use.
    #[error("no such piece can stand on {0}")]
    Square(Square),
    /// One side has more or fewer of this rank than it can have.
    #[error("a side has the wrong number of the rank {}", .0.name())]
    Count(Rank),
    /// One side has the wrong number of pieces.
    #[error("a side has {0} pieces, which does not fit its army")]
    Size(usize),
}

impl World {
    /// The start of a game. Fails when the setups are of different variants.
    pub fn new(rules: Rules, red: &Setup, blue: &Setup) -> Result<Self, SetupError> {
        blue.check_variant(red.variant())?;
        Ok(Self::from_start(rules, &Start::from_setups(red, blue)))
    }

    /// The start of a game from any position.
    pub fn from_start(rules: Rules, start: &Start) -> Self {
        let counts = Side::ALL.map(|side| start.counts(side));
        let mut position = Position::empty(rules, counts, start.turn());
        let armies = Side::ALL.map(|side| deploy(&mut position, side, start));
        Self::assemble(position, armies)
    }

    /// Any pieces anywhere on land, with Red to move. Unlike a [`Start`], a side needs no flag.
    pub fn arrange(rules: Rules, pieces: &[(Square, Side, Rank)]) -> Result<Self, ArrangeError> {
        let pieces = pieces.iter().map(|&(square, side, rank)| Placement::new(square, side, rank));
        match Start::with_optional_flags(pieces, Side::Red) {
            Ok(start) => Ok(Self::from_start(rules, &start)),
            Err(StartError::Lake(at) | StartError::SquareTaken(at)) => {
                Err(ArrangeError::Square(at))
            }
            Err(StartError::TooMany(_, rank)) => Err(ArrangeError::Count(rank)),
            Err(other) => unreachable!("unmoved pieces that need no flag gave: {other}"),
        }
    }

    pub(crate) fn assemble(position: Position, armies: [Army; 2]) -> Self {
        let mut world = Self { position, armies, outcome: None };
        world.outcome = world.standstill();
        world
    }

    /// What both players know.
    #[inline]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The secret of `side`.
    #[inline]
    pub const fn army(&self, side: Side) -> &Army {
        &self.armies[side.index()]
    }

    /// The rank of the piece on `square`, shown or not.
    #[inline]
    pub fn rank_at(&self, square: Square) -> Option<Rank> {
        let piece = self.position.piece_at(square)?;
        self.army(piece.side()).rank(piece)
    }

    /// How the game ended, if it has.
    #[inline]
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub(crate) fn end(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
    }

    /// The moves of the side to move; none once the game is over.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut list = MoveList::new();
        self.legal_moves_into(&mut list);
        list
    }

    /// [`World::legal_moves`] into a list that a tight loop uses again.
    pub fn legal_moves_into(&self, list: &mut MoveList) {
        match self.outcome {
            None => self.position.generate(self.army(self.position.turn()), list),
            Some(_) => list.clear(),
        }
    }

    /// Says whether [`World::try_play`] would accept `mv`.
    pub fn check(&self, mv: Move) -> Result<(), MoveError> {
        match self.outcome {
            None => self.position.check(mv, Some(self.army(self.position.turn()))),
            Some(_) => Err(MoveError::GameOver),
        }
    }

    /// Plays `mv` if it is legal, and changes nothing if not.
    pub fn try_play(&mut self, mv: Move) -> Result<Ply, MoveError> {
        self.check(mv)?;
        Ok(self.play_unchecked(mv))
    }

    /// Plays one of the [`World::legal_moves`].
    ///
    /// # Panics
    /// Any other move may panic, or leave a position that makes no sense.
    pub fn play_unchecked(&mut self, mv: Move) -> Ply {
        let fight = self.rank_at(mv.to).and_then(|defender| {
            Some(Fight::new(self.position.rules(), self.rank_at(mv.from)?, defender))
        });
        let ply = self.position.advance(mv, fight);
        self.armies[ply.side.index()].follow(&ply);
        self.outcome = match fight {
            // Nobody gets walled in without a fight: enemies are no wall, and the way back is free.
            None => self.deadlock(),
            Some(fight) => {
                self.armies[(!ply.side).index()].follow(&ply);
                match fight.defender {
                    Rank::Flag => Some(Outcome::new(Some(ply.side), Ending::Flag)),
                    _ => self.standstill(),
                }
            }
        };
        ply
    }

    /// Any ending on the board but a taken flag.
    fn standstill(&self) -> Option<Outcome> {
        let winner = match self.armies.each_ref().map(|army| self.position.is_mobile(army)) {
            [true, true] => return self.deadlock(),
            [true, false] => Some(Side::Red),
            [false, true] => Some(Side::Blue),
            [false, false] => None,
        };
        Some(Outcome::new(winner, Ending::NoMoves))
    }

    /// The endings that can befall two mobile armies.
    #[inline]
    fn deadlock(&self) -> Option<Outcome> {
        let (position, turn) = (&self.position, self.position.turn());
        if position.is_stifled(self.army(turn)) {
            return Some(Outcome::new(Some(!turn), Ending::NoMoves));
        }
        let limit = position.rules().quiet_limit()?;
        (position.quiet_plies() >= limit).then_some(Outcome::new(None, Ending::QuietLimit))
    }
}

/// Puts one side of a start on the board, and returns its secret.
pub(crate) fn deploy(position: &mut Position, side: Side, start: &Start) -> Army {
    let mut army = Army::empty(side);
    for (square, piece) in name_pieces(side, start.occupied(side)) {
        let placement = start.piece(side, square);
        position.introduce(piece, placement);
        army.enlist(piece, square, placement.rank);
    }
    army
}
