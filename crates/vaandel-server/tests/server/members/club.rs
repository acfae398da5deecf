//! Who is online, games to watch, and set phrases.

use serde_json::{Value, json};

use super::{each, playing};
use crate::support::*;

on_both_databases!(presence_and_games_show_at_every_server_unless_private);

async fn presence_and_games_show_at_every_server_unless_private(database: Database) {
    let (here, there) = (TestServer::on(&database).await, TestServer::on(&database).await);
    let (ann, bob) = (here.sign_up("Ann").await, here.sign_up("Bob").await);
    let cy = there.sign_up("Cy").await;
    let [red, blue] = playing(&ann, &bob).await;
    let _sockets = [red.socket().await, blue.socket().await];
    let guests = here.playing(json!({})).await;
    let _socket = guests[0].socket().await;

    let online_becomes = async |wanted: &[(&str, bool)]| {
        let member = |&(name, playing)| json!({"name": name, "bot": false, "playing": playing});
        let wanted =
            json!({"count": wanted.len(), "members": Value::from_iter(wanted.iter().map(member))});
        eventually(async || (cy.get("/api/online").await.ok() == wanted).then_some(())).await;
    };
    online_becomes(&[("Cy", false), ("Ann", true), ("Bob", true)]).await;
    let watchable = there.get("/api/watchable").await.ok();
    assert_eq!(each(&watchable["games"], "id"), [&red.id[..]]);
    assert_eq!(watchable["games"][0]["players"]["blue"]["name"], "Bob");

    assert_eq!(
        bob.put("/api/account/settings", json!({"private": true})).await.ok()["private"],
        true
    );
    assert_eq!(there.get("/api/watchable").await.ok()["games"], json!([]));
    online_becomes(&[("Cy", false), ("Ann", true)]).await;
    bob.put("/api/account/settings", json!({"private": false})).await.ok();
    red.play(0, WINNING_MOVES[0]).await.ok();
    assert_eq!(there.get("/api/watchable").await.ok()["games"], json!([]));

    here.shut_down().await;
    online_becomes(&[("Cy", false)]).await;
}

#[tokio::test]
async fn a_few_set_phrases_reach_the_opponent() {
    let server = TestServer::new().await;
    let [red, blue] = server.playing(json!({})).await;
    let say = async |player: &Player, phrase: &str| {
        player.post("phrases", json!({"phrase": phrase})).await
    };
    let mut socket = blue.socket().await;
    for _repeated in 0..2 {
        say(&red, "good-luck").await.ok();
    }
    let heard = socket.until(|view| view["phrases"] != json!([])).await;
    let said =
        json!([{"number": 1, "side": "red", "phrase": "good-luck", "ply": 0, "over": false}]);
    assert_eq!([&heard["phrases"], &red.view().await["phrases"]], [&said; 2]);
    assert_eq!(red.spectator().view().await["phrases"], json!([]));
    say(&red, "Where do you live?").await.refused(400, "bad-request");
    say(&red.spectator(), "hello").await.refused(401, "token-required");

    for phrase in ["hello", "oops", "hello"] {
        say(&red, phrase).await.ok();
    }
    say(&red, "oops").await.refused(429, "too-many-phrases");
    say(&blue, "thanks").await.ok();
    red.play(0, WINNING_MOVES[0]).await.ok();
    let last = say(&red, "well-played").await.ok();
    assert_eq!(each(&last["phrases"], "number"), [2, 3, 4, 5, 6]);

    say(&server.create(json!({"opponent": "local"})).await, "hello")
        .await
        .refused(403, "not-allowed");
}
