//! A member's download of all their data, and the end of their account.

use std::sync::Arc;

use futures_util::{Stream, StreamExt, stream};
use serde_json::{Value, json};
use vaandel_table::{ApiError, ApiResult, Table};

use super::accounts::{self, Account};
use super::app::App;
use super::{account_games, sessions, tournaments};
use crate::store::wall_clock;
use crate::throttle::Client;

const FORMAT: u32 = 1;

/// One JSON object, in pieces, since a member may have more games than fit in memory.
pub async fn export(
    app: Arc<App>,
    account: Account,
) -> ApiResult<impl Stream<Item = ApiResult<String>>> {
    app.throttle.export(&account.id)?;
    let store = &app.games.store;
    let mut data = store.personal_data(&account.id).await?;
    let parse = |(kind, json): (String, String)| Ok((kind, json.parse::<Value>()?));
    let documents: serde_json::Result<Value> =
        store.documents(&account.id).await?.into_iter().map(parse).collect();
    data.insert("documents".into(), documents.map_err(ApiError::internal)?);
    data.insert("tournaments".into(), tournaments::views::export(&app, &account).await?);
    data.insert("account".into(), json!(account.describe()));
    data.insert("format".into(), FORMAT.into());
    let fields: String =
        data.into_iter().map(|(name, it)| format!("{}: {it},\n", json!(name))).collect();

    let games = store.games_of(&account.id).await?;
    let games = stream::iter(games).filter_map(move |id| {
        let (app, account) = (app.clone(), account.id.clone());
        async move { game(&app, &account, &id).await.transpose() }
    });
    let games = games
        .enumerate()
        .map(|(index, game)| Ok(format!("{}\n{}", if index > 0 { "," } else { "" }, game?)));
    let (head, tail) = (format!("{{\n{fields}\"games\": ["), "\n]}\n".to_owned());
    Ok(stream::iter([Ok(head)]).chain(games).chain(stream::iter([Ok(tail)])))
}

async fn game(app: &App, account: &str, id: &str) -> ApiResult<Option<Value>> {
    let Some(stored) = app.games.store.game(id, 0).await? else { return Ok(None) };
    let game = Table::restore(id, &stored)?.export_for(account, &app.games.uptime.now());
    Ok(game.map(|game| json!(game)))
}

pub async fn delete_account(
    app: &App,
    account: &Account,
    password: &str,
    client: Client,
) -> ApiResult<()> {
    accounts::confirm(app, account, password, client).await?;
    app.games.store.erase_account(&account.id, wall_clock()).await?;
    tracing::info!(account = account.id, "account deleted");
    // The account is gone. If these fail, the background tasks do the same.
    let _ = sessions::follow_changes(app).await;
    let _ = account_games::settle(app, Some(&account.id)).await;
    Ok(())
}
