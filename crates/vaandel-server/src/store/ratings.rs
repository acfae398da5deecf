//! The games that count for ratings, and corrections of them. `rater` turns them into ratings.

use sqlx::AssertSqlSafe;
use vaandel_table::GameOutcome;
use vaandel_table::api::{BySide, GameResult, Variant};

use super::connection::Connection;
use super::profiles;
use super::sql::{spell, tuples};

/// Enters those of these games that count. A game that is there already stays as it is.
pub async fn add(transaction: &mut Connection, games: &[(&str, &GameOutcome)]) -> sqlx::Result<()> {
    let rated: Vec<_> = games.iter().filter(|(_, game)| game.rated).collect();
    if rated.is_empty() {
        return Ok(());
    }
    let mut query = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO rated_games (game_id, variant, red, blue, result, played_at)
         VALUES {} ON CONFLICT DO NOTHING",
        tuples(rated.len(), 6)
    )));
    for &(id, game) in rated {
        query = query
            .bind(id)
            .bind(game.variant.name())
            .bind(&game.players.red.account)
            .bind(&game.players.blue.account)
            .bind(game.outcome.result())
            .bind(game.ended_at);
    }
    query.execute(transaction).await.map(drop)
}

/// Gives a finished game another result, on both profiles and in all ratings since. With `None` it
/// counts for nobody. Doing it again changes nothing.
pub async fn correct_result(
    transaction: &mut Connection,
    game_id: &str,
    result: Option<GameResult>,
) -> sqlx::Result<()> {
    lock(transaction).await?;
    let number: Option<Option<i64>> = sqlx::query_scalar(
        "UPDATE rated_games SET result = $2 WHERE game_id = $1 AND result IS DISTINCT FROM $2
         RETURNING number",
    )
    .bind(game_id)
    .bind(result.map(spell))
    .fetch_optional(&mut *transaction)
    .await?;
    if let Some(number) = number.flatten() {
        rewind(transaction, number).await?;
    }
    profiles::correct(transaction, game_id, result).await
}

/// Enters or corrects a rated game that two accounts played at a real `board`.
pub async fn enter_board_result(
    transaction: &mut Connection,
    board: &str,
    variant: Variant,
    accounts: BySide<&str>,
    result: Option<GameResult>,
    now: i64,
) -> sqlx::Result<()> {
    // With the players, since a board whose result was cleared can be paired anew.
    let id = format!("{board} {} {}", accounts.red, accounts.blue);
    correct_result(transaction, &id, result).await?;
    let Some(result) = result else { return Ok(()) };
    sqlx::query(
        "INSERT INTO rated_games (game_id, variant, red, blue, result, played_at)
         VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
    )
    .bind(&id)
    .bind(spell(variant))
    .bind(accounts.red)
    .bind(accounts.blue)
    .bind(spell(result))
    .bind(now)
    .execute(transaction)
    .await
    .map(drop)
}

/// Keeps everybody else from rating until the transaction ends, and gives the last number rated.
pub async fn lock(transaction: &mut Connection) -> sqlx::Result<i64> {
    let lock = "UPDATE rating_progress SET rated_until = rated_until RETURNING rated_until";
    sqlx::query_scalar(lock).fetch_one(transaction).await
}

/// Has the game of this number and all later ones rated again.
async fn rewind(transaction: &mut Connection, number: i64) -> sqlx::Result<()> {
    let rewind = "UPDATE rating_progress SET rated_until = $1 - 1 WHERE rated_until >= $1";
    sqlx::query(rewind).bind(number).execute(transaction).await.map(drop)
}
