//! What the host does to accounts, and which of those changes have yet to reach their games.

use sqlx::{AssertSqlSafe, Row};
use vaandel_table::secret::SecretHash;

use super::accounts::{Account, COLUMNS, end_all_sessions, take_name};
use super::challenges;
use super::connection::Connection;
use super::error::StoreResult;
use super::open::Store;

pub struct Unsettled {
    pub id: String,
    /// `None` once deleted.
    pub name: Option<String>,
    pub is_banned: bool,
    change: i64,
}

impl Store {
    /// Every account by name, with the last use of any of its sessions.
    pub async fn roster(&self) -> StoreResult<Vec<(Account, Option<i64>)>> {
        let rows = sqlx::query(AssertSqlSafe(format!(
            "SELECT {COLUMNS},
                 (SELECT max(used_at) FROM sessions WHERE account_id = accounts.id) AS used_at
             FROM accounts WHERE name IS NOT NULL ORDER BY lower(name)"
        )));
        let rows = rows.fetch_all(self.reads()).await?;
        let members = rows.iter().map(|row| Ok((Account::from_row(row)?, row.try_get("used_at")?)));
        Ok(members.collect::<sqlx::Result<_>>()?)
    }

    /// Leaves only this code to open the account.
    pub async fn reset_account(&self, id: &str, recovery_code: &SecretHash) -> StoreResult<()> {
        let mut transaction = self.change_accounts(&[id]).await?;
        sqlx::query("UPDATE accounts SET password_hash = NULL, recovery_hash = $2 WHERE id = $1")
            .bind(id)
            .bind(recovery_code.as_str())
            .execute(&mut *transaction)
            .await?;
        end_all_sessions(&mut transaction, id).await?;
        Ok(transaction.commit().await?)
    }

    /// False if the name is another's.
    pub async fn rename_account(&self, id: &str, name: &str) -> StoreResult<bool> {
        let mut transaction = self.change_accounts(&[id]).await?;
        if !take_name(&mut transaction, id, name).await? {
            return Ok(false);
        }
        unsettle(&mut transaction, id).await?;
        transaction.commit().await?;
        Ok(true)
    }

    /// The sessions stay, so that each can be told of the ban.
    pub async fn set_banned(&self, id: &str, banned: bool) -> StoreResult<()> {
        let mut transaction = self.change_accounts(&[id]).await?;
        let set = sqlx::query("UPDATE accounts SET banned = $2 WHERE id = $1");
        set.bind(id).bind(i64::from(banned)).execute(&mut *transaction).await?;
        if banned {
            challenges::remove_all_of(&mut transaction, id).await?;
            unsettle(&mut transaction, id).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn unsettled_accounts(&self) -> StoreResult<Vec<Unsettled>> {
        let sql = "SELECT id, name, banned, unsettled FROM accounts WHERE unsettled IS NOT NULL";
        let rows: Vec<(_, _, i64, _)> = sqlx::query_as(sql).fetch_all(self.reads()).await?;
        let account =
            |(id, name, banned, change)| Unsettled { id, name, is_banned: banned != 0, change };
        Ok(rows.into_iter().map(account).collect())
    }

    /// Notes that the account's games have this name. If that is no longer its name, they must be
    /// gone through again, even if another server has finished with the newer one.
    pub async fn note_settled(&self, account: &Unsettled) -> StoreResult<()> {
        let name = account.name.as_deref().unwrap_or_default();
        sqlx::query(
            "UPDATE players SET name = NULLIF($2, ''),
                 player_key = CASE WHEN $2 = '' THEN NULL ELSE player_key END
             WHERE account_id = $1 AND game_id IN (SELECT game_id FROM seats WHERE account_id = $1)",
        )
        .bind(&account.id)
        .bind(name)
        .execute(self.writes())
        .await?;
        sqlx::query(
            "UPDATE accounts SET unsettled =
                 CASE WHEN COALESCE(name, '') <> $2 THEN version ELSE NULLIF(unsettled, $3) END
             WHERE id = $1",
        )
        .bind(&account.id)
        .bind(name)
        .bind(account.change)
        .execute(self.writes())
        .await?;
        Ok(())
    }
}

async fn unsettle(transaction: &mut Connection, id: &str) -> sqlx::Result<()> {
    let mark = sqlx::query("UPDATE accounts SET unsettled = version WHERE id = $1");
    mark.bind(id).execute(transaction).await.map(drop)
}
