//! Games against the computer. Nothing here depends on which moves it picks.

use serde_json::{Value, json};

use crate::support::*;

#[expect(dead_code, reason = "the example's main")]
#[path = "../../examples/bot.rs"]
pub mod bot;

/// A Barrage army that no enemy can reach in its first two moves. As Red, its marshal is on e4.
pub const SHELTERED: &str = "....X...../........../..29..32../..F1..B...";

pub fn from_start(side: &str, moves: &[&str]) -> Value {
    let start = json!({"red_setup": SHELTERED, "blue_setup": SHELTERED, "moves": moves});
    json!({"opponent": "computer", "level": 1, "side": side, "start": start})
}

#[tokio::test]
async fn the_example_bot_plays_a_whole_game() {
    let server = TestServer::with(|config| config.limits.game_plies = 120).await;
    let url = format!("http://{}", server.address);
    let view =
        tokio::task::spawn_blocking(move || bot::play(&url, "computer")).await.unwrap().unwrap();
    assert_eq!(
        view["moves_from"].as_u64().unwrap() + view["moves"].as_array().unwrap().len() as u64,
        view["ply"]
    );
    let spectator = server.player(json!({"id": view["id"]}));
    let [result, ending] = ["result", "ending"].map(|field| view[field].as_str().unwrap());
    crate::playing::assert_ended(&spectator, result, ending).await;
    assert!(spectator.get("/record").await.text().contains("[Blue \"Vaandel level 1\"]"));
}

#[tokio::test]
async fn the_computer_sets_up_first_and_opens_as_red() {
    let server = TestServer::new().await;
    let blue = server.create(json!({"opponent": "computer", "level": 1, "side": "blue"})).await;
    let mut socket = blue.socket().await;
    let view = socket.next().await;
    assert_eq!([&view["players"]["red"]["ready"], &view["players"]["red"]["computer"]], [true; 2]);
    assert_eq!([&view["setups"]["red"], &view["pieces"]], [&Value::Null, &json!([])]);
    blue.set_up(SHELTERED).await.ok();
    assert_eq!(socket.until_ply(1).await["turn"], "blue");
    blue.post("takeback", json!({"ply": 1})).await.refused(409, "nothing-to-take-back");
}

#[tokio::test]
async fn a_move_can_be_taken_back_and_replaced() {
    let database = Database::sqlite();
    let server = TestServer::on(&database).await;
    let red = server.create(json!({"opponent": "computer", "level": 1})).await;
    let start = red.set_up(SHELTERED).await.ok();
    assert_eq!([&start["assisted"], &start["can_take_back"]], [false; 2]);
    let mut socket = red.socket().await;
    red.play(0, "e4-e5").await.ok();
    assert_eq!(socket.until_ply(2).await["can_take_back"], true);

    let back = red.post("takeback", json!({"ply": 2})).await.ok();
    assert_eq!([&back["pieces"], &back["legal"]], [&start["pieces"], &start["legal"]]);
    assert_eq!(back["assisted"], true);
    red.play(0, "e4-d4").await.ok();
    socket.until_ply(2).await;
    assert_eq!(socket.moves[0]["move"], "e4-d4");

    server.crash();
    let server = TestServer::on(&database).await;
    let red = red.at(&server);
    assert_eq!(red.act("resign").await.ok()["moves"], json!(socket.moves));
    assert!(red.get("/record").await.text().contains("[Assisted \"yes\"]"));
}

#[tokio::test]
async fn a_take_back_sent_twice_undoes_one_move() {
    let server = TestServer::new().await;
    let red = server.create(from_start("red", &[])).await;
    let mut socket = red.socket().await;
    for (ply, notation) in [(0, "e4-d4"), (2, "d4-e4")] {
        red.play(ply, notation).await.ok();
        socket.until_ply(ply + 2).await;
    }
    assert_eq!(red.post("takeback", json!({"ply": 4})).await.ok()["ply"], 2);
    red.post("takeback", json!({"ply": 4})).await.refused(409, "stale-ply");

    let [friend, _] = server.playing(json!({})).await;
    friend.play(0, "e4-e5").await.ok();
    friend.post("takeback", json!({"ply": 1})).await.refused(403, "not-allowed");
}

#[tokio::test]
async fn a_game_goes_on_from_a_given_position() {
    let server = TestServer::new().await;
    let blue = server.player(server.post("/api/games", from_start("blue", &SHUFFLE)).await.ok());
    let mut socket = blue.socket().await;
    let view = socket.until_ply(5).await;
    assert_eq!(json!([view["assisted"], view["terms"]["variant"]]), json!([true, "barrage"]));
    assert_eq!(socket.moves[3]["move"], SHUFFLE[3]);

    let wrong = server.post("/api/games", from_start("red", &["e4-e5", "e5-e4"])).await;
    assert!(wrong.refused(422, "not-your-piece").contains("ply 2"));
    let mut terms = from_start("red", &[]);
    terms["variant"] = "duel".into();
    server.post("/api/games", terms.clone()).await.refused(400, "bad-setup");
    terms["opponent"] = "friend".into();
    server.post("/api/games", terms).await.refused(403, "not-allowed");
    let ended = json!({"red_setup": ARMY, "blue_setup": ARMY, "moves": [WINNING_MOVES[0]]});
    let terms = json!({"opponent": "computer", "start": ended});
    server.post("/api/games", terms).await.refused(409, "game-over");
}

#[tokio::test]
async fn the_computer_answers_a_draw_offer() {
    let server = TestServer::new().await;
    let red = server.create(from_start("red", &[])).await;
    let mut socket = red.socket().await;
    red.offer("draw", "offer").await.ok();
    let answered =
        |view: &Value| view["offers"]["draw_declined"] == "blue" || view["ending"] == "agreement";
    assert_eq!(socket.until(answered).await["offers"]["draw"], Value::Null);
}

#[tokio::test]
async fn a_full_queue_refuses_new_work_and_spares_running_games() {
    let database = Database::sqlite();
    let red = TestServer::on(&database).await.create(from_start("red", &[])).await;
    // A queue with no places is always full.
    let server = TestServer::on_with(&database, |config| config.limits.computer_queue = 0).await;
    server.post("/api/games", json!({"opponent": "computer"})).await.refused(503, "computer-busy");
    server.get("/api/setups/suggestion").await.refused(503, "computer-busy");
    let red = red.at(&server);
    red.play(0, "e4-e5").await.ok();
    red.socket().await.until_ply(2).await;
}

#[tokio::test]
async fn suggestions_fit_the_variant_and_follow_the_seed() {
    let server = TestServer::new().await;
    let suggest = async |query: &str| {
        let reply = server.get(&format!("/api/setups/suggestion?{query}")).await.ok();
        reply["setup"].as_str().unwrap().parse::<vaandel_rules::Setup>().unwrap()
    };
    assert_eq!(suggest("variant=duel").await.variant().name(), "duel");
    assert_eq!(suggest("seed=1").await, suggest("seed=1").await);
    assert_ne!(suggest("seed=1").await, suggest("seed=2").await);
    server.get("/api/setups/suggestion?variant=chess").await.refused(400, "bad-request");
}
