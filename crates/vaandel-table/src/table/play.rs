//! Setting up, moving, resigning and taking back.

use vaandel_rules::Game;

use super::state::not_started;
use super::{State, Table, parse_move};
use crate::api::{Ending, Offers, Opponent, Phase, Side};
use crate::error::{ApiError, ApiResult, ErrorCode};
use crate::moment::Millis;
use crate::odds::Lineup;

impl Table {
    pub fn set_up(&mut self, side: Side, text: &str, now: Millis) -> ApiResult<()> {
        let setup = Some(Lineup::parse(text, self.state.terms.muster(side))?.to_string());
        if self.state.seats[side].setup == setup {
            return Ok(());
        }
        self.state.ensure_not_over()?;
        if self.game.is_some() {
            return Err(ErrorCode::AlreadyStarted.saying("play has started; the setups are fixed"));
        }
        self.state.seats[side].setup = setup;
        self.begin_if_ready(now)
    }

    pub(super) fn begin_if_ready(&mut self, now: Millis) -> ApiResult<()> {
        self.lay_out_board()?;
        if self.game.is_some() {
            self.state.count_from(now);
            self.follow_board(now);
        }
        Ok(())
    }

    /// Plays the move that follows `ply` plies. Playing the same one again changes nothing.
    pub fn play(
        &mut self,
        side: Side,
        ply: usize,
        notation: &str,
        max_plies: usize,
        now: Millis,
    ) -> ApiResult<()> {
        let mv = parse_move(notation)?;
        let earlier = self.game.as_ref().and_then(|game| game.history().get(ply));
        match earlier {
            Some(earlier) if earlier.mv == mv && earlier.side == side.into() => return Ok(()),
            Some(_) => return Err(stale_ply(self.state.ply)),
            None => self.state.ensure_playing()?,
        }
        self.state.ensure_turn(side, ply)?;
        self.state.ensure_not_paused()?;
        self.game.as_mut().ok_or_else(not_started)?.try_play(mv)?;

        self.state.press_clock(side, now);
        self.state.ply += 1;
        self.state.let_offers_lapse(side);
        self.follow_board(now);
        if self.state.conclusion.is_none() && self.state.ply >= max_plies {
            self.state.conclude(None, Ending::MoveLimit, now);
        }
        Ok(())
    }

    /// Ends the game if the board has.
    pub(super) fn follow_board(&mut self, now: Millis) {
        if let Some(outcome) = self.game.as_ref().and_then(Game::outcome) {
            self.state.conclude(outcome.winner.map(Side::from), outcome.ending.into(), now);
        }
    }

    /// The view that a hint for `side` may use. Marks the game as assisted.
    pub fn take_hint(&mut self, side: Side, seen_plies: usize) -> ApiResult<vaandel_rules::View> {
        if self.state.terms.opponent != Opponent::Computer {
            return Err(ErrorCode::NotAllowed.saying("hints are for games against the computer"));
        }
        let view = self.player_view(side)?;
        self.state.ensure_turn(side, seen_plies)?;
        self.state.assisted = true;
        Ok(view)
    }

    /// Undoes the last move of `side` against the computer, and the reply if there is one.
    pub fn take_back(&mut self, side: Side, seen_plies: usize, now: Millis) -> ApiResult<()> {
        let ply = self.state.take_back_to(side)?;
        // The computer's reply may have crossed the request, and is undone either way.
        if seen_plies <= ply || seen_plies > self.state.ply {
            return Err(stale_ply(self.state.ply));
        }
        self.game = self.game.as_ref().map(|game| game.rewound(ply));
        self.state.stop_clock(now);
        self.state.ply = ply;
        self.state.takebacks += 1;
        self.state.assisted = true;
        self.state.offers = Offers::default();
        Ok(())
    }
}

impl State {
    fn ensure_turn(&self, side: Side, seen_plies: usize) -> ApiResult<()> {
        if seen_plies != self.ply {
            return Err(stale_ply(self.ply));
        }
        if self.turn() != Some(side) {
            return Err(ErrorCode::NotYourTurn.saying("it is the other player's turn"));
        }
        Ok(())
    }

    /// The number of plies before the last move of `side`, if it may be taken back.
    pub(super) fn take_back_to(&self, side: Side) -> ApiResult<usize> {
        if self.terms.opponent != Opponent::Computer {
            return Err(ErrorCode::NotAllowed.saying("only the computer lets you take moves back"));
        }
        self.ensure_playing()?;
        let plies = if self.turn() == Some(side) { 2 } else { 1 };
        let nothing = || ErrorCode::NothingToTakeBack.saying("you have not moved yet");
        self.ply.checked_sub(plies).filter(|&ply| ply >= self.start_ply).ok_or_else(nothing)
    }

    pub fn resign(&mut self, side: Side, now: Millis) -> ApiResult<()> {
        self.ensure_not_over()?;
        if self.phase() == Phase::Waiting {
            return Err(ErrorCode::NotStarted.saying("nobody has joined yet; cancel the game"));
        }
        self.conclude(Some(!side), Ending::Resignation, now);
        Ok(())
    }
}

fn stale_ply(current: usize) -> ApiError {
    ErrorCode::StalePly.saying(format!("the game is at ply {current}; fetch it again"))
}
