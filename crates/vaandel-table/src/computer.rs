//! The computer's seat: what it is asked, and what its answer does to the table.

use std::time::Duration;

use vaandel_ai::{Computer, Player, Strength, is_chased_without_end, win_chance};
use vaandel_rules::{Move, View};

use crate::api::{OfferAction, Side};
use crate::error::ApiResult;
use crate::moment::{Millis, millis};
use crate::odds::{Lineup, Muster};
use crate::table::Table;

/// On a clock, a move takes at most this fraction of the time left.
const SHARE_OF_CLOCK: Millis = 40;

/// The computer takes a draw when its chance of winning is below these.
const DRAW_BELOW: f32 = 0.3;
const DRAW_IN_DEADLOCK_BELOW: f32 = 0.6;
const DRAW_WHEN_CHASED_BELOW: f32 = 0.8;
/// So many plies without a fight are a deadlock.
const DEADLOCK_PLIES: usize = 100;

pub(crate) fn setup(strength: Strength, muster: Muster, seed: u64) -> Lineup {
    let mut computer = Computer::strength(strength, seed);
    muster.line_up(|| computer.setup(muster.variant))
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
    Move {
        /// No move is a resignation.
        mv: Option<Move>,
        /// Whether it would rather end an endless chase with a draw.
        wants_draw: bool,
    },
}

/// All that the computer is told.
pub struct Question {
    asked: Asked,
    view: View,
    draw_offered: bool,
    /// For an offer on the opponent's turn: the view from which the computer last moved.
    earlier_view: Option<View>,
    strength: Strength,
    seed: u64,
    time: Duration,
}

impl Question {
    pub fn new(table: &Table, side: Side, now: Millis) -> ApiResult<Self> {
        let state = &table.state;
        let share = state.time_left(side, now).map_or(Millis::MAX, |left| left / SHARE_OF_CLOCK);
        let draw_offered = state.is_draw_offered_to(side);
        Ok(Self {
            asked: Asked { side, ply: state.ply, takebacks: state.takebacks },
            view: table.player_view(side)?,
            draw_offered,
            earlier_view: draw_offered.then(|| table.view_before_own_move(side)).flatten(),
            strength: table.strength(),
            seed: state.seed.wrapping_add(state.ply as u64),
            time: Duration::from_millis(share.max(1) as u64),
        })
    }

    pub fn asked(&self) -> Asked {
        self.asked
    }

    /// Whether the answer takes a search, which a deadline can cut short.
    pub fn searches(&self) -> bool {
        self.strength.searches() && !self.draw_offered
    }

    /// Limits the thinking further than the clock does.
    pub fn at_most(self, time: Duration) -> Self {
        Self { time: self.time.min(time), ..self }
    }

    pub fn answer(self) -> Answer {
        let quiet_plies = self.view.position().quiet_plies();
        let chased = quiet_plies > 0
            && is_chased_without_end(self.earlier_view.as_ref().unwrap_or(&self.view));
        let threshold = if chased {
            DRAW_WHEN_CHASED_BELOW
        } else if quiet_plies >= DEADLOCK_PLIES {
            DRAW_IN_DEADLOCK_BELOW
        } else {
            DRAW_BELOW
        };
        let takes_draw = || win_chance(&self.view, self.seed) < threshold;
        if self.draw_offered {
            return Answer::Draw(if takes_draw() {
                OfferAction::Accept
            } else {
                OfferAction::Decline
            });
        }
        let mut computer = Computer::strength(self.strength, self.seed).with_deadline(self.time);
        Answer::Move { mv: computer.choose(&self.view), wants_draw: chased && takes_draw() }
    }

    /// What to do if thinking panics, since the same seed would panic again and hang the game.
    pub fn fallback(&self) -> Answer {
        if self.draw_offered {
            Answer::Draw(OfferAction::Decline)
        } else {
            Answer::Move { mv: self.view.legal_moves().first().copied(), wants_draw: false }
        }
    }
}

impl Table {
    /// How strongly the computer plays here.
    pub fn strength(&self) -> Strength {
        self.state.terms.strength().unwrap_or(Strength::STRONGEST)
    }

    /// Gives a new game the computer's setup, if it lacks one. This comes before the game is
    /// stored, and so before the other setup exists.
    pub fn set_up_computer(&mut self, seed: u64) {
        if let Some(side) = self.state.computer_side().filter(|_| self.lacks_computer_setup()) {
            self.set_computer_setup(&setup(self.strength(), self.state.terms.muster(side), seed));
        }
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
            // The offer came while it was thinking, and its move would decline it.
            Answer::Move { wants_draw: true, .. } if state.is_draw_offered_to(side) => {
                self.state.negotiate_draw(side, OfferAction::Accept, now)
            }
            Answer::Move { mv: Some(mv), wants_draw } => {
                self.play(side, ply, &mv.to_string(), max_plies, now)?;
                self.state.charge(side, millis(thought));
                // A fight ends the chase, and changes the chances.
                let is_quiet = |view: View| view.position().quiet_plies() > 0;
                if wants_draw && self.player_view(side).is_ok_and(is_quiet) {
                    self.state.offer_draw_sparingly(side, now)?;
                }
                Ok(())
            }
            Answer::Move { mv: None, .. } => self.state.resign(side, now),
        }
    }
}
