//! The computer's seat. It is handed a [`View`] and thinks on a worker thread.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use vaandel_ai::{Computer, Level, Player};
use vaandel_rules::{Move, View};

use super::{Caller, ComputerCalls, Entry};
use crate::api::{OfferAction, Side};
use crate::app::App;
use crate::error::ApiResult;
use crate::store::Millis;
use crate::table::Table;

const LONGEST_THOUGHT: Millis = 900;
/// On a clock, a move takes at most this fraction of the time left.
const SHARE_OF_CLOCK: Millis = 40;
const RETRY_AFTER: Duration = Duration::from_secs(1);

/// The computer takes a draw when its chance is below the first figure, or below the second once
/// this many plies have passed without a fight.
const DRAW_WHEN_BELOW: (f32, f32) = (0.3, 0.6);
const DEADLOCK_PLIES: usize = 100;

/// Gives a new game the computer's setup, if it needs one. Refuses when the computer is too busy
/// to take on another game.
pub async fn set_up_computer(app: &App, table: &mut Table) -> ApiResult<()> {
    if table.state.computer_side().is_some() {
        app.workers.moves.ensure_room()?;
    }
    if table.lacks_computer_setup() {
        let (level, variant) = (level_of(table), table.state.terms.variant.into());
        let draw = move || Computer::level(level, rand::random()).setup(variant);
        table.set_computer_setup(&app.workers.quick.reserve()?.run(draw).await?);
    }
    Ok(())
}

fn level_of(table: &Table) -> Level {
    table.state.terms.level.and_then(Level::new).unwrap_or(Level::STRONGEST)
}

/// Plays for the computer in every game that calls for it, until dropped.
pub async fn answer_calls(app: Arc<App>, mut calls: ComputerCalls) {
    let mut games = JoinSet::new();
    while let Some(entry) = calls.0.recv().await {
        while games.try_join_next().is_some() {}
        let app = app.clone();
        games.spawn(async move {
            if attend(&app, &entry).await.is_err() {
                // The game stays due, so the call comes again.
                tokio::time::sleep(RETRY_AFTER).await;
                entry.stop_thinking();
            }
        });
    }
}

async fn attend(app: &App, entry: &Entry) -> ApiResult<()> {
    let caller = Caller::anonymous(&entry.id);
    loop {
        let held = app.games.peek(&caller).await?;
        let Some(side) = held.table.state.awaits_computer() else {
            // Done under the game's lock, so that no call can slip in between and be missed.
            entry.stop_thinking();
            return Ok(());
        };
        let question = Question::new(&held.table, side, held.now)?;
        let asked_at = (held.table.state.ply, held.table.state.takebacks);
        drop(held);

        let fallback = question.fallback();
        let thought = app.workers.moves.reserve_always().run(move || question.answer()).await;
        let answer = thought.unwrap_or(fallback);
        let max_plies = app.config.limits.game_plies;
        let answering = app.games.update(&caller, |table, _, now| {
            // Meanwhile another server may have answered, or the player taken a move back.
            let state = &table.state;
            if (state.ply, state.takebacks) != asked_at || state.turn().is_none() {
                return Ok(());
            }
            match answer {
                Answer::Draw(_) if !state.is_draw_offered_to(side) => Ok(()),
                Answer::Draw(action) => table.state.negotiate_draw(side, action, now),
                Answer::Move(Some(mv)) => {
                    table.play(side, asked_at.0, &mv.to_string(), max_plies, now)
                }
                Answer::Move(None) => table.state.resign(side, now),
            }
        });
        answering.await?;
    }
}

#[derive(Clone, Copy)]
enum Answer {
    Draw(OfferAction),
    /// No move is a resignation.
    Move(Option<Move>),
}

struct Question {
    view: View,
    draw_offered: bool,
    level: Level,
    seed: u64,
    time: Duration,
}

impl Question {
    fn new(table: &Table, side: Side, now: Millis) -> ApiResult<Self> {
        let state = &table.state;
        let share = state.time_left(side, now).map_or(Millis::MAX, |left| left / SHARE_OF_CLOCK);
        Ok(Self {
            view: table.player_view(side)?,
            draw_offered: state.is_draw_offered_to(side),
            level: level_of(table),
            seed: state.seed.wrapping_add(state.ply as u64),
            time: Duration::from_millis(share.clamp(1, LONGEST_THOUGHT) as u64),
        })
    }

    fn answer(self) -> Answer {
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
    fn fallback(&self) -> Answer {
        if self.draw_offered {
            Answer::Draw(OfferAction::Decline)
        } else {
            Answer::Move(self.view.legal_moves().first().copied())
        }
    }
}
