//! Who may organise, and making, changing and deleting a tournament.

use vaandel_club::names;
use vaandel_club::tournament::{Actor, Context, People, Tournament};
use vaandel_table::api::tournaments::{NewTournament, TournamentChange};
use vaandel_table::{ApiError, ApiResult, ErrorCode, secret};

use super::events::{self, Event, person};
use crate::services::accounts::{self, Account};
use crate::services::app::App;
use crate::store::wall_clock;

const MOST_A_DAY: i64 = 200;
const DAY: i64 = 24 * 3600 * 1000;

pub fn may_organise(app: &App, account: &Account) -> bool {
    let is_theirs = |name: &String| names::key(name) == names::key(&account.name);
    app.config.organisers.as_ref().is_none_or(|names| names.iter().any(is_theirs))
}

/// The id for a new tournament or season, if the account may make one. A key always gives the same.
pub async fn new_id(app: &App, account: &Account, key: Option<&str>) -> ApiResult<String> {
    if !may_organise(app, account) {
        return Err(ErrorCode::NotOrganiser.saying("the host has not made you an organiser"));
    }
    if app.games.store.organised_since(&account.id, wall_clock() - DAY).await? >= MOST_A_DAY {
        let cause = format!("an account makes at most {MOST_A_DAY} events and seasons a day");
        return Err(ErrorCode::RateLimited.saying(cause));
    }
    Ok(match key.filter(|key| !key.is_empty()) {
        Some(key) => secret::id_after(&format!("event {} {key}", account.id)),
        None => secret::new_id(&mut rand::rng()),
    })
}

pub async fn create(app: &App, account: &Account, request: &NewTournament) -> ApiResult<Event> {
    let id = new_id(app, account, request.key.as_deref()).await?;
    let (actor, people) = (Actor::Member(account.id.clone()), People::from([person(account)]));
    let context = Context { actor, people, now: wall_clock() };
    let tournament = Tournament::new(id.clone(), request, &context, &mut rand::rng())?;
    let event = Event { version: 1, tournament, people: context.people, is_unsettled: false };
    app.games.store.write_event(None, &event).await?;
    events::read(app, &id).await
}

pub async fn change(
    app: &App,
    id: &str,
    account: &Account,
    change: TournamentChange,
) -> ApiResult<Event> {
    events::read_as_organiser(app, id, account).await?;
    let names = change.organisers.as_deref();
    Tournament::ensure_few_organisers(names.map_or(0, <[_]>::len))?;
    let mut named = Vec::new();
    for name in names.unwrap_or_default() {
        named.push(person(&accounts::named(app, name).await?));
    }
    let ids: Option<Vec<_>> = names.map(|_| named.iter().map(|(id, _)| id.clone()).collect());
    let changing = events::change(app, id, Some(account), named.into_iter().collect(), {
        move |tournament, context| tournament.change(context, &change, ids.as_deref())
    });
    Ok(changing.await?.1)
}

pub async fn delete(app: &App, id: &str, account: &Account) -> ApiResult<()> {
    let desk = app.desks.of(id);
    let _turn = desk.turn.lock().await;
    let event = events::read_as_organiser(app, id, account).await?;
    event.tournament.ensure_deletable()?;
    let is_gone = app.games.store.delete_tournament(id, event.version).await?;
    is_gone.then_some(()).ok_or_else(ApiError::storage)
}
