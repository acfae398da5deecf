//! Lists of games, read straight from the database so that none has to be loaded.

use std::collections::HashMap;

use vaandel_table::api::members::{Online, Watchable};
use vaandel_table::api::{Lobby, MyGames};
use vaandel_table::{ApiResult, Keyring, Shelf, State};

use super::app::App;
use crate::store::StoreResult;

const MOST_ON_SHELF: i64 = 500;
const MOST_FINISHED: i64 = 200;
const MOST_ONLINE: i64 = 200;
const MOST_WATCHABLE: usize = 50;

/// The games on a shelf, last changed first.
pub async fn shelf(app: &App, shelf: Shelf) -> StoreResult<Vec<(String, State)>> {
    app.games.store.shelf(shelf, MOST_ON_SHELF).await
}

pub async fn lobby(app: &App) -> ApiResult<Lobby> {
    let (open, now) = (shelf(app, Shelf::Lobby).await?, app.games.uptime.now());
    Ok(Lobby { games: open.iter().filter_map(|(id, state)| state.open_game(id, &now)).collect() })
}

pub async fn online(app: &App) -> ApiResult<Online> {
    let store = &app.games.store;
    app.online.publish(store, &app.games.uptime.now().servers.this).await?;
    Ok(store.online(MOST_ONLINE).await?)
}

pub async fn watchable(app: &App) -> ApiResult<Watchable> {
    // Some of them are still being set up, or have nobody at the board.
    let ids = app.games.store.games_to_watch(4 * MOST_WATCHABLE as i64).await?;
    let states: HashMap<_, _> = app.games.store.states(&ids).await?.into_iter().collect();
    let games = ids.iter().filter_map(|id| states.get(id)?.watchable(id));
    Ok(Watchable { games: games.take(MOST_WATCHABLE).collect() })
}

pub async fn my_games(app: &App, keyring: Keyring) -> ApiResult<MyGames> {
    let personal = if app.is_personal() { shelf(app, Shelf::Personal).await? } else { Vec::new() };
    let mut ids = keyring.ids();
    if let Some(account) = &keyring.account {
        ids.extend(app.games.store.running_games_of(account, MOST_ON_SHELF).await?);
        ids.extend(app.games.store.finished_games_of(account, MOST_FINISHED).await?);
    }
    let mut asked = app.games.store.states(&ids).await?;
    let paired: Vec<_> = asked.iter().filter_map(|(_, state)| state.paired_into.clone()).collect();
    let paired: HashMap<_, _> = app.games.store.states(&paired).await?.into_iter().collect();
    for (_, state) in &mut asked {
        if let Some(game) = state.paired_into.as_ref().and_then(|id| paired.get(id)) {
            state.clone_from(game);
        }
    }
    Ok(keyring.my_games(&asked, &personal, &app.games.uptime.now()))
}
