//! Real servers on loopback, used as a client would use them.
//!
//! The PostgreSQL tests run with `--include-ignored`; see CONTRIBUTING.md.

#[macro_use]
mod support;

mod analysis;
mod backups;
mod callers;
mod clocks;
mod coach;
mod computer;
mod layers;
mod limits;
mod load;
mod lobby;
mod manual;
mod members;
mod odds;
mod offers;
mod operating;
mod packing;
mod playing;
mod profiles;
mod puzzles;
mod ratings;
mod released;
mod results;
mod seats;
mod secrecy;
mod several_servers;
mod starts;
mod storage;
mod tournaments;
