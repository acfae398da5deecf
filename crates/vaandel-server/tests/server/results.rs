//! The rows that say who played and how it ended.

use serde_json::json;

use crate::computer::from_start;
use crate::support::*;

on_both_databases!(
    a_result_is_stored_with_the_last_move_or_not_at_all,
    the_computers_row_has_its_strength,
    the_releases_games_get_their_rows,
    so_do_those_that_it_finishes_later
);

async fn rows(database: &Database) -> Vec<String> {
    let sql = "SELECT opponent || ' ' || variant || ' ' || result || ' ' || ending || ' ' || plies
            || ' ' || assisted || ' ' || side || ' ' || COALESCE(name, '-')
            || ' ' || COALESCE(computer_level, 0)
        FROM results JOIN players USING (game_id) ORDER BY opponent, side";
    database.texts(sql).await
}

async fn a_result_is_stored_with_the_last_move_or_not_at_all(database: Database) {
    let server = TestServer::on(&database).await;
    let [red, _] = server.playing(json!({"name": "Ada"})).await;
    database.run("ALTER TABLE players RENAME TO lost").await;
    red.play(0, WINNING_MOVES[0]).await.refused(503, "storage");
    database.run("ALTER TABLE lost RENAME TO players").await;
    assert_eq!(red.view().await["phase"], "playing");
    assert!(database.texts("SELECT game_id FROM results").await.is_empty());

    red.play(0, WINNING_MOVES[0]).await.ok();
    red.offer("rematch", "offer").await.ok();
    server.create(from_start("red", &[])).await.act("resign").await.ok();
    server.seated(json!({})).await[0].send("DELETE", "", "").await;
    assert_eq!(
        rows(&database).await,
        [
            "computer barrage blue resignation 0 1 blue - 1",
            "computer barrage blue resignation 0 1 red - 0",
            "friend barrage red flag 1 0 blue - 0",
            "friend barrage red flag 1 0 red Ada 0",
        ]
    );
}

async fn the_computers_row_has_its_strength(database: Database) {
    let server = TestServer::on(&database).await;
    let red = server.create(json!({"opponent": "computer", "strength": 19})).await;
    let terms = red.act("resign").await.ok()["terms"].clone();
    assert_eq!(terms["strength"], 19);
    let sql = "SELECT side || ' ' || COALESCE(computer_level, 0) || ' '
        || COALESCE(computer_strength, 0) FROM players ORDER BY side";
    assert_eq!(database.texts(sql).await, [&format!("blue {} 19", terms["level"]), "red 0 0"]);
}

async fn the_releases_games_get_their_rows(database: Database) {
    let noted = crate::released::stored_by_the_release(&database).await;
    let _server = TestServer::on(&database).await;
    let filed = async || database.texts("SELECT game_id || ' ' || ending FROM results").await;
    let filed = eventually(async || Some(filed().await).filter(|rows| !rows.is_empty())).await;
    for (game, ending) in [("won", "flag"), ("resigned", "resignation")] {
        let id = noted["games"][game][0]["id"].as_str().unwrap();
        assert!(filed.contains(&format!("{id} {ending}")), "{filed:?}");
    }
    let over = database.texts("SELECT id FROM games WHERE state LIKE '%\"ending\"%'").await;
    assert_eq!((filed.len(), rows(&database).await.len()), (over.len(), 2 * over.len()));
}

/// The SQL here writes as version 0.1.0 does, beside a newer server during an upgrade.
async fn so_do_those_that_it_finishes_later(database: Database) {
    let _server = TestServer::on(&database).await;
    database.run(include_str!("format-1.sql")).await;
    let unfiled =
        async || database.texts("SELECT id FROM games WHERE filed_version <> version").await;
    eventually(async || unfiled().await.is_empty().then_some(())).await;
    assert!(rows(&database).await.is_empty());

    database
        .run(
            r#"UPDATE games SET version = version + 1, state = replace(state, '"conclusion": null',
                '"conclusion": {"winner": null, "ending": "agreement"}')"#,
        )
        .await;
    eventually(async || unfiled().await.is_empty().then_some(())).await;
    assert_eq!(
        rows(&database).await,
        [
            "friend barrage draw agreement 1 0 blue - 0",
            "friend barrage draw agreement 1 0 red Ada 0"
        ]
    );
}
