//! Bringing a guest's games into an account, and what happens to an account into its games.

use futures_util::{StreamExt, TryStreamExt, stream};
use vaandel_table::api::MyGamesQuery;
use vaandel_table::routes::Caller;
use vaandel_table::secret::SecretHash;
use vaandel_table::{ApiResult, ErrorCode, Keyring, Member};

use super::app::App;
use crate::store::{StoreResult, Unsettled};

const MOST_CLAIMS: usize = 200;
/// Enough to share a write to the disk.
const AT_ONCE: usize = 16;

/// Gives the member the seats that these tokens open, and returns the ids of those games.
pub async fn claim(app: &App, member: &Member, seats: MyGamesQuery) -> ApiResult<Vec<String>> {
    if seats.seats.len() > MOST_CLAIMS {
        return Err(
            ErrorCode::TooLarge.saying(format!("claim at most {MOST_CLAIMS} seats at once"))
        );
    }
    let claims = stream::iter(Keyring::new(seats, None)?.tokens)
        .map(|(id, tokens)| claim_one(app, member, id, tokens));
    let claimed: Vec<_> = claims.buffer_unordered(AT_ONCE).try_collect().await?;
    Ok(claimed.into_iter().flatten().collect())
}

async fn claim_one(
    app: &App,
    member: &Member,
    id: String,
    tokens: Vec<SecretHash>,
) -> ApiResult<Option<String>> {
    let paired = app.games.amend(&id, |state| state.paired_into.clone()).await?.flatten();
    let game = paired.as_ref().unwrap_or(&id);
    let adopted =
        app.games.amend(game, |state| state.adopt(&tokens, member, &mut rand::rng())).await?;
    Ok((adopted == Some(true)).then_some(id))
}

/// Carries a new name, a ban or a deletion into the games of one account, or of all that await it.
/// An account stays unsettled until this has succeeded, whichever server or command changed it.
pub async fn settle(app: &App, only: Option<&str>) -> StoreResult<()> {
    let store = &app.games.store;
    for account in store.unsettled_accounts().await? {
        if only.is_none_or(|id| id == account.id) && reach_games(app, &account).await? {
            store.note_settled(&account).await?;
        }
    }
    Ok(())
}

/// False if some game must be tried again. Its failure is logged where it happens.
async fn reach_games(app: &App, account: &Unsettled) -> StoreResult<bool> {
    let is_done = |outcome: ApiResult<()>| !outcome.is_err_and(|it| it.code == ErrorCode::Storage);
    let (store, mut all_done) = (&app.games.store, true);
    if account.is_banned || account.name.is_none() {
        for id in store.running_games_of(&account.id, i64::MAX).await? {
            let caller = Caller::anonymous(&id);
            let leaving =
                app.games.update(&caller, |table, _, now| table.state.withdraw(&account.id, now));
            all_done &= is_done(leaving.await.map(drop));
        }
    }
    let renamings =
        stream::iter(store.games_of(&account.id).await?).map(|id| rename(app, account, id));
    let outcomes: Vec<_> = renamings.buffer_unordered(AT_ONCE).map(is_done).collect().await;
    Ok(all_done && !outcomes.contains(&false))
}

async fn rename(app: &App, account: &Unsettled, game: String) -> ApiResult<()> {
    app.games
        .amend(&game, |state| state.rename(&account.id, account.name.as_deref()))
        .await
        .map(drop)
}
