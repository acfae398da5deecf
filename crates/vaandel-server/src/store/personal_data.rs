//! All that is stored about a member, to hand to them or to erase. A new table that holds
//! anything of a member's adds a line to each list, where `$1` is the account's id.

use serde_json::{Map, Value};
use sqlx::any::AnyRow;
use sqlx::{Column, Row};

use super::challenges;
use super::error::StoreResult;
use super::open::Store;

/// Lists in the download, each with an object for a row. Games and documents come apart from these.
const EXPORTED: &[(&str, &str)] = &[
    ("sessions", "SELECT device, created_at, used_at FROM sessions WHERE account_id = $1"),
    (
        "challenges",
        "SELECT a.name AS challenger, b.name AS challenged, proposal, status, it.created_at
         FROM challenges it JOIN accounts a ON a.id = challenger JOIN accounts b ON b.id = challenged
         WHERE challenger = $1 OR challenged = $1",
    ),
    (
        "ratings",
        "SELECT variant, played_at, rating, deviation, volatility, games, change
         FROM rating_history WHERE account_id = $1 ORDER BY number",
    ),
    (
        "tournament_log",
        "SELECT tournament_id, number, entry FROM tournament_log WHERE account_id = $1
         ORDER BY tournament_id, number",
    ),
    ("seasons", "SELECT id, name, best, created_at FROM seasons WHERE created_by = $1"),
];

/// Run in this order, in one transaction. The games follow, as after a change of name.
const ERASED: &[&str] = &[
    "DELETE FROM sessions WHERE account_id = $1",
    "DELETE FROM documents WHERE account_id = $1",
    "DELETE FROM online WHERE account_id = $1",
    "DELETE FROM name_keys WHERE account_id = $1",
    "DELETE FROM ratings WHERE account_id = $1",
    "DELETE FROM profile_games WHERE account_id = $1",
    "DELETE FROM profile_results WHERE account_id = $1",
    "DELETE FROM tournament_members WHERE account_id = $1",
    "UPDATE tournament_log SET account_id = NULL WHERE account_id = $1",
    "UPDATE accounts SET name = NULL, name_key = NULL, password_hash = NULL, recovery_hash = NULL,
         unsettled = version WHERE id = $1",
];

impl Store {
    pub async fn personal_data(&self, account: &str) -> StoreResult<Map<String, Value>> {
        let mut lists = Map::new();
        for &(name, sql) in EXPORTED {
            let rows = sqlx::query(sql).bind(account).fetch_all(self.reads()).await?;
            lists.insert(name.to_owned(), rows.iter().map(as_object).collect::<sqlx::Result<_>>()?);
        }
        Ok(lists)
    }

    pub async fn erase_account(&self, account: &str, now: i64) -> StoreResult<()> {
        let mut transaction = self.change_accounts(&[account]).await?;
        challenges::remove_all_of(&mut transaction, account).await?;
        for &sql in ERASED {
            sqlx::query(sql).bind(account).execute(&mut *transaction).await?;
        }
        let date = sqlx::query("UPDATE accounts SET deleted_at = $2 WHERE id = $1");
        date.bind(account).bind(now).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }
}

/// Our columns are of these three types.
fn as_object(row: &AnyRow) -> sqlx::Result<Value> {
    let field = |index: usize| {
        let whole = row.try_get::<Option<i64>, _>(index).map(Value::from);
        let number = whole.or_else(|_| row.try_get::<f64, _>(index).map(Value::from));
        number.or_else(|_| row.try_get::<String, _>(index).map(Value::from))
    };
    row.columns().iter().map(|column| Ok((column.name(), field(column.ordinal())?))).collect()
}
