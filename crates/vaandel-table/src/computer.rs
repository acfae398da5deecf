//! The computer's seat: what it is asked, and what its answer does to the table.

use std::time::Duration;

use vaandel_ai::{Computer, Level, Player};
use vaandel_rules::{Move, Setup, View};

use crate::api::{OfferAction, Side, Variant};
use crate::error::ApiResult;
use crate::moment::{Millis, millis};
use crate::table::Table;

/// On a clock, a move takes at most this fraction of the time left.
const SHARE_OF_CLOCK: Millis = 40;

/// The computer takes a draw when its chance is below the first figure, or below the second once
/// this many plies have passed without a fight.
const DRAW_WHEN_BELOW: (f32, f32) = (0.3, 0.6);
const DEADLOCK_PLIES: usize = 100;

/// Whether this level's moves cost up to a second, and not milliseconds.
pub fn searches(level: Level) -> bool {
    level == Level::STRONGEST
}

pub fn setup(level: Level, variant: Variant, seed: u64) -> Setup {
    Computer::level(level, seed).setup(variant.into())
}

/// The point in a game that an answer belongs to.
#[derive(Clone, Copy)]
pub struct Asked {
    side: Side,
    ply: usize,
    takebacks: u32,
}

#[derive(Clone, Copy)]
pub enum Answer {
    Draw(OfferAction),
    /// No move is a resignation.
    Move(Option<Move>),
}

/// All that the computer is told.
pub struct Question {
    asked: Asked,
    view: View,
    draw_offered: bool,
    level: Level,
    seed: u64,
    time: Duration,
}

impl Question {
    pub fn new(table: &Table, side: Side, now: Millis) -> ApiResult<Self> {
        let state = &table.state;
        let share = state.time_left(side, now).map_or(Millis::MAX, |left| left / SHARE_OF_CLOCK);
        Ok(Self {
            asked: Asked { side, ply: state.ply, takebacks: state.takebacks },
            view: table.player_view(side)?,
            draw_offered: state.is_draw_offered_to(side),
            level: table.level(),
            seed: state.seed.wrapping_add(state.ply as u64),
            time: Duration::from_millis(share.max(1) as u64),
        })
    }

    pub fn asked(&self) -> Asked {
        self.asked
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// Whether the answer takes a search, which a deadline can cut short.
    pub fn searches(&self) -> bool {
        searches(self.level) && !self.draw_offered
    }

    /// Limits the thinking further than the clock does.
    pub fn at_most(self, time: Duration) -> Self {
        Self { time: self.time.min(time), ..self }
    }

    pub fn answer(self) -> Answer {
        if !self.draw_offered {
            let mut computer = Computer::level(self.level, self.seed).with_deadline(self.time);
            return Answer::Move(computer.choose(&self.view));
        }
        let deadlocked = self.view.position().quiet_plies() >= DEADLOCK_PLIES;
        let threshold = if deadlocked { DRAW_WHEN_BELOW.1 } else { DRAW_WHEN_BELOW.0 };
        let accepts = vaandel_ai::win_chance(&self.view, self.seed) < threshold;
        Answer::Draw(if accepts { OfferAction::Accept } else { OfferAction::Decline })
    }

    /// What to do if thinking panics, since the same seed would panic again and hang the game.
    pub fn fallback(&self) -> Answer {
        if self.draw_offered {
            Answer::Draw(OfferAction::Decline)
        } else {
            Answer::Move(self.view.legal_moves().first().copied())
        }
    }
}

impl Table {
    /// How strongly the computer plays here.
    pub fn level(&self) -> Level {
        self.state.terms.level.and_then(Level::new).unwrap_or(Level::STRONGEST)
    }

    /// Acts on the computer's answer, unless the game has gone on without it. Its clock is
    /// charged with the time that it `thought`.
    pub fn take_answer(
        &mut self,
        Asked { side, ply, takebacks }: Asked,
        answer: Answer,
        thought: Duration,
        max_plies: usize,
        now: Millis,
    ) -> ApiResult<()> {
        // Meanwhile another server may have answered, or the player taken a move back.
        let state = &self.state;
        if (state.ply, state.takebacks) != (ply, takebacks) || state.turn().is_none() {
            return Ok(());
        }
        match answer {
            Answer::Draw(_) if !state.is_draw_offered_to(side) => Ok(()),
            Answer::Draw(action) => self.state.negotiate_draw(side, action, now),
            Answer::Move(Some(mv)) => {
                self.play(side, ply, &mv.to_string(), max_plies, now)?;
                self.state.charge(side, millis(thought));
                Ok(())
            }
            Answer::Move(None) => self.state.resign(side, now),
        }
    }
}
