//! Seasons, and the tournaments in them.

use sqlx::AssertSqlSafe;

use super::error::StoreResult;
use super::open::Store;

const SELECT: &str = "SELECT seasons.id, seasons.name, best, created_by, accounts.name,
    seasons.created_at FROM seasons LEFT JOIN accounts ON accounts.id = created_by";

pub struct Season {
    pub id: String,
    pub name: String,
    /// 0 for all.
    pub best: usize,
    pub created_by: String,
    /// The name of that account, unless it has been deleted.
    pub organiser: Option<String>,
    pub created_at: i64,
}

type Row = (String, String, i64, String, Option<String>, i64);

fn season((id, name, best, created_by, organiser, created_at): Row) -> Season {
    Season { id, name, best: best as usize, created_by, organiser, created_at }
}

impl Store {
    pub async fn season(&self, id: &str) -> StoreResult<Option<Season>> {
        let query = sqlx::query_as(AssertSqlSafe(format!("{SELECT} WHERE seasons.id = $1")));
        Ok(query.bind(id).fetch_optional(self.reads()).await?.map(season))
    }

    /// Newest first, without those of banned members.
    pub async fn season_page(&self, offset: i64, limit: i64) -> StoreResult<Vec<Season>> {
        let sql = format!(
            "{SELECT} WHERE banned = 0
             ORDER BY seasons.created_at DESC, seasons.id LIMIT $1 OFFSET $2"
        );
        let rows = sqlx::query_as(AssertSqlSafe(sql)).bind(limit).bind(offset);
        Ok(rows.fetch_all(self.reads()).await?.into_iter().map(season).collect())
    }

    pub async fn seasons_with(&self, tournament: &str) -> StoreResult<Vec<Season>> {
        let sql = format!(
            "{SELECT} JOIN season_tournaments ON season_id = seasons.id WHERE tournament_id = $1
             ORDER BY seasons.created_at"
        );
        let rows = sqlx::query_as(AssertSqlSafe(sql)).bind(tournament).fetch_all(self.reads());
        Ok(rows.await?.into_iter().map(season).collect())
    }

    /// Ids, oldest first.
    pub async fn season_tournaments(&self, season: &str) -> StoreResult<Vec<String>> {
        let sql = "SELECT id FROM season_tournaments JOIN tournaments ON id = tournament_id
                   WHERE season_id = $1 ORDER BY created_at, id";
        Ok(sqlx::query_scalar(sql).bind(season).fetch_all(self.reads()).await?)
    }

    /// One that is there already stays as it is.
    pub async fn add_season(&self, season: &Season) -> StoreResult<()> {
        let query = sqlx::query(
            "INSERT INTO seasons (id, name, best, created_by, created_at)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
        );
        let query = query.bind(&season.id).bind(&season.name).bind(season.best as i64);
        query.bind(&season.created_by).bind(season.created_at).execute(self.writes()).await?;
        Ok(())
    }

    pub async fn change_season(&self, id: &str, name: &str, best: usize) -> StoreResult<()> {
        let query = sqlx::query("UPDATE seasons SET name = $2, best = $3 WHERE id = $1");
        query.bind(id).bind(name).bind(best as i64).execute(self.writes()).await?;
        Ok(())
    }

    pub async fn set_in_season(&self, id: &str, tournament: &str, is_in: bool) -> StoreResult<()> {
        let query = sqlx::query(match is_in {
            true => {
                "INSERT INTO season_tournaments (season_id, tournament_id) VALUES ($1, $2)
                 ON CONFLICT DO NOTHING"
            }
            false => "DELETE FROM season_tournaments WHERE season_id = $1 AND tournament_id = $2",
        });
        query.bind(id).bind(tournament).execute(self.writes()).await?;
        Ok(())
    }

    pub async fn delete_season(&self, id: &str) -> StoreResult<()> {
        let mut transaction = self.writes().begin().await?;
        for sql in [
            "DELETE FROM season_tournaments WHERE season_id = $1",
            "DELETE FROM seasons WHERE id = $1",
        ] {
            sqlx::query(sql).bind(id).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }
}
