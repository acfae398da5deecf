//! The readers and the writer, through the crate's public interface.

mod archives;
mod encodings;
mod gravon;
mod human_games;
mod more_files;
mod names;
mod round_trip;
mod setups;
mod starts;
mod support;
mod ucc_log;
mod vgn;
mod workbooks;
