//! LISTEN and NOTIFY, by which servers that share a PostgreSQL tell each other what changed.
//! A notice can be lost, so it is only ever a hint to read the game again.

use std::time::Duration;

use sqlx::AnyConnection;
use sqlx::postgres::PgListener;
use vaandel_table::Change;

use super::connect::{Database, Engine};

const CHANNEL: &str = "vaandel_games";
const RETRY_AFTER: Duration = Duration::from_secs(1);

/// Sends `id:version id:version ...` when the transaction commits.
pub async fn send(transaction: &mut AnyConnection, changes: &[&Change]) -> sqlx::Result<()> {
    let versions: Vec<_> = changes.iter().map(|c| format!("{}:{}", c.id, c.version)).collect();
    sqlx::query("SELECT 1 FROM pg_notify($1, $2)")
        .bind(CHANNEL)
        .bind(versions.join(" "))
        .execute(transaction)
        .await
        .map(drop)
}

pub async fn follow(database: &Database, changed: impl Fn(&str, i64)) {
    if database.engine != Engine::Postgres {
        return;
    }
    loop {
        let Err(error) = listen(&database.url, &changed).await;
        tracing::warn!(%error, "lost the database's notifications");
        tokio::time::sleep(RETRY_AFTER).await;
    }
}

async fn listen(url: &str, changed: impl Fn(&str, i64)) -> sqlx::Result<std::convert::Infallible> {
    let mut listener = PgListener::connect(url).await?;
    listener.listen(CHANNEL).await?;
    loop {
        let notice = listener.recv().await?;
        for (id, version) in notice.payload().split(' ').filter_map(|item| item.split_once(':')) {
            if let Ok(version) = version.parse() {
                changed(id, version);
            }
        }
    }
}
