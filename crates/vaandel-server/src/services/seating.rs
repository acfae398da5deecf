//! Making games and filling their seats.

use vaandel_table::api::{Opponent, Seat};
use vaandel_table::secret::SecretHash;
use vaandel_table::{ApiResult, ErrorCode, GameRequest, Guest, Shelf, Table};

use super::app::App;
use super::computer::set_up_computer;
use super::games::{Caller, Held};
use super::lists;

/// Starts a game, or for `anyone` joins an open one with the same terms.
pub async fn create(app: &App, request: GameRequest) -> ApiResult<Seat> {
    match request.terms.opponent {
        Opponent::Anyone => pair(app, request).await,
        _ => open(app, request).await,
    }
}

async fn open(app: &App, request: GameRequest) -> ApiResult<Seat> {
    let now = app.games.uptime.now();
    let (mut table, seat) =
        request.open(&app.table_limits(), app.is_personal(), &now, &mut rand::rng())?;
    set_up_computer(app, &mut table).await?;
    app.games.insert(table, Some(seat.side)).await?;
    Ok(seat)
}

async fn pair(app: &App, request: GameRequest) -> ApiResult<Seat> {
    let _here = app.pairing.lock().await;
    let _everywhere = app.games.store.lock_pairing().await?;
    let (own, others): (Vec<_>, Vec<_>) = lists::shelf(app, Shelf::Lobby)
        .await?
        .into_iter()
        .partition(|(_, state)| state.is_hosted_by(&request.host));
    for (id, _) in own {
        // Somebody may have joined it just now, and then it stays.
        let _ = app.games.update(&Caller::anonymous(&id), |table, _, _| table.state.cancel()).await;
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

pub async fn take_seat(
    app: &App,
    id: &str,
    invite: Option<SecretHash>,
    guest: &Guest,
) -> ApiResult<Seat> {
    let caller = Caller::anonymous(id);
    let joining = app.games.update(&caller, |table, _, now| {
        table.state.join(invite.as_ref(), guest, now, &mut rand::rng())
    });
    let ((side, token), _) = joining.await?;
    app.games.note_arrival(id, side);
    Ok(Seat { id: caller.id, side, token, invite: None, other_token: None })
}

/// Stores an agreed rematch, and points the caller's game to it.
pub async fn start_rematch(app: &App, caller: &Caller, mut rematch: Table) -> ApiResult<Held> {
    // The new game is stored first, so that the old one never points to nothing.
    set_up_computer(app, &mut rematch).await?;
    let id = rematch.id.clone();
    app.games.insert(rematch, None).await?;
    let announcing = app.games.act(caller, |table, _, _| {
        table.state.announce_rematch(&id);
        Ok(())
    });
    Ok(announcing.await?.1)
}
