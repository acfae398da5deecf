//! The line protocol of the University Computer Club's 2012 programming contest.
//!
//! [`play`] lets any player take part under that contest's referee. For the other direction,
//! enter an outside bot in a match with [`Entrant::ucc`](crate::Entrant::ucc).

mod bot;
mod host;
mod line;
mod process;
mod wire;

pub use bot::{BotError, play};
pub(crate) use host::Hosted;
pub(crate) use process::Process;
