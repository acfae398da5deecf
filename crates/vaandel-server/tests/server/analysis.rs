//! The analysis board's routes.

use serde_json::{Value, json};

use crate::support::*;

const POSITION: &str = "Fa1.Ba2.3c2.Xe5ms_1e6m.4j9.Fj10_blue";
const ROUTES: [&str; 3] = ["/api/analysis/board", "/api/analysis/advice", "/api/analysis/beliefs"];

#[tokio::test]
async fn both_sides_move_and_either_is_advised() {
    let server = TestServer::new().await;
    let ask = async |route: &str, line: &Value| server.post(route, line.clone()).await.ok();
    let mut line = json!({"position": POSITION, "moves": ["e6-e5"]});
    let board = ask(ROUTES[0], &line).await;
    assert_eq!(
        [&board["turn"], &board["moves"][0]["fight"]["reason"]],
        ["red", "spy-takes-marshal"]
    );
    assert!(board["pieces"].as_array().unwrap().iter().all(|piece| piece["rank"].is_string()));

    let advice = ask(ROUTES[1], &line).await;
    assert_eq!(
        [&advice["side"], &advice["win_chance"]],
        [&json!("red"), &advice["moves"][0]["win_chance"]]
    );
    assert!(board["legal"].as_array().unwrap().contains(&advice["moves"][0]["move"]));

    line["side"] = "blue".into();
    let beliefs = ask(ROUTES[2], &line).await;
    let squares: Vec<_> = beliefs["beliefs"].as_object().unwrap().keys().collect();
    assert_eq!(squares, ["a1", "a2", "c2"]);
}

#[tokio::test]
async fn the_repetition_rules_count_along_the_line() {
    let server = TestServer::new().await;
    let moves = ["j9-i9", "c2-c3", "i9-j9", "c3-c2", "j9-i9", "c2-c3"];
    let line = json!({"position": POSITION, "rules": "tournament", "moves": moves});
    let board = server.post(ROUTES[0], line).await.ok();
    assert_eq!(board["refused"], json!([{"move": "i9-j9", "code": "two-squares"}]));
}

#[tokio::test]
async fn a_line_that_is_none_says_why_and_no_game_can_be_named() {
    let server = TestServer::new().await;
    let [red, _] = server.playing(json!({})).await;
    for (line, status, code, cause) in [
        (json!({"position": "Xe5_1e6.Fj10_red"}), 400, "bad-setup", "no flag"),
        (json!({"position": POSITION, "rules": "chess"}), 400, "bad-rules", "chess"),
        (json!({"position": POSITION, "moves": ["j9-i9", "a2-a3"]}), 422, "immovable", "ply 2"),
        (json!({"position": POSITION, "moves": vec!["j9-i9"; 10_000]}), 413, "too-large", "10000"),
        (json!({"position": POSITION, "game": red.id}), 400, "bad-request", "game"),
        (json!({"position": red.id}), 400, "bad-setup", "three parts"),
    ] {
        for route in ROUTES {
            let reply = server.post(route, line.clone()).await;
            assert!(reply.refused(status, code).contains(cause), "{}", reply.text());
        }
    }
    // The page's only way from a game to the board.
    server.get(&format!("/api/replays/{}", red.id)).await.refused(409, "game-not-over");
}
