use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::parse_error::excerpt;
use crate::piece::home_slot;
use crate::{Bitboard, Rank, Setup, Side, Square, Variant, World};

/// One piece of a [`Start`]. Anyone can build it; [`Start::new`] checks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    /// Where it stands.
    pub square: Square,
    /// Whose it is.
    pub side: Side,
    /// What it is.
    pub rank: Rank,
    /// Whether it has moved, so that the enemy knows it for neither bomb nor flag.
    pub moved: bool,
    /// Whether the enemy knows its rank.
    pub shown: bool,
}

/// A checked position to begin a game from. It holds every rank, so it is for the referee; a
/// player gets [`View::initial_position`](crate::View::initial_position).
///
/// Each side has one flag and at most a Classic army, anywhere on land. Both players know how many
/// pieces of each rank the other has. The repetition rules and the quiet limit count from here.
///
/// It is written as Red's pieces, Blue's pieces and the side to move, joined by `_`. A piece is its
/// rank and its square, then `m` if it has moved and `s` if it has been shown. No character needs
/// escaping in a URL.
///
/// ```
/// use vaandel_rules::{Game, Rank, Rules, Side, Start};
///
/// let start: Start = "Fa1.Ba2.Xe5ms_1e6m.Fj10_blue".parse()?;
/// let mut game = Game::from_start(Rules::TOURNAMENT, &start);
/// assert_eq!(game.view(Side::Blue).rank_at("e5".parse()?), Some(Rank::Marshal));
/// game.try_play("e6-e5".parse()?)?;
/// assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(Side::Blue));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Start {
    ranks: [Option<Rank>; Square::COUNT],
    moved: [bool; Square::COUNT],
    shown: [bool; Square::COUNT],
    occupied: [Bitboard; 2],
    counts: [[u8; Rank::COUNT]; 2],
    turn: Side,
}

/// Why text or pieces are no [`Start`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum StartError {
    /// The text has this many parts instead of three.
    #[error(
        "a start has three parts joined by '_' (Red's pieces, Blue's pieces and whose turn it \
         is), but this has {0}"
    )]
    PartCount(usize),
    /// This text is no piece.
    #[error(
        "{0:?} is not a piece: write a rank (1 to 9, X for the marshal, B or F) and a square (a1 \
         to j10), then m if moved and s if shown, as in Xe4ms"
    )]
    Piece(String),
    /// This text names no side to move.
    #[error("a start ends with whose turn it is, red or blue, not with {0:?}")]
    Turn(String),
    /// A piece stands on this lake square.
    #[error("no piece can stand on {0}, which is a lake")]
    Lake(Square),
    /// Two pieces stand on this square.
    #[error("two pieces stand on {0}")]
    SquareTaken(Square),
    /// The bomb or the flag on this square is marked as moved.
    #[error("the {} on {} cannot have moved", .1.name(), .0)]
    Immovable(Square, Rank),
    /// This side has no flag.
    #[error("{0} has no flag")]
    NoFlag(Side),
    /// This side has more of this rank than a Classic army.
    #[error(
        "{} has too many of the rank {}: a side may have {}",
        .0, .1.name(), Variant::Classic.count(*.1)
    )]
    TooMany(Side, Rank),
}

impl StartError {
    /// A stable name for the cause.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::PartCount(_) => "start-parts",
            Self::Piece(_) => "start-piece",
            Self::Turn(_) => "start-turn",
            Self::Lake(_) => "start-lake",
            Self::SquareTaken(_) => "start-square-taken",
            Self::Immovable(..) => "start-immovable",
            Self::NoFlag(_) => "start-no-flag",
            Self::TooMany(..) => "start-too-many",
        }
    }
}

impl Placement {
    /// A piece that has neither moved nor been shown.
    pub const fn new(square: Square, side: Side, rank: Rank) -> Self {
        Self { square, side, rank, moved: false, shown: false }
    }

    fn parse(side: Side, text: &str) -> Option<Self> {
        let mut letters = text.chars();
        let rank = Rank::from_letter(letters.next()?)?;
        let rest = letters.as_str().to_ascii_lowercase();
        let (square, marks) = rest.split_at(rest.trim_end_matches(['m', 's']).len());
        let (moved, shown) = (marks.contains('m'), marks.contains('s'));
        let piece = Self { square: square.parse().ok()?, side, rank, moved, shown };
        (marks.len() == usize::from(moved) + usize::from(shown)).then_some(piece)
    }
}

impl Start {
    /// Checks `pieces`, which may come in any order. `turn` moves first.
    pub fn new(
        pieces: impl IntoIterator<Item = Placement>,
        turn: Side,
    ) -> Result<Self, StartError> {
        let start = Self::with_optional_flags(pieces, turn)?;
        let flagless = Side::ALL.into_iter().find(|&side| start.count(side, Rank::Flag) == 0);
        flagless.map_or(Ok(start), |side| Err(StartError::NoFlag(side)))
    }

    /// [`Start::new`] for [`World::arrange`], which needs no flags.
    pub(crate) fn with_optional_flags(
        pieces: impl IntoIterator<Item = Placement>,
        turn: Side,
    ) -> Result<Self, StartError> {
        let mut start = Self::empty(turn);
        for piece in pieces {
            let Placement { square, side, rank, .. } = piece;
            if square.is_lake() {
                return Err(StartError::Lake(square));
            }
            if start.ranks[square.index()].is_some() {
                return Err(StartError::SquareTaken(square));
            }
            if piece.moved && !rank.is_movable() {
                return Err(StartError::Immovable(square, rank));
            }
            if start.count(side, rank) == Variant::Classic.count(rank) {
                return Err(StartError::TooMany(side, rank));
            }
            start.put(piece);
        }
        Ok(start)
    }

    /// Two setups on their own rows, with Red to move. Their armies may differ.
    pub fn from_setups(red: &Setup, blue: &Setup) -> Self {
        let mut start = Self::empty(Side::Red);
        for (side, setup) in [(Side::Red, red), (Side::Blue, blue)] {
            for (square, rank) in setup.pieces(side) {
                start.put(Placement::new(square, side, rank));
            }
        }
        start
    }

    /// The board of `world` as it is now. Fails when a flag has been taken.
    pub fn from_world(world: &World) -> Result<Self, StartError> {
        let position = world.position();
        let pieces = Square::all().filter_map(|square| {
            let (piece, rank) = position.piece_at(square).zip(world.rank_at(square))?;
            let (moved, shown) =
                (position.moved().contains(square), position.shown_rank(piece).is_some());
            Some(Placement { square, side: piece.side(), rank, moved, shown })
        });
        Self::new(pieces, position.turn())
    }

    const fn empty(turn: Side) -> Self {
        Self {
            ranks: [None; Square::COUNT],
            moved: [false; Square::COUNT],
            shown: [false; Square::COUNT],
            occupied: [Bitboard::EMPTY; 2],
            counts: [[0; Rank::COUNT]; 2],
            turn,
        }
    }

    #[inline]
    fn put(&mut self, Placement { square, side, rank, moved, shown }: Placement) {
        self.ranks[square.index()] = Some(rank);
        (self.moved[square.index()], self.shown[square.index()]) = (moved, shown);
        self.occupied[side.index()] |= Bitboard::of(square);
        self.counts[side.index()][rank.index()] += 1;
    }

    /// Who moves first.
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// Red's pieces and then Blue's, each in the order of their squares.
    pub fn pieces(&self) -> impl Iterator<Item = Placement> + '_ {
        Side::ALL.into_iter().flat_map(|side| self.pieces_of(side))
    }

    fn pieces_of(&self, side: Side) -> impl Iterator<Item = Placement> + '_ {
        self.occupied(side).map(move |square| self.piece(side, square))
    }

    /// The piece on one of the squares that `side` occupies.
    #[inline]
    pub(crate) fn piece(&self, side: Side, square: Square) -> Placement {
        let rank = self.ranks[square.index()].expect("an occupied square has a rank");
        let (moved, shown) = (self.moved[square.index()], self.shown[square.index()]);
        Placement { square, side, rank, moved, shown }
    }

    pub(crate) const fn occupied(&self, side: Side) -> Bitboard {
        self.occupied[side.index()]
    }

    /// How many pieces of `rank` `side` has.
    pub fn count(&self, side: Side, rank: Rank) -> usize {
        self.counts(side)[rank.index()].into()
    }

    pub(crate) const fn counts(&self, side: Side) -> [u8; Rank::COUNT] {
        self.counts[side.index()]
    }

    /// The smallest army that each side's pieces could have come from.
    pub fn variant(&self) -> Variant {
        let holds_both = |variant: &Variant| {
            self.counts
                .iter()
                .all(|has| has.iter().zip(variant.counts()).all(|(&n, most)| n <= most))
        };
        let fitting = Variant::ALL.iter().copied().filter(holds_both);
        fitting.min_by_key(|variant| variant.counts().iter().sum::<u8>()).unwrap_or_default()
    }

    /// Red's and Blue's setup, if this is how an ordinary game begins: two whole armies of one
    /// variant on their own rows, nothing moved or shown, and Red to move.
    pub fn setups(&self) -> Option<[Setup; 2]> {
        if self.turn != Side::Red || self.moved.contains(&true) || self.shown.contains(&true) {
            return None;
        }
        let setup = |side: Side| {
            let mut cells = [None; Setup::CELLS];
            for piece in self.pieces_of(side) {
                cells[home_slot(side, piece.square)?] = Some(piece.rank);
            }
            Setup::new(cells).ok()
        };
        let (red, blue) = (setup(Side::Red)?, setup(Side::Blue)?);
        (red.variant() == blue.variant()).then_some([red, blue])
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for side in Side::ALL {
            for (index, piece) in self.pieces_of(side).enumerate() {
                let dot = if index > 0 { "." } else { "" };
                let moved = if piece.moved { "m" } else { "" };
                let shown = if piece.shown { "s" } else { "" };
                write!(f, "{dot}{}{}{moved}{shown}", piece.rank, piece.square)?;
            }
            f.write_str("_")?;
        }
        f.write_str(self.turn.name())
    }
}

impl fmt::Debug for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads either case, and also takes commas or spaces between pieces.
impl FromStr for Start {
    type Err = StartError;

    fn from_str(text: &str) -> Result<Self, StartError> {
        let parts: Vec<&str> = text.splitn(4, '_').map(str::trim).collect();
        let [red, blue, turn] = parts[..] else {
            return Err(StartError::PartCount(text.split('_').count()));
        };
        let turn = turn.parse().map_err(|_| StartError::Turn(excerpt(turn)))?;
        let pieces = [(Side::Red, red), (Side::Blue, blue)].into_iter().flat_map(|(side, list)| {
            let words = list.split(|c: char| c == '.' || c == ',' || c.is_whitespace());
            words.filter(|word| !word.is_empty()).map(move |word| {
                Placement::parse(side, word).ok_or_else(|| StartError::Piece(excerpt(word)))
            })
        });
        // More pieces than squares are an error already, so a long text need not be held whole.
        Self::new(pieces.take(Square::COUNT).collect::<Result<Vec<_>, _>>()?, turn)
    }
}
