//! Who played each finished game and how it ended, as rows.

use sqlx::AssertSqlSafe;
use vaandel_table::api::Side;
use vaandel_table::{GameOutcome, State};

use super::connection::Connection;
use super::sql::tuples;
use super::{profiles, ratings};

/// Old games filed in one transaction. Between two, the moves of running games get their turn.
const BATCH: usize = 100;

/// Adds the rows of these games. A game that has them keeps them.
pub async fn add(transaction: &mut Connection, games: &[(&str, &GameOutcome)]) -> sqlx::Result<()> {
    if games.is_empty() {
        return Ok(());
    }
    let mut results = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO results (game_id, opponent, variant, rules, result, ending, plies, assisted,
             created_at, ended_at) VALUES {} ON CONFLICT DO NOTHING",
        tuples(games.len(), 10)
    )));
    let mut players = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO players (game_id, side, name, computer_level, computer_strength, player_key,
             account_id) VALUES {} ON CONFLICT DO NOTHING",
        tuples(games.len() * Side::ALL.len(), 7)
    )));
    for &(id, game) in games {
        results = results
            .bind(id)
            .bind(game.opponent)
            .bind(game.variant.name())
            .bind(&game.rules)
            .bind(game.outcome.result())
            .bind(game.outcome.ending.name())
            .bind(game.plies as i64)
            .bind(i64::from(game.assisted))
            .bind(game.created_at)
            .bind(game.ended_at);
        for side in Side::ALL {
            let player = &game.players[side];
            players = players
                .bind(id)
                .bind(side.name())
                .bind(player.name.as_deref())
                .bind(player.strength.map(|strength| i64::from(strength.level().number())))
                .bind(player.strength.map(|strength| i64::from(strength.number())))
                .bind(player.key.as_deref())
                .bind(player.account.as_deref());
        }
    }
    results.execute(&mut *transaction).await?;
    players.execute(&mut *transaction).await?;
    ratings::add(transaction, games).await?;
    profiles::add(transaction, games).await
}

/// Adds the rows of some of the games that version 0.1.0 stored. True if there may be more.
pub async fn file_old(connection: &mut Connection) -> sqlx::Result<bool> {
    // Waiting for a row could deadlock with a batch of moves.
    let locking = if connection.is_postgres() { "FOR UPDATE SKIP LOCKED" } else { "" };
    let mut transaction = connection.begin().await?;
    let rows: Vec<(String, String)> = sqlx::query_as(AssertSqlSafe(format!(
        "UPDATE games SET filed_version = version WHERE id IN (
             SELECT id FROM games WHERE filed_version <> version LIMIT {BATCH} {locking}
         ) RETURNING id, state"
    )))
    .fetch_all(&mut *transaction)
    .await?;
    let outcomes: Vec<_> = rows
        .iter()
        .filter_map(|(id, json)| Some((id, State::decode(id, json).ok()?.outcome()?)))
        .collect();
    let games: Vec<_> = outcomes.iter().map(|(id, outcome)| (id.as_str(), outcome)).collect();
    add(&mut transaction, &games).await?;
    transaction.commit().await?;
    Ok(rows.len() >= BATCH)
}
