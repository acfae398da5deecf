//! Reading profiles: results, games, and who keeps those private.

use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row};
use vaandel_table::api::Variant;
use vaandel_table::api::ratings::{GameSearch, OwnResult, PastGame, PastOpponent};

use super::error::StoreResult;
use super::open::Store;
use super::profiles::ANNULLED;
use super::sql::{spell, word};

/// A search with its names turned into accounts.
pub struct GameFilter {
    pub account: String,
    pub opponent: Option<String>,
    /// Games with a private member are only for those who played them.
    pub reader: Option<String>,
    /// Only games before this end and id.
    pub before: (i64, String),
    pub search: GameSearch,
}

impl Store {
    /// A member who has left can no longer choose, and so counts as private.
    pub async fn keeps_games_private(&self, accounts: [Option<&str>; 2]) -> StoreResult<bool> {
        let query = sqlx::query(
            "SELECT 1 FROM accounts WHERE id IN ($1, $2) AND (private = 1 OR deleted_at IS NOT NULL)",
        );
        Ok(query.bind(accounts[0]).bind(accounts[1]).fetch_optional(self.reads()).await?.is_some())
    }

    /// How often the account had each result with each army.
    pub async fn result_counts(
        &self,
        account: &str,
    ) -> StoreResult<Vec<(Variant, OwnResult, i64)>> {
        let rows: Vec<(String, String, i64)> = sqlx::query_as(
            "SELECT variant, result, games FROM profile_results
             WHERE account_id = $1 AND result <> $2",
        )
        .bind(account)
        .bind(ANNULLED)
        .fetch_all(self.reads())
        .await?;
        let decode = |(variant, result, games)| Ok((word(variant)?, word(result)?, games));
        Ok(rows.into_iter().map(decode).collect::<sqlx::Result<_>>()?)
    }

    /// Newest first.
    pub async fn past_games(
        &self,
        filter: &GameFilter,
        limit: usize,
    ) -> StoreResult<Vec<PastGame>> {
        let GameFilter { account, opponent, reader, before, search } = filter;
        // Two statements, since each needs another index.
        let against = if opponent.is_some() { "opponent_id = $2" } else { "$2 IS NULL" };
        let query = sqlx::query(AssertSqlSafe(format!(
            "WITH page AS MATERIALIZED (
                 SELECT * FROM profile_games
                 WHERE account_id = $1 AND {against} AND (ended_at, game_id) < ($3, $4)
                     AND ended_at >= $5 AND ($6 IS NULL OR variant = $6) AND result <> $7
                     AND ($8 IS NULL OR result = $8) AND ($9 IS NULL OR rated = $9)
                     AND ($10 IN (account_id, opponent_id) OR opponent_id IS NULL OR (
                         SELECT private = 0 AND deleted_at IS NULL
                         FROM accounts WHERE id = opponent_id
                     ))
                 ORDER BY ended_at DESC, game_id DESC LIMIT $11
             )
             SELECT page.game_id, page.side, page.variant, page.result, ending, plies,
                 page.ended_at, page.rated, change, computer_strength, COALESCE(a.bot, 0) AS bot,
                 CASE WHEN a.id IS NULL THEN p.name ELSE a.name END AS name,
                 CASE WHEN a.deleted_at IS NULL THEN COALESCE(1 - a.banned, 0) ELSE 0 END AS member
             FROM page
             LEFT JOIN results ON results.game_id = page.game_id
             LEFT JOIN players AS p ON p.game_id = page.game_id AND p.side <> page.side
             LEFT JOIN accounts AS a ON a.id = opponent_id
             LEFT JOIN rated_games AS r ON r.game_id = page.game_id
             LEFT JOIN rating_history AS h
                 ON h.account_id = $1 AND h.variant = r.variant AND h.number = r.number
             ORDER BY page.ended_at DESC, page.game_id DESC"
        )))
        .bind(account)
        .bind(opponent)
        .bind(before.0)
        .bind(&before.1)
        .bind(search.from.unwrap_or(i64::MIN))
        .bind(search.variant.map(spell))
        .bind(ANNULLED)
        .bind(search.result.map(spell))
        .bind(search.rated.map(i64::from))
        .bind(reader)
        .bind(limit as i64);
        let rows = query.fetch_all(self.reads()).await?;
        Ok(rows.iter().map(past_game).collect::<sqlx::Result<_>>()?)
    }
}

fn past_game(row: &AnyRow) -> sqlx::Result<PastGame> {
    let flag = |column: &str| row.try_get(column).map(|value: i64| value != 0);
    Ok(PastGame {
        id: row.try_get("game_id")?,
        side: word(row.try_get("side")?)?,
        opponent: PastOpponent {
            name: row.try_get("name")?,
            member: flag("member")?,
            bot: flag("bot")?,
            strength: row.try_get("computer_strength")?,
        },
        variant: word(row.try_get("variant")?)?,
        result: word(row.try_get("result")?)?,
        ending: word(row.try_get("ending")?)?,
        plies: row.try_get("plies")?,
        ended_at: row.try_get("ended_at")?,
        rated: flag("rated")?,
        rating_change: row.try_get("change")?,
    })
}
