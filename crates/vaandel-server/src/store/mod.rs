//! The database, which is the truth about every game. The same SQL runs on SQLite and PostgreSQL.

mod connect;
mod error;
mod games;
mod library;
mod notices;
mod open;
mod sql;
mod uptime;
mod writer;

pub use error::StoreResult;
pub use open::Store;
pub use uptime::{BEAT_INTERVAL, Uptime, wall_clock};
pub use writer::Written;
