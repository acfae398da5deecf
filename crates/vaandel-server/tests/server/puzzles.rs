//! The puzzles' routes. Their proofs are tested in `vaandel-puzzles`.

use serde_json::{Value, json};

use crate::support::*;

/// A rank of Blue's may be named only once a fight or a scout's run has shown it.
fn assert_keeps_secrets(start: &Value, view: &Value) {
    let pieces = |view: &Value| view["pieces"].as_array().unwrap().clone();
    let fights = view["moves"].as_array().unwrap().iter().filter_map(|it| it.get("fight"));
    let shown: Vec<_> = fights.flat_map(|it| [&it["attacker"], &it["defender"]]).collect();
    for piece in pieces(view).iter().filter(|it| it["side"] == "blue") {
        let before = pieces(start).into_iter().find(|it| it["id"] == piece["id"]).unwrap();
        let has_run = piece["rank"] == "2" && piece["square"] != before["square"];
        assert_eq!(piece["rank"].is_null(), piece["seen"] == false, "{view}");
        assert!(piece["rank"] == before["rank"] || shown.contains(&&piece["rank"]) || has_run);
    }
    assert!(view["start"].is_null() && view["setups"]["blue"].is_null());
}

#[tokio::test]
async fn hints_solve_puzzles_and_no_reply_holds_a_hidden_rank() {
    let server = TestServer::new().await;
    let list = server.get("/api/puzzles").await.ok();
    for summary in list["puzzles"].as_array().unwrap().iter().step_by(40) {
        let path = format!("/api/puzzles/{}", summary["id"].as_str().unwrap());
        let mut state = server.post(&path, json!({})).await.ok();
        let (start, mut moves) = (state["views"][0].clone(), Vec::new());
        assert_eq!(&state["puzzle"], summary);
        assert!(start["pieces"].as_array().unwrap().iter().any(|it| it["rank"].is_null()));
        while state["status"] == "playing" {
            assert!(state["idea"].is_null() && state["clue"].is_null());
            let hint = server.post(&format!("{path}/hint"), json!({"moves": moves})).await.ok();
            moves.push(hint["move"].clone());
            state = server.post(&path, json!({"moves": moves})).await.ok();
            assert_eq!(state, server.post(&path, json!({"moves": moves})).await.ok());
            let views = state["views"].as_array().unwrap();
            assert_eq!(views[0]["ply"], 2 * moves.len() - 1);
            views.iter().for_each(|view| assert_keeps_secrets(&start, view));
        }
        assert_eq!(json!([state["status"], state["length"]]), json!(["solved", moves.len()]));
        server
            .post(&format!("{path}/hint"), json!({"moves": moves}))
            .await
            .refused(409, "game-over");
        moves.push(moves[0].clone());
        server.post(&path, json!({"moves": moves})).await.refused(409, "game-over");
    }
}

#[tokio::test]
async fn bad_requests_name_their_cause() {
    let server = TestServer::new().await;
    let list = server.get("/api/puzzles").await.ok();
    let path = format!("/api/puzzles/{}", list["puzzles"][0]["id"].as_str().unwrap());
    let send = async |moves: Value| server.post(&path, json!({"moves": moves})).await;
    server.post("/api/puzzles/nothing", json!({})).await.refused(404, "not-found");
    assert!(send(json!(["sideways"])).await.refused(400, "bad-move").starts_with("ply 1"));
    send(json!(["c5-c4"])).await.refused(422, "lake");
    send(json!("e4-e5")).await.refused(400, "bad-request");
    send(json!(vec!["e4-e5"; 100])).await.refused(413, "too-large");
}
