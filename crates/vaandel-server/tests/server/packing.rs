//! Games on their way from one site to another.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::{Value, json};

use crate::computer::from_start;
use crate::support::*;

on_both_databases!(a_finished_game_arrives_whole_and_counts_for_nothing);

fn tokens(player: &Player) -> Vec<Value> {
    ["token", "other_token"].iter().filter_map(|name| player.seat.get(name).cloned()).collect()
}

async fn try_pack(player: &Player, tokens: &[Value]) -> Reply {
    player.spectator().post("pack", json!({"tokens": tokens})).await
}

async fn pack(player: &Player) -> Value {
    try_pack(player, &tokens(player)).await.ok()["packed"].take()
}

async fn unpack(player: &Player, packed: &Value, copy: Option<u8>) -> Reply {
    let body = json!({"packed": packed, "tokens": tokens(player), "copy": copy});
    player.spectator().post("unpack", body).await
}

fn opened(packed: &Value) -> Value {
    serde_json::from_slice(&URL_SAFE_NO_PAD.decode(packed.as_str().unwrap()).unwrap()).unwrap()
}

fn edited(packed: &Value, pointer: &str, value: Value) -> Value {
    let mut game = opened(packed);
    *game.pointer_mut(pointer).expect(pointer) = value;
    URL_SAFE_NO_PAD.encode(game.to_string()).into()
}

/// Red and Blue at one screen, both with [`ARMY`].
async fn at_one_screen(server: &Client) -> [Player; 2] {
    let terms = json!({"opponent": "local", "name": "Ada", "clock": {"minutes": 30}});
    let red = server.create(terms).await;
    let players = [red.clone(), red.with_token(&red.seat["other_token"])];
    for player in &players {
        player.set_up(ARMY).await.ok();
    }
    players
}

async fn a_finished_game_arrives_whole_and_counts_for_nothing(database: Database) {
    let (home, away) = (TestServer::new().await, TestServer::on(&database).await);
    let [red, blue] = home.playing(json!({"name": "Ada"})).await;
    red.play(0, WINNING_MOVES[0]).await.ok();
    let packed = pack(&blue).await;
    for _ in 0..2 {
        let reply = unpack(&blue.at(&away), &packed, None).await.ok();
        assert_eq!(reply, json!({"id": blue.id, "held": true}));
    }

    assert_eq!(blue.at(&away).view().await["side"], "blue");
    assert_eq!(blue.at(&away).get("/record").await.text(), blue.get("/record").await.text());
    red.at(&away).get("").await.refused(401, "bad-token");
    assert!(database.texts("SELECT game_id FROM results").await.is_empty());
    for secret in ["seed", "token", "key"] {
        assert!(!opened(&packed).to_string().contains(secret), "{secret}");
    }
}

#[tokio::test]
async fn odds_travel_along_and_are_checked() {
    let (home, away) = (TestServer::new().await, TestServer::new().await);
    let red = home.create(json!({"opponent": "local", "odds": {"other": ["X"]}})).await;
    let (packed, red) = (pack(&red).await, red.at(&away));
    let flagless = edited(&packed, "/terms/odds/blue/0", "F".into());
    unpack(&red, &flagless, None).await.refused(400, "bad-odds");
    unpack(&red, &packed, None).await.ok();
    assert_eq!(red.view().await["terms"]["odds"], json!({"red": [], "blue": ["X"]}));
}

#[tokio::test]
async fn a_game_is_packed_only_for_somebody_from_whom_it_hides_nothing() {
    let personal = TestServer::with(|config| config.personal = true).await;
    let shared = TestServer::new().await;
    for server in [&personal, &shared] {
        let [red, blue] = server.playing(json!({})).await;
        try_pack(&red, &[]).await.refused(401, "bad-token");
        let both = [tokens(&red), tokens(&blue)].concat();
        try_pack(&red, &both).await.refused(403, "not-allowed");
        // Setups that were never played stay private.
        blue.act("resign").await.ok();
        try_pack(&red, &tokens(&red)).await.refused(403, "not-allowed");
    }

    let [red, _] = at_one_screen(&shared).await;
    try_pack(&red, &tokens(&red)[..1]).await.refused(403, "not-allowed");
    assert!(!pack(&red).await.to_string().contains(&ARMY[..10]));
    let red = shared.create(from_start("red", &[])).await;
    try_pack(&red, &tokens(&red)).await.refused(403, "not-allowed");
    let red = personal.create(from_start("red", &[])).await;
    try_pack(&red, &[]).await.ok();
}

#[tokio::test]
async fn a_game_that_was_played_on_elsewhere_catches_up_and_one_that_differs_is_kept_beside_it() {
    let (home, away) = (TestServer::new().await, TestServer::new().await);
    let [red, blue] = at_one_screen(&home).await;
    red.play(0, SHUFFLE[0]).await.ok();
    let early = pack(&red).await;
    unpack(&red.at(&away), &early, None).await.ok();
    let view = blue.at(&away).play(1, SHUFFLE[1]).await.ok();
    assert_eq!(view["players"]["red"]["name"], "Ada");
    assert!(view["clocks"]["red"].as_i64().unwrap() > 20 * 60_000, "{}", view["clocks"]);

    // An older file takes nothing back.
    for packed in [pack(&red.at(&away)).await, early] {
        unpack(&red, &packed, None).await.ok();
        assert_eq!(blue.view().await["pieces"], view["pieces"]);
    }

    red.play(2, SHUFFLE[2]).await.ok();
    red.at(&away).play(2, WINNING_MOVES[0]).await.ok();
    let other_way = pack(&red.at(&away)).await;
    unpack(&red, &other_way, None).await.refused(409, "seat-taken");
    let copy = unpack(&red, &other_way, Some(1)).await.ok();
    assert_eq!(unpack(&red, &other_way, Some(1)).await.ok(), copy);
    let copy = Player { id: copy["id"].as_str().unwrap().to_owned(), ..red.clone() };
    assert_eq!(copy.view().await["ending"], "flag");
    assert_eq!(red.view().await["moves"][2]["move"], SHUFFLE[2]);
}

#[tokio::test]
async fn the_computer_plays_on_with_its_own_army_which_stays_hidden() {
    let home = TestServer::with(|config| config.personal = true).await;
    let away = TestServer::new().await;
    let red = home.create(json!({"opponent": "computer", "strength": 2})).await;
    let unready = pack(&red).await;
    unpack(&red.at(&away), &unready, None).await.ok();
    red.set_up(ARMY).await.ok();
    unpack(&red.at(&away), &pack(&red).await, None).await.ok();

    let (before, red) = (red.view().await, red.at(&away));
    let view = red.view().await;
    for field in ["pieces", "terms", "setups", "legal", "assisted"] {
        assert_eq!(view[field], before[field], "{field}");
    }
    // A wrong guess at its army is answered like a right one.
    unpack(&red, &edited(&unready, "/players/blue/setup", ARMY.into()), None).await.ok();
    red.play(0, SHUFFLE[0]).await.ok();
    red.socket().await.until_ply(2).await;
    red.act("resign").await;
    assert_eq!(red.view().await["setups"]["blue"], opened(&unready)["players"]["blue"]["setup"]);
}

#[tokio::test]
async fn a_file_changes_no_game_of_anybody_elses_nor_one_between_two_devices() {
    let server = TestServer::new().await;
    let ([own, _], [victim, _]) = (at_one_screen(&server).await, at_one_screen(&server).await);
    let [friend, _] = server.playing(json!({})).await;
    own.play(0, WINNING_MOVES[0]).await.ok();
    let won = pack(&own).await;

    let stranger = Player { id: victim.id.clone(), ..own.clone() };
    unpack(&stranger, &won, None).await.refused(409, "seat-taken");
    unpack(&friend, &edited(&won, "/terms/opponent", "friend".into()), None).await.ok();
    for player in [victim, friend] {
        assert_eq!(player.view().await["ply"], 0);
    }
}

#[tokio::test]
async fn a_packed_game_is_checked_like_one_that_is_played() {
    let (home, away) = (TestServer::new().await, TestServer::new().await);
    let [red, _] = at_one_screen(&home).await;
    let (packed, red) = (pack(&red).await, red.at(&away));
    for (field, value, status, code) in [
        ("/format", json!(2), 403, "not-allowed"),
        ("/moves", json!("e4-e6"), 422, "too-far"),
        ("/players/red/setup", json!("F"), 400, "bad-setup"),
        ("/players/red/name", json!("A\u{202e}da"), 400, "bad-name"),
        ("/terms/clock/minutes", json!(1e30), 400, "bad-clock"),
        ("/terms/opponent", json!("computer"), 400, "bad-level"),
        ("/terms/opponent", json!("friend"), 403, "not-allowed"),
        ("/conclusion", json!({"winner": "red", "ending": "flag"}), 400, "bad-request"),
    ] {
        unpack(&red, &edited(&packed, field, value), None).await.refused(status, code);
    }
    unpack(&red, &"not a game".into(), None).await.refused(400, "bad-request");
    red.get("").await.refused(404, "game-not-found");
}
