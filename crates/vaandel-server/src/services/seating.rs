//! Making games and filling their seats.

use vaandel_club::names;
use vaandel_table::api::{BySide, Seat, Side};
use vaandel_table::routes::Caller;
use vaandel_table::{
    Agreement, ApiResult, ErrorCode, GameRequest, Guest, Member, Shelf, State, Table, next_pair,
};

use super::app::App;
use super::computer::set_up_computer;
use super::lists;
use crate::store::StoreResult;

/// Stores a new game, once the computer has set up in it.
pub async fn insert(app: &App, mut table: Table, host: Option<Side>) -> ApiResult<()> {
    for side in Side::ALL {
        if passes_for_another(app, table.state.remote_guest(side)).await? {
            table.state.mark_as_guest(side);
        }
        // An offer of a rematch may outlast the account that made it.
        if let (None, Some(id)) = (host, table.state.account(side))
            && app.games.store.account(id).await?.is_none_or(|account| account.banned)
        {
            return Err(ErrorCode::NotAllowed.saying("that member can no longer play here"));
        }
    }
    app.games.insert(set_up_computer(app, table).await?, host).await
}

/// Whether a guest's name could be taken for a member's or the computer's.
async fn passes_for_another(app: &App, name: Option<&str>) -> ApiResult<bool> {
    let Some(name) = name else { return Ok(false) };
    Ok(names::is_the_computers(name) || app.games.store.is_name_taken(name).await?)
}

/// Makes a game of two members under this id, unless it has been made already.
pub async fn seat_members(
    app: &App,
    id: &str,
    terms: Agreement,
    players: BySide<Member>,
    adjust: impl FnOnce(&mut State),
) -> ApiResult<()> {
    let mut table = Table::between(id, terms, &players, &app.games.uptime.now(), &mut rand::rng());
    adjust(&mut table.state);
    app.games.insert(table, None).await
}

async fn open(app: &App, request: GameRequest) -> ApiResult<Seat> {
    let now = app.games.uptime.now();
    let (table, seat) =
        request.open(&app.table_limits(), app.is_personal(), &now, &mut rand::rng())?;
    insert(app, table, Some(seat.side)).await?;
    Ok(seat)
}

/// Joins an open game with the same terms, or else opens one.
pub async fn pair(app: &App, request: GameRequest) -> ApiResult<Seat> {
    let _alone = lock_lobby(app).await?;
    let (own, others): (Vec<_>, Vec<_>) = lists::shelf(app, Shelf::Lobby)
        .await?
        .into_iter()
        .partition(|(_, state)| state.is_hosted_by(&request.host));
    for (id, _) in own {
        let caller = Caller::anonymous(&id);
        let leaving = app.games.update(&caller, |table, _, _| {
            table.state.leave_lobby();
            Ok(())
        });
        // It may have gone by itself just now.
        let _ = leaving.await;
    }
    let now = app.games.uptime.now();
    // Whoever has waited longest comes first.
    for (id, state) in others.iter().rev().filter(|(_, state)| state.terms == request.terms) {
        let free_side = state.open_game(id, &now).map(|game| game.side);
        if free_side.is_some() && request.side.is_none_or(|wish| Some(wish) == free_side) {
            match take_seat(app, id, None, &request.host).await {
                Err(error)
                    if matches!(error.code, ErrorCode::SeatTaken | ErrorCode::GameNotFound) => {}
                seated => return seated,
            }
        }
    }
    open(app, request).await
}

/// Takes the seat that an invite is for, or the free seat of an open game.
pub async fn join(app: &App, id: &str, invite: Option<&str>, guest: &Guest) -> ApiResult<Seat> {
    let _alone = if invite.is_none() { Some(lock_lobby(app).await?) } else { None };
    take_seat(app, id, invite, guest).await
}

async fn take_seat(app: &App, id: &str, invite: Option<&str>, guest: &Guest) -> ApiResult<Seat> {
    let (caller, mut guest) = (Caller::anonymous(id), guest.clone());
    if passes_for_another(app, guest.typed_name()).await? {
        guest.mark_as_guest();
    }
    let joining = app
        .games
        .update(&caller, |table, _, now| table.state.join(invite, &guest, now, &mut rand::rng()));
    let ((side, token), held) = joining.await?;
    let id = held.table().id.clone();
    app.games.note_arrival(&id, side);
    Ok(Seat { id, side, token, invite: None, other_token: None })
}

/// Keeps everybody else, on any server, from filling open games until the result is dropped.
async fn lock_lobby(app: &App) -> StoreResult<impl Sized> {
    let here = app.pairing.lock().await;
    Ok((app.games.store.lock_pairing().await?, here))
}

/// Pairs the hosts of open games who missed each other, because one was away when the other came.
pub async fn pair_waiting(app: &App) -> StoreResult<()> {
    let mut open = lists::shelf(app, Shelf::Lobby).await?;
    while let Some(ids) = next_pair(&open, &app.games.uptime.now()) {
        let ids = ids.map(str::to_owned);
        let _alone = lock_lobby(app).await?;
        // Mostly a refusal, as one of them has just been joined. A failure is logged where it happens.
        let _ = merge(app, ids.each_ref().map(|id| Caller::anonymous(id))).await;
        open.retain(|(id, _)| !ids.contains(id));
    }
    Ok(())
}

async fn merge(app: &App, games: [Caller; 2]) -> ApiResult<()> {
    let look = async |game: Caller| {
        let held = app.games.read(&game).await?;
        ApiResult::Ok((held.table().version, held.table().state.clone(), game))
    };
    let [first, second] = games;
    let mut games = [look(first).await?, look(second).await?];
    // The higher version stays, since a client ignores a view below the one that it holds.
    games.sort_by_key(|&(version, ..)| version);
    let [(_, guest, leaving), (_, _, staying)] = games;
    app.games
        .update(&staying, |table, _, _| table.take_in(&guest, &app.games.uptime.now()))
        .await?;
    let forwarding = app.games.update(&leaving, |table, _, _| {
        table.state.forward_to(&staying.id);
        Ok(())
    });
    forwarding.await.map(drop)
}
