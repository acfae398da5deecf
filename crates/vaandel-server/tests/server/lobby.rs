//! Playing anyone.

use serde_json::{Value, json};

use crate::support::*;

on_both_databases!(two_who_missed_each_other_are_paired_once_both_are_there);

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
    let join = async |key: &str| host.spectator().post("join", json!({"player": key})).await;
    let guest = server.player(join("first").await.ok());
    assert_eq!(guest.seat["side"], "blue");
    assert_eq!(join("first").await.ok(), guest.seat);
    join("second").await.refused(409, "seat-taken");
    // Whoever guesses a weak key must not get a setup by it.
    guest.set_up(ARMY).await.ok();
    join("first").await.refused(409, "seat-taken");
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

/// Two open games with the same terms, since the first one's host is away. Both have set up.
async fn missed(server: &Client, mut terms: [Value; 2]) -> (Player, Player, Socket) {
    let (first, socket) = wait(server, terms[0].take()).await;
    first.set_up(ARMY).await.ok();
    drop(socket);
    let is_away = async || !open_games(server).await.contains(&json!(first.id));
    eventually(async || is_away().await.then_some(())).await;
    let (second, socket) = wait(server, terms[1].take()).await;
    second.set_up(crate::computer::SHELTERED).await.ok();
    (first, second, socket)
}

async fn two_who_missed_each_other_are_paired_once_both_are_there(database: Database) {
    let server = TestServer::on(&database).await;
    let alike = missed(&server, [(); 2].map(|()| json!({"side": "red", "aids": false}))).await;
    let _still_waiting = alike.0.socket().await;

    // A wish for a side holds, whichever game stays and whichever side the other was given.
    for wishes in [["random", "random"], ["red", "random"], ["random", "red"], ["blue", "red"]] {
        let (first, second, socket) =
            missed(&server, wishes.map(|side| json!({"side": side}))).await;
        let mut sockets = [first.socket().await, socket];
        let mut views = Vec::new();
        for (socket, wish) in sockets.iter_mut().zip(wishes) {
            let view = socket.until(|view| view["phase"] == "playing").await;
            assert!(wish == "random" || view["side"] == wish);
            assert!(socket.heard.is_sorted_by_key(|view| view["version"].as_i64()));
            views.push(view);
        }
        assert_eq!(views[0]["id"], views[1]["id"]);
        assert_eq!(views[0]["setups"][views[0]["side"].as_str().unwrap()], ARMY);

        // Each goes on under the id that they were given.
        let players = if views[0]["side"] == "red" { [&first, &second] } else { [&second, &first] };
        players[0].play(0, "e4-e5").await.ok();
        players[1].play(1, "f7-f6").await.ok();
        for (socket, player) in sockets.iter_mut().zip([&first, &second]) {
            socket.until_ply(2).await;
            assert_eq!(crate::seats::my_games(&server, &[player]).await[0]["ply"], 2);
        }
    }
    assert_eq!(open_games(&server).await.len(), 2, "both of these want red");
}
