//! Setups as people type, paste or save them.

mod facing;
mod grid;
mod letters;
mod page;
mod row;
pub mod stg;
mod table;
mod typed;
mod words;

use std::collections::BTreeSet;

use vaandel_rules::{Setup, SetupError, Variant};

use crate::Error;
use crate::text::for_each_line;
pub use letters::marshal_one;
use page::Page;
pub use typed::TypedSetup;
use words::Spelling;

/// The setups in a text. Only a whole army counts, so a wrong guess at the spelling gives a fault
/// and not another setup.
pub fn read_text(bytes: &[u8]) -> Result<Vec<TypedSetup>, Error> {
    let read = |spelling: Spelling| {
        let mut page = Page::new(spelling);
        for_each_line(bytes, |line| page.add_line(line.untrimmed(), line.number))?;
        page.finish()
    };
    // A rank's name may also be a title or a label.
    let fault = match read(Spelling::Names).or_else(|it| read(Spelling::Letters).map_err(|_| it)) {
        Ok(setups) => return Ok(setups),
        Err(fault) => fault,
    };
    let mut high = BTreeSet::new();
    for_each_line(bytes, |line| {
        high.extend(words::numbers_beyond_ten(line.text()));
        Ok(())
    })?;
    if high.is_empty() {
        return Err(fault);
    }
    // Six bombs and one flag tell which number is which. A small army may have one of each.
    let are_classic =
        |all: &Vec<TypedSetup>| all.iter().all(|it| it.setup().variant() == Variant::Classic);
    let numberings =
        [("0", "11"), ("11", "0")].map(|(flag, bomb)| Spelling::Numbers { flag, bomb });
    numberings.into_iter().find_map(|spelling| read(spelling).ok().filter(are_classic)).ok_or_else(
        || Error::rank_numbers(high.iter().map(u8::to_string).collect::<Vec<_>>().join(", ")),
    )
}

/// A setup in a record's tag: our notation, or failing that any spelling that is clear.
pub fn from_tag(text: &str) -> Result<Setup, SetupError> {
    text.parse().or_else(|strict| match read_text(text.as_bytes()).as_deref() {
        Ok([typed]) => Ok(typed.setup()),
        _ => Err(strict),
    })
}
