//! Seasons.

use vaandel_club::season::{self, MAX_EVENTS};
use vaandel_table::api::tournaments::{
    NewSeason, SeasonChange, SeasonList, SeasonSummary, SeasonView,
};
use vaandel_table::{ApiResult, ErrorCode, secret};

use super::organising::new_id;
use super::views::{PAGE, cut_page, read_all};
use super::writes;
use crate::services::accounts::Account;
use crate::services::app::App;
use crate::store::{Season, wall_clock};

async fn load(app: &App, id: &str) -> ApiResult<Season> {
    let season = if secret::is_id(id) { app.games.store.season(id).await? } else { None };
    season.ok_or_else(|| ErrorCode::SeasonNotFound.saying("there is no such season"))
}

async fn load_own(app: &App, id: &str, account: &Account) -> ApiResult<Season> {
    let season = Some(load(app, id).await?).filter(|season| season.created_by == account.id);
    season.ok_or_else(|| ErrorCode::NotOrganiser.saying("only the season's organiser may do that"))
}

fn summary(season: Season, reader: Option<&Account>) -> SeasonSummary {
    let Season { id, name, best, created_by, organiser, created_at } = season;
    let is_organiser = reader.is_some_and(|account| account.id == created_by);
    let best = (best > 0).then_some(best);
    SeasonSummary { id, name, organiser, is_organiser, best, created_at }
}

pub async fn list(app: &App, reader: Option<&Account>, offset: u32) -> ApiResult<SeasonList> {
    let mut seasons = app.games.store.season_page(offset.into(), PAGE as i64 + 1).await?;
    let next = cut_page(&mut seasons, offset);
    Ok(SeasonList { seasons: seasons.into_iter().map(|it| summary(it, reader)).collect(), next })
}

pub async fn view(app: &App, id: &str, reader: Option<&Account>) -> ApiResult<SeasonView> {
    let summary = summary(load(app, id).await?, reader);
    let events = read_all(app, &app.games.store.season_tournaments(id).await?).await?;
    let account = reader.map(|account| account.id.as_str());
    let tournaments = events.iter().map(|it| it.tournament.summary(account, &it.people)).collect();
    let events: Vec<_> = events.into_iter().map(|it| (it.tournament, it.people)).collect();
    let best = summary.best;
    let adding = app.workers.light.reserve()?.run(move || season::standings(&events, best));
    Ok(SeasonView { summary, tournaments, standings: adding.await? })
}

fn ensure_room(events: usize) -> ApiResult<()> {
    if events <= MAX_EVENTS {
        return Ok(());
    }
    Err(ErrorCode::TooLarge.saying(format!("a season has at most {MAX_EVENTS} events")))
}

/// Gives its id.
pub async fn create(app: &App, account: &Account, request: &NewSeason) -> ApiResult<String> {
    let season = Season {
        id: new_id(app, account, request.key.as_deref()).await?,
        name: season::checked_name(&request.name)?,
        best: season::checked_best(request.best.unwrap_or(0))?,
        created_by: account.id.clone(),
        organiser: None,
        created_at: wall_clock(),
    };
    let tournaments = request.tournaments.as_deref().unwrap_or_default();
    ensure_room(tournaments.len())?;
    for tournament in tournaments {
        writes::load(app, tournament).await?;
    }
    app.games.store.add_season(&season).await?;
    for tournament in tournaments {
        add(app, &season.id, account, tournament).await?;
    }
    Ok(season.id)
}

pub async fn change(app: &App, id: &str, account: &Account, to: &SeasonChange) -> ApiResult<()> {
    let old = load_own(app, id, account).await?;
    let name = season::checked_name(to.name.as_deref().unwrap_or(&old.name))?;
    let best = season::checked_best(to.best.unwrap_or(old.best))?;
    Ok(app.games.store.change_season(id, &name, best).await?)
}

pub async fn add(app: &App, id: &str, account: &Account, tournament: &str) -> ApiResult<()> {
    load_own(app, id, account).await?;
    writes::load(app, tournament).await?;
    let others = app.games.store.season_tournaments(id).await?;
    ensure_room(others.iter().filter(|&other| other != tournament).count() + 1)?;
    Ok(app.games.store.set_in_season(id, tournament, true).await?)
}

pub async fn take_out(app: &App, id: &str, account: &Account, tournament: &str) -> ApiResult<()> {
    load_own(app, id, account).await?;
    writes::load(app, tournament).await?;
    Ok(app.games.store.set_in_season(id, tournament, false).await?)
}

pub async fn delete(app: &App, id: &str, account: &Account) -> ApiResult<()> {
    load_own(app, id, account).await?;
    Ok(app.games.store.delete_season(id).await?)
}
