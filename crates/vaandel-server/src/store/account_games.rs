//! Finding games by the accounts that hold their seats.

use super::error::StoreResult;
use super::open::Store;

impl Store {
    /// Oldest first.
    pub async fn games_of(&self, account: &str) -> StoreResult<Vec<String>> {
        let sql = "SELECT game_id FROM seats WHERE account_id = $1 ORDER BY created_at";
        Ok(sqlx::query_scalar(sql).bind(account).fetch_all(self.reads()).await?)
    }

    /// Newest first.
    pub async fn running_games_of(&self, account: &str, most: i64) -> StoreResult<Vec<String>> {
        let ids = sqlx::query_scalar(
            "SELECT game_id FROM seats WHERE account_id = $1 AND ended_at IS NULL
             ORDER BY created_at DESC LIMIT $2",
        );
        Ok(ids.bind(account).bind(most).fetch_all(self.reads()).await?)
    }

    /// Last ended first.
    pub async fn finished_games_of(&self, account: &str, most: i64) -> StoreResult<Vec<String>> {
        let ids = sqlx::query_scalar(
            "SELECT game_id FROM seats WHERE account_id = $1 AND ended_at IS NOT NULL
             ORDER BY ended_at DESC LIMIT $2",
        );
        Ok(ids.bind(account).bind(most).fetch_all(self.reads()).await?)
    }

    /// The running games of two members, one of them online and neither private. Newest first.
    pub async fn games_to_watch(&self, most: i64) -> StoreResult<Vec<String>> {
        let ids = sqlx::query_scalar(
            "SELECT red.game_id FROM seats red
             JOIN seats blue ON blue.game_id = red.game_id AND blue.side = 'blue'
             WHERE red.ended_at IS NULL AND red.side = 'red'
                 AND NOT EXISTS (SELECT 1 FROM accounts
                     WHERE id IN (red.account_id, blue.account_id) AND private <> 0)
                 AND EXISTS (SELECT 1 FROM online WHERE server IN (SELECT id FROM servers)
                     AND account_id IN (red.account_id, blue.account_id))
             ORDER BY red.created_at DESC LIMIT $1",
        );
        Ok(ids.bind(most).fetch_all(self.reads()).await?)
    }
}
