//! The games of each account.

use sqlx::AssertSqlSafe;
use vaandel_table::Change;
use vaandel_table::api::Side;

use super::connection::Connection;
use super::sql::tuples;

/// Writes the rows of those games whose holders have changed. It comes after their results.
pub async fn replace(transaction: &mut Connection, changes: &[&Change]) -> sqlx::Result<()> {
    let games: Vec<_> = changes.iter().filter_map(|it| Some((it, it.holders.as_ref()?))).collect();
    if games.is_empty() {
        return Ok(());
    }
    let ids = tuples(1, games.len());
    let with_ids = |sql: String| {
        games.iter().fold(sqlx::query(AssertSqlSafe(sql)), |query, (game, _)| query.bind(&game.id))
    };
    with_ids(format!("DELETE FROM seats WHERE game_id IN {ids}"))
        .execute(&mut *transaction)
        .await?;

    let mut rows = Vec::new();
    for &(game, holders) in &games {
        let held = |side: Side| Some((game, holders, side, holders.accounts[side].as_ref()?));
        rows.extend(Side::ALL.into_iter().filter_map(held));
    }
    if rows.is_empty() {
        return Ok(());
    }
    let mut insert = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO seats (game_id, side, account_id, created_at, ended_at) VALUES {}",
        tuples(rows.len(), 5)
    )));
    for (game, holders, side, account) in rows {
        insert = insert
            .bind(&game.id)
            .bind(side.name())
            .bind(account)
            .bind(holders.created_at)
            .bind(holders.is_over.then_some(game.updated_at));
    }
    insert.execute(&mut *transaction).await?;

    if games.iter().any(|(game, _)| game.outcome.is_some()) {
        // For a game that was filed as a guest's, before its seat was brought into an account.
        with_ids(format!(
            "UPDATE players SET account_id = accounts.id, name = accounts.name
             FROM seats JOIN accounts ON accounts.id = seats.account_id
             WHERE seats.game_id IN {ids} AND players.game_id = seats.game_id
                 AND players.side = seats.side AND players.account_id IS NULL"
        ))
        .execute(transaction)
        .await?;
    }
    Ok(())
}
