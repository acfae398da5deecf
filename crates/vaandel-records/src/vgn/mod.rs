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

mod draft;
mod movetext;
mod reader;
pub(crate) mod tags;
mod writer;

pub use reader::Reader;
pub(crate) use reader::next_game;
pub use writer::Writer;

/// The version of the format that is written, and the newest that is read.
const FORMAT: u64 = 1;
