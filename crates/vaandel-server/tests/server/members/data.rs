//! Documents, the download, and deletion.

use serde_json::{Value, json};

use super::{each, my_games, playing};
use crate::support::*;

on_both_databases!(
    two_devices_lose_nothing_of_a_document,
    the_download_has_everything_but_the_enemys_secrets,
    deleting_an_account_leaves_no_name,
    a_backup_brings_members_back,
);

const SETUPS: &str = "/api/account/documents/setups";

async fn two_devices_lose_nothing_of_a_document(database: Database) {
    let (here, there) = (TestServer::on(&database).await, TestServer::on(&database).await);
    let (ann, bob) = (here.sign_up("Ann").await, here.sign_up("Bob").await);
    let add_five = async |device: Member, first: u32| {
        for item in first..first + 5 {
            loop {
                let mut document = device.get(SETUPS).await.ok();
                document["content"][item.to_string()] = "Zoë\0".into();
                let reply = device.put(SETUPS, document.clone()).await;
                if reply.status == 200 {
                    break;
                }
                reply.refused(409, "stale-version");
            }
        }
    };
    tokio::join!(add_five(ann.clone(), 0), add_five(ann.at(&there), 5));
    let stored = ann.get(SETUPS).await.ok();
    assert_eq!(
        (&stored["version"], stored["content"].as_object().unwrap().len()),
        (&json!(10), 10)
    );

    assert_eq!(
        ann.put(SETUPS, json!({"version": 9, "content": stored["content"]})).await.ok(),
        stored
    );
    for version in [0, 9, 11, i64::MAX] {
        ann.put(SETUPS, json!({"version": version, "content": []}))
            .await
            .refused(409, "stale-version");
    }
    assert_eq!(bob.get(SETUPS).await.ok(), json!({"version": 0, "content": null}));
    bob.get("/api/account/documents/%00").await.refused(400, "bad-request");

    let store = async |kind: &str, bytes: usize| {
        let document = json!({"version": 0, "content": "x".repeat(bytes)});
        bob.put(&format!("/api/account/documents/{kind}"), document).await
    };
    store("huge", 1_100_000).await.refused(413, "too-large");
    store("first", 1_000_000).await.ok();
    store("second", 1_000_000).await.ok();
    store("third", 100_000).await.refused(413, "too-large");
    store("third", 10).await.ok();
}

async fn the_download_has_everything_but_the_enemys_secrets(database: Database) {
    const SECRET: &str = "..F.X3...2/9.......12/........../B.........";
    let server = TestServer::on(&database).await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    assert_eq!(ann.get("/api/account/export").await.ok()["games"], json!([]));
    let [won, _] = playing(&ann, &bob).await;
    won.play(0, WINNING_MOVES[0]).await.ok();
    let [red, blue] = ann.seated_with(&bob, json!({})).await;
    red.set_up(ARMY).await.ok();
    blue.set_up(SECRET).await.ok();
    red.play(0, SHUFFLE[0]).await.ok();
    ann.put(SETUPS, json!({"version": 0, "content": [ARMY]})).await.ok();
    bob.post("/api/challenges", json!({"to": "Ann"})).await.ok();

    let reply = ann.get("/api/account/export").await;
    let data = reply.ok();
    assert_eq!((&data["format"], &data["account"]), (&json!(1), &ann.session["account"]));
    assert_eq!(data["documents"], json!({"setups": [ARMY]}));
    assert_eq!(each(&data["challenges"], "challenger"), ["Bob"]);
    assert!(data["sessions"][0]["used_at"].is_i64());
    assert_eq!(each(&data["games"], "setup"), [ARMY; 2]);
    assert!(data["games"][0]["record"].as_str().unwrap().contains("[Red \"Ann\"]"));
    assert_eq!(data["games"][1]["record"], Value::Null);
    assert!(!reply.text().contains(SECRET) && !reply.text().contains("argon2"));
}

async fn deleting_an_account_leaves_no_name(database: Database) {
    let server = TestServer::on(&database).await;
    let (ann, bob) = (server.sign_up("Ann Lee").await, server.sign_up("Bob").await);
    let [won, lost] = playing(&ann, &bob).await;
    won.play(0, WINNING_MOVES[0]).await.ok();
    let [running, abandoned] = playing(&ann, &bob).await;
    running.play(0, SHUFFLE[0]).await.ok();
    let [_, unbegun] = playing(&ann, &bob).await;
    ann.put(SETUPS, json!({"version": 0, "content": "Ann Lee's"})).await.ok();
    ann.post("/api/challenges", json!({"to": "Bob"})).await.ok();

    let delete =
        async |password| ann.send("DELETE", "/api/account", json!({"password": password})).await;
    delete("not the password").await.refused(401, "wrong-password");
    assert_eq!(delete(PASSWORD).await.status, 204);
    won.get("").await.refused(401, "session-ended");
    server.sign_in("Ann Lee", PASSWORD).await.refused(401, "wrong-password");
    // Where the request finds the database too busy for her games, a background task takes over.
    let unsettled = "SELECT id FROM accounts WHERE unsettled IS NOT NULL";
    eventually(async || database.texts(unsettled).await.is_empty().then_some(())).await;

    // Her opponent keeps his games.
    let view = lost.view().await;
    assert_eq!([&view["result"], &view["players"]["red"]["name"]], [&json!("red"), &Value::Null]);
    assert!(!lost.get("/record").await.text().contains("Ann Lee"));
    assert_eq!(abandoned.view().await["result"], "blue");
    unbegun.get("").await.refused(404, "game-not-found");
    assert_eq!(bob.get("/api/challenges").await.ok()["incoming"], json!([]));
    for column in [
        "state FROM games",
        "name FROM players",
        "name FROM accounts",
        "name_key FROM accounts",
        "name_key FROM name_keys",
        "content FROM documents",
    ] {
        let (name, table) = column.split_once(' ').unwrap();
        let left = database
            .texts(&format!("SELECT {name} {table} WHERE lower({name}) LIKE '%ann lee%'"))
            .await;
        assert!(left.is_empty(), "{column}: {left:?}");
    }

    let namesake = server.sign_up("Ann Lee").await;
    assert_eq!(my_games(&namesake).await, json!([]));
}

async fn a_backup_brings_members_back(database: Database) {
    let (original, backup) = (Database::sqlite(), Database::sqlite());
    let server = TestServer::on(&original).await;
    let ann = server.sign_up("Ann").await;
    let stored = ann.put(SETUPS, json!({"version": 0, "content": [ARMY]})).await.ok();
    vaandel_server::back_up(&original.url, &backup.file()).await.unwrap();
    vaandel_server::restore(&backup.file(), &database.url, false).await.unwrap();
    let again = vaandel_server::restore(&backup.file(), &database.url, false).await;
    assert!(matches!(again, Err(vaandel_server::BackupError::WouldReplace)));

    let restored = TestServer::on(&database).await;
    assert_eq!(ann.at(&restored).get(SETUPS).await.ok(), stored);
    restored.sign_in("Ann", PASSWORD).await.ok();
}
