//! Members who are signed in, put straight into the database: hashing thousands of passwords would
//! take longer than the benchmark.

use anyhow::Result;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use vaandel_club::names;
use vaandel_table::secret::SecretHash;

pub async fn connect(database: &str) -> Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    Ok(AnyConnection::connect(database).await?)
}

/// Also the account's id.
pub fn name(member: u32) -> String {
    format!("player{member}")
}

fn token(member: u32) -> String {
    format!("m_{member}")
}

pub fn cookie(member: u32) -> String {
    format!("vaandel={}", token(member))
}

pub async fn add(database: &str, count: u32) -> Result<()> {
    let now = std::time::UNIX_EPOCH.elapsed()?.as_millis();
    let (mut accounts, mut sessions) = (Vec::new(), Vec::new());
    for member in 0..count {
        let (name, hash) = (name(member), SecretHash::of(&token(member)));
        accounts.push(format!("('{name}', '{name}', '{}', {now})", names::key(&name)));
        sessions.push(format!("('{}', '{name}', '{name}', '', {now}, {now})", hash.as_str()));
    }
    let sql = format!(
        "INSERT INTO accounts (id, name, name_key, created_at) VALUES {} ON CONFLICT DO NOTHING;
         INSERT INTO sessions (token_hash, id, account_id, device, created_at, used_at) VALUES {}
         ON CONFLICT DO NOTHING",
        accounts.join(","),
        sessions.join(",")
    );
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connect(database).await?).await?;
    Ok(())
}
