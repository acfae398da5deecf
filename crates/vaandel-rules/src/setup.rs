use std::fmt::{self, Write};
use std::str::FromStr;

use thiserror::Error;

use crate::piece::home_square;
use crate::{Bitboard, Rank, Side, Square, Variant};

/// One complete army on its four rows. The same setup serves Red and Blue.
///
/// It is written front row first, each row from left to right as its owner sees it, with `.` for
/// an empty square: `2........3/........9./...X1...../BF.......2`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Setup {
    cells: [Option<Rank>; Setup::CELLS],
    variant: Variant,
}

/// Why text or cells are no setup, or why a setup does not suit a game.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The text has this many rows instead of four.
    #[error("a setup has four rows joined by '/', but this has {0}")]
    RowCount(usize),
    /// A row has too few or too many squares.
    #[error("row {row} has {length} squares instead of ten")]
    RowLength {
        /// Counted from 1, front row first.
        row: usize,
        /// The squares that it has.
        length: usize,
    },
    /// A letter stands for no rank.
    #[error("{0:?} is not a rank (1 to 9, X, B or F) or an empty square (.)")]
    Letter(char),
    /// The pieces are not those of any variant.
    #[error("this is no {variant} army: {}", describe(.missing, .extra))]
    Army {
        /// The variant that it comes closest to.
        variant: Variant,
        /// One entry for each piece that it lacks.
        missing: Vec<Rank>,
        /// One entry for each piece too many.
        extra: Vec<Rank>,
    },
    /// The setup is a whole army, but not the one that this game is played with.
    #[error("the game is {expected}, but this is a {found} army")]
    Variant {
        /// The game's variant.
        expected: Variant,
        /// The setup's variant.
        found: Variant,
    },
}

impl SetupError {
    /// A stable name for the cause.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::RowCount(_) => "setup-rows",
            Self::RowLength { .. } => "setup-row-length",
            Self::Letter(_) => "setup-letter",
            Self::Army { .. } => "setup-army",
            Self::Variant { .. } => "setup-variant",
        }
    }
}

fn describe(missing: &[Rank], extra: &[Rank]) -> String {
    let phrases =
        [(extra, "too many"), (missing, "missing")].into_iter().flat_map(|(ranks, fault)| {
            ranks.chunk_by(Rank::eq).map(move |same| match (same.len(), same[0]) {
                (1, rank) => format!("one {} {fault}", rank.name()),
                (count, Rank::Spy) => format!("{count} spies {fault}"),
                (count, rank) => format!("{count} {}s {fault}", rank.name()),
            })
        });
    phrases.collect::<Vec<_>>().join(", ")
}

impl Setup {
    /// How many squares a setup covers.
    pub const CELLS: usize = 40;

    /// Checks that `cells`, in the order in which a setup is written, hold one whole army.
    pub fn new(cells: [Option<Rank>; Setup::CELLS]) -> Result<Self, SetupError> {
        let mut counts = [0usize; Rank::COUNT];
        for rank in cells.iter().flatten() {
            counts[rank.index()] += 1;
        }
        let mismatch = |variant: &Variant| -> usize {
            Rank::ALL.iter().map(|&rank| counts[rank.index()].abs_diff(variant.count(rank))).sum()
        };
        let variant = Variant::ALL.iter().copied().min_by_key(mismatch).unwrap_or_default();
        if mismatch(&variant) == 0 {
            return Ok(Self { cells, variant });
        }
        let (mut missing, mut extra) = (Vec::new(), Vec::new());
        for rank in Rank::ALL {
            let (has, needs) = (counts[rank.index()], variant.count(rank));
            missing.extend(std::iter::repeat_n(rank, needs.saturating_sub(has)));
            extra.extend(std::iter::repeat_n(rank, has.saturating_sub(needs)));
        }
        Err(SetupError::Army { variant, missing, extra })
    }

    /// The forty squares in the order in which a setup is written.
    pub const fn cells(&self) -> &[Option<Rank>; Setup::CELLS] {
        &self.cells
    }

    /// The army that this is.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// Fails unless this is an army of `expected`.
    pub fn check_variant(&self, expected: Variant) -> Result<(), SetupError> {
        let found = self.variant;
        if found == expected { Ok(()) } else { Err(SetupError::Variant { expected, found }) }
    }

    /// The same setup with left and right swapped.
    #[must_use]
    pub fn mirrored(mut self) -> Self {
        self.cells.chunks_mut(10).for_each(<[_]>::reverse);
        self
    }

    /// Where each piece stands when `side` plays this setup.
    pub fn pieces(&self, side: Side) -> impl Iterator<Item = (Square, Rank)> + use<> {
        let cells = self.cells.into_iter().enumerate();
        cells.filter_map(move |(slot, rank)| Some((home_square(side, slot), rank?)))
    }

    /// False when every movable piece is walled in, which loses the game at once.
    pub fn has_first_move(&self) -> bool {
        let own: Bitboard = self.pieces(Side::Red).map(|(square, _)| square).collect();
        self.pieces(Side::Red).any(|(at, rank)| rank.is_movable() && at.neighbours().meets(!own))
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (slot, cell) in self.cells.iter().enumerate() {
            if slot > 0 && slot % 10 == 0 {
                f.write_char('/')?;
            }
            f.write_char(cell.map_or('.', Rank::letter))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Setup {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let rows = text.split('/');
        match rows.clone().count() {
            4 => {}
            count => return Err(SetupError::RowCount(count)),
        }
        let mut cells = [None; Setup::CELLS];
        for (index, (row, cells)) in rows.zip(cells.chunks_mut(10)).enumerate() {
            let length = row.chars().count();
            if length != 10 {
                return Err(SetupError::RowLength { row: index + 1, length });
            }
            for (letter, cell) in row.chars().zip(cells).filter(|&(letter, _)| letter != '.') {
                *cell = Some(Rank::from_letter(letter).ok_or(SetupError::Letter(letter))?);
            }
        }
        Self::new(cells)
    }
}
