//! The set phrases that players say to each other.

use super::State;
use crate::api::{Phase, Phrase, Said, Side};
use crate::error::{ApiResult, ErrorCode};

/// How many of a player's phrases are kept, which is also how many may be said in `QUIET_PLIES`.
const MOST_PHRASES: usize = 4;
const QUIET_PLIES: usize = 20;

impl State {
    /// Saying again what you said last, with no move between, changes nothing.
    pub fn say(&mut self, side: Side, phrase: Phrase) -> ApiResult<()> {
        if !self.terms.opponent.is_remote() || self.copied || self.phase() == Phase::Waiting {
            return Err(ErrorCode::NotAllowed.saying("nobody is at another screen to read it"));
        }
        let (ply, over) = (self.ply, self.conclusion.is_some());
        let own: Vec<Said> = self.phrases.iter().copied().filter(|it| it.side == side).collect();
        if own.last().is_some_and(|last| (last.phrase, last.ply, last.over) == (phrase, ply, over))
        {
            return Ok(());
        }
        if let Some(oldest) = own.first().filter(|_| own.len() >= MOST_PHRASES) {
            // The end of the game gives both a new allowance, for a last word.
            if oldest.over == over && ply < oldest.ply + QUIET_PLIES {
                return Err(ErrorCode::TooManyPhrases.saying(format!(
                    "a player may say {MOST_PHRASES} phrases in {} moves",
                    QUIET_PLIES / 2
                )));
            }
            self.phrases.retain(|said| said != oldest);
        }
        let number = self.phrases.last().map_or(1, |last| last.number + 1);
        self.phrases.push(Said { number, side, phrase, ply, over });
        Ok(())
    }
}
