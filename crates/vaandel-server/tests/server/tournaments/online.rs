//! Games that make themselves, and what an organiser can do to them.

use futures_util::future::join;
use serde_json::{Value, json};
use vaandel_server::Roster;

use super::*;

on_both_databases!(
    games_make_themselves_and_results_enter_themselves,
    a_crash_at_any_step_loses_nothing_and_doubles_nothing,
    ratings_follow_a_correction,
    an_event_follows_a_renaming_a_ban_and_a_deletion,
);

/// An online event that these members have joined. The first organises it too.
async fn joined(server: &Client, names: &[&str], mut terms: Value) -> (Event, Vec<Member>) {
    let mut members = Vec::new();
    for name in names {
        members.push(server.sign_up(name).await);
    }
    terms["play"] = "online".into();
    let event = Event::new(&members[0], terms).await;
    for member in &members {
        event.by(member).post("/join", json!({})).await.ok();
    }
    (event, members)
}

fn seats(board: &Value, members: &[Member]) -> [Player; 2] {
    ["red", "blue"].map(|side| {
        members
            .iter()
            .find(|member| board[side] == member.name)
            .unwrap()
            .seat(&text(&board["game"]))
    })
}

async fn set_up(board: &Value, members: &[Member]) -> [Player; 2] {
    let seats = seats(board, members);
    for seat in &seats {
        seat.set_up(ARMY).await.ok();
    }
    seats
}

async fn results(event: &Event, round: usize) -> Value {
    column(&event.view().await["pairings"][round - 1]["boards"], "result")
}

async fn games_make_themselves_and_results_enter_themselves(database: Database) {
    let (here, there) = (TestServer::on(&database).await, TestServer::on(&database).await);
    let (event, members) = joined(&here, &["Ann", "Bob", "Cor", "Dee"], json!({"rounds": 2})).await;
    event.post("/rounds", json!({"start": false})).await.ok();
    assert_eq!(database.texts("SELECT id FROM games").await.len(), 0);
    let far = event.at(&there);
    let start = json!({});
    let (started, again) =
        join(event.post("/rounds/1/start", start.clone()), far.post("/rounds/1/start", start))
            .await;
    let boards = started.ok()["pairings"][0]["boards"].take();
    assert_eq!(again.ok()["pairings"][0]["boards"], boards);
    assert_eq!(database.texts("SELECT id FROM games").await.len(), 2);
    event.post("/rounds/1/swap", json!({"players": [1, 2]})).await.refused(409, "round-started");

    for member in &members {
        let board = member.get("/api/account/boards").await.ok()["boards"][0].take();
        assert_eq!(event.by(member).view().await["my_board"], board);
        let game = member.seat(&text(&board["game"])).view().await;
        assert_eq!(
            [&game["side"], &game["tournament"]["id"]],
            [&board["side"], &board["tournament"]]
        );
    }
    let [red, _] = set_up(&boards[0], &members).await;
    red.send("DELETE", "", "").await.refused(403, "not-allowed");
    let wait = format!("{}?wait={}", event.path, event.view().await["version"]);
    let (news, _) = join(there.get(&wait), red.play(0, WINNING_MOVES[0])).await;
    assert_eq!(column(&news.ok()["pairings"][0]["boards"], "result"), json!(["red", null]));

    let [red, blue] = set_up(&boards[1], &members).await;
    red.offer("draw", "offer").await.ok();
    blue.offer("draw", "accept").await.ok();
    assert_eq!(members[0].get("/api/account/boards").await.ok()["boards"], json!([]));
    assert_eq!(far.pair().await.len(), 2);
    assert_eq!(column(&event.view().await["standings"], "points"), json!([6, 3, 3, 1]));
    assert_eq!(
        event.log().await[5..],
        ["Ann paired", "Ann started", "- result", "- result", "Ann paired"]
    );
}

async fn a_crash_at_any_step_loses_nothing_and_doubles_nothing(database: Database) {
    let server = TestServer::on(&database).await;
    let (event, members) = joined(&server, &["Ann", "Bob", "Cor", "Dee"], json!({})).await;
    let boards = event.pair().await;
    let [red, _] = set_up(&boards[0], &members).await;
    red.play(0, SHUFFLE[0]).await.ok();
    let minute = json!({"add_seconds": 60, "side": "red"});
    event.post("/rounds/1/boards/1/clock", minute).await.ok();
    let clock = red.view().await["clocks"]["red"].take();
    server.crash();

    // As if it had died with one game made and given its order, and before it had noted either.
    let lost = text(&boards[1]["game"]);
    let forget = r#"replace(replace(state, '"applied":0', '"applied":null'), '"applied":1', '"applied":null')"#;
    database
        .run(&format!(
            "UPDATE tournaments SET state = {forget}; UPDATE tournament_games SET due = 1;
             DELETE FROM seats WHERE game_id = '{lost}'; DELETE FROM games WHERE id = '{lost}'"
        ))
        .await;
    let (here, there) = join(TestServer::on(&database), TestServer::on(&database)).await;
    let due = "SELECT game_id FROM tournament_games WHERE due = 1";
    eventually(async || database.texts(due).await.is_empty().then_some(())).await;
    assert_eq!(database.texts("SELECT id FROM games").await.len(), 2);
    let view = red.at(&there).view().await;
    assert_eq!([&view["ply"], &view["clocks"]["red"]], [&json!(1), &clock]);

    // A game ends, and nobody asks.
    red.at(&here).act("resign").await.ok();
    here.crash();
    let open = "SELECT game_id FROM tournament_games";
    eventually(async || (database.texts(open).await == [lost.clone()]).then_some(())).await;
    assert_eq!(results(&event.at(&there), 1).await, json!(["blue", null]));
}

#[tokio::test]
async fn whoever_does_not_come_forfeits() {
    let database = Database::sqlite();
    let server = TestServer::on(&database).await;
    let (event, members) = joined(&server, &["Ann", "Bob", "Cor", "Dee"], json!({})).await;
    let boards = event.pair().await;
    seats(&boards[0], &members)[1].set_up(ARMY).await.ok();
    // The ten minutes pass.
    let state = r#"replace(state, '"setup_minutes":10.0', '"setup_minutes":0.001')"#;
    database
        .run(&format!("UPDATE games SET state = {state}, version = version + 1, due_at = 0"))
        .await;
    let forfeits = json!(["blue-by-forfeit", "double-forfeit"]);
    eventually(async || (results(&event, 1).await == forfeits).then_some(())).await;
    assert_eq!(column(&event.view().await["standings"], "points"), json!([6, 0, 0, 0]));
}

#[tokio::test]
async fn an_organiser_pauses_adds_time_and_decides_without_seeing_a_rank() {
    let server = TestServer::new().await;
    let (event, members) = joined(&server, &["Ann", "Bob", "Cor", "Dee"], json!({})).await;
    let mut boards = event.pair().await;
    boards.sort_by_key(|board| board["red"] == "Ann" || board["blue"] == "Ann");
    let number = boards[0]["board"].as_u64().unwrap() as usize;
    let order = async |order| event.post(&format!("/rounds/1/boards/{number}/clock"), order).await;
    let [red, blue] = seats(&boards[0], &members);
    let clocks = async || red.view().await["clocks"].take();

    event.post("/rounds/1/clock", json!({"paused": true})).await.ok();
    let allowance = clocks().await["setup"].as_i64().unwrap();
    order(json!({"add_seconds": 30})).await.ok();
    assert_eq!(clocks().await["setup"], allowance + 30_000);
    for board in &boards {
        set_up(board, &members).await;
    }
    red.play(0, SHUFFLE[0]).await.refused(409, "paused");
    assert_eq!(red.view().await["legal"], json!([]));
    let twice = json!({"add_seconds": 60, "side": "blue", "key": "tap"});
    let mut seen = vec![order(twice.clone()).await.ok(), order(twice).await.ok()];
    let held = json!({"red": 1_200_000, "blue": 1_260_000, "running": null, "setup": null, "paused": true});
    assert_eq!(clocks().await, held);
    seen.push(order(json!({"paused": false})).await.ok());
    red.play(0, SHUFFLE[0]).await.ok();

    seen.extend([event.view().await, event.send("GET", "/log", "").await.ok()]);
    assert!(!json!(seen).to_string().contains(&ARMY[..10]));
    for (board, own) in boards.iter().zip([0, 8]) {
        let game = members[0].seat(&text(&board["game"]));
        let view = game.view().await;
        let known = list(&view["pieces"]).iter().filter(|piece| !piece["rank"].is_null());
        assert!(known.clone().all(|piece| piece["side"] == view["side"]) && known.count() == own);
        game.get("/record").await.refused(409, "game-not-over");
    }

    event.result(1, number, "blue").await.ok();
    let view = blue.view().await;
    assert_eq!([&view["result"], &view["tournament"]["decided"]], [&json!("blue"), &json!(true)]);
    order(json!({"paused": true})).await.refused(409, "game-over");
    event.send("DELETE", &format!("/rounds/1/boards/{number}"), "").await.refused(409, "game-over");
    event.send("DELETE", "", "").await.refused(409, "round-started");
    let log = ["Ann paused", "Ann time-added", "Ann time-added", "Ann resumed", "Ann decided"];
    assert_eq!(event.log().await[6..], log);
}

#[tokio::test]
async fn a_private_members_game_still_shows_its_event_and_a_pause() {
    let server = TestServer::new().await;
    let (event, members) = joined(&server, &["Ann", "Bob"], json!({})).await;
    members[1].send("PUT", "/api/account/settings", json!({"private": true})).await.ok();
    let board = event.pair().await.remove(0);
    set_up(&board, &members).await;
    event.post("/rounds/1/clock", json!({"paused": true})).await.ok();
    let view = server.get(&format!("/api/games/{}", text(&board["game"]))).await.ok();
    assert_eq!([&view["private"], &view["pieces"]], [&json!(true), &json!([])]);
    assert_eq!(view["tournament"]["id"], event.id);
    assert_eq!(view["tournament"]["paused"], true);
}

async fn rating(server: &Client, name: &Value) -> Value {
    let mut profile = server.get(&format!("/api/members/{}", text(name))).await.ok();
    profile["armies"][1]["rating"]["rating"].take()
}

async fn ratings_follow_a_correction(database: Database) {
    let server = TestServer::on(&database).await;
    let (event, members) = joined(&server, &["Ann", "Bob"], json!({"rated": true})).await;
    let board = event.pair().await.remove(0);
    let [red, _] = set_up(&board, &members).await;
    red.play(0, WINNING_MOVES[0]).await.ok();
    assert_eq!(rating(&server, &board["red"]).await, 1662);
    for (result, expected) in [("blue", json!(1338)), ("double-forfeit", Value::Null)] {
        event.result(1, 1, result).await.ok();
        assert_eq!(rating(&server, &board["red"]).await, expected);
    }

    let at_boards = Event::new(&members[0], json!({"rated": true})).await;
    for member in &members {
        at_boards.by(member).post("/join", json!({})).await.ok();
    }
    let board = at_boards.pair().await.remove(0);
    for (result, expected) in [("red", 1662), ("red", 1662), ("blue", 1338)] {
        at_boards.result(1, 1, result).await.ok();
        assert_eq!(rating(&server, &board["red"]).await, expected);
    }
    at_boards.send("DELETE", "/rounds/1/boards/1", "").await.ok();
    assert_eq!(rating(&server, &board["red"]).await, Value::Null);
}

#[tokio::test]
async fn a_member_whom_the_organiser_entered_plays_unrated_until_they_join() {
    let server = TestServer::new().await;
    let (event, mut members) = joined(&server, &["Ann"], json!({"rated": true})).await;
    members.push(server.sign_up("Bob").await);
    event.post("/players", json!({"name": "Nobody"})).await.refused(404, "member-not-found");
    event.enter(&["bob"]).await;
    for (round, rated) in [(1, false), (2, true)] {
        let [red, _] = seats(&event.pair().await[0], &members);
        assert_eq!(red.view().await["terms"]["rated"], rated);
        event.result(round, 1, "draw").await.ok();
        event.by(&members[1]).post("/join", json!({})).await.ok();
    }
}

async fn an_event_follows_a_renaming_a_ban_and_a_deletion(database: Database) {
    let server = TestServer::on(&database).await;
    let (event, members) = joined(&server, &["Ann", "Bob", "Cornelia", "Dee"], json!({})).await;
    event.post("/rounds", json!({"start": false})).await.ok();
    let boards = event.view().await["pairings"][0]["boards"].take();
    let beside_ann = list(&boards).iter().find_map(|board| {
        let players = ["red_player", "blue_player"].map(|seat| board[seat].as_u64().unwrap());
        players.contains(&1).then_some(players[0] + players[1] - 1)
    });
    if beside_ann != Some(3) {
        event.post("/rounds/1/swap", json!({"players": [beside_ann, 3]})).await.ok();
    }
    event.post("/rounds/1/start", json!({})).await.ok();

    let download = members[2].get("/api/account/export").await.ok();
    assert_eq!(download["tournaments"][0]["standing"]["results"][0]["opponent"], 1);
    assert_eq!(list(&download["tournament_log"]).len(), 1);
    let deleted = members[2].send("DELETE", "/api/account", json!({"password": PASSWORD})).await;
    assert_eq!(deleted.status, 204);
    let roster = Roster::open(&database.url).await.unwrap();
    roster.rename("Bob", "Robert").await.unwrap();
    roster.set_banned("Dee", true).await.unwrap();

    let view = eventually(async || {
        Some(event.view().await).filter(|view| view["standings"][1]["points"] == 6)
    });
    let standings = view.await["standings"].take();
    assert_eq!(column(&standings, "name"), json!(["Ann", "Robert", "#3", "Dee"]));
    assert_eq!(column(&standings, "withdrawn"), json!([false, false, true, true]));
    assert_eq!(event.pair().await.len(), 1);
    assert_eq!(event.log().await[2..5], ["Robert joined", "- joined", "Dee joined"]);
    let stored =
        database.texts("SELECT state FROM tournaments UNION SELECT entry FROM tournament_log");
    assert!(!stored.await.concat().contains("Cornelia"));

    roster.set_banned("Ann", true).await.unwrap();
    assert_eq!(server.get("/api/tournaments").await.ok()["tournaments"], json!([]));
    roster.close().await;
}
