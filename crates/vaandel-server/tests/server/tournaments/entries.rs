//! Who takes part.

use serde_json::json;

use super::*;

#[tokio::test]
async fn members_and_guests_join_by_the_link_once() {
    let server = TestServer::new().await;
    let (olga, ann) = (server.sign_up("Olga").await, server.sign_up("Ann").await);
    let event = Event::new(&olga, json!({})).await;
    let (invite, path) = (event.view().await["invite"].take(), format!("{}/join", event.path));
    assert!(event.by(&ann).view().await["invite"].is_null());

    let guest = async |name, key| {
        server.post(&path, json!({"invite": invite, "name": name, "key": key})).await
    };
    for _ in 0..2 {
        assert_eq!(guest("Gus", "phone").await.ok()["me"], 1);
    }
    guest("GUS", "another").await.refused(409, "already-entered");
    guest("\u{410}nn", "another").await.refused(409, "name-taken");
    server.post(&path, json!({"name": "Hal"})).await.refused(403, "bad-invite");

    event.enter(&["ann"]).await;
    event.by(&ann).post("/join", json!({})).await.refused(409, "already-entered");
    event.send("PUT", "", json!({"open": false})).await.ok();
    guest("Hal", "third").await.refused(409, "entries-closed");
    let view = event.by(&ann).post("/join", json!({"invite": invite})).await.ok();
    assert_eq!(column(&view["players"], "name"), json!(["Gus", "Ann"]));
    assert_eq!(column(&view["players"], "member"), json!([false, true]));
}

#[tokio::test]
async fn a_member_who_was_entered_twice_keeps_the_event_in_their_list() {
    let server = TestServer::new().await;
    let (olga, ann) = (server.sign_up("Olga").await, server.sign_up("Ann").await);
    let event = Event::new(&olga, json!({})).await;
    let invite = json!({"invite": event.view().await["invite"]});
    event.enter(&["Anne"]).await;
    event.by(&ann).post("/join", invite.clone()).await.ok();
    event.send("DELETE", "/players/2", "").await.ok();
    event.send("PUT", "/players/1", json!({"name": "Ann"})).await.ok();
    event.by(&ann).post("/join", invite).await.ok();
    let own = ann.get("/api/tournaments?mine=true").await.ok();
    assert_eq!(column(&own["tournaments"], "me"), json!([1]));
}

#[tokio::test]
async fn a_player_may_sit_out_or_leave_but_touch_nobody_else() {
    let server = TestServer::new().await;
    let event = Event::new(&server.sign_up("Olga").await, json!({})).await;
    let ann = event.by(&server.sign_up("Ann").await);
    ann.post("/join", json!({})).await.ok();
    event.enter(&["Bob", "Cor", "Dee"]).await;
    ann.send("DELETE", "/players/2", "").await.refused(403, "not-organiser");
    ann.send("PUT", "/players/1", json!({"next_round": "half-bye"}))
        .await
        .refused(403, "not-organiser");
    ann.send("PUT", "/players/1", json!({"next_round": "absent"})).await.ok();
    event.send("DELETE", "/players/4", "").await.ok();
    assert_eq!(event.pair().await.len(), 1);
    event.result(1, 1, "draw").await.ok();
    assert_eq!(event.pair().await.len(), 2);
    event.result(2, 1, "draw").await.ok();

    let view = ann.send("DELETE", "/players/1", "").await.ok();
    assert_eq!(column(&view["players"], "withdrawn"), json!([true, false, false]));
    event.send("DELETE", "/players/2", "").await.ok();
    event.post("/rounds", json!({})).await.refused(409, "too-few-players");
    event.enter(&["Late"]).await;
    let board = event.pair().await.remove(0);
    assert!(board["red"] == "Late" || board["blue"] == "Late");
}

#[tokio::test]
async fn a_list_is_previewed_and_then_entered_once() {
    let server = TestServer::new().await;
    let olga = server.sign_up("Olga").await;
    let event = Event::new(&olga, json!({})).await;
    event.enter(&["Bob"]).await;
    let csv =
        format!("Naam;Club\r\n\r\nOlga;Ede\r\nbob;Ede\r\nOLGA;Ede\r\n{};Ede\r\n", "x".repeat(61));
    let skipped = json!(["already-entered", "repeated", "bad-name"]);
    for (query, players) in [("?preview=true", 1), ("", 2)] {
        let import = event.send("POST", &format!("/players/import{query}"), &csv).await.ok();
        assert_eq!(
            [&import["added"], &column(&import["skipped"], "reason")],
            [&json!(["Olga"]), &skipped]
        );
        assert_eq!(column(&import["skipped"], "line"), json!([4, 5, 6]));
        assert_eq!(import["tournament"]["player_count"], players);
    }
    assert_eq!(event.send("POST", "/players/import", &csv).await.ok()["added"], json!([]));

    let unclear = "Smit,Renée\nVries,Jan";
    event.send("POST", "/players/import", unclear).await.refused(400, "ambiguous-names");
    let chosen = event.send("POST", "/players/import?columns=2,1", unclear).await.ok();
    assert_eq!(chosen["added"], json!(["Renée Smit", "Jan Vries"]));

    let online = Event::new(&olga, json!({"play": "online", "system": "round-robin"})).await;
    let import = online.send("POST", "/players/import", "olga\nStranger").await.ok();
    assert_eq!(column(&import["tournament"]["players"], "name"), json!(["Olga"]));
    assert_eq!(import["skipped"][0]["reason"], "no-account");

    let crowd: String = (0..51).map(|number| format!("P{number}\n")).collect();
    let small = Event::new(&olga, json!({"system": "round-robin"})).await;
    small.send("POST", "/players/import", crowd).await.refused(413, "too-large");
    assert_eq!(small.view().await["player_count"], 0);
}
