use super::*;

#[tokio::test]
async fn a_setup_is_checked_on_either_sides_squares() {
    let server = TestServer::new().await;
    for (side, flag) in [("red", "j4"), ("blue", "a7")] {
        let report = server.post("/api/setups/check", json!({"setup": ARMY, "side": side})).await;
        let worst = &report.ok()["weaknesses"][0];
        let found = ["code", "severity", "squares"].map(|field| &worst[field]);
        assert_eq!(json!(found), json!(["flag-open-to-scouts", "serious", [flag]]));
    }
    let reply = server.post("/api/setups/check", json!({"setup": ARMY.replace('F', ".")})).await;
    assert!(reply.refused(400, "bad-setup").contains("one flag missing"));
}

#[tokio::test]
async fn a_trial_can_be_played_in_parts() {
    let server = TestServer::new().await;
    let trial = async |games: u32, so_far: Value| {
        let request = json!({"setup": ARMY, "games": games, "seed": 4, "so_far": so_far});
        server.post("/api/setups/trial", request).await
    };
    let whole = trial(5, Value::Null).await.ok();
    assert_eq!(whole, trial(3, trial(2, Value::Null).await.ok()).await.ok());
    let [low, score, high] = ["low", "score", "high"].map(|field| whole[field].as_f64().unwrap());
    assert!(whole["games"] == 5 && low <= score && score <= high && high - low > 0.4, "{whole}");
    for games in [0, 21] {
        trial(games, Value::Null).await.refused(400, "bad-request");
    }
}

#[tokio::test]
async fn typed_setups_are_read() {
    let server = TestServer::new().await;
    let typed = format!("\u{feff}My army\r\n{}\r\n", ARMY.to_lowercase().replace('/', "\r\n"));
    let utf16 = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let turned = ARMY.rsplit('/').collect::<Vec<_>>().join("/");
    let setup = json!({"setup": ARMY, "variant": "barrage", "turned_round": turned});
    let read = post_bytes(&server, "/api/setups/read", utf16).await;
    assert_eq!(read, json!({"setups": [setup], "total": 1}));

    let many =
        server.send("POST", "/api/setups/read", &[], format!("{turned}\n").repeat(101)).await;
    assert_eq!(
        (many.ok()["setups"].as_array().unwrap().len(), &many.ok()["total"]),
        (100, &json!(101))
    );

    let wrong = server.send("POST", "/api/setups/read", &[], ARMY.replace('B', "F")).await;
    wrong.refused(422, "setup-army");
    assert_eq!(serde_json::from_str::<Value>(wrong.text()).unwrap()["params"]["missing"], "B");
}
