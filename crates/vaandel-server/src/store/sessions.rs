//! Sessions, by the hashes of their tokens.

use sqlx::{AssertSqlSafe, Row};
use vaandel_table::api::members::SessionInfo;
use vaandel_table::secret::SecretHash;

use super::accounts::{Account, COLUMNS};
use super::error::StoreResult;
use super::open::Store;

/// One more ends the one that was used longest ago.
const MOST_SESSIONS: i64 = 100;

impl Store {
    /// False if the account's password is no longer the one that was checked.
    pub async fn add_session(
        &self,
        account: &str,
        password_hash: &str,
        token: &SecretHash,
        session: &SessionInfo,
    ) -> StoreResult<bool> {
        let mut transaction = self.change_accounts(&[account]).await?;
        let added = sqlx::query(
            "INSERT INTO sessions (account_id, token_hash, id, device, created_at, used_at)
             SELECT id, $3, $4, $5, $6, $6 FROM accounts WHERE id = $1 AND password_hash = $2",
        )
        .bind(account)
        .bind(password_hash)
        .bind(token.as_str())
        .bind(&session.id)
        .bind(&session.device)
        .bind(session.created_at)
        .execute(&mut *transaction)
        .await?;
        sqlx::query(
            "DELETE FROM sessions WHERE account_id = $1 AND token_hash NOT IN (
                 SELECT token_hash FROM sessions WHERE account_id = $1 ORDER BY used_at DESC LIMIT $2
             )",
        )
        .bind(account)
        .bind(MOST_SESSIONS)
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await?;
        Ok(added.rows_affected() > 0)
    }

    /// The session's account, and when it was last used.
    pub async fn session(&self, token: &SecretHash) -> StoreResult<Option<(Account, i64)>> {
        let row = sqlx::query(AssertSqlSafe(format!(
            "SELECT {COLUMNS}, used_at FROM sessions JOIN accounts ON accounts.id = account_id
             WHERE token_hash = $1"
        )));
        let Some(row) = row.bind(token.as_str()).fetch_optional(self.reads()).await? else {
            return Ok(None);
        };
        Ok(Some((Account::from_row(&row)?, row.try_get("used_at")?)))
    }

    pub async fn note_session_used(&self, token: &SecretHash, now: i64) -> StoreResult<()> {
        let note = sqlx::query("UPDATE sessions SET used_at = $2 WHERE token_hash = $1");
        note.bind(token.as_str()).bind(now).execute(self.writes()).await?;
        Ok(())
    }

    /// An account's sessions, last used first.
    pub async fn sessions(
        &self,
        account: &str,
        current: &SecretHash,
    ) -> StoreResult<Vec<SessionInfo>> {
        let rows: Vec<(String, String, String, i64, i64)> = sqlx::query_as(
            "SELECT token_hash, id, device, created_at, used_at FROM sessions
             WHERE account_id = $1 ORDER BY used_at DESC",
        )
        .bind(account)
        .fetch_all(self.reads())
        .await?;
        let describe = |(token, id, device, created_at, used_at): (String, _, _, _, _)| {
            SessionInfo { id, current: token == current.as_str(), device, created_at, used_at }
        };
        Ok(rows.into_iter().map(describe).collect())
    }

    pub async fn end_sessions(&self, account: &str, ids: &[String]) -> StoreResult<()> {
        let mut transaction = self.change_accounts(&[account]).await?;
        for id in ids {
            let end = sqlx::query("DELETE FROM sessions WHERE account_id = $1 AND id = $2");
            end.bind(account).bind(id).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn purge_sessions(&self, used_before: i64) -> StoreResult<()> {
        let purge = sqlx::query("DELETE FROM sessions WHERE used_at < $1").bind(used_before);
        purge.execute(self.writes()).await?;
        Ok(())
    }
}
