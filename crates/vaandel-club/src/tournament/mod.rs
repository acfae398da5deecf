//! A tournament: its players, rounds and results, and all that can be done to it.
//!
//! An action that fails may have been carried out in part, so the caller acts on a copy.

#![expect(missing_docs, reason = "the wire types and docs/tournaments.md explain these words")]

mod announcements;
mod context;
mod draw;
mod games;
mod history;
mod log;
mod results;
mod roster;
mod rounds;
mod settings;
mod standings;
mod state;
mod view;

pub use context::{Actor, Context, People, Person};
pub use games::GameTask;
pub use log::Note;
pub use roster::Candidate;
pub(crate) use settings::title;
pub use state::{Filing, MAX_PLAYERS, Tournament};
