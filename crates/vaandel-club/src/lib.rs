//! What a club decides: pairings, standings and ratings. It does no I/O.
//!
//! This crate serves `vaandel-server`, and its items may change in any version.

pub mod names;
pub mod rating;
