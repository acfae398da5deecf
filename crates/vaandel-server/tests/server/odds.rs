//! Games in which a side leaves pieces out.

use serde_json::{Value, json};

use crate::support::*;

/// Barrage without the marshal and a scout.
const THIN: &str = ".....3...F/9.......12/........../B.........";

fn count(view: &Value, side: &str) -> usize {
    view["pieces"].as_array().unwrap().iter().filter(|piece| piece["side"] == side).count()
}

#[tokio::test]
async fn friends_see_the_odds_and_play_store_replay_review_and_rematch_them() {
    let database = Database::sqlite();
    let server = TestServer::on(&database).await;
    let terms = json!({"opponent": "friend", "side": "blue", "odds": {"own": ["2", "X"]}});
    let blue = server.create(terms).await;
    let odds = json!({"red": [], "blue": ["X", "2"]});
    let invitation = blue.spectator().view().await;
    assert_eq!(invitation["terms"]["odds"], odds);
    assert_eq!(invitation["graveyard"]["blue"][0], json!({"rank": "9", "total": 1, "lost": 0}));

    let joined = blue.spectator().post("join", json!({"invite": blue.seat["invite"]})).await;
    let red = server.player(joined.ok());
    let refusal = blue.set_up(ARMY).await.refused(400, "bad-setup");
    assert!(refusal.contains("1 of the rank marshal instead of 0"), "{refusal}");
    assert!(blue.set_up("X9/..").await.refused(400, "bad-setup").contains("four rows"));
    red.set_up(THIN).await.refused(400, "bad-setup");
    let waiting = blue.set_up(THIN).await.ok();
    assert_eq!((count(&waiting, "blue"), count(&red.view().await, "blue")), (6, 0));
    red.set_up(ARMY).await.ok();

    let server = TestServer::on(&database).await;
    let (red, blue) = (red.at(&server), blue.at(&server));
    let view = red.play(0, "e4-e5").await.ok();
    assert_eq!((count(&view, "red"), count(&view, "blue")), (8, 6));
    assert_eq!([&view["assisted"], &view["setups"]["blue"]], [&json!(false), &Value::Null]);
    let mut enemies = view["pieces"].as_array().unwrap().iter().filter(|it| it["side"] == "blue");
    assert!(enemies.all(|piece| piece["rank"].is_null()));
    assert_eq!(blue.act("resign").await.ok()["setups"]["blue"], THIN);

    let seats = json!({"seats": [{"id": red.id, "token": red.token}]});
    assert_eq!(server.post("/api/my-games", seats).await.ok()["games"][0]["terms"]["odds"], odds);
    let record = red.get("/record").await;
    assert!(record.text().contains("[Odds \"blue X2\"]"), "{}", record.text());
    let import = server.send("POST", "/api/imports", &[], record.text()).await.ok();
    for id in [red.id.as_str(), import["games"][0]["id"].as_str().unwrap()] {
        assert_eq!(server.get(&format!("/api/replays/{id}")).await.ok()["odds"], odds);
        let ask = async || server.post(&format!("/api/replays/{id}/review"), json!({})).await.ok();
        eventually(async || Some(ask().await).filter(|it| it["state"] == "done")).await;
    }

    red.offer("rematch", "offer").await.ok();
    let id = blue.offer("rematch", "accept").await.ok()["offers"]["rematch_id"].take();
    let again = server.player(json!({"id": id, "token": blue.token})).set_up(THIN).await.ok();
    assert_eq!(again["side"], "red");
    assert_eq!(again["terms"]["odds"], json!({"red": ["X", "2"], "blue": []}));
}

#[tokio::test]
async fn the_computer_gives_odds_whichever_colour_the_lot_gives_it() {
    let server = TestServer::new().await;
    for side in ["red", "blue", "random"] {
        let odds = json!({"own": ["B"], "other": ["X", "9", "2"]});
        let terms =
            json!({"opponent": "computer", "variant": "classic", "side": side, "odds": odds});
        let player = server.create(terms).await;
        let setup = server.get("/api/setups/suggestion?left_out=b").await.ok();
        let view = player.set_up(setup["setup"].as_str().unwrap()).await.ok();
        let own = view["side"].as_str().unwrap();
        let other = if own == "red" { "blue" } else { "red" };
        assert_eq!((count(&view, own), count(&view, other)), (39, 37));
        assert_eq!(view["terms"]["odds"][other], odds["other"]);
        player.socket().await.until(|view| view["turn"] == own).await;
    }
}

#[tokio::test]
async fn odds_that_leave_no_game_say_why() {
    let server = TestServer::new().await;
    let start = json!({"red_setup": ARMY, "blue_setup": ARMY});
    for (mut terms, cause) in [
        (json!({"odds": {"own": ["F"]}}), "flag"),
        (json!({"odds": {"other": ["2", "2", "2"]}}), "scout are left out: a barrage army has 2"),
        (json!({"odds": {"own": vec!["8"; 256]}}), "colonel"),
        (json!({"odds": {"own": ["X", "9", "3", "2", "2", "1"]}}), "can move"),
        (json!({"odds": {"own": ["X"]}, "opponent": "anyone"}), "anyone"),
        (json!({"odds": {"own": ["X"]}, "start": start}), "start"),
    ] {
        terms["variant"] = "barrage".into();
        terms.as_object_mut().unwrap().entry("opponent").or_insert("local".into());
        let reply = server.post("/api/games", terms).await;
        assert!(reply.refused(400, "bad-odds").contains(cause), "{}", reply.text());
    }
    let by_colour = json!({"opponent": "local", "odds": {"red": ["X"]}});
    assert!(server.post("/api/games", by_colour).await.refused(400, "bad-request").contains("own"));
    assert!(
        server
            .get("/api/setups/suggestion?left_out=10")
            .await
            .refused(400, "bad-odds")
            .contains("'0'")
    );
    let even = server.create(json!({"opponent": "anyone", "odds": {}})).await;
    assert_eq!(even.view().await["terms"]["odds"], Value::Null);
}
