//! Results that an organiser enters.

use vaandel_table::api::tournaments::{BoardResult, LogAction};
use vaandel_table::api::{BySide, GameResult};
use vaandel_table::{ApiResult, ErrorCode};

use super::context::Context;
use super::log::Details;
use super::state::{Filing, Tournament};

/// `None` for a forfeit.
pub(super) fn played(result: BoardResult) -> Option<GameResult> {
    match result {
        BoardResult::Red => Some(GameResult::Red),
        BoardResult::Blue => Some(GameResult::Blue),
        BoardResult::Draw => Some(GameResult::Draw),
        _ => None,
    }
}

impl Tournament {
    /// Enters, corrects or clears a result. Online, it decides a game that is still running.
    pub fn set_result(
        &mut self,
        context: &Context,
        round: usize,
        number: usize,
        result: Option<BoardResult>,
    ) -> ApiResult<()> {
        self.ensure_organiser(context)?;
        let is_online = self.is_online();
        let board = self.board_mut(round, number)?;
        let previous = std::mem::replace(&mut board.result, result);
        if previous == result {
            return Ok(());
        } else if board.blue.is_none() {
            return Err(ErrorCode::BadTournament.saying("that board is the bye, which is a win"));
        } else if is_online && result.is_none() {
            return Err(ErrorCode::GameOver.saying("an online game stays over; correct its result"));
        }
        if let Some(game) = &mut board.game {
            game.orders.revision += 1;
            game.orders.verdict = result;
        }
        let action = match (previous, result) {
            (None, _) if is_online => LogAction::Decided,
            (None, _) => LogAction::Result,
            (_, None) => LogAction::Cleared,
            _ => LogAction::Corrected,
        };
        self.note(
            context,
            action,
            Details { result, previous, ..self.board_details(round, number) },
        );
        self.filings.extend(self.board_filing(round, number).filter(|_| !is_online));
        // The scores that a draft went by have changed.
        if self.has_draft() && !self.rounds[self.rounds.len() - 1].swapped {
            self.rounds.pop();
            self.rounds.extend(self.draw(&context.people, Vec::new()));
        }
        Ok(())
    }

    fn board_filing(&self, round: usize, number: usize) -> Option<Filing> {
        let board = Some(&self.rounds[round - 1].boards[number - 1]).filter(|it| it.rated)?;
        let account = |player| self.player(player).account().map(str::to_owned);
        Some(Filing::Board {
            id: format!("{}/{round}/{number}", self.id),
            variant: self.settings.variant,
            accounts: BySide { red: account(board.red)?, blue: account(board.blue?)? },
            result: board.result.and_then(played),
        })
    }
}
