//! Setting up, one piece a step.

use std::fmt;

use vaandel_rules::{Rank, Setup, Side, Variant};

use crate::Action;
use crate::action::seen_by;

/// One player's setup in the making. Pieces come in the order of [`Rank::index`].
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub variant: Variant,
    /// Where each piece so far stands, as its owner sees the board.
    squares: Vec<usize>,
}

impl Draft {
    pub fn new(variant: Variant) -> Self {
        Self { variant, squares: Vec::new() }
    }

    /// The finished draft of `setup`.
    pub fn of(setup: &Setup) -> Self {
        let mut pieces: Vec<_> = setup.pieces(Side::Red).map(|(at, rank)| (rank, at)).collect();
        pieces.sort_unstable();
        let squares = pieces.into_iter().map(|(_, at)| seen_by(Side::Red, at)).collect();
        Self { variant: setup.variant(), squares }
    }

    /// Reads what `Display` writes.
    pub fn parse(variant: Variant, text: &str) -> Option<Self> {
        let mut draft = Self::new(variant);
        for square in text.split_terminator(',') {
            draft.place(square.parse().ok()?).then_some(())?;
        }
        Some(draft)
    }

    pub fn placed(&self) -> usize {
        self.squares.len()
    }

    pub fn pieces(&self) -> impl Iterator<Item = (usize, Rank)> {
        self.squares.iter().copied().zip(self.variant.pieces())
    }

    pub fn next_rank(&self) -> Option<Rank> {
        self.variant.pieces().nth(self.placed())
    }

    pub fn is_free(&self, square: usize) -> bool {
        square < Setup::CELLS && !self.squares.contains(&square)
    }

    pub fn legal_actions(&self) -> impl Iterator<Item = Action> + use<> {
        let taken = self.squares.iter().fold(0u64, |taken, square| taken | 1 << square);
        (0..Setup::CELLS).filter(move |square| taken >> square & 1 == 0).map(Action::placing_on)
    }

    /// Puts the next piece on `square`, if there is one and it may stand there.
    pub fn place(&mut self, square: usize) -> bool {
        let is_legal = self.is_free(square) && self.next_rank().is_some();
        self.squares.extend(is_legal.then_some(square));
        is_legal
    }

    /// The setup, once every piece stands.
    pub fn finished(&self) -> Option<Setup> {
        self.next_rank().is_none().then(|| {
            let mut cells = [None; Setup::CELLS];
            for (square, rank) in self.pieces() {
                cells[(3 - square / 10) * 10 + square % 10] = Some(rank);
            }
            Setup::new(cells).expect("every piece was placed once")
        })
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.squares.iter().try_for_each(|square| write!(f, "{square},"))
    }
}
