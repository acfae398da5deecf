//! Backing up and restoring, on both databases and between them.

use std::path::PathBuf;

use serde_json::json;
use tempfile::TempDir;
use vaandel_server::{BackupError, back_up, restore};

use crate::playing::play_all;
use crate::released::stored_by_the_release;
use crate::support::*;

on_both_databases!(
    a_restore_brings_back_the_moment_of_the_backup,
    a_backup_from_before_an_upgrade_undoes_it,
    what_is_no_whole_backup_changes_nothing,
);

fn scratch() -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("backup.db");
    (folder, file)
}

async fn a_restore_brings_back_the_moment_of_the_backup(database: Database) {
    let (_folder, file) = scratch();
    let server = TestServer::on(&database).await;
    assert_eq!(back_up(&database.url, &file).await.unwrap(), 0);
    let players = server.playing(json!({"name": "Zoë's"})).await;
    play_all(&players, &SHUFFLE[..2]).await;
    let long = server.create(crate::computer::from_start("red", &SHUFFLE.repeat(100))).await;
    assert_eq!(back_up(&database.url, &file).await.unwrap(), 2);
    let then = players[0].view().await;
    players[0].play(2, "e5-e4").await.ok();
    let later = server.create(json!({"opponent": "local"})).await;

    assert!(matches!(restore(&file, &database.url, true).await, Err(BackupError::InUse)));
    server.shut_down().await;
    assert!(matches!(restore(&file, &database.url, false).await, Err(BackupError::WouldReplace)));
    database.run("CREATE TABLE not_ours (word TEXT); INSERT INTO not_ours VALUES ('kept')").await;

    for (database, replace) in [(&database, true), (&Database::sqlite(), false)] {
        assert_eq!(restore(&file, &database.url, replace).await.unwrap(), 2);
        let server = TestServer::on(database).await;
        let now = players[0].at(&server).view().await;
        assert_eq!([&now["pieces"], &now["moves"]], [&then["pieces"], &then["moves"]]);
        assert_eq!(now["players"]["red"]["name"], "Zoë's");
        assert_eq!(long.at(&server).view().await["ply"], 400);
        later.at(&server).get("").await.refused(404, "game-not-found");
        players[0].at(&server).play(2, "a4-a5").await.ok();
    }
    assert_eq!(database.texts("SELECT word FROM not_ours").await, ["kept"]);
}

/// The tables, the migrations and the games: all that an earlier release would look at.
async fn contents(database: &Database) -> Vec<Vec<String>> {
    let tables = match database.schema {
        Some(_) => {
            "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
        }
        None => "SELECT name FROM sqlite_schema WHERE type = 'table'",
    };
    let mut contents = Vec::new();
    for query in [
        tables,
        "SELECT description FROM _sqlx_migrations",
        "SELECT state FROM games",
        "SELECT game_id || ply || notation FROM moves",
        "SELECT record FROM imported_games",
        "SELECT review FROM reviews",
    ] {
        contents.push(database.texts(&format!("{query} ORDER BY 1")).await);
    }
    contents
}

async fn a_backup_from_before_an_upgrade_undoes_it(database: Database) {
    let (_folder, file) = scratch();
    stored_by_the_release(&database).await;
    let before = contents(&database).await;
    back_up(&database.url, &file).await.unwrap();
    assert_eq!(contents(&database).await, before);

    let server = TestServer::on(&database).await;
    server.create(json!({"opponent": "local"})).await;
    server.shut_down().await;
    assert_ne!(contents(&database).await, before);
    restore(&file, &database.url, true).await.unwrap();
    assert_eq!(contents(&database).await, before);
}

async fn what_is_no_whole_backup_changes_nothing(database: Database) {
    let (_folder, file) = scratch();
    stored_by_the_release(&database).await;
    let before = contents(&database).await;
    back_up(&database.url, &file).await.unwrap();
    let whole = std::fs::read(&file).unwrap();
    for bytes in [b"Somebody's notes, and no backup at all.", &whole[..whole.len() / 2], b""] {
        std::fs::write(&file, bytes).unwrap();
        let refusal = restore(&file, &database.url, true).await;
        assert!(matches!(refusal, Err(BackupError::NotABackup(_))), "{refusal:?}");
    }
    // The second fails half-way, after the database's tables have been dropped.
    for (change, cause) in [
        ("UPDATE _sqlx_migrations SET version = 999 WHERE version = 2", "newer version"),
        ("DROP TABLE reviews", "reviews"),
    ] {
        let changed = Database::sqlite();
        std::fs::write(changed.file(), &whole).unwrap();
        changed.run(change).await;
        let refusal = restore(&changed.file(), &database.url, true).await.unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
    assert_eq!(contents(&database).await, before);
}

#[tokio::test]
async fn a_backup_overwrites_only_a_backup() {
    let (database, other) = (Database::sqlite(), Database::sqlite());
    for database in [&database, &other] {
        TestServer::on(database).await.shut_down().await;
    }
    let (_folder, notes) = scratch();
    std::fs::write(&notes, "Somebody's notes").unwrap();
    for file in [notes, database.file(), other.file()] {
        let refusal = back_up(&database.url, &file).await;
        assert!(matches!(refusal, Err(BackupError::WouldOverwrite)), "{file:?}: {refusal:?}");
    }
}
