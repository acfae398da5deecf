//! Games that begin from a given position.

use serde_json::{Value, json};

use crate::computer::from_start;
use crate::playing::assert_ended;
use crate::support::*;

/// Unequal armies, a marshal that has moved and been shown, and Blue to move.
const POSITION: &str = "Fa1.Ba2.3c2.Xe5ms_1e6m.4j9.Fj10_blue";

fn rank_on(view: &Value, square: &str) -> Value {
    let mut pieces = view["pieces"].as_array().unwrap().iter();
    pieces.find(|piece| piece["square"] == square).expect(square)["rank"].clone()
}

#[tokio::test]
async fn any_position_is_played_stored_replayed_and_reviewed() {
    let database = Database::sqlite();
    let terms = json!({"opponent": "local", "start": {"position": POSITION}});
    let red = TestServer::on(&database).await.create(terms).await;
    let server = TestServer::on(&database).await;
    let (red, blue) = (red.at(&server), red.at(&server).with_token(&red.seat["other_token"]));

    let view = blue.view().await;
    assert_eq!(
        json!([view["turn"], view["start"], view["setups"]["blue"]]),
        json!(["blue", null, null])
    );
    assert_eq!(json!(["e5", "c2", "e6"].map(|at| rank_on(&view, at))), json!(["X", null, "1"]));
    assert_eq!(view["graveyard"]["red"].as_array().unwrap().len(), 4);
    red.play(0, "c2-c3").await.refused(409, "not-your-turn");
    blue.play(0, "e6-e5").await.ok();
    assert_eq!(
        red.play(1, "c2-c3").await.ok()["graveyard"]["red"][0],
        json!({"rank": "X", "total": 1, "lost": 1})
    );
    assert_eq!(blue.act("resign").await.ok()["start"], POSITION);
    assert_ended(&red, "red", "resignation").await;

    let record = red.get("/record").await;
    let import = server.send("POST", "/api/imports", &[], record.text()).await.ok();
    for id in [red.id.as_str(), import["games"][0]["id"].as_str().unwrap()] {
        let path = format!("/api/replays/{id}");
        let replay = server.get(&path).await.ok();
        assert_eq!(
            [&replay["start"], &replay["first"], &replay["setups"]["red"]],
            [POSITION, "blue", ""]
        );
        let marshal =
            replay["pieces"].as_array().unwrap().iter().find(|it| it["rank"] == "X").unwrap();
        assert_eq!([&marshal["moved_at"], &marshal["shown_at"], &marshal["lost_at"]], [0, 0, 1]);
        let frame = server.get(&format!("{path}/positions/0?perspective=blue")).await.ok();
        assert_eq!([&frame["pieces"], &frame["graveyard"]], [&view["pieces"], &view["graveyard"]]);
        assert_eq!(server.get(&format!("{path}/beliefs/0")).await.ok()["side"], "blue");

        let ask = async || server.post(&format!("{path}/review"), json!({})).await.ok();
        let done = eventually(async || Some(ask().await).filter(|it| it["state"] == "done")).await;
        assert_eq!(done["review"]["chances"]["red"].as_array().unwrap().len(), 3);
    }
}

#[tokio::test]
async fn the_computer_opens_as_blue_and_no_take_back_passes_the_start() {
    let server = TestServer::new().await;
    let position = json!({"position": "Fa1.3c2.Xe2_5e9.4j9.Fj10_blue"});
    let from_position = json!({"opponent": "computer", "level": 1, "start": position});
    for (terms, first) in [(from_position, 1), (from_start("red", &SHUFFLE), 4)] {
        let red = server.create(terms).await;
        let mut socket = red.socket().await;
        let start = socket.until_ply(first).await;
        assert_eq!(json!([start["turn"], start["can_take_back"]]), json!(["red", false]));
        red.post("takeback", json!({"ply": first})).await.refused(409, "nothing-to-take-back");

        let hint = red.post("hint", json!({"ply": first})).await.ok();
        assert!(start["legal"].as_array().unwrap().contains(&hint["move"]));
        red.play(first, if first == 1 { "c2-c3" } else { "e4-d4" }).await.ok();
        socket.until_ply(first + 2).await;
        let back = red.post("takeback", json!({"ply": first + 2})).await.ok();
        assert_eq!([&back["pieces"], &back["can_take_back"]], [&start["pieces"], &json!(false)]);
    }
}

#[tokio::test]
async fn a_start_that_is_none_says_why() {
    let server = TestServer::new().await;
    for (start, status, code, cause) in [
        (json!({"position": "Xe5_1e6.Fj10_red"}), 400, "bad-setup", "no flag"),
        (json!({"position": "Fa1.Xc5_1e6.Fj10_red"}), 400, "bad-setup", "lake"),
        (json!({"position": "Fa1_1e6.Fj10_red"}), 409, "game-over", "over"),
        (json!({"position": POSITION, "red_setup": ARMY}), 400, "bad-request", "either"),
        (json!({"red_setup": ARMY}), 400, "bad-request", "blue_setup"),
    ] {
        let reply = server.post("/api/games", json!({"opponent": "local", "start": start})).await;
        assert!(reply.refused(status, code).contains(cause), "{}", reply.text());
    }
}

#[tokio::test]
async fn a_lesson_shows_what_its_start_shows() {
    let server = TestServer::new().await;
    let practice = async |board: Value| server.post("/api/practice", board).await;
    let view = practice(json!({"start": POSITION, "side": "blue"})).await.ok();
    assert_eq!(
        json!([view["turn"], rank_on(&view, "e5"), rank_on(&view, "c2")]),
        json!(["blue", "X", null])
    );
    assert_eq!(practice(json!({"start": POSITION, "moves": ["e6-e5"]})).await.ok()["turn"], "red");

    let piece = |square, side, rank| json!({"square": square, "side": side, "rank": rank});
    let mut pieces =
        vec![piece("b2", "blue", "5"), piece("a2", "red", "4"), piece("a1", "red", "F")];
    pieces[0]["shown"] = true.into();
    assert!(practice(json!({"pieces": pieces})).await.refused(400, "bad-setup").contains("flag"));
    pieces.push(piece("j10", "blue", "F"));
    let view = practice(json!({"pieces": pieces})).await.ok();
    assert_eq!(json!([rank_on(&view, "b2"), rank_on(&view, "j10")]), json!(["5", null]));
    practice(json!({})).await.refused(400, "bad-request");
}
