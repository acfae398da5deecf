//! A setup that may lack the pieces which its side leaves out.

use std::fmt::{self, Display};

use vaandel_rules::{Placement, Rank, Setup, SetupError, Side, Square, Start};

use super::Muster;
use crate::error::{ApiError, ApiResult, ErrorCode};

type Cells = [Option<Rank>; Setup::CELLS];

const ROW: usize = 10;

/// It is written as a setup is, with `.` where nothing stands.
#[derive(Clone, Copy)]
pub struct Lineup {
    /// A whole army that has every piece of `cells` in the same place, and so knows their squares.
    whole: Setup,
    cells: Cells,
}

impl From<Setup> for Lineup {
    fn from(whole: Setup) -> Self {
        Self { whole, cells: *whole.cells() }
    }
}

impl Lineup {
    /// Reads a setup that holds exactly the pieces of `muster`.
    pub fn parse(text: &str, muster: Muster) -> ApiResult<Self> {
        let parsed = text.parse::<Setup>();
        if muster.left_out.is_empty() {
            let setup = parsed.map_err(refusal)?;
            setup.check_variant(muster.variant).map_err(refusal)?;
            return Ok(setup.into());
        }
        if let Some(misspelled) = parsed.err().filter(|it| !matches!(it, SetupError::Army { .. })) {
            return Err(refusal(misspelled));
        }
        let mut letters = text.chars().filter(|&letter| letter != '/');
        let cells: Cells = std::array::from_fn(|_| letters.next().and_then(Rank::from_letter));
        check_counts(&cells, muster)?;

        let mut spare = muster.left_out.pieces();
        let whole = Setup::new(cells.map(|cell| cell.or_else(|| spare.next()))).map_err(refusal)?;
        Ok(Self { whole, cells })
    }

    /// Where each piece stands when `side` plays it.
    pub(super) fn pieces(self, side: Side) -> impl Iterator<Item = (Square, Rank)> {
        self.slots(side).map(|(_, square, rank)| (square, rank))
    }

    fn slots(self, side: Side) -> impl Iterator<Item = (usize, Square, Rank)> {
        let filled = (0..Setup::CELLS).filter(move |&slot| self.whole.cells()[slot].is_some());
        let slots = filled.zip(self.whole.pieces(side));
        slots.filter_map(move |(slot, (square, _))| Some((slot, square, self.cells[slot]?)))
    }

    /// Takes off the piece that Red has on `square`.
    pub(super) fn remove(&mut self, square: Square) {
        if let Some((slot, ..)) = self.slots(Side::Red).find(|&(_, at, _)| at == square) {
            self.cells[slot] = None;
        }
    }

    /// The board on which this, as Red, faces `blue`.
    pub(crate) fn against(self, blue: Self) -> ApiResult<Start> {
        let place = |(side, lineup): (Side, Self)| {
            lineup.pieces(side).map(move |(square, rank)| Placement::new(square, side, rank))
        };
        let pieces = [(Side::Red, self), (Side::Blue, blue)].into_iter().flat_map(place);
        Start::new(pieces, Side::Red).map_err(refusal)
    }
}

fn check_counts(cells: &Cells, muster: Muster) -> ApiResult<()> {
    let fault = |rank: Rank| {
        let has = cells.iter().filter(|&&cell| cell == Some(rank)).count();
        let needs = muster.count(rank);
        (has != needs).then(|| format!("{has} of the rank {} instead of {needs}", rank.name()))
    };
    let faults: Vec<_> = Rank::ALL.into_iter().rev().filter_map(fault).collect();
    if faults.is_empty() {
        return Ok(());
    }
    let Muster { variant, left_out } = muster;
    let faults = faults.join(", ");
    Err(refusal(format!("this side plays {variant} without {left_out}, but has {faults}")))
}

fn refusal(cause: impl Display) -> ApiError {
    ErrorCode::BadSetup.saying(cause.to_string())
}

impl Display for Lineup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = self.cells.map(|cell| cell.map_or('.', Rank::letter));
        let rows: Vec<String> = letters.chunks(ROW).map(String::from_iter).collect();
        f.write_str(&rows.join("/"))
    }
}
