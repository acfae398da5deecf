//! Invitations, tokens, names, and finding one's games again.

use std::time::Duration;

use serde_json::{Value, json};
use vaandel_records::Record;

use crate::support::*;

#[tokio::test]
async fn an_invitation_shows_its_terms_and_works_once() {
    let server = TestServer::new().await;
    let host = server.create(json!({"opponent": "friend", "name": " Ada ", "side": "blue"})).await;
    let mut socket = host.socket().await;
    assert_eq!(host.set_up(ARMY).await.ok()["phase"], "waiting");
    let guest = host.spectator();
    let preview = guest.view().await;
    assert_eq!(
        [&preview["terms"]["rules"], &preview["players"]["blue"]["name"]],
        ["tournament", "Ada"]
    );
    assert_eq!(preview["pieces"], json!([]));

    guest.post("join", json!({})).await.refused(403, "bad-invite");
    guest.post("join", json!({"invite": host.seat["token"]})).await.refused(403, "bad-invite");
    let invite = json!({"invite": host.seat["invite"], "name": "Bo"});
    let (first, second) =
        tokio::join!(guest.post("join", invite.clone()), guest.post("join", invite));
    let (seated, late) = if first.status == 200 { (first, second) } else { (second, first) };
    assert_eq!(seated.ok()["side"], "red");
    late.refused(403, "bad-invite");
    assert_eq!(socket.until(|view| view["phase"] == "setup").await["players"]["red"]["name"], "Bo");
}

#[tokio::test]
async fn a_seat_moves_to_another_device() {
    let server = TestServer::new().await;
    let [old, _] = server.playing(json!({"name": "Ada"})).await;
    let mut old_socket = old.socket().await;
    let transfer = old.act("transfer").await.ok();
    old.view().await;

    let new = server.player(old.spectator().post("join", transfer.clone()).await.ok());
    assert_eq!(new.play(0, "e4-e5").await.ok()["players"]["red"]["name"], "Ada");
    assert_eq!(old_socket.error().await, "seat-moved");
    assert_eq!(old.socket().await.error().await, "seat-moved");
    old.get("").await.refused(401, "seat-moved");
    old.spectator().post("join", transfer).await.refused(403, "bad-invite");
}

#[tokio::test]
async fn an_invitation_can_be_cancelled() {
    let server = TestServer::new().await;
    let host = server.create(json!({"opponent": "friend"})).await;
    let mut socket = host.socket().await;
    host.spectator().send("DELETE", "", "").await.refused(401, "token-required");
    assert_eq!(host.send("DELETE", "", "").await.status, 204);
    assert_eq!(socket.error().await, "game-not-found");
    let join = host.spectator().post("join", json!({"invite": host.seat["invite"]})).await;
    join.refused(404, "game-not-found");
}

#[tokio::test]
async fn either_player_can_call_a_game_off_until_the_first_move() {
    let server = TestServer::new().await;
    for side in 0..2 {
        for players in [server.seated(json!({})).await, server.playing(json!({})).await] {
            let mut other = players[1 - side].socket().await;
            assert_eq!(other.next().await["can_cancel"], true);
            assert_eq!(players[side].send("DELETE", "", "").await.status, 204);
            assert_eq!(other.error().await, "game-not-found");
            assert!(my_games(&server, &[&players[side]]).await.is_empty());
        }
    }
    let [red, blue] = server.playing(json!({})).await;
    assert_eq!(red.spectator().view().await["can_cancel"], false);
    assert_eq!(red.play(0, "e4-e5").await.ok()["can_cancel"], false);
    blue.send("DELETE", "", "").await.refused(409, "already-started");

    let [resigned, _] = server.seated(json!({})).await;
    resigned.act("resign").await.ok();
    resigned.send("DELETE", "", "").await.refused(409, "already-started");
}

#[tokio::test]
async fn a_lost_reply_to_joining_or_moving_a_seat_can_be_asked_for_again() {
    let server = TestServer::new().await;
    let host = server.create(json!({"opponent": "friend"})).await;
    let join = async |invite: &Value, key: Option<&str>| {
        host.spectator().post("join", json!({"invite": invite, "player": key})).await
    };
    let invite = &host.seat["invite"];
    let phone = server.player(join(invite, Some("phone")).await.ok());
    assert_eq!(join(invite, Some("phone")).await.ok(), phone.seat);

    let link = &phone.act("transfer").await.ok()["invite"];
    let laptop = server.player(join(link, Some("laptop")).await.ok());
    assert_eq!(join(link, Some("laptop")).await.ok(), laptop.seat);
    for (invite, key) in
        [(link, Some("phone")), (link, None), (invite, Some("phone")), (invite, Some("laptop"))]
    {
        assert!(join(invite, key).await.refused(403, "bad-invite").contains("used or replaced"));
    }
    join(&Value::Null, Some("laptop")).await.refused(409, "seat-taken");
    assert_eq!(laptop.view().await["side"], phone.seat["side"]);
}

#[tokio::test]
async fn a_name_can_be_seen() {
    let server = TestServer::new().await;
    for (typed, shown) in [("\u{3164}\u{200b}", None), ("A\u{200b}da\u{200f}", Some("Ada"))] {
        let red = server.create(json!({"opponent": "local", "name": typed})).await;
        assert_eq!(red.view().await["players"]["red"]["name"], json!(shown));
    }
    let backwards = json!({"opponent": "local", "other_name": "Ada\u{202e}"});
    server.post("/api/games", backwards).await.refused(400, "bad-name");
}

#[tokio::test]
async fn an_abandoned_invitation_expires() {
    let lifetime = Duration::from_millis(200);
    let server = TestServer::with(|config| config.limits.invitation_lifetime = lifetime).await;
    let host = server.create(json!({"opponent": "friend"})).await;
    assert_eq!(host.socket().await.error().await, "game-not-found");
    assert_eq!(my_games(&server, &[&host]).await, [] as [Value; 0]);
}

#[tokio::test]
async fn a_name_stays_text() {
    let server = TestServer::new().await;
    let name = r#"Zoë"] [Result "red"] \ <b>'); --"#;
    let [red, _] = server.playing(json!({"name": name})).await;
    red.play(0, "e4-e5").await.ok();
    assert_eq!(red.act("resign").await.ok()["players"]["red"]["name"], name);
    let record: Record = red.get("/record").await.text().parse().unwrap();
    assert_eq!((record.tag("Red"), record.outcome().unwrap().result()), (Some(name), "blue"));
}

pub async fn my_games(server: &Client, players: &[&Player]) -> Vec<Value> {
    let seats: Vec<_> =
        players.iter().map(|player| json!({"id": player.id, "token": player.token})).collect();
    let mut reply = server.post("/api/my-games", json!({"seats": seats})).await.ok();
    serde_json::from_value(reply["games"].take()).unwrap()
}

#[tokio::test]
async fn my_games_summarises_what_the_tokens_prove() {
    let server = TestServer::new().await;
    let [red, blue] = server.playing(json!({})).await;
    let [finished, _] = server.playing(json!({})).await;
    let stranger = server.create(json!({"opponent": "local"})).await;
    finished.act("resign").await.ok();
    red.play(0, "e4-e5").await.ok();

    let games = my_games(&server, &[&finished, &blue, &stranger.with_token(&json!("guess"))]).await;
    let fields = ["id", "side", "ply", "turn", "result", "has_record"];
    let games: Vec<_> = games.iter().map(|game| fields.map(|field| &game[field])).collect();
    let expected = json!([
        [blue.id, "blue", 1, "blue", null, false],
        [finished.id, "red", 0, null, "blue", false]
    ]);
    assert_eq!(json!(games), expected);
    stranger.spectator().act("resume").await.refused(403, "not-allowed");
}

#[tokio::test]
async fn a_personal_server_offers_its_games_on_any_port() {
    let database = Database::sqlite();
    let others = TestServer::on(&database).await.create(json!({"opponent": "local"})).await;
    let server = TestServer::on_with(&database, |config| config.personal = true).await;
    let own = server.create(json!({"opponent": "local"})).await;
    own.set_up(ARMY).await.ok();
    let friendly = server.create(json!({"opponent": "friend"})).await;
    server.crash();

    let server = TestServer::on_with(&database, |config| config.personal = true).await;
    let games = my_games(&server, &[]).await;
    assert_eq!(json!([games.len(), games[0]["id"], games[0]["held"]]), json!([1, own.id, false]));
    let resumed = server.player(own.at(&server).spectator().act("resume").await.ok());
    assert_eq!(resumed.view().await["setups"]["red"], ARMY);
    assert_eq!(resumed.with_token(&resumed.seat["other_token"]).view().await["side"], "blue");
    assert_eq!(my_games(&server, &[&resumed]).await[0]["held"], true);
    for game in [others, friendly] {
        game.at(&server).spectator().act("resume").await.refused(403, "not-allowed");
    }

    let public = TestServer::on_with(&database, |config| {
        (config.personal, config.public_url) = (true, Some("https://play.example".into()));
    });
    let public = public.await;
    assert_eq!(my_games(&public, &[]).await.len(), 0);
    own.at(&public).spectator().act("resume").await.refused(403, "not-allowed");
}
