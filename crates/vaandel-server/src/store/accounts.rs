//! Accounts and their names.

use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row};
use vaandel_club::names;
use vaandel_table::secret::SecretHash;
use vaandel_table::{Member, api};

use super::connection::{Connection, Transaction};
use super::error::StoreResult;
use super::open::Store;
use super::sql::tuples;

pub(super) const COLUMNS: &str = "accounts.id, accounts.name, accounts.bot, accounts.private, \
    accounts.banned, accounts.created_at, accounts.version";

#[derive(Clone)]
pub struct Account {
    pub id: String,
    pub name: String,
    pub bot: bool,
    pub private: bool,
    pub banned: bool,
    pub created_at: i64,
    /// The number of its last change.
    pub version: i64,
}

impl Account {
    /// From a row that begins with [`COLUMNS`].
    pub(super) fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let flag = |column: usize| row.try_get::<i64, _>(column).map(|flag| flag != 0);
        Ok(Self {
            id: row.try_get(0)?,
            name: row.try_get(1)?,
            bot: flag(2)?,
            private: flag(3)?,
            banned: flag(4)?,
            created_at: row.try_get(5)?,
            version: row.try_get(6)?,
        })
    }

    pub fn member(&self) -> Member {
        Member { id: self.id.clone(), name: self.name.clone(), bot: self.bot }
    }

    pub fn describe(&self) -> api::members::Account {
        let Self { id, name, bot, private, created_at, .. } = self.clone();
        api::members::Account { id, name, bot, private, created_at }
    }
}

/// What proves who owns an account.
pub enum Proof<'a> {
    PasswordHash(&'a str),
    RecoveryCode(&'a SecretHash),
}

impl Store {
    /// Begins a change to these accounts, of which every server will hear. Only one such
    /// transaction runs at a time.
    pub(super) async fn change_accounts(&self, ids: &[&str]) -> sqlx::Result<Transaction<'static>> {
        let mut transaction = self.writes().begin().await?;
        let count = sqlx::query("UPDATE account_changes SET latest = latest + 1");
        count.execute(&mut *transaction).await?;
        for id in ids {
            announce(&mut transaction, id).await?;
        }
        Ok(transaction)
    }

    /// The number of the last change to any account.
    pub async fn latest_account_change(&self) -> StoreResult<i64> {
        Ok(sqlx::query_scalar("SELECT latest FROM account_changes").fetch_one(self.reads()).await?)
    }

    pub async fn accounts_changed_since(&self, change: i64) -> StoreResult<Vec<String>> {
        let ids = sqlx::query_scalar("SELECT id FROM accounts WHERE version > $1").bind(change);
        Ok(ids.fetch_all(self.reads()).await?)
    }

    /// `None` also for a deleted account.
    pub async fn account(&self, id: &str) -> StoreResult<Option<Account>> {
        self.account_by("id", id).await
    }

    /// By [`names::key`].
    pub async fn account_named(&self, key: &str) -> StoreResult<Option<Account>> {
        // PostgreSQL takes no text with a NUL.
        if key.contains('\0') { Ok(None) } else { self.account_by("name_key", key).await }
    }

    async fn account_by(&self, column: &str, value: &str) -> StoreResult<Option<Account>> {
        let sql =
            format!("SELECT {COLUMNS} FROM accounts WHERE {column} = $1 AND name IS NOT NULL");
        let row = sqlx::query(AssertSqlSafe(sql)).bind(value).fetch_optional(self.reads()).await?;
        Ok(row.as_ref().map(Account::from_row).transpose()?)
    }

    /// Whether some member's name is this one, or looks like it.
    pub async fn is_name_taken(&self, name: &str) -> StoreResult<bool> {
        let keys = names::keys(name);
        let sql = format!("SELECT 1 FROM name_keys WHERE name_key IN {}", tuples(1, keys.len()));
        let query = keys.iter().fold(sqlx::query(AssertSqlSafe(sql)), |query, key| query.bind(key));
        Ok(query.fetch_optional(self.reads()).await?.is_some())
    }

    /// False if the name is taken.
    pub async fn add_account(
        &self,
        account: &Account,
        password_hash: Option<&str>,
        recovery_code: &SecretHash,
    ) -> StoreResult<bool> {
        let mut transaction = self.change_accounts(&[]).await?;
        sqlx::query(
            "INSERT INTO accounts (id, password_hash, recovery_hash, bot, created_at)
             VALUES ($1, NULLIF($2, ''), $3, $4, $5)",
        )
        .bind(&account.id)
        .bind(password_hash.unwrap_or_default())
        .bind(recovery_code.as_str())
        .bind(i64::from(account.bot))
        .bind(account.created_at)
        .execute(&mut *transaction)
        .await?;
        if !take_name(&mut transaction, &account.id, &account.name).await? {
            return Ok(false);
        }
        transaction.commit().await?;
        Ok(true)
    }

    pub async fn password_hash(&self, id: &str) -> StoreResult<Option<String>> {
        let hash = sqlx::query_scalar("SELECT password_hash FROM accounts WHERE id = $1").bind(id);
        Ok(hash.fetch_optional(self.reads()).await?.flatten())
    }

    pub async fn has_recovery_code(&self, id: &str, code: &SecretHash) -> StoreResult<bool> {
        let found = sqlx::query("SELECT 1 FROM accounts WHERE id = $1 AND recovery_hash = $2");
        Ok(found.bind(id).bind(code.as_str()).fetch_optional(self.reads()).await?.is_some())
    }

    /// Replaces the password, the recovery code or both, if the proof still holds. A new password
    /// ends every session.
    pub async fn replace_secrets(
        &self,
        id: &str,
        proof: Proof<'_>,
        password_hash: Option<&str>,
        recovery_code: Option<&SecretHash>,
    ) -> StoreResult<bool> {
        let (column, secret) = match proof {
            Proof::PasswordHash(hash) => ("password_hash", hash),
            Proof::RecoveryCode(code) => ("recovery_hash", code.as_str()),
        };
        let mut transaction = self.change_accounts(&[id]).await?;
        let replaced = sqlx::query(AssertSqlSafe(format!(
            "UPDATE accounts SET password_hash = COALESCE($3, password_hash),
                 recovery_hash = COALESCE($4, recovery_hash)
             WHERE id = $1 AND {column} = $2"
        )))
        .bind(id)
        .bind(secret)
        .bind(password_hash)
        .bind(recovery_code.map(SecretHash::as_str))
        .execute(&mut *transaction);
        if replaced.await?.rows_affected() == 0 {
            return Ok(false);
        }
        if password_hash.is_some() {
            end_all_sessions(&mut transaction, id).await?;
        }
        transaction.commit().await?;
        Ok(true)
    }

    pub async fn set_private(&self, id: &str, private: bool) -> StoreResult<()> {
        let mut transaction = self.change_accounts(&[id]).await?;
        let set = sqlx::query("UPDATE accounts SET private = $2 WHERE id = $1");
        set.bind(id).bind(i64::from(private)).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }
}

/// Adds an account to those that the transaction of [`Store::change_accounts`] changes.
pub(super) async fn announce(transaction: &mut Connection, id: &str) -> sqlx::Result<()> {
    let sql = "UPDATE accounts SET version = (SELECT latest FROM account_changes) WHERE id = $1";
    sqlx::query(sql).bind(id).execute(transaction).await.map(drop)
}

pub(super) async fn end_all_sessions(transaction: &mut Connection, id: &str) -> sqlx::Result<()> {
    let end = sqlx::query("DELETE FROM sessions WHERE account_id = $1").bind(id);
    end.execute(transaction).await.map(drop)
}

/// False if the name is another's. The transaction must then be dropped.
pub(super) async fn take_name(
    transaction: &mut Connection,
    id: &str,
    name: &str,
) -> sqlx::Result<bool> {
    let give_up = sqlx::query("DELETE FROM name_keys WHERE account_id = $1").bind(id);
    give_up.execute(&mut *transaction).await?;
    for key in names::keys(name) {
        let sql =
            "INSERT INTO name_keys (name_key, account_id) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        if sqlx::query(sql).bind(key).bind(id).execute(&mut *transaction).await?.rows_affected()
            == 0
        {
            return Ok(false);
        }
    }
    let set = sqlx::query("UPDATE accounts SET name = $2, name_key = $3 WHERE id = $1");
    set.bind(id).bind(name).bind(names::key(name)).execute(transaction).await?;
    Ok(true)
}
