//! The time, as a table is told it.

use std::sync::Arc;
use std::time::Duration;

/// Milliseconds, as a length of time or a point in service time.
pub type Millis = i64;

pub fn millis(duration: Duration) -> Millis {
    // Half the range, so that adding a time of day cannot overflow.
    duration.as_millis().min((Millis::MAX / 2) as u128) as Millis
}

#[derive(Clone, Default)]
pub struct Moment {
    /// Service time, which stands still while nobody can move. Clocks run on it.
    pub time: Millis,
    /// Milliseconds since 1970, for dates that people read.
    pub date: i64,
    pub servers: Arc<Servers>,
}

/// The servers that players can be connected to.
#[derive(Default)]
pub struct Servers {
    pub this: String,
    pub up: Vec<String>,
    /// A server that began after this service time may be missing from `up`.
    pub complete_until: Millis,
}

impl Servers {
    /// Whether a server that was at work at `since` still is.
    pub(crate) fn is_up(&self, server: &str, since: Millis) -> bool {
        since > self.complete_until || self.up.iter().any(|up| up == server)
    }
}
