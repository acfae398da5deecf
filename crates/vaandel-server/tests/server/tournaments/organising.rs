//! Running an event at real boards, and a season of them.

use serde_json::json;

use super::*;

on_both_databases!(a_season_counts_its_events_until_they_are_deleted);

#[tokio::test]
async fn a_request_that_is_sent_twice_is_done_once() {
    let server = TestServer::new().await;
    let olga = server.sign_up("Olga").await;
    let event = Event::new(&olga, json!({"key": "a"})).await;
    event.enter(&["Ann", "Bob"]).await;
    assert_eq!(Event::new(&olga, json!({"key": "a"})).await.id, event.id);
    for (method, path, body) in [
        ("POST", "/rounds", json!({"round": 1, "start": false})),
        ("DELETE", "/rounds/1", json!({})),
        ("POST", "/rounds", json!({"round": 1, "start": false})),
        ("POST", "/rounds/1/swap", json!({"players": [1, 2], "key": "b"})),
        ("POST", "/rounds/1/start", json!({})),
        ("PUT", "/rounds/1/boards/1", json!({"result": "red"})),
        ("PUT", "/rounds/1/boards/1", json!({"result": "blue-by-forfeit"})),
        ("POST", "/announcements", json!({"text": "Soup at six", "key": "c"})),
        ("DELETE", "/announcements/11", json!({})),
        ("PUT", "", json!({"finished": true})),
    ] {
        let before = event.view().await;
        let first = event.send(method, path, &body).await.ok();
        assert_ne!(event.view().await, before, "{method} {path}");
        assert_eq!(event.send(method, path, &body).await.ok(), first, "{method} {path}");
    }
    assert_eq!(event.post("/rounds", json!({"round": 1})).await.ok()["round"], 1);
    let log = event.send("GET", "/log?before=11", "").await.ok()["entries"][0].take();
    let correction = ["by", "action", "previous", "result"].map(|field| text(&log[field]));
    assert_eq!(correction, ["Olga", "corrected", "red", "blue-by-forfeit"]);
    assert_eq!(event.log().await.len(), 13);
}

#[tokio::test]
async fn bad_requests_are_refused_with_their_cause() {
    let server = TestServer::new().await;
    let olga = server.sign_up("Olga").await;
    for (field, value, code) in [
        ("name", json!(" "), "bad-name"),
        ("system", json!("knockout"), "bad-request"),
        ("rounds", json!(0), "bad-tournament"),
        ("rounds", json!(51), "bad-tournament"),
        ("points", json!([1, 0.333, 0]), "bad-request"),
        ("points", json!([1e300, 1, 0]), "bad-tournament"),
        ("rules", json!("chess"), "bad-rules"),
        ("clock", json!({"minutes": 0}), "bad-clock"),
    ] {
        let mut terms = json!({"name": "Cup", "system": "swiss", "play": "board"});
        terms[field] = value;
        olga.post("/api/tournaments", terms).await.refused(400, code);
    }
    server.get("/api/tournaments/%00").await.refused(404, "tournament-not-found");
    let event = Event::new(&olga, json!({})).await;
    event.enter(&["Ann", "Bob", "Cor"]).await;
    event.post("/players", json!({"name": "ANN"})).await.refused(409, "already-entered");
    event.post("/rounds", json!({"round": 2})).await.refused(400, "bad-request");
    event.pair().await;
    for (round, board) in [(0, 1), (2, 1), (1, 0), (1, 3)] {
        event.result(round, board, "red").await.refused(404, "not-found");
    }
    event.result(1, 2, "blue").await.refused(400, "bad-tournament");
    event.result(1, 1, "purple").await.refused(400, "bad-request");
    event.post("/rounds/1/swap", json!({"players": [1, 1]})).await.refused(404, "not-found");
    event.send("PUT", "", json!({"finished": true})).await.refused(409, "round-unfinished");
    event.post("/announcements", json!({"text": "x".repeat(501)})).await.refused(413, "too-large");
}

#[tokio::test]
async fn the_host_says_who_organises_and_an_organiser_who_helps() {
    let server = TestServer::with(|config| config.organisers = Some(vec!["OLGA".into()])).await;
    let (olga, ann) = (server.sign_up("Olga").await, server.sign_up("Ann").await);
    let terms = json!({"name": "Cup", "system": "swiss", "play": "board"});
    for path in ["/api/tournaments", "/api/seasons"] {
        ann.post(path, terms.clone()).await.refused(403, "not-organiser");
        server.post(path, terms.clone()).await.refused(401, "sign-in-required");
    }
    let event = Event::new(&olga, json!({})).await;
    let own = async || ann.get("/api/tournaments?mine=true").await.ok();
    assert_eq!(own().await, json!({"tournaments": [], "next": null, "may_organise": false}));
    event.by(&ann).post("/rounds", json!({})).await.refused(403, "not-organiser");

    event.send("PUT", "", json!({"organisers": ["ann"]})).await.ok();
    assert_eq!(own().await["tournaments"][0]["organisers"], json!(["Olga", "Ann"]));
    event.by(&ann).enter(&["Bob"]).await;
    let view = event.by(&ann).send("PUT", "", json!({"organisers": []})).await.ok();
    assert_eq!(view["organisers"], json!(["Olga"]));
    assert_eq!(event.log().await, ["Olga created", "Olga changed", "Ann entered", "Ann changed"]);
}

async fn a_season_counts_its_events_until_they_are_deleted(database: Database) {
    let server = TestServer::on(&database).await;
    let olga = server.sign_up("Olga").await;
    let season = olga.post("/api/seasons", json!({"name": "Winter"})).await.ok();
    let path = format!("/api/seasons/{}", text(&season["id"]));
    let mut events = Vec::new();
    for (name, result) in [("=Cup", "draw"), ("Plate", "double-forfeit")] {
        let event = Event::new(&olga, json!({"name": name})).await;
        event.enter(&["+Ann", "Bob"]).await;
        event.pair().await;
        event.result(1, 1, result).await.ok();
        olga.put(&format!("{path}/tournaments/{}", event.id), json!({})).await.ok();
        events.push(event);
    }
    assert_eq!(events[0].view().await["seasons"][0]["name"], "Winter");
    assert_eq!(server.get("/api/seasons").await.ok()["seasons"][0]["organiser"], "Olga");
    assert_eq!(list(&server.get("/api/tournaments").await.ok()["tournaments"]).len(), 2);
    let csv = "\u{feff}rank,name,points,'=Cup,Plate\r\n1,'+Ann,3,3,0\r\n1,Bob,3,3,0\r\n";
    assert_eq!(server.get(&format!("{path}/standings.csv")).await.text(), csv);
    for file in ["standings", "pairings"] {
        let csv = events[0].send("GET", &format!("/{file}.csv?separator=semicolon"), "").await;
        assert!(csv.text().contains(";'+Ann;"), "{}", csv.text());
    }

    assert_eq!(events[0].send("DELETE", "", "").await.status, 204);
    let view = olga.put(&path, json!({"best": 1})).await.ok();
    assert_eq!(column(&view["standings"], "points"), json!([0, 0]));
    assert_eq!(olga.send("DELETE", &path, "").await.status, 204);
    server.get(&path).await.refused(404, "season-not-found");
    assert_eq!(events[1].view().await["seasons"], json!([]));
}
