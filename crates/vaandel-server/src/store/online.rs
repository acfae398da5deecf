//! Who is online, at any server.

use sqlx::AssertSqlSafe;
use vaandel_table::api::members::{Online, OnlineMember};

use super::error::StoreResult;
use super::open::Store;
use super::sql::tuples;

const ROWS_PER_STATEMENT: usize = 250;

impl Store {
    /// The accounts that are stored for this server, and whether each is playing.
    pub async fn online_at(&self, server: &str) -> StoreResult<Vec<(String, bool)>> {
        let rows = sqlx::query_as("SELECT account_id, playing FROM online WHERE server = $1");
        let rows: Vec<(String, i64)> = rows.bind(server).fetch_all(self.reads()).await?;
        Ok(rows.into_iter().map(|(account, playing)| (account, playing != 0)).collect())
    }

    pub async fn update_online(
        &self,
        server: &str,
        come: &[(&String, &bool)],
        gone: &[&String],
    ) -> StoreResult<()> {
        for rows in come.chunks(ROWS_PER_STATEMENT) {
            let mut insert = sqlx::query(AssertSqlSafe(format!(
                "INSERT INTO online (server, account_id, playing) VALUES {}
                 ON CONFLICT (server, account_id) DO UPDATE SET playing = excluded.playing",
                tuples(rows.len(), 3)
            )));
            for &(account, &playing) in rows {
                insert = insert.bind(server).bind(account).bind(i64::from(playing));
            }
            insert.execute(self.writes()).await?;
        }
        for ids in gone.chunks(ROWS_PER_STATEMENT) {
            let (places, last) = (tuples(1, ids.len()), ids.len() + 1);
            let sql =
                format!("DELETE FROM online WHERE account_id IN {places} AND server = ${last}");
            let delete =
                ids.iter().fold(sqlx::query(AssertSqlSafe(sql)), |query, id| query.bind(*id));
            delete.bind(server).execute(self.writes()).await?;
        }
        Ok(())
    }

    /// Leaves out those who keep to themselves.
    pub async fn online(&self, most: i64) -> StoreResult<Online> {
        let rows: Vec<(String, i64, i64, i64)> = sqlx::query_as(
            "SELECT name, bot, max(playing), count(*) OVER ()
             FROM online JOIN accounts ON accounts.id = account_id
             WHERE server IN (SELECT id FROM servers) AND private = 0 AND banned = 0
                 AND name IS NOT NULL
             GROUP BY accounts.id ORDER BY max(playing), lower(name) LIMIT $1",
        )
        .bind(most)
        .fetch_all(self.reads())
        .await?;
        let count = rows.first().map_or(0, |&(.., count)| count as usize);
        let describe =
            |(name, bot, playing, _)| OnlineMember { name, bot: bot != 0, playing: playing != 0 };
        Ok(Online { count, members: rows.into_iter().map(describe).collect() })
    }

    pub async fn purge_online(&self) -> StoreResult<()> {
        let purge = sqlx::query("DELETE FROM online WHERE server NOT IN (SELECT id FROM servers)");
        purge.execute(self.writes()).await?;
        Ok(())
    }
}
