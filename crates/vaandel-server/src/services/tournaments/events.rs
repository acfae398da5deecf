//! Reading, changing and following one tournament.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep_until, timeout};
use vaandel_club::tournament::{Actor, Context, People, Person, Tournament};
use vaandel_table::ApiResult;

use super::games::settle;
use super::writes::{Action, commit, load};
use crate::services::accounts::Account;
use crate::services::app::{App, LONGEST_WAIT};
pub use crate::store::Event;
use crate::store::StoreResult;
use crate::throttle::Client;

/// A large event has long replies, many followers and a result every moment. So a follower's wait
/// lasts this long for each player, and one reply carries several changes.
const WAIT_PER_PLAYER: Duration = Duration::from_millis(10);

/// With the results of all the games that are over.
pub async fn read(app: &App, id: &str) -> ApiResult<Event> {
    let event = load(app, id).await?;
    if !event.is_unsettled {
        return Ok(event);
    }
    let desk = app.desks.of(id);
    let _turn = desk.turn.lock().await;
    // A full database can still show the event.
    Ok(settle(app, load(app, id).await?).await.unwrap_or(event))
}

/// The event once its version is no longer `seen`, or as it is after the longest wait.
pub async fn follow(app: &App, client: Client, id: &str, seen: i64) -> ApiResult<Event> {
    let (began, event) = (Instant::now(), read(app, id).await?);
    let _permit = app.throttle.open_socket(client)?;
    let earliest = began + WAIT_PER_PLAYER * event.tournament.player_count() as u32;
    let (desk, is_current) = (app.desks.of(id), event.version == seen);
    drop(event);
    let waiting = async {
        let mut latest = desk.latest.subscribe();
        while is_current && latest.changed().await.is_ok() && *latest.borrow() == seen {}
        sleep_until(earliest).await;
    };
    app.stopping.run_until_cancelled(timeout(LONGEST_WAIT, waiting)).await;
    read(app, id).await
}

pub fn person(account: &Account) -> (String, Person) {
    let Account { id, name, bot, banned, .. } = account.clone();
    (id, Person { name, bot, banned })
}

/// Acts for a member or a guest. `newcomers` are other members whom the action may bring in.
pub async fn change<T: Send + 'static>(
    app: &App,
    id: &str,
    caller: Option<&Account>,
    mut newcomers: People,
    action: impl Fn(&mut Tournament, &Context) -> ApiResult<T> + Send + Sync + 'static,
) -> ApiResult<(T, Event)> {
    newcomers.extend(caller.map(person));
    let actor = caller.map_or(Actor::Guest, |account| Actor::Member(account.id.clone()));
    change_as(app, id, actor, newcomers, Arc::new(action)).await
}

async fn change_as<T: Send + 'static>(
    app: &App,
    id: &str,
    actor: Actor,
    newcomers: People,
    action: Action<T>,
) -> ApiResult<(T, Event)> {
    let desk = app.desks.of(id);
    let _turn = desk.turn.lock().await;
    let event = settle(app, load(app, id).await?).await?;
    let (value, event) = commit(app, event, &actor, &newcomers, action).await?;
    Ok((value, settle(app, event).await?))
}

/// The event, for one of its organisers. This comes before any work on their behalf.
pub async fn read_as_organiser(app: &App, id: &str, account: &Account) -> ApiResult<Event> {
    let event = load(app, id).await?;
    event.tournament.ensure_organiser_is(Some(&account.id))?;
    Ok(event)
}

/// Enters the results that nobody asks for, and finishes what a server that crashed had begun.
pub async fn settle_all(app: Arc<App>) -> StoreResult<()> {
    for id in app.games.store.unsettled_tournaments().await? {
        // A failure is logged where it happens, and is tried again.
        drop(read(&app, &id).await);
    }
    Ok(())
}

/// Wakes the followers of events that another server has changed.
pub async fn compare_versions(app: Arc<App>) -> StoreResult<()> {
    for (id, desk) in app.desks.watched() {
        desk.latest.send_replace(app.games.store.tournament_version(&id).await?);
    }
    Ok(())
}
