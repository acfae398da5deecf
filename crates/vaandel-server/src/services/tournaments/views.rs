//! What readers are given of tournaments.

use serde_json::{Value, json};
use vaandel_table::api::tournaments::{
    MyBoards, SeasonName, TournamentList, TournamentLog, TournamentView,
};
use vaandel_table::{ApiResult, ErrorCode};

use super::events::{self, Event};
use super::organising::may_organise;
use crate::services::accounts::Account;
use crate::services::app::App;

pub const PAGE: usize = 30;
const LOG_PAGE: usize = 100;

pub async fn view(app: &App, event: &Event, reader: Option<&Account>) -> ApiResult<TournamentView> {
    let Event { version, tournament, people, .. } = event;
    let mut seasons = app.games.store.seasons_with(&tournament.id).await?;
    // Anybody may count an event in a season, but not put that season's name on the event's page.
    seasons.retain(|season| tournament.is_organiser(Some(&season.created_by)));
    Ok(TournamentView {
        version: *version,
        seasons: seasons.into_iter().map(|it| SeasonName { id: it.id, name: it.name }).collect(),
        ..tournament.view(reader.map(|account| account.id.as_str()), people)
    })
}

/// Those that can be read. One that is gone or damaged must not hide the others.
pub async fn read_all(app: &App, ids: &[String]) -> ApiResult<Vec<Event>> {
    let mut all = Vec::new();
    for id in ids {
        match events::read(app, id).await {
            Ok(event) => all.push(event),
            Err(error) if error.code == ErrorCode::Storage => return Err(error),
            Err(_) => {}
        }
    }
    Ok(all)
}

/// Cuts off the one that was fetched beyond the page, and gives the next page's offset.
pub fn cut_page<T>(page: &mut Vec<T>, offset: u32) -> Option<usize> {
    let next = (page.len() > PAGE).then_some(offset as usize + PAGE);
    page.truncate(PAGE);
    next
}

pub async fn list(
    app: &App,
    reader: Option<&Account>,
    only_own: bool,
    offset: u32,
) -> ApiResult<TournamentList> {
    let account = reader.map(|account| account.id.as_str());
    let mut ids = match (only_own, account) {
        (true, None) => Vec::new(),
        _ => {
            let member = account.filter(|_| only_own);
            app.games.store.tournament_page(member, offset.into(), PAGE as i64 + 1).await?
        }
    };
    let next = cut_page(&mut ids, offset);
    let events = read_all(app, &ids).await?;
    Ok(TournamentList {
        tournaments: events.iter().map(|it| it.tournament.summary(account, &it.people)).collect(),
        next,
        may_organise: reader.is_some_and(|account| may_organise(app, account)),
    })
}

pub async fn my_boards(app: &App, account: &Account) -> ApiResult<MyBoards> {
    let ids = app.games.store.unfinished_tournaments(&account.id, PAGE as i64).await?;
    let board = |Event { tournament, people, .. }: Event| {
        let board = tournament.board_of(tournament.player_of(Some(&account.id))?, &people)?;
        board.result.is_none().then_some(board)
    };
    Ok(MyBoards { boards: read_all(app, &ids).await?.into_iter().filter_map(board).collect() })
}

/// The member's part in each of their events, for their download.
pub async fn export(app: &App, account: &Account) -> ApiResult<Value> {
    let mut parts = Vec::new();
    for id in app.games.store.tournament_page(Some(&account.id), 0, i64::MAX).await? {
        let Event { tournament, people, .. } = events::read(app, &id).await?;
        let TournamentView { summary, standings, announcements, .. } =
            tournament.view(Some(&account.id), &people);
        let standing = standings.into_iter().find(|it| Some(it.player) == summary.me);
        let announcements = summary.is_organiser.then_some(announcements);
        parts.push(json!({"event": summary, "standing": standing, "announcements": announcements}));
    }
    Ok(parts.into())
}

pub async fn log(app: &App, id: &str, before: Option<i64>) -> ApiResult<TournamentLog> {
    let Event { tournament, people, .. } = events::read(app, id).await?;
    // A later entry could name a player whom this version lacks.
    let before = before.unwrap_or(i64::MAX).min(tournament.log_length() as i64 + 1);
    let notes = app.games.store.tournament_log(id, before, LOG_PAGE as i64).await?;
    let entries: Vec<_> =
        notes.into_iter().map(|(note, by)| tournament.describe_note(note, by, &people)).collect();
    let next = entries.last().map(|entry| entry.number).filter(|&number| number > 1);
    Ok(TournamentLog { entries, next })
}
