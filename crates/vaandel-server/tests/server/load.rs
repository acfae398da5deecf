//! Cheap work never waits for dear work. These tests compare the order of events, and no times.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use crate::computer::{SHELTERED, from_start};
use crate::support::*;

const CROWD: usize = 40;
const JOBS: &str = "vaandel_computer_jobs";

async fn one_thread() -> TestServer {
    TestServer::with(|config| config.limits.computer_threads = 1).await
}

/// Classic games at level 5 in which the player, as Red, has yet to move.
async fn crowd(server: &Client) -> Vec<Player> {
    let army = "262X749426/5824261285/B57B65B723/33BFB34B23";
    let start = json!({"red_setup": army, "blue_setup": army});
    let terms = json!({"opponent": "computer", "level": 5, "variant": "classic", "start": start});
    join_all((0..CROWD).map(|_| server.create(terms.clone()))).await
}

/// In one queue with the crowd, the newcomer would be served when no other job is left.
async fn assert_a_newcomer_is_served_first(server: &Client) {
    eventually(async || (server.metric(JOBS).await >= CROWD as f64 / 2.0).then_some(())).await;
    server.get("/api/setups/suggestion").await.ok();
    server.send("POST", "/api/setups/read", &[], ARMY).await.ok();
    let blue = server.create(json!({"opponent": "computer", "level": 1, "side": "blue"})).await;
    let mut socket = blue.socket().await;
    blue.set_up(SHELTERED).await.ok();
    socket.until_ply(1).await;
    assert!(server.metric(JOBS).await > 1.0);
}

#[tokio::test]
async fn a_new_game_and_level_one_do_not_wait_for_hints() {
    let server = one_thread().await;
    let players = crowd(&server).await;
    let hints = join_all(players.iter().map(|player| player.post("hint", json!({"ply": 0}))));
    tokio::select! {
        _ = hints => panic!("every hint came first"),
        () = assert_a_newcomer_is_served_first(&server) => {}
    }
}

#[tokio::test]
async fn a_new_game_and_level_one_do_not_wait_for_level_five() {
    let server = one_thread().await;
    join_all(crowd(&server).await.iter().map(|player| player.play(0, "e4-e5"))).await;
    assert_a_newcomer_is_served_first(&server).await;
}

#[tokio::test]
async fn a_move_that_is_cut_short_is_counted() {
    let server =
        TestServer::with(|config| config.limits.thinking_time = Duration::from_micros(1)).await;
    for (level, cut_short) in [(1, 0.0), (5, 1.0)] {
        let mut terms = from_start("blue", &[]);
        terms["level"] = level.into();
        server.create(terms).await.socket().await.until_ply(1).await;
        assert_eq!(server.metric("vaandel_moves_cut_short_total").await, cut_short);
    }
}
