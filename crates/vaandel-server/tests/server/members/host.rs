//! What the host does to members, beside a running server.

use serde_json::json;
use vaandel_server::{Admission, Roster, RosterError};

use super::playing;
use crate::support::*;

on_both_databases!(
    a_new_name_reaches_old_games,
    a_ban_ends_games_and_sockets_until_it_is_lifted,
    the_host_adds_and_resets_members,
);

async fn a_new_name_reaches_old_games(database: Database) {
    let server = TestServer::on(&database).await;
    let (rude, bob) = (server.sign_up("Rude name").await, server.sign_up("Bob").await);
    let [won, _] = playing(&rude, &bob).await;
    won.play(0, WINNING_MOVES[0]).await.ok();
    let [red, blue] = playing(&rude, &bob).await;
    let mut socket = blue.socket().await;

    let roster = Roster::open(&database.url).await.unwrap();
    assert!(matches!(roster.rename("Rude name", "B0B").await, Err(RosterError::NameTaken(_))));
    assert!(matches!(roster.rename("Rude name", "<b>").await, Err(RosterError::BadName(_))));
    assert!(matches!(roster.rename("Nobody", "Ann").await, Err(RosterError::NoSuchMember(_))));
    roster.rename("rude NAME", "ann").await.unwrap();
    roster.rename("Ann", "Ann").await.unwrap();
    socket.until(|view| view["players"]["red"]["name"] == "Ann").await;
    let filed = async || database.texts("SELECT name FROM players ORDER BY name").await;
    eventually(async || (filed().await == ["Ann", "Bob"]).then_some(())).await;
    assert!(won.get("/record").await.text().contains("[Red \"Ann\"]"));

    red.play(0, SHUFFLE[0]).await.ok();
    server.sign_in("Ann", PASSWORD).await.ok();
    server.sign_in("Rude name", PASSWORD).await.refused(401, "wrong-password");
}

async fn a_ban_ends_games_and_sockets_until_it_is_lifted(database: Database) {
    let server = TestServer::on(&database).await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    let [red, blue] = playing(&ann, &bob).await;
    red.play(0, SHUFFLE[0]).await.ok();
    let mut sockets = [red.socket().await, blue.socket().await];
    bob.post("/api/challenges", json!({"to": "Ann"})).await.ok();

    let roster = Roster::open(&database.url).await.unwrap();
    roster.set_banned("Bob", true).await.unwrap();
    assert_eq!(sockets[0].until_over().await["result"], "red");
    assert_eq!(sockets[1].error().await, "banned");
    assert_eq!(ann.get("/api/challenges").await.ok()["incoming"], json!([]));
    ann.post("/api/challenges", json!({"to": "Bob"})).await.refused(403, "not-allowed");
    bob.post("/api/games", json!({"opponent": "anyone"})).await.refused(403, "banned");
    server.sign_in("Bob", PASSWORD).await.refused(403, "banned");
    let again = json!({"name": "Bob", "password": PASSWORD, "code": bob.session["recovery_code"]});
    server.post("/api/recoveries", again.clone()).await.refused(403, "banned");
    server.post("/api/accounts", again).await.refused(409, "name-taken");

    roster.set_banned("Bob", false).await.unwrap();
    bob.create(json!({"opponent": "anyone"})).await;
}

async fn the_host_adds_and_resets_members(database: Database) {
    let server =
        TestServer::on_with(&database, |config| config.admission = Admission::Closed).await;
    let roster = Roster::open(&database.url).await.unwrap();
    let recover = async |code: &str| {
        server
            .post("/api/recoveries", json!({"name": "Ann", "code": code, "password": PASSWORD}))
            .await
    };
    let code = roster.add("Ann", false).await.unwrap();
    assert!(matches!(roster.add("ANN", true).await, Err(RosterError::NameTaken(_))));
    server.sign_in("Ann", "").await.refused(401, "wrong-password");
    let ann = server.member(recover(&code).await);
    let listed = roster.list().await.unwrap();
    assert!(listed.len() == 1 && listed[0].name == "Ann" && listed[0].used_at.is_some());

    let code = roster.reset("Ann").await.unwrap();
    ann.get("/api/account").await.refused(401, "session-ended");
    server.sign_in("Ann", PASSWORD).await.refused(401, "wrong-password");
    recover(ann.session["recovery_code"].as_str().unwrap()).await.refused(403, "bad-code");
    recover(&code).await.ok();
}
