//! The readers and the writer, through the crate's public interface.

mod archives;
mod gravon;
mod human_games;
mod names;
mod round_trip;
mod setups;
mod starts;
mod support;
mod ucc_log;
mod vgn;
