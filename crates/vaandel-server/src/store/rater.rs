//! Turning rated games into ratings, a batch at a time and in one order.
//!
//! A batch and the note of how far it came are one transaction, so no crash or second server can
//! count a game twice. A correction moves that note back, and the same work is done again.

use std::collections::BTreeMap;

use sqlx::AssertSqlSafe;
use vaandel_club::rating::{Rating, Score};
use vaandel_table::api::GameResult;

use super::connection::Connection;
use super::error::StoreResult;
use super::open::Store;
use super::ratings::lock;
use super::sql::{tuples, word};

/// Between two batches, the moves of running games get their turn.
const BATCH: usize = 100;

/// An account and an army.
pub type Competitor = (String, String);

/// A row of `rating_history`.
struct Step {
    competitor: Competitor,
    number: i64,
    after: Rating,
    change: Option<i64>,
}

impl Store {
    /// Rates the next games, if any wait. True if there may be more.
    pub async fn rate_some(&self) -> StoreResult<bool> {
        let waiting = sqlx::query(
            "SELECT 1 FROM rating_progress
             WHERE rated_until < (SELECT max(number) FROM rated_games WHERE number IS NOT NULL)
                OR (SELECT min(played_at) FROM rated_games WHERE number IS NULL) IS NOT NULL",
        );
        if waiting.fetch_optional(self.reads()).await?.is_none() {
            return Ok(false);
        }
        let mut connection = self.writes().acquire().await?;
        let rated = rate_batch(&mut connection).await;
        if rated.is_err() {
            connection.close_on_drop();
        }
        Ok(rated? == BATCH)
    }
}

async fn rate_batch(connection: &mut Connection) -> sqlx::Result<usize> {
    let mut transaction = connection.begin().await?;
    let rated_until = lock(&mut transaction).await?;
    number_new_games(&mut transaction).await?;
    let games: Vec<(i64, String, String, String, Option<String>, i64)> = sqlx::query_as(
        "SELECT number, variant, red, blue, result, played_at FROM rated_games
         WHERE number > $1 ORDER BY number LIMIT $2",
    )
    .bind(rated_until)
    .bind(BATCH as i64)
    .fetch_all(&mut *transaction)
    .await?;
    let Some(&(last, ..)) = games.last() else { return Ok(0) };

    let competitors = games.iter().flat_map(|(_, variant, red, blue, ..)| {
        [red, blue].map(|account| (account.clone(), variant.clone()))
    });
    let mut ratings = ratings_until(&mut transaction, competitors, rated_until).await?;
    let mut steps = Vec::new();
    for (number, variant, red, blue, result, played_at) in games {
        let players = [(red, variant.clone()), (blue, variant)];
        let before = players.each_ref().map(|player| ratings[player]);
        let score = result.map(word).transpose()?.map(score_of_red);
        let after = score.map_or(before, |score| Rating::after_game(before, score, played_at));
        for ((competitor, before), after) in players.into_iter().zip(before).zip(after) {
            let change = score.map(|_| after.rounded() - before.rounded());
            ratings.insert(competitor.clone(), after);
            steps.push(Step { competitor, number, after, change });
        }
    }
    for steps in steps.chunks(transaction.rows_per_statement()) {
        write_history(&mut transaction, steps).await?;
        write_latest(&mut transaction, steps).await?;
    }
    let advance = sqlx::query("UPDATE rating_progress SET rated_until = $1").bind(last);
    advance.execute(&mut *transaction).await?;
    transaction.commit().await?;
    Ok(steps.len() / 2)
}

fn score_of_red(result: GameResult) -> Score {
    match result {
        GameResult::Red => Score::Win,
        GameResult::Draw => Score::Draw,
        GameResult::Blue => Score::Loss,
    }
}

async fn number_new_games(transaction: &mut Connection) -> sqlx::Result<()> {
    sqlx::query(
        "UPDATE rated_games SET number = place
             + (SELECT COALESCE(max(number), 0) FROM rated_games WHERE number IS NOT NULL)
         FROM (
             SELECT game_id AS id, row_number() OVER (ORDER BY played_at, game_id) AS place
             FROM rated_games WHERE number IS NULL ORDER BY played_at, game_id LIMIT $1
         ) AS waiting WHERE game_id = id",
    )
    .bind(BATCH as i64)
    .execute(transaction)
    .await
    .map(drop)
}

/// Each competitor's rating after the games up to this number: a newcomer's, if they played none.
pub async fn ratings_until(
    connection: &mut Connection,
    competitors: impl IntoIterator<Item = Competitor>,
    number: i64,
) -> sqlx::Result<BTreeMap<Competitor, Rating>> {
    let mut ratings: BTreeMap<_, _> =
        competitors.into_iter().map(|competitor| (competitor, Rating::default())).collect();
    if ratings.is_empty() {
        return Ok(ratings);
    }
    let mut query = sqlx::query_as(AssertSqlSafe(format!(
        "WITH wanted (account, army, until) AS (VALUES {}), latest AS MATERIALIZED (
             SELECT account, army, (
                 SELECT number FROM rating_history
                 WHERE account_id = account AND variant = army AND number <= until
                 ORDER BY number DESC LIMIT 1
             ) AS last FROM wanted
         )
         SELECT account, army, rating, deviation, volatility, played_at, games
         FROM latest CROSS JOIN rating_history
         WHERE account_id = account AND variant = army AND number = last",
        tuples(ratings.len(), 3)
    )));
    for (account, variant) in ratings.keys() {
        query = query.bind(account).bind(variant).bind(number);
    }
    for (account, variant, value, deviation, volatility, played_at, games) in
        query.fetch_all(connection).await?
    {
        let rating = Rating { value, deviation, volatility, played_at, games };
        ratings.insert((account, variant), rating);
    }
    Ok(ratings)
}

async fn write_history(transaction: &mut Connection, steps: &[Step]) -> sqlx::Result<()> {
    let mut query = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO rating_history (account_id, variant, number, rating, deviation, volatility,
             played_at, games, change) VALUES {}
         ON CONFLICT (account_id, variant, number) DO UPDATE SET rating = excluded.rating,
             deviation = excluded.deviation, volatility = excluded.volatility,
             played_at = excluded.played_at, games = excluded.games, change = excluded.change",
        tuples(steps.len(), 9)
    )));
    for Step { competitor: (account, variant), number, after, change } in steps {
        query = query
            .bind(account)
            .bind(variant)
            .bind(number)
            .bind(after.value)
            .bind(after.deviation)
            .bind(after.volatility)
            .bind(after.played_at)
            .bind(after.games)
            .bind(change);
    }
    query.execute(transaction).await.map(drop)
}

/// While a correction works its way forward, a rating stays until its last game is reached.
async fn write_latest(transaction: &mut Connection, steps: &[Step]) -> sqlx::Result<()> {
    let latest: BTreeMap<_, _> = steps.iter().map(|step| (&step.competitor, step)).collect();
    let mut query = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO ratings (account_id, variant, number, rating, provisional_from) VALUES {}
         ON CONFLICT (account_id, variant) DO UPDATE SET number = excluded.number,
             rating = excluded.rating, provisional_from = excluded.provisional_from
         WHERE ratings.number <= excluded.number",
        tuples(latest.len(), 5)
    )));
    for ((account, variant), Step { number, after, .. }) in latest {
        query = query
            .bind(account)
            .bind(variant)
            .bind(number)
            .bind(after.value)
            .bind(after.provisional_from());
    }
    query.execute(transaction).await.map(drop)
}
