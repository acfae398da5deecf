//! Which games are rated, and that each counts once.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::*;

on_both_databases!(
    a_rated_game_moves_both_ratings_for_its_army,
    each_game_counts_once_with_two_servers,
    each_game_counts_once_through_failures_and_crashes,
    the_leaderboard_ranks_established_members_who_are_still_there,
);

/// Red's and Blue's seat in a game of Barrage that is set up.
pub async fn between([red, blue]: [&Member; 2], rated: bool) -> [Player; 2] {
    let players = red.seated_with(blue, json!({"rated": rated})).await;
    for player in &players {
        player.set_up(ARMY).await.ok();
    }
    players
}

/// Red's seat in a game that Red has won.
pub async fn win(members: [&Member; 2], rated: bool) -> Player {
    let [red, _] = between(members, rated).await;
    red.play(0, WINNING_MOVES[0]).await.ok();
    red
}

async fn barrage(server: &Client, name: &str) -> Value {
    server.get(&format!("/api/members/{name}")).await.ok()["armies"][1].take()
}

async fn leaders(server: &Client) -> Vec<Value> {
    let board = server.get("/api/leaderboard?variant=barrage").await.ok();
    board["players"].as_array().unwrap().clone()
}

async fn a_rated_game_moves_both_ratings_for_its_army(database: Database) {
    let server = TestServer::on(&database).await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    let [red, blue] = between([&ann, &bob], true).await;
    let newcomer = |change: Value| json!({"rating": 1500, "deviation": 350, "provisional": true, "games": 0, "change": change});
    assert_eq!(red.get("/ratings").await.ok()["players"]["blue"], newcomer(Value::Null));

    red.play(0, WINNING_MOVES[0]).await.ok();
    let changes = json!({"red": newcomer(162.into()), "blue": newcomer((-162).into())});
    assert_eq!(red.spectator().get("/ratings").await.ok()["players"], changes);
    let armies = server.get("/api/members/ann").await.ok()["armies"].take();
    let rating = json!({"rating": 1662, "deviation": 290, "provisional": true, "games": 1});
    assert_eq!([&armies[0]["rating"], &armies[1]["rating"]], [&Value::Null, &rating]);
    assert_eq!(armies[1]["graph"][0]["rating"], 1662);
    assert_eq!(server.get("/api/leaderboard").await.ok()["players"], json!([]));

    red.offer("rematch", "offer").await.ok();
    let id = blue.offer("rematch", "accept").await.ok()["offers"]["rematch_id"].take();
    let [red, blue] = [&bob, &ann].map(|member| member.seat(id.as_str().unwrap()));
    red.set_up(ARMY).await.ok();
    assert_eq!(blue.set_up(ARMY).await.ok()["terms"]["rated"], true);
    red.play(0, SHUFFLE[0]).await.ok();
    red.offer("draw", "offer").await.ok();
    blue.offer("draw", "accept").await.ok();
    let drawn = red.get("/ratings").await.ok()["players"]["red"].take();
    assert!(drawn["rating"] == 1338 && drawn["change"].as_i64() > Some(0), "{drawn}");
    assert_eq!(ann.seat(&blue.id).get("/ratings").await.ok()["players"]["red"], drawn);
}

#[tokio::test]
async fn both_must_be_members_and_choose_it() {
    let server = TestServer::new().await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    for opponent in ["friend", "anyone"] {
        let terms = json!({"opponent": opponent, "rated": true});
        server.post("/api/games", terms.clone()).await.refused(401, "sign-in-required");
        let host = ann.create(terms).await;
        let join = |rated: Value| json!({"invite": host.seat["invite"], "rated": rated});
        host.spectator().post("join", join(true.into())).await.refused(403, "rated-game");
        bob.seat(&host.id).post("join", join(Value::Null)).await.refused(403, "rated-game");
        host.post("join", join(true.into())).await.refused(409, "own-game");
        bob.seat(&host.id).post("join", join(true.into())).await.ok();
    }
}

#[tokio::test]
async fn the_lobby_pairs_only_those_who_agree() {
    let server = TestServer::new().await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    let seek = |rated: bool| json!({"opponent": "anyone", "rated": rated});
    ann.create(seek(true)).await;
    let host = ann.create(seek(true)).await;
    assert_eq!(host.view().await["phase"], "waiting");
    assert_ne!(bob.create(seek(false)).await.id, host.id);
    assert_eq!(bob.create(seek(true)).await.id, host.id);
}

#[tokio::test]
async fn a_challenge_is_rated_if_its_terms_say_so() {
    let server = TestServer::new().await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    let game = json!({"opponent": "friend", "side": "red", "variant": "barrage", "rated": true});
    let challenge = ann.post("/api/challenges", json!({"to": "Bob", "game": game})).await.ok();
    assert_eq!(bob.get("/api/challenges").await.ok()["incoming"][0]["terms"]["rated"], true);
    let path = format!("/api/challenges/{}", challenge["id"].as_str().unwrap());
    let id = bob.post(&path, json!({"action": "accept"})).await.ok()["game"].take();
    let [red, blue] = [&ann, &bob].map(|member| member.seat(id.as_str().unwrap()));
    red.set_up(ARMY).await.ok();
    blue.set_up(ARMY).await.ok();
    red.play(0, WINNING_MOVES[0]).await.ok();
    assert_eq!(barrage(&server, "Ann").await["rating"]["rating"], 1662);
}

#[tokio::test]
async fn a_rated_game_has_no_help_of_any_kind() {
    let server = TestServer::new().await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    let start = json!({"red_setup": ARMY, "blue_setup": ARMY});
    for (mut terms, status, code) in [
        (json!({"opponent": "computer"}), 400, "cannot-rate"),
        (json!({"opponent": "local"}), 400, "cannot-rate"),
        (json!({"opponent": "friend", "odds": {"own": ["X"]}}), 400, "cannot-rate"),
        (json!({"opponent": "friend", "start": start}), 403, "not-allowed"),
    ] {
        terms["rated"] = true.into();
        ann.post("/api/games", terms).await.refused(status, code);
    }
    let [red, blue] = between([&ann, &bob], true).await;
    red.play(0, SHUFFLE[0]).await.ok();
    blue.post("hint", json!({"ply": 1})).await.refused(403, "not-allowed");
    red.post("takeback", json!({"ply": 1})).await.refused(403, "not-allowed");
}

#[tokio::test]
async fn what_is_unrated_unplayed_or_unpacked_does_not_count() {
    let server = TestServer::new().await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    win([&ann, &bob], false).await;
    assert_eq!(between([&ann, &bob], true).await[0].send("DELETE", "", "").await.status, 204);
    let [red, _] = between([&ann, &bob], true).await;
    red.act("resign").await.ok();
    assert_eq!(red.get("/ratings").await.ok()["players"]["red"]["change"], Value::Null);
    assert!(leaders(&server).await.is_empty());

    let red = win([&ann, &bob], true).await;
    let packed = red.post("pack", json!({"tokens": []})).await.ok()["packed"].take();
    let unpack = json!({"packed": packed, "tokens": ["mine"], "copy": 1});
    let copy = red.post("unpack", unpack).await.ok();
    assert_eq!(ann.seat(copy["id"].as_str().unwrap()).view().await["terms"]["rated"], false);
    let army = barrage(&server, "Ann").await;
    assert_eq!(army["rating"]["games"], 1);
    assert_eq!(army["results"], json!({"wins": 2, "draws": 0, "losses": 0}));
}

async fn each_game_counts_once_with_two_servers(database: Database) {
    let servers = [TestServer::on(&database).await, TestServer::on(&database).await];
    let (ann, bob) = (servers[0].sign_up("Ann").await, servers[1].sign_up("Bob").await);
    let games = join_all((0..6).map(|_| between([&ann, &bob], true))).await;
    let finish = async |red: Player| {
        red.play(0, WINNING_MOVES[0]).await.ok();
        red.offer("rematch", "offer").await.ok();
        red.get("/ratings").await.ok()["players"]["red"]["change"].as_i64().unwrap()
    };
    let on_both = games.iter().flat_map(|[red, _]| servers.iter().map(|server| red.at(server)));
    let changes: i64 = join_all(on_both.map(finish)).await.iter().sum();
    for server in &servers {
        let Value::Object(army) = barrage(server, "Ann").await else { panic!() };
        assert_eq!([&army["rating"]["games"], &army["results"]["wins"]], [6, 6]);
        assert_eq!(army["rating"]["rating"], 1500 + changes / 2);
    }
}

async fn each_game_counts_once_through_failures_and_crashes(database: Database) {
    let server = TestServer::on(&database).await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    let [red, _] = between([&ann, &bob], true).await;
    database.run("ALTER TABLE rated_games RENAME TO lost").await;
    red.play(0, WINNING_MOVES[0]).await.refused(503, "storage");
    assert_eq!(red.view().await["phase"], "playing");

    // The game ends, and rating it fails after its history has been written.
    database
        .run("ALTER TABLE lost RENAME TO rated_games; ALTER TABLE ratings RENAME TO lost")
        .await;
    red.play(0, WINNING_MOVES[0]).await.ok();
    assert_eq!(red.get("/ratings").await.ok()["players"]["red"]["change"], Value::Null);
    server.crash();
    database.run("ALTER TABLE lost RENAME TO ratings").await;

    for _ in 0..2 {
        let server = TestServer::on(&database).await;
        let rated = async || database.texts("SELECT account_id FROM ratings").await.len() == 2;
        eventually(async || rated().await.then_some(())).await;
        red.at(&server).play(0, WINNING_MOVES[0]).await.ok();
        let rating = barrage(&server, "Ann").await["rating"].take();
        assert_eq!([&rating["rating"], &rating["games"]], [1662, 1]);
        server.crash();
    }
}

async fn the_leaderboard_ranks_established_members_who_are_still_there(database: Database) {
    let server = TestServer::on(&database).await;
    let names = ["Ann", "Bob", "Cat", "Dan"];
    let members = join_all(names.map(|name| server.sign_up(name))).await;
    let [ann, bob, cat, dan] = &members[..] else { panic!() };
    for _ in 0..8 {
        win([ann, bob], true).await;
        win([bob, ann], true).await;
    }
    win([cat, dan], true).await;
    database.run("UPDATE accounts SET bot = 1 WHERE name = 'Ann'").await;
    let rows = async || {
        let row = |it: &Value| json!([it["rank"], it["name"], it["bot"], it["provisional"]]);
        Value::from_iter(leaders(&server).await.iter().map(row))
    };
    let all = json!([
        [1, "Bob", false, false],
        [2, "Ann", true, false],
        [null, "Cat", false, true],
        [null, "Dan", false, true]
    ]);
    assert_eq!(rows().await, all);

    database.run("UPDATE accounts SET banned = 1 WHERE name = 'Bob'").await;
    database.run("UPDATE accounts SET deleted_at = 1, name = NULL WHERE name = 'Dan'").await;
    assert_eq!(rows().await, json!([[1, "Ann", true, false], [null, "Cat", false, true]]));
    server.get("/api/members/Bob").await.refused(404, "member-not-found");
    server.get("/api/leaderboard?variant=chess").await.refused(400, "bad-request");
}
