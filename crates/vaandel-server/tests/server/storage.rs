//! Restarts, races and failures, on both databases.

use std::net::TcpListener;
use std::time::Duration;

use serde_json::json;
use vaandel_server::{Config, Server, StartError};

use crate::clocks::left;
use crate::playing::{assert_ended, play_all};
use crate::support::*;

on_both_databases!(
    a_crash_loses_nothing,
    two_moves_race_and_one_wins,
    a_move_that_is_not_stored_is_not_confirmed,
    an_outage_is_charged_to_nobody,
    a_quick_restart_is_charged_to_nobody,
    servers_can_start_together_on_a_new_database,
    secrets_are_stored_hashed,
    what_a_newer_version_stored_is_refused,
    a_game_of_the_first_release_opens,
    clients_find_their_way_back_to_a_restored_game,
);

async fn a_crash_loses_nothing(database: Database) {
    let server = TestServer::on(&database).await;
    let players = server.playing(json!({"name": "Ada", "rules": "tournament ties=attacker"})).await;
    play_all(&players, &SHUFFLE.repeat(2)[..6]).await;
    let before = players[0].offer("draw", "offer").await.ok();
    let long = server.create(crate::computer::from_start("red", &SHUFFLE.repeat(100))).await;
    server.crash();

    let server = TestServer::on(&database).await;
    let after = players[0].at(&server).view().await;
    for field in ["terms", "pieces", "moves", "legal", "refused", "offers", "quiet_left"] {
        assert_eq!(after[field], before[field], "{field}");
    }
    players[1].at(&server).offer("draw", "accept").await.ok();
    assert_ended(&players[0].at(&server), "draw", "agreement").await;
    assert_eq!(long.at(&server).view().await["moves"][399]["move"], SHUFFLE[3]);
}

/// Each ply, two different moves are sent at once, one through each server.
pub async fn race(servers: [&Client; 2]) {
    let players = servers[0].playing(json!({"rules": "basic"})).await;
    let mut confirmed = Vec::new();
    for ply in 0..16 {
        let [here, there] = servers.map(|server| players[ply % 2].at(server));
        let view = here.view().await;
        there.view().await;
        // Steps along a row never meet the enemy.
        let row = |square: &str| square[1..].to_owned();
        let legal = view["legal"].as_array().unwrap().iter().map(|choice| choice.as_str().unwrap());
        let sideways: Vec<_> = legal
            .filter(|choice| choice.split_once('-').is_some_and(|(from, to)| row(from) == row(to)))
            .collect();
        let replies = tokio::join!(here.play(ply, sideways[0]), there.play(ply, sideways[1]));
        let (winner, loser) =
            if replies.0.status == 200 { (0, &replies.1) } else { (1, &replies.0) };
        [&replies.0, &replies.1][winner].ok();
        loser.refused(409, "stale-ply");
        confirmed.push(json!({"move": sideways[winner], "side": view["turn"]}));
    }
    for server in servers {
        assert_eq!(players[0].at(server).view().await["moves"], json!(confirmed));
    }
}

async fn two_moves_race_and_one_wins(database: Database) {
    let server = TestServer::on(&database).await;
    race([&server, &server]).await;
}

async fn a_move_that_is_not_stored_is_not_confirmed(database: Database) {
    let server = TestServer::on(&database).await;
    let [red, blue] = server.playing(json!({})).await;
    let mut socket = blue.socket().await;
    // The game's row is written first, so this fails half-way through the transaction.
    let (fail, mend) = match database.schema {
        None => (
            "CREATE TRIGGER broken BEFORE INSERT ON moves BEGIN SELECT RAISE(FAIL, 'no'); END",
            "DROP TRIGGER broken",
        ),
        Some(_) => (
            "ALTER TABLE moves ADD CONSTRAINT broken CHECK (ply < 0)",
            "ALTER TABLE moves DROP CONSTRAINT broken",
        ),
    };
    database.run(fail).await;
    for _ in 0..2 {
        red.play(0, "e4-e5").await.refused(503, "storage");
    }
    assert_eq!(red.view().await["ply"], 0);
    assert_eq!(server.metric("vaandel_commit_failures_total").await, 2.0);
    database.run(mend).await;

    red.play(0, "f4-f5").await.ok();
    socket.until_ply(1).await;
    assert_eq!(socket.moves[0]["move"], "f4-f5", "the failed move was never shown");

    database.run("ALTER TABLE games RENAME TO lost").await;
    server.post("/api/games", json!({"opponent": "local"})).await.refused(503, "storage");
    blue.play(1, "f7-f6").await.refused(503, "storage");
    database.run("ALTER TABLE lost RENAME TO games").await;
    assert_eq!(blue.play(1, "f7-f6").await.ok()["ply"], 2);
}

async fn an_outage_is_charged_to_nobody(database: Database) {
    let server = TestServer::on(&database).await;
    let [red, _] = server.playing(json!({"clock": {"minutes": 30}})).await;
    server.crash();
    // An hour goes by, which is more than anybody had left.
    database.run("UPDATE uptime SET beat_at = beat_at - 3600000").await;

    let server = TestServer::on(&database).await;
    let red = red.at(&server);
    let view = red.view().await;
    assert_eq!(view["phase"], "playing");
    let after = left(&view, "red");
    eventually(async || (left(&red.view().await, "red") < after).then_some(())).await;
}

async fn a_quick_restart_is_charged_to_nobody(database: Database) {
    let start = async || {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        drop(Server::start(listener, Config::new(&database.url)).await.unwrap());
        database.texts("SELECT CAST(service_time AS TEXT) FROM uptime").await
    };
    let before = start().await;
    database.run("UPDATE uptime SET beat_at = beat_at - 500").await;
    assert_eq!(start().await, before);
}

async fn servers_can_start_together_on_a_new_database(database: Database) {
    futures_util::future::join_all([&database; 4].map(TestServer::on)).await;
    // Only SQLite's race is narrow enough to need many tries.
    for _ in 0..if database.schema.is_none() { 10 } else { 0 } {
        let database = Database::sqlite();
        futures_util::future::join_all([&database; 4].map(TestServer::on)).await;
    }
}

async fn secrets_are_stored_hashed(database: Database) {
    let server = TestServer::on(&database).await;
    let host =
        server.create(json!({"opponent": "friend", "name": "Ada", "player": "my-own-key"})).await;
    let transfer = host.act("transfer").await.ok();
    let stored = database.texts("SELECT state FROM games").await.concat();
    assert!(stored.contains("Ada"));
    for secret in
        [&host.seat["token"], &host.seat["invite"], &transfer["invite"], &json!("my-own-key")]
    {
        assert!(!stored.contains(secret.as_str().unwrap()));
    }
}

async fn what_a_newer_version_stored_is_refused(database: Database) {
    let player = TestServer::on(&database).await.create(json!({"opponent": "local"})).await;
    database.run(r#"UPDATE games SET state = '{"format":2}'"#).await;
    let server = TestServer::on(&database).await;
    assert!(player.at(&server).get("").await.refused(503, "storage").contains("newer version"));
    server.crash();

    database.run("UPDATE _sqlx_migrations SET version = 999 WHERE version = 1").await;
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let start = Server::start(listener, Config::new(&database.url)).await;
    assert!(matches!(start, Err(StartError::NewerDatabase)));
}

/// Never change the rows in this file: they stand for the games that people have stored.
async fn a_game_of_the_first_release_opens(database: Database) {
    let server = TestServer::on(&database).await;
    database.run(include_str!("format-1.sql")).await;
    let blue = server.player(json!({"id": "FirstRelease", "token": "blue-token"}));
    let view = blue.play(1, "f7-f6").await.ok();
    assert_eq!([&view["players"]["red"]["name"], &view["moves"][0]["move"]], ["Ada", "e4-e5"]);
    assert_eq!(view["terms"]["rules"], "tournament two-squares=5");
    assert!((600_001..=604_000).contains(&left(&view, "red")));
}

async fn clients_find_their_way_back_to_a_restored_game(database: Database) {
    let server = TestServer::on(&database).await;
    let players = server.playing(json!({})).await;
    players[0].play(0, SHUFFLE[0]).await.ok();
    database.run("CREATE TABLE backup AS SELECT * FROM games").await;
    let [newer, _] = server.playing(json!({})).await;
    let mut sockets = [players[1].socket().await, newer.socket().await];
    for ply in 1..8 {
        players[ply % 2]
            .play(ply, ["j8-i8", "a3-b3", "i8-h8", "b3-c3", "h8-g8", "c3-d3", "g8-f8"][ply - 1])
            .await
            .ok();
    }
    sockets[0].until_ply(8).await;
    database.run("BEGIN; DELETE FROM games; INSERT INTO games SELECT * FROM backup; COMMIT").await;

    assert_eq!(sockets[0].error().await, "stale-ply");
    assert_eq!(sockets[1].error().await, "game-not-found");
    players[0].play(8, "d3-d4").await.refused(409, "stale-ply");
    assert_eq!(players[0].get("?since=8").await.ok()["moves_from"], 1);
    let mut socket = players[1].socket().await;
    assert_eq!(socket.next().await["ply"], 1);
    players[1].play(1, SHUFFLE[1]).await.ok();
    socket.until_ply(2).await;
    assert_eq!(socket.moves[1]["move"], SHUFFLE[1]);
}

#[tokio::test]
async fn idle_games_leave_memory_and_come_back() {
    let server = TestServer::with(|config| config.limits.idle_after = Duration::ZERO).await;
    let [red, blue] = server.playing(json!({})).await;
    red.play(0, "e4-e5").await.ok();
    let mut watching = red.spectator().socket().await;
    for player in [&red, &blue] {
        player.socket().await.next().await;
    }
    watching
        .until(|view| {
            view["players"]["red"]["connected"] == false
                && view["players"]["blue"]["connected"] == false
        })
        .await;
    assert_eq!(server.metric("vaandel_games_in_memory").await, 1.0);
    drop(watching);
    eventually(async || (server.metric("vaandel_games_in_memory").await == 0.0).then_some(()))
        .await;
    assert_eq!(blue.play(1, "f7-f6").await.ok()["ply"], 2);
}

#[tokio::test]
async fn a_file_name_is_taken_as_typed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("Zoë's games #1 100%.db");
    let server =
        TestServer::with(|config| config.database = format!("sqlite://{}", file.display())).await;
    server.create(json!({"opponent": "local"})).await;
    assert!(file.exists());

    let in_memory = TestServer::with(|config| config.database = "sqlite::memory:".into()).await;
    assert_eq!(in_memory.playing(json!({})).await[0].view().await["phase"], "playing");
}

#[tokio::test]
async fn options_after_a_file_name_are_no_part_of_it() {
    let start = async |folder: &std::path::Path, name: &str| {
        let url = format!("sqlite://{}", folder.join(name).display());
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        Server::start(listener, Config::new(url)).await.map(drop).map_err(|error| error.to_string())
    };
    for (name, outcome) in [
        ("x.db?mode=rwc", Ok(())),
        ("x.db?cache=shared&mode=rwc", Ok(())),
        ("x.db?mode=rw", Err("does not exist")),
        ("x.db?mode=ro", Err("`mode=ro` is not supported")),
        ("missing/x.db", Err("folder does not exist")),
    ] {
        let folder = tempfile::tempdir().unwrap();
        match (start(folder.path(), name).await, outcome) {
            (Ok(()), Ok(())) => assert!(folder.path().join("x.db").exists(), "{name}"),
            (Err(said), Err(cause)) => assert!(said.contains(cause), "{said}"),
            (started, _) => panic!("{name}: {started:?}"),
        }
    }
    if cfg!(unix) {
        // The first release made such a file, and its games must not be left behind.
        let (folder, name) = (tempfile::tempdir().unwrap(), "x.db?cache=shared");
        std::fs::write(folder.path().join(name), "").unwrap();
        start(folder.path(), name).await.unwrap();
        assert!(!folder.path().join("x.db").exists());
    }
}
