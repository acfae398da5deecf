//! Everything that Vaandel's API decides: a game with its seats, clocks and offers, the types
//! that go over the wire, the coach's replies, and the [`routes`] that lead to them.
//!
//! It does no I/O, and builds for WebAssembly. The caller brings the time as a [`Moment`], the
//! dice, the threads and the storage: [`Table::restore`] a game, [`Table::act`] on it, store its
//! [`Table::next_version`], and reply with a [`Table::view`].
//!
//! The JSON is stable. These Rust items serve Vaandel's own programs, and may change in any release.

#![expect(missing_docs, reason = "a wire field is documented only where its name does not say all")]

pub mod analysis;
pub mod api;
pub mod coach;
pub mod computer;
mod credentials;
mod error;
mod limits;
mod moment;
pub mod odds;
pub mod routes;
pub mod secret;
pub mod strength;
mod table;

pub use credentials::{ACCOUNT_SEAT, Credentials, Member, Session};
pub use error::{ApiError, ApiResult, ErrorCode, ErrorKind};
pub use limits::Limits;
pub use moment::{Millis, Moment, Servers, millis};
pub use table::{
    Agreement, Arbiter, Change, GameOutcome, GameRequest, Guest, Holders, Keyring, Orders,
    Participant, Shelf, State, StoredGame, Table, next_pair, practice,
};
