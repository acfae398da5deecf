//! The database, which is the truth about every game. The same SQL runs on SQLite and PostgreSQL.

mod account_games;
mod accounts;
mod address;
mod backup;
mod challenges;
mod connect;
mod connection;
mod copy;
mod documents;
mod error;
mod games;
mod library;
mod migrate;
mod moderation;
mod notices;
mod online;
mod open;
mod personal_data;
mod pool;
mod profile_lists;
mod profiles;
mod rater;
mod rating_lists;
mod ratings;
mod results;
mod seasons;
mod seats;
mod sessions;
mod sql;
mod tournament_writes;
mod tournaments;
mod uptime;
mod writer;

pub use accounts::{Account, Proof};
pub use backup::{BackupError, back_up, restore};
pub use challenges::{Stage, StoredChallenge};
pub use documents::{Quota, Replaced};
pub use error::{StoreError, StoreResult};
pub use moderation::Unsettled;
pub use open::Store;
pub use profile_lists::GameFilter;
pub use seasons::Season;
pub use tournaments::Event;
pub use uptime::{BEAT_INTERVAL, Uptime, wall_clock};
pub use writer::Written;

#[cfg(test)]
mod rating_tests;
