use super::*;

fn on<'a>(pieces: &'a Value, square: &str) -> &'a Value {
    pieces["pieces"].as_array().unwrap().iter().find(|piece| piece["square"] == square).unwrap()
}

#[tokio::test]
async fn a_running_game_gives_nothing_away() {
    let server = TestServer::new().await;
    let [red, _] = server.playing(json!({})).await;
    red.play(0, MOVES[0]).await.ok();
    let computer = server.create(crate::computer::from_start("red", &[])).await;
    for player in [red, computer] {
        let bearer = format!("Bearer {}", player.token.as_ref().unwrap());
        let reads = ["", "/positions/0", "/beliefs/0", "/record", "/review"];
        for (method, rest) in
            reads.map(|rest| ("GET", rest)).into_iter().chain([("POST", "/review")])
        {
            let path = format!("/api/replays/{}{rest}", player.id);
            let reply = server.send(method, &path, &[("authorization", &bearer)], "").await;
            reply.refused(409, "game-not-over");
        }
    }
    server.get("/api/replays/nosuchgame12").await.refused(404, "game-not-found");
}

#[tokio::test]
async fn a_replay_tells_each_pieces_story() {
    let server = TestServer::new().await;
    let replay = server.get(&played(&server, &MOVES).await).await.ok();
    assert_eq!(replay["names"], json!({"red": "Anna", "blue": null}));
    let facts = ["plies", "result", "ending", "imported"].map(|field| replay[field].clone());
    assert_eq!(json!(facts), json!([5, "red", "flag", false]));
    assert_eq!(replay["moves"][3]["fight"]["defender"], "3");
    let story = |square: &str| {
        json!(["rank", "moved_at", "shown_at", "lost_at"].map(|field| &on(&replay, square)[field]))
    };
    assert_eq!(story("a4"), json!(["2", 1, 1, null]));
    assert_eq!(story("f4"), json!(["3", 3, 4, 4]));
    assert_eq!(story("f7"), json!(["X", 2, 4, null]));
    assert_eq!(story("a7"), json!(["F", null, 5, 5]));
    assert_eq!(story("a1"), json!(["B", null, null, null]));
}

#[tokio::test]
async fn a_position_is_shown_as_either_side_saw_it() {
    let server = TestServer::new().await;
    let path = played(&server, &MOVES).await;
    for (perspective, ranks) in [
        ("red", json!(["2", "3", null])),
        ("blue", json!(["2", null, "X"])),
        ("all", json!(["2", "3", "X"])),
    ] {
        let frame = server.get(&format!("{path}/positions/3?perspective={perspective}")).await.ok();
        assert_eq!(json!(["a6", "f5", "f6"].map(|square| &on(&frame, square)["rank"])), ranks);
        assert_eq!((&frame["turn"], &frame["last"]["move"]), (&json!("blue"), &json!("f4-f5")));
    }
    assert_eq!(server.get(&format!("{path}/positions/0")).await.ok()["last"], Value::Null);
    let end = server.get(&format!("{path}/positions/5?perspective=red")).await.ok();
    assert_eq!((&end["turn"], &on(&end, "j10")["rank"]), (&Value::Null, &Value::Null));
    for ply in ["6", "-1", "x"] {
        server.get(&format!("{path}/positions/{ply}")).await.refused(404, "not-found");
    }
    server.get(&format!("{path}/positions/1?perspective=green")).await.refused(400, "bad-request");
}

#[tokio::test]
async fn beliefs_rest_on_what_the_side_knew() {
    let server = TestServer::new().await;
    let game = record("", &MOVES[..3]);
    let flag_elsewhere = ARMY.replace('F', "b").replace('B', "F");
    let twin =
        game.replace(&format!("BlueSetup \"{ARMY}"), &format!("BlueSetup \"{flag_elsewhere}"));
    let [path, twin] = [imported(&server, &game).await, imported(&server, &twin).await];
    assert_ne!(path, twin);

    let red = server.get(&format!("{path}/beliefs/3?side=red")).await.ok();
    assert_eq!(red, server.get(&format!("{twin}/beliefs/3?side=red")).await.ok());
    assert_eq!(red["beliefs"].as_object().unwrap().len(), 8);
    assert_eq!((&red["beliefs"]["f6"]["F"], red["flag"].get("f6")), (&json!(0.0), None));
    let total: f64 = red["flag"].as_object().unwrap().values().map(|it| it.as_f64().unwrap()).sum();
    assert!((total - 1.0).abs() < 1e-4);

    let blue = server.get(&format!("{path}/beliefs/3")).await.ok();
    assert_eq!((&blue["side"], blue["beliefs"].get("a6")), (&json!("blue"), None));
}
