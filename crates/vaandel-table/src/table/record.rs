//! A finished game, whole. Nothing here answers before the end, since it holds both armies.

use vaandel_records::Record;
use vaandel_rules::{Game, Outcome};

use super::Table;
use crate::api::Side;
use crate::error::{ApiError, ApiResult, ErrorCode};

impl Table {
    /// The game with its outcome. Refuses with `game-not-over` or `no-record`.
    pub fn finished_game(&self) -> ApiResult<Game> {
        let conclusion = self.state.ensure_over()?;
        let no_record = || ErrorCode::NoRecord.saying("the game ended before both had set up");
        let mut game = self.game.clone().ok_or_else(no_record)?;
        if game.outcome().is_none() {
            let outcome = Outcome::new(conclusion.winner.map(Into::into), conclusion.ending.into());
            game.conclude(outcome).map_err(ApiError::internal)?;
        }
        Ok(game)
    }

    /// The finished game with its names and date.
    pub fn record(&self) -> ApiResult<Record> {
        let mut record = Record::from_game(&self.finished_game()?);
        for (side, tag) in [(Side::Red, "Red"), (Side::Blue, "Blue")] {
            let seat = &self.state.seats[side];
            let level = self.state.terms.level.filter(|_| seat.computer);
            let computer = level.map(|level| format!("Vaandel level {level}"));
            if let Some(name) = computer.as_ref().or(seat.name.as_ref()) {
                record.set_tag(tag, name);
            }
        }
        if let Ok(created) = time::UtcDateTime::from_unix_timestamp(self.state.created_at / 1000) {
            record.set_tag("Date", created.date().to_string());
        }
        if self.state.assisted {
            record.set_tag("Assisted", "yes");
        }
        Ok(record)
    }
}
