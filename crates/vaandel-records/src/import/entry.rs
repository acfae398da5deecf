use vaandel_rules::Rules;

use super::source::Source;
use crate::{Error, Record, Report};

/// One game that was found, or one fault.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Where it is.
    pub source: Source,
    /// The game, not yet replayed, or why it or its file cannot be read.
    pub record: Result<Record, Error>,
}

impl Entry {
    /// Replays the game as far as it goes, under `rules` if given and otherwise under its own.
    /// A game that could be read only in part is replayed up to its fault.
    pub fn check(&self, rules: Option<Rules>) -> Report {
        let unread = self.record.as_ref().err();
        match self.readable_part() {
            Some(record) => record.report(rules.unwrap_or(record.rules()), unread),
            None => Report { error: unread.cloned(), ..Report::default() },
        }
    }

    /// The game, or as much of it as came before its fault.
    pub(crate) fn readable_part(&self) -> Option<&Record> {
        self.record.as_ref().map_or_else(Error::partial, Some)
    }
}
