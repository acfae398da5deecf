//! Setups as people type, paste or save them.

mod grid;
mod row;
mod stg;

use std::io::Read;

use vaandel_rules::{Rank, Setup, SetupError};

use crate::Error;
use crate::text::Lines;
use crate::unpack::{Allowance, Peeked};

/// The most that [`read_setups`] accepts, packed or unpacked: room for some 100,000 setups.
pub const MAX_SETUP_BYTES: usize = 8 << 20;

/// A setup that was read with its first row as the front row, which text cannot prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypedSetup {
    setup: Setup,
}

impl TypedSetup {
    /// The setup as it was read.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// Whether the flag stands on the front row. Few players put it there, so the rows may have
    /// been written back row first: say so, and offer [`turned_round`](Self::turned_round).
    pub fn flag_in_front(&self) -> bool {
        self.setup.cells()[..10].contains(&Some(Rank::Flag))
    }

    /// The setup with its rows in the opposite order.
    pub fn turned_round(&self) -> Setup {
        let mut cells = *self.setup.cells();
        cells.reverse();
        Setup::new(cells).expect("the army is unchanged").mirrored()
    }
}

/// Reads one or more setups from text, a spreadsheet's CSV or a `.stg` file, plain or gzipped.
///
/// A setup is four lines, front row first, or one line. Separators, frames, titles, case and
/// encoding do not matter, and the numbers of pieces tell whether the marshal is 10 or 1.
///
/// ```
/// let typed = "My best\n 2 6 2 10 7 4 9 4 2 6\n582426s285\nb57b65b723\n33bvb34b23";
/// let setups = vaandel_records::read_setups(typed.as_bytes())?;
/// assert_eq!(setups[0].setup().to_string(), "262X749426/5824261285/B57B65B723/33BFB34B23");
/// # Ok::<(), vaandel_records::Error>(())
/// ```
pub fn read_setups(bytes: &[u8]) -> Result<Vec<TypedSetup>, Error> {
    if bytes.len() > MAX_SETUP_BYTES {
        return Err(Error::too_large(MAX_SETUP_BYTES));
    }
    let mut unpacked = Vec::new();
    let bytes = if Peeked::new(bytes)?.is_gzip() {
        let mut decoder = Allowance::new(MAX_SETUP_BYTES as u64).gunzip(bytes);
        decoder.read_to_end(&mut unpacked).map_err(Error::from_io)?;
        &unpacked
    } else {
        bytes
    };
    let setups = if stg::is_stg(bytes) { stg::read(bytes)? } else { read_text(bytes)? };
    Ok(setups.into_iter().map(|setup| TypedSetup { setup }).collect())
}

fn read_text(bytes: &[u8]) -> Result<Vec<Setup>, Error> {
    let input = Peeked::new(bytes)?;
    // A workbook is a zip, and chance could make rows of its bytes.
    if input.is_zip() {
        return Err(Error::no_setup());
    }
    let mut lines = Lines::new(input, u64::MAX);
    let mut page = grid::Page::default();
    while let Some(line) = lines.next()? {
        page.add_line(line.untrimmed(), line.number)?;
    }
    page.finish()
}

/// A setup in a record's tag: our notation, or failing that any spelling that is clear.
pub(crate) fn from_tag(text: &str) -> Result<Setup, SetupError> {
    text.parse().or_else(|strict| match read_text(text.as_bytes()).as_deref() {
        Ok(&[setup]) => Ok(setup),
        _ => Err(strict),
    })
}

/// The rank that a letter stands for when the marshal is 10.
fn marshal_ten(letter: char) -> Option<Rank> {
    match letter.to_ascii_uppercase() {
        'M' => Some(Rank::Marshal),
        'S' => Some(Rank::Spy),
        'V' => Some(Rank::Flag),
        other => Rank::from_letter(other),
    }
}

/// The rank that a letter stands for when the marshal is 1.
pub(crate) fn marshal_one(letter: char) -> Option<Rank> {
    match letter.to_digit(10) {
        Some(1) => Some(Rank::Marshal),
        Some(number) => Rank::from_letter(char::from_digit(11 - number, 10)?),
        None => marshal_ten(letter),
    }
}
