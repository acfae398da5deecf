//! Lets the computer think on a worker thread, in every game that waits for it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::task::JoinSet;
use vaandel_table::computer::{Answer, Question};
use vaandel_table::routes::Caller;
use vaandel_table::{ApiResult, Table};

use super::app::App;
use super::entry::Entry;
use super::games::ComputerCalls;

const RETRY_AFTER: Duration = Duration::from_secs(1);

/// Gives a new game the computer's setup, if it needs one. Refuses when the computer is too busy
/// to take on another game.
pub async fn set_up_computer(app: &App, mut table: Table) -> ApiResult<Table> {
    if table.state.computer_side().is_some() {
        app.workers.for_move(table.strength().searches()).ensure_room()?;
    }
    if !table.lacks_computer_setup() {
        return Ok(table);
    }
    let set_up = move || {
        table.set_up_computer(rand::random());
        table
    };
    app.workers.light.reserve()?.run(set_up).await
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
        let Some(side) = held.table().state.awaits_computer() else {
            // Done under the game's lock, so that no call can slip in between and be missed.
            entry.stop_thinking();
            return Ok(());
        };
        let question = Question::new(held.table(), side, held.now.time)?;
        let asked = question.asked();
        drop(held);

        let (answer, thought) = think(app, question).await;
        let max_plies = app.config.limits.game_plies;
        let answering = app.games.update(&caller, |table, _, now| {
            table.take_answer(asked, answer, thought, max_plies, now)
        });
        answering.await?;
    }
}

/// The answer, and how long it took once it had a thread.
async fn think(app: &App, question: Question) -> (Answer, Duration) {
    let (fallback, longest) = (question.fallback(), app.config.limits.thinking_time);
    let place = app.workers.for_move(question.searches()).reserve_always();
    let cut_short = question.searches().then(|| app.metrics.moves_cut_short.clone());
    let thinking = place.run(move || {
        let started = Instant::now();
        let answer = question.at_most(longest).answer();
        if let Some(counter) = cut_short.filter(|_| started.elapsed() >= longest) {
            counter.inc();
        }
        (answer, started.elapsed())
    });
    thinking.await.unwrap_or((fallback, Duration::ZERO))
}
