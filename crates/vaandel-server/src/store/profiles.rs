//! Putting finished games on their players' profiles, and keeping count of the results.

use std::collections::BTreeMap;

use sqlx::AssertSqlSafe;
use vaandel_table::GameOutcome;
use vaandel_table::api::ratings::OwnResult;
use vaandel_table::api::{GameResult, Opponent, Side};

use super::connection::Connection;
use super::sql::{spell, tuples};

/// In place of a result that a correction has taken away.
pub const ANNULLED: &str = "annulled";

/// How many games to add to each account, army and result.
type Counts = BTreeMap<(String, String, String), i64>;

fn own_result(result: Option<GameResult>, side: Side) -> String {
    match result {
        None => ANNULLED.to_owned(),
        Some(GameResult::Draw) => spell(OwnResult::Draw),
        Some(won) if won == GameResult::for_winner(Some(side)) => spell(OwnResult::Win),
        Some(_) => spell(OwnResult::Loss),
    }
}

/// Adds the rows that these games lack. A seat can come to an account long after the end.
pub async fn add(transaction: &mut Connection, games: &[(&str, &GameOutcome)]) -> sqlx::Result<()> {
    // Nobody knows who played which side at one screen.
    let played =
        games.iter().filter(|(_, game)| game.plies > 0 && game.opponent != Opponent::Local.name());
    let seats: Vec<_> = played
        .flat_map(|&(id, game)| Side::ALL.map(|side| (id, game, side)))
        .filter(|(_, game, side)| game.players[*side].account.is_some())
        .collect();
    if seats.is_empty() {
        return Ok(());
    }
    let mut query = sqlx::query_as(AssertSqlSafe(format!(
        "INSERT INTO profile_games
             (game_id, side, account_id, opponent_id, variant, result, rated, ended_at)
         SELECT seat.* FROM (VALUES {}) AS seat CROSS JOIN accounts
         WHERE id = seat.column3 AND deleted_at IS NULL
         ON CONFLICT DO NOTHING RETURNING game_id, account_id, opponent_id, variant, result",
        tuples(seats.len(), 8)
    )));
    for (id, game, side) in seats {
        let result = GameResult::for_winner(game.outcome.winner.map(Side::from));
        query = query
            .bind(id)
            .bind(side.name())
            .bind(&game.players[side].account)
            .bind(&game.players[!side].account)
            .bind(game.variant.name())
            .bind(own_result(Some(result), side))
            .bind(i64::from(game.rated))
            .bind(game.ended_at);
    }
    let added: Vec<(String, String, Option<String>, String, String)> =
        query.fetch_all(&mut *transaction).await?;

    let mut counts = Counts::new();
    for (id, account, opponent, variant, result) in &added {
        *counts.entry((account.clone(), variant.clone(), result.clone())).or_default() += 1;
        if opponent.is_some() && added.iter().filter(|(other, ..)| other == id).count() == 1 {
            sqlx::query(
                "UPDATE profile_games SET opponent_id = $2 WHERE game_id = $1 AND account_id <> $2",
            )
            .bind(id)
            .bind(account)
            .execute(&mut *transaction)
            .await?;
        }
    }
    count(transaction, counts).await
}

/// Changes a game's result on both profiles. Two corrections must not run at once.
pub async fn correct(
    transaction: &mut Connection,
    game_id: &str,
    result: Option<GameResult>,
) -> sqlx::Result<()> {
    let mut counts = Counts::new();
    for side in Side::ALL {
        let row: Option<(String, String, String)> = sqlx::query_as(
            "SELECT account_id, variant, result FROM profile_games
             WHERE game_id = $1 AND side = $2",
        )
        .bind(game_id)
        .bind(side.name())
        .fetch_optional(&mut *transaction)
        .await?;
        let Some((account, variant, old)) = row else { continue };
        let new = own_result(result, side);
        sqlx::query("UPDATE profile_games SET result = $3 WHERE game_id = $1 AND side = $2")
            .bind(game_id)
            .bind(side.name())
            .bind(&new)
            .execute(&mut *transaction)
            .await?;
        *counts.entry((account.clone(), variant.clone(), old)).or_default() -= 1;
        *counts.entry((account, variant, new)).or_default() += 1;
    }
    count(transaction, counts).await
}

/// In one statement and one order, so that two servers cannot deadlock.
async fn count(transaction: &mut Connection, counts: Counts) -> sqlx::Result<()> {
    if counts.is_empty() {
        return Ok(());
    }
    let mut query = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO profile_results (account_id, variant, result, games) VALUES {}
         ON CONFLICT (account_id, variant, result)
         DO UPDATE SET games = profile_results.games + excluded.games",
        tuples(counts.len(), 4)
    )));
    for ((account, variant, result), games) in counts {
        query = query.bind(account).bind(variant).bind(result).bind(games);
    }
    query.execute(transaction).await.map(drop)
}
