//! Playing anyone.

use serde_json::{Value, json};

use crate::support::*;

async fn open_games(server: &Client) -> Vec<Value> {
    let games = server.get("/api/lobby").await.ok();
    games["games"].as_array().unwrap().iter().map(|game| game["id"].clone()).collect()
}

/// Opens a game, and stays connected as the page does.
async fn wait(server: &Client, mut terms: Value) -> (Player, Socket) {
    terms["opponent"] = "anyone".into();
    let host = server.create(terms).await;
    let mut socket = host.socket().await;
    assert_eq!(socket.next().await["phase"], "waiting");
    (host, socket)
}

#[tokio::test]
async fn players_with_the_same_terms_are_paired() {
    let server = TestServer::new().await;
    assert!(open_games(&server).await.is_empty());
    let _other_clock = wait(&server, json!({"clock": {"minutes": 5}})).await;
    let (first, mut socket) =
        wait(&server, json!({"clock": {"minutes": 10}, "side": "blue"})).await;
    let _same_side = wait(&server, json!({"clock": {"minutes": 10}, "side": "blue"})).await;

    let terms = json!({"opponent": "anyone", "clock": {"minutes": 10, "increment": 0}});
    let second = server.create(terms).await;
    assert_eq!([&second.seat["id"], &second.seat["side"]], [&first.id, "red"]);
    socket.until(|view| view["phase"] == "setup").await;
    let open = open_games(&server).await;
    assert!(open.len() == 2 && !open.contains(&json!(first.id)));
}

#[tokio::test]
async fn a_listed_game_seats_one_guest() {
    let server = TestServer::new().await;
    let (host, _socket) = wait(&server, json!({"name": "Ada", "side": "red"})).await;
    server.create(json!({"opponent": "friend"})).await;
    let games = server.get("/api/lobby").await.ok()["games"].take();
    assert_eq!(games.as_array().unwrap().len(), 1);
    assert_eq!(
        [&games[0]["name"], &games[0]["side"], &games[0]["terms"]["rules"]],
        ["Ada", "blue", "tournament"]
    );
    assert_eq!(host.spectator().act("join").await.ok()["side"], "blue");
    host.spectator().act("join").await.refused(409, "seat-taken");
}

#[tokio::test]
async fn nobody_is_paired_with_themselves() {
    let server = TestServer::new().await;
    let (before, mut socket) = wait(&server, json!({"player": "key"})).await;
    before.spectator().post("join", json!({"player": "key"})).await.refused(409, "own-game");
    let (after, _socket) = wait(&server, json!({"player": "key"})).await;
    assert_eq!(socket.error().await, "game-not-found");
    assert_eq!(open_games(&server).await, [json!(after.id)]);
    assert_eq!(server.create(json!({"opponent": "anyone", "player": "other"})).await.id, after.id);
}

#[tokio::test]
async fn a_game_is_listed_only_while_its_host_is_there() {
    let server = TestServer::new().await;
    let (host, socket) = wait(&server, json!({})).await;
    drop(socket);
    eventually(async || open_games(&server).await.is_empty().then_some(())).await;
    let (other, _socket) = wait(&server, json!({})).await;
    other.send("DELETE", "", "").await;

    let _back = host.socket().await;
    assert_eq!(open_games(&server).await, [json!(host.id)]);
}
