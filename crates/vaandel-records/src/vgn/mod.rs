//! Files of records in Vaandel's own format, read and written a game at a time.
//!
//! ```
//! use vaandel_records::{Record, vgn};
//! use vaandel_rules::Rules;
//!
//! let setup = "2........3/........9./...X1...../BF.......2".parse()?;
//! let record = Record::new(setup, setup, Rules::TOURNAMENT)?;
//!
//! let mut writer = vgn::Writer::gzipped(Vec::new());
//! writer.write(&record)?;
//! writer.write(&record)?;
//! let file = writer.finish()?;
//!
//! let games: Result<Vec<Record>, _> = vgn::Reader::new(file.as_slice())?.collect();
//! assert_eq!(games?, [record.clone(), record]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod boundary;
mod draft;
mod movetext;
mod reader;
mod writer;

pub(crate) use boundary::opens_game;
pub use reader::Reader;
pub(crate) use reader::next_game;
pub use writer::Writer;

/// The format of a game from two setups, which every version reads.
const SETUPS_FORMAT: u64 = 1;
/// The format of a game from any other position, and the newest that is read.
const START_FORMAT: u64 = 2;
