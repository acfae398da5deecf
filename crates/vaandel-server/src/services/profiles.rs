//! A member's results, ratings and games, as far as the reader may see them.

use std::sync::Arc;

use futures_util::{Stream, stream};
use vaandel_table::api::Variant;
use vaandel_table::api::ratings::{
    ArmyProfile, GameSearch, OwnResult, PastGames, Profile, Results,
};
use vaandel_table::{ApiResult, ErrorCode, StoredGame, Table, secret};

use super::accounts::{self, Account};
use super::app::App;
use super::{privacy, ratings};
use crate::store::{GameFilter, wall_clock};

const ARMIES: [Variant; 3] = [Variant::Classic, Variant::Barrage, Variant::Duel];
const PAGE: usize = 50;

async fn owner(app: &App, name: &str) -> ApiResult<Account> {
    let account = accounts::named(app, name).await?;
    if account.banned {
        return Err(ErrorCode::MemberNotFound.saying("no member has that name"));
    }
    ratings::catch_up(app).await;
    Ok(account)
}

pub async fn profile(app: &App, name: &str) -> ApiResult<Profile> {
    let (account, store) = (owner(app, name).await?, &app.games.store);
    let counts = store.result_counts(&account.id).await?;
    let results = |armies: &[Variant]| {
        let count = |wanted: OwnResult| {
            let rows = counts.iter().filter(|row| armies.contains(&row.0) && row.1 == wanted);
            rows.map(|&(.., games)| games).sum()
        };
        let [wins, draws, losses] = [OwnResult::Win, OwnResult::Draw, OwnResult::Loss].map(count);
        Results { wins, draws, losses }
    };
    let mut armies = Vec::new();
    for variant in ARMIES {
        let rating = store.rating(&account.id, variant).await?;
        armies.push(ArmyProfile {
            variant,
            results: results(&[variant]),
            rating: (rating.games > 0).then(|| ratings::describe(rating, wall_clock())),
            graph: store.rating_graph(&account.id, variant).await?,
        });
    }
    let Account { name, bot, private, created_at, .. } = account;
    Ok(Profile { name, bot, joined_at: created_at, private, results: results(&ARMIES), armies })
}

/// `None` when the opponent is nobody, so that no game can match.
async fn filter(
    app: &App,
    name: &str,
    reader: Option<Account>,
    search: GameSearch,
) -> ApiResult<Option<GameFilter>> {
    let (account, reader) = (owner(app, name).await?, reader.map(|reader| reader.id));
    if account.private && reader.as_ref() != Some(&account.id) {
        return Err(privacy::refusal());
    }
    let mut before = (search.until.unwrap_or(i64::MAX), String::new());
    if let Some(after) = &search.after {
        let refusal =
            || ErrorCode::BadRequest.saying("`after` takes the `next` of an earlier page");
        let place = after.split_once('-').filter(|(_, id)| secret::is_id(id));
        let place = place.and_then(|(time, id)| Some((time.parse().ok()?, id.to_owned())));
        before = before.min(place.ok_or_else(refusal)?);
    }
    let opponent = match search.opponent.as_deref().filter(|name| !name.trim().is_empty()) {
        None => None,
        Some(name) => match accounts::named(app, name).await {
            Err(error) if error.code == ErrorCode::MemberNotFound => return Ok(None),
            found => Some(found?.id),
        },
    };
    Ok(Some(GameFilter { account: account.id, opponent, reader, before, search }))
}

pub async fn games(
    app: &App,
    name: &str,
    reader: Option<Account>,
    search: GameSearch,
) -> ApiResult<PastGames> {
    let mut games = match filter(app, name, reader, search).await? {
        Some(filter) => app.games.store.past_games(&filter, PAGE + 1).await?,
        None => Vec::new(),
    };
    let has_more = games.len() > PAGE;
    games.truncate(PAGE);
    let last = games.last().filter(|_| has_more);
    Ok(PastGames { next: last.map(|game| format!("{}-{}", game.ended_at, game.id)), games })
}

/// All that a search finds, as `.vgn`. Each page is read when the one before has been taken.
pub async fn records(
    app: Arc<App>,
    name: &str,
    reader: Option<Account>,
    search: GameSearch,
) -> ApiResult<impl Stream<Item = ApiResult<String>> + use<>> {
    let filter = filter(&app, name, reader, search).await?;
    app.workers.slow.ensure_room()?;
    Ok(stream::try_unfold((app, filter), |(app, filter)| async move {
        let Some(mut filter) = filter else { return Ok(None) };
        let page = app.games.store.past_games(&filter, PAGE).await?;
        let Some(last) = page.last() else { return Ok(None) };
        filter.before = (last.ended_at, last.id.clone());
        let mut games = Vec::new();
        for game in page {
            games.extend(app.games.store.game(&game.id, 0).await?.map(|stored| (game.id, stored)));
        }
        let text = app.workers.slow.reserve_always().run(move || write(&games)).await??;
        Ok(Some((text, (app, Some(filter)))))
    }))
}

fn write(games: &[(String, StoredGame)]) -> ApiResult<String> {
    let record = |(id, stored): &(String, StoredGame)| {
        Ok(format!("{}\n", Table::restore(id, stored)?.record(None)?))
    };
    games.iter().map(record).collect()
}
