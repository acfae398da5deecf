//! Seats that belong to accounts.

use serde_json::json;

use super::{each, my_games, playing};
use crate::support::*;

on_both_databases!(an_accounts_token_plays_its_seats_on_any_device, a_guests_games_come_along);

async fn an_accounts_token_plays_its_seats_on_any_device(database: Database) {
    let server = TestServer::on(&database).await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    let [red, blue] = ann.seated_with(&bob, json!({"name": "Somebody else"})).await;
    red.set_up(ARMY).await.ok();
    blue.set_up(ARMY).await.ok();

    let phone = server.member(server.sign_in("ANN", PASSWORD).await);
    let games = phone.post("/api/my-games", json!({})).await.ok();
    assert_eq!(
        (&games["games"][0]["id"], &games["games"][0]["side"]),
        (&json!(red.id), &json!("red"))
    );
    let view = phone.seat(&red.id).play(0, WINNING_MOVES[0]).await.ok();
    assert_eq!(view["result"], "red");
    let player = &view["players"]["red"];
    assert_eq!(
        (&player["name"], &player["member"], &player["bot"]),
        (&json!("Ann"), &json!(true), &json!(false))
    );

    let filed = "SELECT accounts.name FROM players JOIN accounts ON id = account_id ORDER BY side";
    assert_eq!(database.texts(filed).await, ["Bob", "Ann"]);

    red.offer("rematch", "offer").await.ok();
    let rematch = blue.offer("rematch", "accept").await.ok();
    let rematch = rematch["offers"]["rematch_id"].as_str().unwrap();
    assert_eq!(phone.seat(rematch).view().await["side"], "blue");
    let games = bob.post("/api/my-games", json!({})).await.ok();
    assert_eq!(games["games"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn a_member_without_a_seat_is_a_spectator() {
    let server = TestServer::new().await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    let [red, _] = playing(&ann, &bob).await;
    let other = server.sign_up("Cy").await.seat(&red.id);
    let (seen, public) = (other.view().await, red.spectator().view().await);
    assert_eq!([&seen["pieces"], &seen["setups"]], [&public["pieces"], &public["setups"]]);
    other.play(0, SHUFFLE[0]).await.refused(401, "token-required");
    other.act("resume").await.refused(403, "not-allowed");
    other.act("join").await.refused(409, "seat-taken");
    red.act("transfer").await.refused(403, "not-allowed");
}

#[tokio::test]
async fn a_member_never_gets_both_seats() {
    let server = TestServer::new().await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    let host = ann.create(json!({"opponent": "friend"})).await;
    let invite = json!({"invite": host.seat["invite"]});
    host.post("join", invite.clone()).await.refused(409, "own-game");
    let joined = bob.seat(&host.id).post("join", invite.clone()).await.ok();
    assert_eq!(bob.seat(&host.id).post("join", invite).await.ok(), joined);

    let first = ann.create(json!({"opponent": "anyone", "player": "laptop"})).await;
    let second = ann.create(json!({"opponent": "anyone", "player": "phone"})).await;
    first.get("").await.refused(404, "game-not-found");
    assert_eq!(each(&server.get("/api/lobby").await.ok()["games"], "member"), [true]);
    assert_eq!(bob.create(json!({"opponent": "anyone"})).await.id, second.id);
    assert_eq!(my_games(&ann).await.as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn a_game_at_one_screen_opens_on_another() {
    let server = TestServer::new().await;
    let ann = server.sign_up("Ann").await;
    let red = ann.create(json!({"opponent": "local", "other_name": "Grandpa"})).await;
    let blue = red.with_token(&red.seat["other_token"]);
    blue.set_up(ARMY).await.ok();
    assert_eq!(each(&my_games(&ann).await, "held"), [false]);
    let seat = ann.seat(&red.id).act("resume").await.ok();
    assert_eq!(red.with_token(&seat["token"]).view().await["side"], "red");
    assert_eq!(red.with_token(&seat["other_token"]).view().await["setups"]["blue"], ARMY);
    blue.get("").await.refused(401, "seat-moved");
}

#[tokio::test]
async fn a_guest_cannot_pass_for_a_member_or_the_computer() {
    let server = TestServer::new().await;
    server.sign_up("Alice").await;
    for (typed, shown) in [
        ("\u{410}LICE", "\u{410}LICE (guest)"),
        ("Vaandel level 5", "Vaandel level 5 (guest)"),
        ("Alicia", "Alicia"),
    ] {
        let host = server.create(json!({"opponent": "friend", "name": typed})).await;
        host.spectator()
            .post("join", json!({"invite": host.seat["invite"], "name": typed}))
            .await
            .ok();
        let view = host.view().await;
        for player in [&view["players"]["red"], &view["players"]["blue"]] {
            assert_eq!([&player["name"], &player["member"]], [&json!(shown), &json!(false)]);
        }
    }
    server.create(json!({"opponent": "anyone", "name": "alice"})).await;
    assert_eq!(each(&server.get("/api/lobby").await.ok()["games"], "name"), ["alice (guest)"]);
}

async fn a_guests_games_come_along(database: Database) {
    let server = TestServer::on(&database).await;
    let [finished, _] = server.playing(json!({"name": "Annie"})).await;
    finished.play(0, WINNING_MOVES[0]).await.ok();
    let [running, opponent] = server.playing(json!({})).await;
    let [strangers, _] = server.playing(json!({})).await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    let claim = async |member: &Member, seats: &[&Player]| {
        let seats: Vec<_> =
            seats.iter().map(|it| json!({"id": it.id, "token": it.token})).collect();
        let claimed = member.post("/api/account/seats", json!({"seats": seats})).await.ok();
        claimed["claimed"].as_array().unwrap().len()
    };

    let wrong = strangers.with_token(&running.seat["token"]);
    for _repeated in 0..2 {
        assert_eq!(claim(&ann, &[&finished, &running, &wrong]).await, 2);
    }
    assert_eq!(claim(&bob, &[&finished, &running]).await, 0);
    claim(&ann, &[&opponent]).await;
    assert_eq!(opponent.view().await["players"]["blue"]["member"], false);

    assert_eq!(each(&my_games(&ann).await, "id"), [&running.id, &finished.id].map(String::as_str));
    running.get("").await.refused(401, "seat-moved");
    assert_eq!(ann.seat(&running.id).play(0, SHUFFLE[0]).await.ok()["terms"]["rated"], false);
    let filed = database.texts("SELECT name FROM players WHERE account_id IS NOT NULL").await;
    assert_eq!(filed, ["Ann"]);
}
