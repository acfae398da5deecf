//! Challenges, between people and to a bot.

use std::time::Duration;

use serde_json::{Value, json};

use super::{each, my_games};
use crate::computer::bot;
use crate::support::*;

on_both_databases!(
    a_challenge_reaches_another_server_and_makes_one_game,
    a_challenge_is_answered_once,
);

async fn answer(member: &Member, challenge: &Value, action: &str) -> Reply {
    let path = format!("/api/challenges/{}", challenge["id"].as_str().unwrap());
    member.post(&path, json!({"action": action})).await
}

async fn a_challenge_reaches_another_server_and_makes_one_game(database: Database) {
    let (here, there) = (TestServer::on(&database).await, TestServer::on(&database).await);
    let (ann, bob) = (here.sign_up("Ann").await, there.sign_up("Bob").await);
    let game =
        json!({"opponent": "friend", "variant": "barrage", "side": "blue", "odds": {"own": ["X"]}});
    let request = json!({"to": "bob", "key": "k1", "game": game});
    let wait = format!("/api/challenges?wait={}", bob.get("/api/challenges").await.ok()["version"]);
    let (heard, made) = tokio::join!(bob.get(&wait), async {
        eventually(async || (there.metric("vaandel_sockets").await > 0.0).then_some(())).await;
        ann.post("/api/challenges", request.clone()).await.ok()
    });
    assert_eq!(heard.ok()["incoming"], json!([made]));
    assert_eq!([&made["from"]["name"], &made["status"]], ["Ann", "open"]);

    let twice = tokio::join!(answer(&bob, &made, "accept"), async {
        answer(&bob.at(&here), &made, "accept").await
    });
    let accepted = twice.0.ok();
    assert_eq!(accepted, twice.1.ok());
    assert_eq!(ann.post("/api/challenges", request).await.ok(), accepted);
    assert_eq!(ann.get("/api/challenges").await.ok()["outgoing"], json!([accepted]));
    assert_eq!(each(&my_games(&bob).await, "id"), [&accepted["game"]]);
    let view = ann.seat(accepted["game"].as_str().unwrap()).view().await;
    assert_eq!((&view["side"], &view["terms"]), (&json!("blue"), &made["terms"]));
    assert_eq!(view["terms"]["odds"], json!({"red": [], "blue": ["X"]}));
}

async fn a_challenge_is_answered_once(database: Database) {
    let server = TestServer::on(&database).await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    let challenge = async |body| ann.post("/api/challenges", body).await;
    challenge(json!({"to": "Ann"})).await.refused(409, "own-game");
    challenge(json!({"to": "Nobody"})).await.refused(404, "member-not-found");
    challenge(json!({"to": "Bob", "game": {"opponent": "local"}}))
        .await
        .refused(400, "bad-request");
    challenge(json!({"to": "Bob", "game": {"opponent": "friend", "rules": "?"}}))
        .await
        .refused(400, "bad-rules");

    let first = challenge(json!({"to": "Bob"})).await.ok();
    assert_eq!(challenge(json!({"to": "Bob"})).await.ok(), first);
    let second = challenge(json!({"to": "Bob", "game": {"opponent": "friend", "variant": "duel"}}))
        .await
        .ok();
    assert!(
        answer(&bob, &first, "accept").await.refused(409, "challenge-closed").contains("withdrawn")
    );
    answer(&ann, &second, "accept").await.refused(403, "not-allowed");
    for _repeated in 0..2 {
        assert_eq!(answer(&bob, &second, "decline").await.ok()["status"], "declined");
    }
    answer(&bob, &second, "accept").await.refused(409, "challenge-closed");
    assert_eq!(my_games(&ann).await, json!([]));

    let third = challenge(json!({"to": "Bob"})).await.ok();
    let (accepted, withdrawn) =
        tokio::join!(answer(&bob, &third, "accept"), answer(&ann, &third, "withdraw"));
    assert_eq!(accepted.status + withdrawn.status, 200 + 409);
    assert_eq!(my_games(&ann).await.as_array().unwrap().len(), usize::from(accepted.status == 200));
}

#[tokio::test]
async fn a_challenge_for_now_expires_and_one_cut_off_by_a_crash_gets_its_game() {
    let database = Database::sqlite();
    let server =
        TestServer::on_with(&database, |it| it.limits.challenge_lifetime = Duration::ZERO).await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    let with = |clock| json!({"to": "Bob", "game": {"opponent": "friend", "clock": clock}});
    let status_becomes = async |status: &str| {
        let newest = async || ann.get("/api/challenges").await.ok()["outgoing"][0].take();
        eventually(async || Some(newest().await).filter(|it| it["status"] == status)).await
    };
    ann.post("/api/challenges", with(json!({"minutes": 5}))).await.ok();
    answer(&bob, &status_becomes("expired").await, "accept").await.refused(409, "challenge-closed");

    ann.post("/api/challenges", with(json!({"days": 3}))).await.ok();
    database.run("UPDATE challenges SET status = 'agreed' WHERE status = 'open'").await;
    let accepted = status_becomes("accepted").await;
    assert_eq!(bob.seat(accepted["game"].as_str().unwrap()).view().await["phase"], "setup");
}

#[tokio::test]
async fn nobody_can_be_pestered_with_challenges() {
    let server = TestServer::new().await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    for key in 0..30 {
        ann.post("/api/challenges", json!({"to": "Bob", "key": key.to_string()})).await.ok();
    }
    ann.post("/api/challenges", json!({"to": "Bob", "key": "more"}))
        .await
        .refused(429, "rate-limited");
    let incoming = &bob.get("/api/challenges").await.ok()["incoming"];
    assert_eq!(each(incoming, "status").iter().filter(|&&it| it == "open").count(), 1);
}

#[tokio::test]
async fn the_example_bot_takes_a_challenge() {
    let server = TestServer::new().await;
    let account = json!({"name": "Robby", "password": PASSWORD, "bot": true});
    let (robby, ann) =
        (server.member(server.post("/api/accounts", account).await), server.sign_up("Ann").await);
    let (url, token) = (format!("http://{}", server.address), robby.token.clone());
    let running = tokio::task::spawn_blocking(move || bot::take_challenges(&url, &token));

    let game = json!({"opponent": "friend", "variant": "barrage", "side": "blue"});
    let made = ann.post("/api/challenges", json!({"to": "Robby", "game": game})).await.ok();
    assert_eq!(made["to"], json!({"name": "Robby", "bot": true}));
    let id = eventually(async || my_games(&ann).await[0]["id"].as_str().map(str::to_owned)).await;
    let blue = ann.seat(&id);
    blue.set_up(ARMY).await.ok();
    let view = blue.socket().await.until_ply(1).await;
    assert_eq!([&view["players"]["red"]["bot"], &view["players"]["blue"]["bot"]], [true, false]);

    robby.send("DELETE", "/api/sessions/current", "").await;
    assert!(running.await.unwrap().is_err());
}
