//! The gate between a private member's game and anybody who did not play it.
//!
//! It asks the database each time, so that a change of mind holds at once on every server.

use vaandel_table::api::{Phase, Side, View};
use vaandel_table::routes::Caller;
use vaandel_table::{ApiError, ApiResult, Credentials, ErrorCode, State};

use super::app::App;
use super::games::Held;

pub fn refusal() -> ApiError {
    ErrorCode::Private.saying("a member keeps these games private")
}

/// Whether there is a board that a member may want to keep from spectators.
fn may_be_private(state: &State) -> bool {
    let has_member = Side::ALL.into_iter().any(|side| state.account(side).is_some());
    matches!(state.phase(), Phase::Playing | Phase::Over) && has_member
}

async fn is_private(app: &App, state: &State) -> ApiResult<bool> {
    let accounts = Side::ALL.map(|side| state.account(side));
    Ok(Box::pin(app.games.store.keeps_games_private(accounts)).await?)
}

/// The caller's view, without the first `since` moves.
pub async fn view(app: &App, held: Held, since: usize) -> ApiResult<View> {
    if held.side.is_some() || !may_be_private(&held.table().state) {
        return Ok(held.view(since));
    }
    // A copy, so that no player waits for a spectator's query.
    let (table, now) = (Box::new(held.table().clone()), held.now.clone());
    drop(held);
    Ok(match is_private(app, &table.state).await? {
        true => table.private_view(&now),
        false => table.view(None, since, app.config.limits.claim_after, &now),
    })
}

/// The game, for a caller who may see it whole once it is over. A token that does not fit counts
/// as none.
pub async fn read(app: &App, id: &str, caller: &Credentials) -> ApiResult<Held> {
    let held = app.games.read(&Caller::anonymous(id)).await?;
    let state = &held.table().state;
    let has_seat = matches!(state.receiver(caller), Ok(Some(_)));
    if state.has_record() && !has_seat && may_be_private(state) && is_private(app, state).await? {
        return Err(refusal());
    }
    Ok(held)
}
