//! Changing a tournament by compare-and-set.

use std::sync::Arc;

use vaandel_club::tournament::{Actor, Context, People, Tournament};
use vaandel_table::{ApiError, ApiResult, ErrorCode, secret};

use crate::services::app::App;
use crate::store::{Event, wall_clock};

/// Only a write on another server can make an attempt fail.
const ATTEMPTS: usize = 30;

/// It runs again if the tournament turns out to have changed on another server.
pub type Action<T> = Arc<dyn Fn(&mut Tournament, &Context) -> ApiResult<T> + Send + Sync>;

pub async fn load(app: &App, id: &str) -> ApiResult<Event> {
    let event = if secret::is_id(id) { app.games.store.event(id).await? } else { None };
    event.ok_or_else(|| ErrorCode::TournamentNotFound.saying("there is no such tournament"))
}

/// Runs an action, and returns once whatever it changed is stored.
pub async fn commit<T: Send + 'static>(
    app: &App,
    mut event: Event,
    actor: &Actor,
    newcomers: &People,
    action: Action<T>,
) -> ApiResult<(T, Event)> {
    for _ in 0..ATTEMPTS {
        let Event { version, tournament: before, mut people, is_unsettled } = event;
        people.extend(newcomers.clone());
        let context = Context { actor: actor.clone(), people, now: wall_clock() };
        let (mut tournament, action) = (before.clone(), action.clone());
        // Any change to the players may pair a draft again, which is too slow for this thread.
        let acting = app.workers.tournaments.reserve_always().run(move || {
            let value = action(&mut tournament, &context)?;
            ApiResult::Ok((value, tournament, context))
        });
        let (value, tournament, context) = acting.await??;
        if tournament == before {
            return Ok((
                value,
                Event { version, tournament, people: context.people, is_unsettled },
            ));
        }
        tournament.ensure_log_has_room(&context)?;
        let is_unsettled = tournament.open_games().any(|(_, is_due)| is_due);
        let mut next =
            Event { version: version + 1, tournament, people: context.people, is_unsettled };
        if app.games.store.write_event(Some(&before), &next).await? {
            (next.tournament.notes, next.tournament.filings) = Default::default();
            app.desks.of(&before.id).latest.send_replace(next.version);
            return Ok((value, next));
        }
        event = load(app, &before.id).await?;
    }
    Err(ApiError::storage())
}
