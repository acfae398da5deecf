//! Imported games and reviews.

use sqlx::AssertSqlSafe;
use vaandel_table::api::coach::Review;
use vaandel_table::coach::REVIEW_FORMAT;
use vaandel_table::{ApiError, ApiResult};

use super::error::{StoreError, StoreResult};
use super::open::Store;
use super::sql::tuples;
use super::uptime::wall_clock;

/// Records stored in one query. Between two queries, the moves of running games get their turn.
const BATCH: usize = 50;

impl Store {
    pub async fn imported_record(&self, id: &str) -> StoreResult<Option<String>> {
        let query = sqlx::query_scalar("SELECT record FROM imported_games WHERE id = $1");
        Ok(query.bind(id).fetch_optional(self.reads()).await?)
    }

    /// Stores records by their ids. One that is there already stays as it is.
    pub async fn add_imported_records(
        &self,
        mut records: Vec<(String, String)>,
    ) -> StoreResult<()> {
        // In one order, so that two uploads of the same games cannot deadlock.
        records.sort_unstable();
        for batch in records.chunks(BATCH) {
            let sql = format!(
                "INSERT INTO imported_games (id, record, imported_at) VALUES {}
                 ON CONFLICT DO NOTHING",
                tuples(batch.len(), 3)
            );
            let query =
                batch.iter().fold(sqlx::query(AssertSqlSafe(sql)), |query, (id, record)| {
                    query.bind(id).bind(record).bind(wall_clock())
                });
            query.execute(self.writes()).await?;
        }
        Ok(())
    }

    pub async fn review(&self, key: &str) -> ApiResult<Option<Review>> {
        let json: Option<String> =
            sqlx::query_scalar("SELECT review FROM reviews WHERE game = $1 AND format = $2")
                .bind(key)
                .bind(REVIEW_FORMAT)
                .fetch_optional(self.reads())
                .await
                .map_err(StoreError::from)?;
        json.map(|json| serde_json::from_str(&json)).transpose().map_err(ApiError::internal)
    }

    pub async fn add_review(&self, key: &str, review: &Review) -> ApiResult<()> {
        sqlx::query(
            "INSERT INTO reviews (game, format, review) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        )
        .bind(key)
        .bind(REVIEW_FORMAT)
        .bind(serde_json::to_string(review).map_err(ApiError::internal)?)
        .execute(self.writes())
        .await
        .map_err(StoreError::from)?;
        Ok(())
    }
}
