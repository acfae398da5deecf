//! A finished game, whole. Nothing here answers before the end, since it holds both armies.

use vaandel_records::Record;

use super::Table;
use crate::api::Side;
use crate::credentials::Credentials;
use crate::error::{ApiError, ApiResult, ErrorCode};
use crate::odds;
use crate::strength::player_name;

impl Table {
    /// The finished game with its names and date. Refuses with `game-not-over` or `no-record`.
    ///
    /// Setups that were never played are given only to a client that made the game
    /// against the computer or at one screen, which has nobody else's to learn.
    pub fn record(&self, caller: Option<&Credentials>) -> ApiResult<Record> {
        let conclusion = self.state.ensure_over()?;
        let is_own = !self.state.terms.opponent.is_remote()
            && caller.is_some_and(|caller| matches!(self.state.receiver(caller), Ok(Some(_))));
        let game = self.game.clone().filter(|_| is_own || self.state.has_record());
        let mut game = game.ok_or_else(|| {
            ErrorCode::NoRecord
                .saying("the game ended before its first move; the setups stay private")
        })?;
        if game.outcome().is_none() {
            game.conclude(conclusion.into()).map_err(ApiError::internal)?;
        }
        let mut record = Record::from_game(&game);
        for (side, tag) in [(Side::Red, "Red"), (Side::Blue, "Blue")] {
            let seat = &self.state.seats[side];
            let computer = self.state.terms.strength().filter(|_| seat.computer).map(player_name);
            if let Some(name) = computer.as_ref().or(seat.name.as_ref()) {
                record.set_tag(tag, name);
            }
        }
        if let Ok(created) = time::UtcDateTime::from_unix_timestamp(self.state.created_at / 1000) {
            record.set_tag("Date", created.date().to_string());
        }
        if let Some(odds) = self.state.terms.odds.tag() {
            record.set_tag(odds::TAG, odds);
        }
        if self.state.terms.rated {
            record.set_tag("Rated", "yes");
        }
        if self.state.assisted {
            record.set_tag("Assisted", "yes");
        }
        Ok(record)
    }
}
