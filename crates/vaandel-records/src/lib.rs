//! Game records: the `.vgn` format, other programs' files, and setups as people type them.
//!
//! - A [`Record`] is one game: its setups or other start, the moves, the result, tags and comments.
//! - [`vgn`] reads and writes files of records, a game at a time.
//! - An [`Importer`] reads every known format, archives and folders, and tells them by content.
//! - [`read_setups`] reads a setup that was typed, pasted or saved, and [`read_starts`] a list of
//!   positions.
//!
//! ```
//! use vaandel_records::Record;
//!
//! let mut record: Record = r#"
//!     [RedSetup "262X749426/5824261285/B57B65B723/33BFB34B23"]
//!     [BlueSetup "52B96216B4/X7252828B2/BB4F23363B/4753562734"]
//!
//!     1. e4-e5 f7-f6 2. e5-e4 e7-e4 {a long way to walk}
//! "#
//! .parse()?;
//! assert_eq!(record.replay()?.history().len(), 4);
//!
//! record.set_tag("Red", "Anna");
//! assert!(record.to_string().contains(r#"[Red "Anna"]"#));
//! # Ok::<(), vaandel_records::Error>(())
//! ```

mod document;
mod error;
mod gravon;
mod import;
mod limits;
mod list_file;
mod name;
mod record;
mod replay;
mod score;
mod setup_file;
mod setups;
mod tags;
mod text;
mod ucc_log;
mod unpack;
pub mod vgn;
mod workbook;

pub use error::Error;
pub use import::{Entry, Importer, Source, Summary};
pub use limits::Limits;
pub use list_file::read_text;
pub use name::clean_name;
pub use record::Record;
pub use replay::Report;
pub use score::score_interval;
pub use setup_file::{MAX_SETUP_BYTES, read_setups, read_starts};
pub use setups::TypedSetup;
