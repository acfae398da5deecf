//! Lists of games, read straight from the database so that none has to be loaded.

use std::cmp::Reverse;
use std::collections::HashMap;

use axum::Json;
use axum::extract::State;

use super::extract::{Body, Shared};
use crate::api::{Lobby, MyGames, MyGamesQuery};
use crate::app::App;
use crate::error::{ApiResult, ErrorCode};
use crate::secret::{self, SecretHash};
use crate::store::Shelf;
use crate::table;

const MOST_SEATS: usize = 1000;
const MOST_ON_SHELF: i64 = 500;

/// The games that can be read. A damaged one is logged, and must not hide the others.
fn decode(rows: Vec<(String, String)>) -> impl Iterator<Item = (String, table::State)> {
    rows.into_iter().filter_map(|(id, json)| {
        let state = table::State::decode(&id, &json).ok().filter(|state| !state.cancelled)?;
        Some((id, state))
    })
}

/// The games on a shelf, last changed first.
pub async fn shelf(app: &App, shelf: Shelf) -> ApiResult<Vec<(String, table::State)>> {
    Ok(decode(app.games.store.shelf(shelf, MOST_ON_SHELF).await?).collect())
}

/// The open games whose hosts are connected.
#[utoipa::path(get, path = "/api/lobby", responses((status = OK, body = Lobby)))]
pub async fn lobby(State(app): Shared) -> ApiResult<Json<Lobby>> {
    let (open, now) = (shelf(&app, Shelf::Lobby).await?, app.games.uptime.now());
    let games = open.iter().filter_map(|(id, state)| state.open_game(id, &now)).collect();
    Ok(Json(Lobby { games }))
}

/// Summaries of the games that these tokens have a seat in.
#[utoipa::path(post, path = "/api/my-games", request_body = MyGamesQuery,
    responses((status = OK, body = MyGames)))]
pub async fn my_games(
    State(app): Shared,
    Body(query): Body<MyGamesQuery>,
) -> ApiResult<Json<MyGames>> {
    if query.seats.len() > MOST_SEATS {
        return Err(
            ErrorCode::TooLarge.saying(format!("ask for at most {MOST_SEATS} games at once"))
        );
    }
    let mut tokens: HashMap<String, Vec<SecretHash>> = HashMap::new();
    for seat in query.seats.into_iter().filter(|seat| secret::is_id(&seat.id)) {
        tokens.entry(seat.id).or_default().push(SecretHash::of(&seat.token));
    }
    let ids: Vec<_> = tokens.keys().cloned().collect();

    let mut summaries = HashMap::new();
    if app.is_personal() {
        for (id, state) in shelf(&app, Shelf::Personal).await? {
            summaries.insert(id.clone(), state.summary(&id, state.owner_side(), false));
        }
    }
    for (id, state) in decode(app.games.store.states(&ids).await?) {
        if let Some(side) = tokens[&id].iter().find_map(|token| state.side_of(token).ok()) {
            summaries.insert(id.clone(), state.summary(&id, side, true));
        }
    }
    let mut games: Vec<_> = summaries.into_values().collect();
    games.sort_by_key(|game| Reverse(game.updated_at));
    Ok(Json(MyGames { games }))
}
