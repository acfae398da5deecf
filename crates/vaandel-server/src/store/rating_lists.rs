//! Reading ratings: a game's, a member's over time, and the best.

use sqlx::AssertSqlSafe;
use vaandel_club::rating::Rating;
use vaandel_table::api::Variant;
use vaandel_table::api::ratings::RatingPoint;

use super::error::StoreResult;
use super::open::Store;
use super::rater::ratings_until;
use super::sql::spell;

const GRAPH_POINTS: i64 = 200;

/// A member on the leaderboard.
pub struct RatedMember {
    pub name: String,
    pub bot: bool,
    pub rating: Rating,
}

impl Store {
    /// The account's rating after the games up to this number.
    async fn rating_until(
        &self,
        account: &str,
        variant: Variant,
        number: i64,
    ) -> StoreResult<Rating> {
        let competitor = (account.to_owned(), spell(variant));
        let ratings = ratings_until(&mut self.reads().acquire().await?, [competitor], number).await;
        Ok(ratings?.into_values().next().unwrap_or_default())
    }

    pub async fn rating(&self, account: &str, variant: Variant) -> StoreResult<Rating> {
        self.rating_until(account, variant, i64::MAX).await
    }

    /// For a game that has counted: the account's rating before it, when it was, and the change.
    pub async fn rating_change(
        &self,
        game_id: &str,
        account: &str,
        variant: Variant,
    ) -> StoreResult<Option<(Rating, i64, i64)>> {
        let row: Option<(i64, i64, i64)> = sqlx::query_as(
            "SELECT number, game.played_at, change
             FROM rated_games AS game JOIN rating_history USING (variant, number)
             WHERE game_id = $1 AND account_id = $2 AND change IS NOT NULL",
        )
        .bind(game_id)
        .bind(account)
        .fetch_optional(self.reads())
        .await?;
        let Some((number, at, change)) = row else { return Ok(None) };
        Ok(Some((self.rating_until(account, variant, number - 1).await?, at, change)))
    }

    /// The best of the members whose rating is provisional at this time, or of the others.
    pub async fn best_rated(
        &self,
        variant: Variant,
        provisional: bool,
        now: i64,
        limit: usize,
    ) -> StoreResult<Vec<RatedMember>> {
        let comparison = if provisional { "<=" } else { ">" };
        // To SQLite, `CROSS JOIN` says in which order to read the tables.
        let rows: Vec<(String, i64, f64, f64, f64, i64, i64)> =
            sqlx::query_as(AssertSqlSafe(format!(
                "SELECT name, bot, r.rating, deviation, volatility, played_at, games
                 FROM ratings AS r CROSS JOIN accounts AS a CROSS JOIN rating_history AS h
                 WHERE r.variant = $1 AND provisional_from {comparison} $2
                     AND a.id = r.account_id AND banned = 0 AND deleted_at IS NULL AND games > 0
                     AND (h.account_id, h.variant, h.number) = (r.account_id, r.variant, r.number)
                 ORDER BY r.rating DESC, r.account_id DESC LIMIT $3"
            )))
            .bind(spell(variant))
            .bind(now)
            .bind(limit as i64)
            .fetch_all(self.reads())
            .await?;
        let member = |(name, bot, value, deviation, volatility, played_at, games): (
            _,
            i64,
            _,
            _,
            _,
            _,
            _,
        )| {
            let rating = Rating { value, deviation, volatility, played_at, games };
            RatedMember { name, bot: bot != 0, rating }
        };
        Ok(rows.into_iter().map(member).collect())
    }

    /// The rating after each game. Of very many games, those at even steps in the order of rating.
    pub async fn rating_graph(
        &self,
        account: &str,
        variant: Variant,
    ) -> StoreResult<Vec<RatingPoint>> {
        let variant = spell(variant);
        let mut rows: Vec<(i64, i64, f64)> = sqlx::query_as(
            "SELECT number, played_at, rating FROM rating_history
             WHERE account_id = $1 AND variant = $2 AND change IS NOT NULL
             ORDER BY number LIMIT $3",
        )
        .bind(account)
        .bind(&variant)
        .bind(GRAPH_POINTS + 1)
        .fetch_all(self.reads())
        .await?;
        if rows.len() as i64 > GRAPH_POINTS {
            rows = self.sample_history(account, &variant, rows[0].0).await?;
        }
        let point =
            |(_, at, value): (i64, i64, f64)| RatingPoint { at, rating: value.round() as i64 };
        Ok(rows.into_iter().map(point).collect())
    }

    /// Seeks each point, so that the time does not grow with the history.
    async fn sample_history(
        &self,
        account: &str,
        variant: &str,
        first: i64,
    ) -> sqlx::Result<Vec<(i64, i64, f64)>> {
        sqlx::query_as(
            "WITH RECURSIVE steps (step) AS (
                 SELECT 0 UNION ALL SELECT step + 1 FROM steps WHERE step < $4
             ), sample AS MATERIALIZED (
                 SELECT DISTINCT (
                     SELECT number FROM rating_history WHERE account_id = $1 AND variant = $2
                         AND number <= $3 + (latest.number - $3) * step / $4
                     ORDER BY number DESC LIMIT 1
                 ) AS sampled
                 FROM ratings AS latest CROSS JOIN steps
                 WHERE latest.account_id = $1 AND latest.variant = $2
             )
             SELECT number, played_at, rating FROM sample CROSS JOIN rating_history
             WHERE account_id = $1 AND variant = $2 AND number = sampled ORDER BY sampled",
        )
        .bind(account)
        .bind(variant)
        .bind(first)
        .bind(GRAPH_POINTS - 1)
        .fetch_all(self.reads())
        .await
    }
}
