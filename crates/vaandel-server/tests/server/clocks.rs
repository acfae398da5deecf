//! Clocks, presence and claims. A slow machine can only make these tests slower.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::playing::assert_ended;
use crate::support::*;

pub fn left(view: &Value, side: &str) -> i64 {
    view["clocks"][side].as_i64().unwrap()
}

#[tokio::test]
async fn a_move_costs_its_time_and_earns_the_increment() {
    let server = TestServer::new().await;
    let started = Instant::now();
    let [red, _] = server.playing(json!({"clock": {"minutes": 10, "increment": 300}})).await;
    eventually(async || (left(&red.view().await, "red") < 599_800).then_some(())).await;
    let view = red.play(0, "e4-e5").await.ok();
    let spent = 900_000 - left(&view, "red");
    assert!((150..=started.elapsed().as_millis() as i64 + 1000).contains(&spent), "{spent}");
    assert_eq!(view["clocks"]["running"], "blue");

    let later =
        eventually(async || Some(red.view().await).filter(|now| left(now, "blue") < 599_900)).await;
    assert_eq!(left(&later, "red"), left(&view, "red"));
}

#[tokio::test]
async fn days_start_afresh_with_each_move() {
    let server = TestServer::new().await;
    let [red, _] = server.playing(json!({"clock": {"days": 2}})).await;
    eventually(async || (left(&red.view().await, "red") < 172_800_000).then_some(())).await;
    let view = red.play(0, "e4-e5").await.ok();
    assert_eq!(left(&view, "red"), 172_800_000);
    assert_eq!(view["terms"]["clock"]["setup_minutes"], 2880.0);
}

#[tokio::test]
async fn a_flag_falls_without_anybody_asking() {
    let server = TestServer::new().await;
    let [red, blue] = server.playing(json!({"clock": {"minutes": 0.01}})).await;
    assert_eq!(left(&blue.socket().await.until_over().await, "red"), 0);
    red.play(0, "e4-e5").await.refused(409, "game-over");
    assert_ended(&red, "blue", "time").await;
}

#[tokio::test]
async fn setting_up_has_its_own_allowance() {
    let server = TestServer::new().await;
    let clock = json!({"minutes": 10, "setup_minutes": 0.005});
    let host = server.create(json!({"opponent": "friend", "side": "blue", "clock": clock})).await;
    // Waiting for the friend is free, however long it takes.
    host.set_up(ARMY).await.ok();
    tokio::time::sleep(Duration::from_millis(400)).await;
    host.spectator().post("join", json!({"invite": host.seat["invite"]})).await.ok();
    let end = host.socket().await.until_over().await;
    assert_eq!([&end["result"], &end["ending"]], ["blue", "time"]);
    assert_eq!(left(&end, "red"), 600_000);

    let [idle, _] = server.seated(json!({"clock": clock})).await;
    let end = idle.socket().await.until_over().await;
    assert_eq!([&end["result"], &end["ending"]], ["draw", "abandoned"]);
}

/// Opens a player's socket and closes it again, as seen on the opponent's.
async fn come_and_go(blue: &Player, opponent: &mut Socket) -> Value {
    let mut socket = blue.socket().await;
    let version = socket.next().await["version"].as_i64();
    drop(socket);
    let gone = |view: &Value| view["players"]["blue"]["connected"] == false;
    opponent.until(|view| gone(view) && view["version"].as_i64() > version).await
}

#[tokio::test]
async fn a_timed_game_can_be_claimed_from_an_opponent_who_stays_away() {
    let server =
        TestServer::with(|config| config.limits.claim_after = Duration::from_millis(300)).await;
    let [red, blue] = server.playing(json!({"clock": {"minutes": 30}})).await;
    let mut socket = red.socket().await;
    assert!(come_and_go(&blue, &mut socket).await["claim_in"].is_number());

    let back = blue.socket().await;
    tokio::time::sleep(Duration::from_millis(400)).await;
    red.act("claim").await.refused(409, "cannot-claim");
    drop(back);
    eventually(async || (red.view().await["claim_in"] == 0).then_some(())).await;
    red.act("claim").await.ok();
    assert_ended(&red, "red", "abandoned").await;
}

#[tokio::test]
async fn nothing_is_claimed_early_or_without_minutes_on_the_clock() {
    let patient =
        TestServer::with(|config| config.limits.claim_after = Duration::from_secs(3600)).await;
    let hasty = TestServer::with(|config| config.limits.claim_after = Duration::ZERO).await;
    for (server, clock) in
        [(&patient, json!({"minutes": 30})), (&hasty, json!({"days": 1})), (&hasty, Value::Null)]
    {
        let [red, blue] = server.playing(json!({"clock": clock})).await;
        let view = come_and_go(&blue, &mut red.socket().await).await;
        assert_eq!(view["claim_in"].is_number(), clock["minutes"].is_number());
        red.act("claim").await.refused(409, "cannot-claim");
    }
}

#[tokio::test]
async fn the_clocks_wait_for_a_host_who_closed_the_page() {
    let server = TestServer::with(|config| config.limits.claim_after = Duration::ZERO).await;
    let host =
        server.create(json!({"opponent": "friend", "side": "red", "clock": {"minutes": 30}})).await;
    host.set_up(ARMY).await.ok();
    let joined = host.spectator().post("join", json!({"invite": host.seat["invite"]})).await;
    let friend = server.player(joined.ok());
    let mut socket = friend.socket().await;
    assert_eq!(friend.set_up(ARMY).await.ok()["clocks"]["paused"], true);
    friend.act("claim").await.refused(409, "cannot-claim");

    let _back = host.socket().await;
    let view = socket.until(|view| view["clocks"]["running"] == "red").await;
    let summary = &crate::seats::my_games(&server, &[&host]).await[0];
    assert!(view["deadline"].is_number() && summary["deadline"].is_number());
}

#[tokio::test]
async fn the_clocks_start_at_once_for_a_host_who_is_waiting() {
    let server = TestServer::new().await;
    let host = server.create(json!({"opponent": "friend", "clock": {"minutes": 30}})).await;
    let mut socket = host.socket().await;
    host.spectator().post("join", json!({"invite": host.seat["invite"]})).await.ok();
    socket.until(|view| view["phase"] == "setup" && view["clocks"]["paused"] == false).await;
}
