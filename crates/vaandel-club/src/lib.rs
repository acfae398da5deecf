//! What a club decides: pairings, standings and ratings. It does no I/O.
//!
//! This crate serves `vaandel-server`, and its items may change in any version.

pub mod name_list;
pub mod names;
pub mod pairing;
pub mod rating;
pub mod season;
pub mod spreadsheet;
pub mod tournament;
