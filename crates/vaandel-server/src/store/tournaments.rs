//! Reading tournaments.

use sqlx::AssertSqlSafe;
use vaandel_club::tournament::{Note, People, Person, Tournament};
use vaandel_table::{ApiError, ApiResult};

use super::error::{StoreError, StoreResult};
use super::open::Store;
use super::uptime::wall_clock;

/// An event that nobody has touched for this many milliseconds is no longer listed first.
const STALE_AFTER: i64 = 30 * 24 * 3600 * 1000;
/// The games that need their tournament's attention.
const UNSETTLED: &str = "tournament_games AS open WHERE (due = 1
    OR EXISTS (SELECT 1 FROM results WHERE results.game_id = open.game_id))";

/// A tournament as it is stored, and its members as they are now.
#[derive(Clone)]
pub struct Event {
    pub version: i64,
    pub tournament: Tournament,
    pub people: People,
    /// Whether a game lacks an order, or has a result that has not been entered.
    pub is_unsettled: bool,
}

impl Store {
    pub async fn event(&self, id: &str) -> ApiResult<Option<Event>> {
        let sql = format!(
            "SELECT version, state, (SELECT count(*) FROM {UNSETTLED} AND tournament_id = $1)
             FROM tournaments WHERE id = $1"
        );
        let row = sqlx::query_as(AssertSqlSafe(sql)).bind(id).fetch_optional(self.reads());
        let row: Option<(i64, String, i64)> = row.await.map_err(StoreError::from)?;
        let Some((version, state, unsettled)) = row else { return Ok(None) };
        let (tournament, people) = (Tournament::decode(&state)?, self.people(id).await?);
        Ok(Some(Event { version, tournament, people, is_unsettled: unsettled > 0 }))
    }

    async fn people(&self, tournament: &str) -> StoreResult<People> {
        let rows = sqlx::query_as(
            "SELECT id, name, bot, banned FROM tournament_members JOIN accounts ON id = account_id
             WHERE tournament_id = $1 AND name IS NOT NULL",
        );
        let rows: Vec<(String, String, i64, i64)> =
            rows.bind(tournament).fetch_all(self.reads()).await?;
        let person =
            |(id, name, bot, banned)| (id, Person { name, bot: bot != 0, banned: banned != 0 });
        Ok(rows.into_iter().map(person).collect())
    }

    /// 0 for one that has been deleted.
    pub async fn tournament_version(&self, id: &str) -> StoreResult<i64> {
        let query = sqlx::query_scalar("SELECT version FROM tournaments WHERE id = $1");
        Ok(query.bind(id).fetch_optional(self.reads()).await?.unwrap_or(0))
    }

    pub async fn unsettled_tournaments(&self) -> StoreResult<Vec<String>> {
        let sql = format!("SELECT DISTINCT tournament_id FROM {UNSETTLED}");
        Ok(sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(self.reads()).await?)
    }

    /// The games that are over, and that the tournament is not done with.
    pub async fn ended_games(&self, tournament: &str) -> StoreResult<Vec<String>> {
        let sql = "SELECT game_id FROM tournament_games JOIN results USING (game_id)
                   WHERE tournament_id = $1";
        Ok(sqlx::query_scalar(sql).bind(tournament).fetch_all(self.reads()).await?)
    }

    /// Ids: those that are going on first, and then the newest. With a `member`, only theirs.
    /// Otherwise none that a banned member made, or that a deleted one left unfinished.
    pub async fn tournament_page(
        &self,
        member: Option<&str>,
        offset: i64,
        limit: i64,
    ) -> StoreResult<Vec<String>> {
        let ids = sqlx::query_scalar(
            "SELECT id FROM tournaments WHERE $1 = '' AND EXISTS (
                 SELECT 1 FROM accounts WHERE accounts.id = created_by AND banned = 0
                     AND (name IS NOT NULL OR finished = 1)
             ) OR id IN (
                 SELECT tournament_id FROM tournament_members
                 WHERE account_id = $1 AND takes_part = 1
             ) ORDER BY finished = 0 AND updated_at > $2 DESC, created_at DESC, id
             LIMIT $3 OFFSET $4",
        );
        let ids = ids.bind(member.unwrap_or_default()).bind(wall_clock() - STALE_AFTER);
        Ok(ids.bind(limit).bind(offset).fetch_all(self.reads()).await?)
    }

    /// Ids, last changed first.
    pub async fn unfinished_tournaments(
        &self,
        member: &str,
        limit: i64,
    ) -> StoreResult<Vec<String>> {
        let ids = sqlx::query_scalar(
            "SELECT id FROM tournament_members JOIN tournaments ON id = tournament_id
             WHERE account_id = $1 AND takes_part = 1 AND finished = 0
             ORDER BY updated_at DESC LIMIT $2",
        );
        Ok(ids.bind(member).bind(limit).fetch_all(self.reads()).await?)
    }

    /// How many tournaments and seasons the account has made since then.
    pub async fn organised_since(&self, account: &str, since: i64) -> StoreResult<i64> {
        let count = sqlx::query_scalar(
            "SELECT (SELECT count(*) FROM tournaments WHERE created_by = $1 AND created_at > $2)
                  + (SELECT count(*) FROM seasons WHERE created_by = $1 AND created_at > $2)",
        );
        Ok(count.bind(account).bind(since).fetch_one(self.reads()).await?)
    }

    /// Newest first, each with the name of whoever did it.
    pub async fn tournament_log(
        &self,
        id: &str,
        before: i64,
        limit: i64,
    ) -> ApiResult<Vec<(Note, Option<String>)>> {
        let rows = sqlx::query_as(
            "SELECT number, entry, name FROM tournament_log LEFT JOIN accounts ON id = account_id
             WHERE tournament_id = $1 AND number < $2 ORDER BY number DESC LIMIT $3",
        );
        let rows = rows.bind(id).bind(before).bind(limit).fetch_all(self.reads());
        let rows: Vec<(i64, String, Option<String>)> = rows.await.map_err(StoreError::from)?;
        let decode = |(number, entry, name): (i64, String, _)| {
            let mut note: Note = serde_json::from_str(&entry).map_err(ApiError::internal)?;
            note.number = number as usize;
            Ok((note, name))
        };
        rows.into_iter().map(decode).collect()
    }
}
