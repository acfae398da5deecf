//! What a member's devices share.

use super::error::StoreResult;
use super::open::Store;

/// What one account may store.
pub struct Quota {
    pub documents: i64,
    pub bytes: i64,
}

pub enum Replaced {
    Stored,
    /// The stored version is not the one that was read.
    Stale,
    OverQuota,
}

impl Store {
    /// Its version and its JSON.
    pub async fn document(&self, account: &str, kind: &str) -> StoreResult<Option<(i64, String)>> {
        let sql = "SELECT version, content FROM documents WHERE account_id = $1 AND kind = $2";
        Ok(sqlx::query_as(sql).bind(account).bind(kind).fetch_optional(self.reads()).await?)
    }

    /// Stores the version after `read`, which is 0 for a document that does not exist.
    pub async fn replace_document(
        &self,
        account: &str,
        kind: &str,
        read: i64,
        json: &str,
        quota: &Quota,
    ) -> StoreResult<Replaced> {
        let mut transaction = self.change_accounts(&[account]).await?;
        let sql = if read == 0 {
            "INSERT INTO documents (account_id, kind, version, content)
             SELECT id, $2, $3 + 1, $4 FROM accounts WHERE id = $1 AND name IS NOT NULL
             ON CONFLICT DO NOTHING"
        } else {
            "UPDATE documents SET version = version + 1, content = $4
             WHERE account_id = $1 AND kind = $2 AND version = $3"
        };
        let replace = sqlx::query(sql).bind(account).bind(kind).bind(read).bind(json);
        if replace.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(Replaced::Stale);
        }
        let (documents, bytes): (i64, i64) = sqlx::query_as(
            "SELECT count(*), sum(octet_length(content)) FROM documents WHERE account_id = $1",
        )
        .bind(account)
        .fetch_one(&mut *transaction)
        .await?;
        if documents > quota.documents || bytes > quota.bytes {
            return Ok(Replaced::OverQuota);
        }
        transaction.commit().await?;
        Ok(Replaced::Stored)
    }

    /// Each kind with its JSON.
    pub async fn documents(&self, account: &str) -> StoreResult<Vec<(String, String)>> {
        let all = sqlx::query_as("SELECT kind, content FROM documents WHERE account_id = $1");
        Ok(all.bind(account).fetch_all(self.reads()).await?)
    }
}
