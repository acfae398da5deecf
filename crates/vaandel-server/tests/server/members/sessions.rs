//! Sessions, and how they end.

use serde_json::json;

use super::{each, playing};
use crate::support::*;

on_both_databases!(
    a_new_password_ends_every_session_at_every_server,
    sessions_are_listed_and_ended
);

async fn a_new_password_ends_every_session_at_every_server(database: Database) {
    let (here, there) = (TestServer::on(&database).await, TestServer::on(&database).await);
    let (ann, bob) = (here.sign_up("Ann").await, here.sign_up("Bob").await);
    let stolen = there.member(there.sign_in("Ann", PASSWORD).await);
    let [red, blue] = playing(&stolen, &bob).await;
    let mut socket = red.socket().await;
    socket.next().await;

    let change = async |password| {
        ann.put(
            "/api/account/password",
            json!({"password": password, "new_password": "a new one!"}),
        )
        .await
    };
    change("not the password").await.refused(401, "wrong-password");
    let renewed = here.member(change(PASSWORD).await);
    for old in [&ann, &ann.at(&there), &stolen] {
        old.get("/api/sessions").await.refused(401, "session-ended");
    }
    ann.seat(&red.id).get("").await.refused(401, "session-ended");
    assert_eq!(socket.error().await, "session-ended");
    red.play(0, SHUFFLE[0]).await.refused(401, "session-ended");
    stolen.post("/api/games", json!({"opponent": "local"})).await.refused(401, "session-ended");

    renewed.at(&there).seat(&red.id).play(0, SHUFFLE[0]).await.ok();
    blue.play(1, SHUFFLE[1]).await.ok();
    here.sign_in("Ann", PASSWORD).await.refused(401, "wrong-password");
    there.sign_in("Ann", "a new one!").await.ok();
}

async fn sessions_are_listed_and_ended(database: Database) {
    let server = TestServer::on(&database).await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    let on = async |device| {
        let body = json!({"name": "Ann", "password": PASSWORD});
        server.member(server.send("POST", "/api/sessions", &[("user-agent", device)], body).await)
    };
    let (phone, tablet) = (on("Phone").await, on("Tablet").await);
    let listed = &ann.get("/api/sessions").await.ok()["sessions"];
    assert_eq!(each(listed, "device"), ["Tablet", "Phone", ""]);
    assert_eq!(each(listed, "current"), [false, false, true]);

    let path = format!("/api/sessions/{}", listed[1]["id"].as_str().unwrap());
    bob.send("DELETE", &path, "").await.refused(404, "not-found");
    let game = phone.create(json!({"opponent": "friend"})).await;
    assert_eq!(ann.send("DELETE", &path, "").await.status, 204);
    game.get("").await.refused(401, "session-ended");
    tablet.get("/api/sessions").await.ok();

    assert_eq!(ann.send("DELETE", "/api/sessions/others", "").await.status, 204);
    tablet.get("/api/account").await.refused(401, "session-ended");
    assert_eq!(ann.send("DELETE", "/api/sessions/current", "").await.status, 204);
    ann.get("/api/account").await.refused(401, "session-ended");
    assert_eq!(bob.get("/api/account").await.ok()["account"]["name"], "Bob");
}

#[tokio::test]
async fn a_session_expires_unless_it_is_used() {
    let database = Database::sqlite();
    let server = TestServer::on(&database).await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    let two_months_pass = "UPDATE sessions SET used_at = used_at - 60 * 24 * 3600 * 1000";
    database.run(two_months_pass).await;
    ann.get("/api/sessions").await.ok();
    database.run(two_months_pass).await;
    ann.get("/api/sessions").await.ok();
    bob.get("/api/sessions").await.refused(401, "session-ended");
}

#[tokio::test]
async fn moves_do_not_read_the_session_each_time() {
    let database = Database::sqlite();
    let server = TestServer::on(&database).await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    let players = playing(&ann, &bob).await;
    // A view that succeeds while the table is away was answered from memory.
    eventually(async || {
        for player in &players {
            player.view().await;
        }
        database.run("ALTER TABLE sessions RENAME TO away").await;
        if players[0].get("").await.status == 200 && players[1].get("").await.status == 200 {
            return Some(());
        }
        database.run("ALTER TABLE away RENAME TO sessions").await;
        None
    })
    .await;
    for (ply, notation) in SHUFFLE.iter().enumerate() {
        players[ply % 2].play(ply, notation).await.ok();
    }
    ann.get("/api/sessions").await.refused(503, "storage");
}

#[tokio::test]
async fn a_waiting_request_tells_nothing_to_a_session_that_has_ended() {
    let server = TestServer::new().await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    let [red, blue] = playing(&ann, &bob).await;
    let wait = format!("?wait={}", red.view().await["version"]);
    let (waited, ()) = tokio::join!(red.get(&wait), async {
        eventually(async || (server.metric("vaandel_sockets").await > 0.0).then_some(())).await;
        ann.send("DELETE", "/api/sessions/current", "").await;
        blue.act("resign").await.ok();
    });
    waited.refused(401, "session-ended");
}
