//! The page, the API's description, health, metrics and shutting down.

use std::io::Read;

use serde_json::{Value, json};

use crate::support::*;

#[tokio::test]
async fn the_page_is_served_for_each_of_its_screens_under_a_strict_policy() {
    let server = TestServer::new().await;
    let home = server.get("/").await;
    assert_eq!(
        [&home.headers["content-type"], &home.headers["cache-control"]],
        ["text/html; charset=utf-8", "no-cache"]
    );
    let policy = home.headers["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'self'") && !policy.contains("unsafe"), "{policy}");
    assert_eq!(server.get("/game/AAAAAAAAAAAA").await.body, home.body);
    assert_eq!(server.get("/members/J.Smit").await.body, home.body);
    let tag = home.headers["etag"].to_str().unwrap();
    assert_eq!(server.send("GET", "/", &[("if-none-match", tag)], "").await.status, 304);

    let script = home
        .text()
        .split('"')
        .find(|text| text.starts_with("/assets/") && text.ends_with(".js"))
        .unwrap();
    let zipped = server.send("GET", script, &[("accept-encoding", "br, gzip;q=0.8")], "").await;
    assert_eq!(
        [&zipped.headers["content-encoding"], &zipped.headers["cache-control"]],
        ["gzip", "max-age=31536000, immutable"]
    );
    let mut unzipped = Vec::new();
    flate2::read::GzDecoder::new(&*zipped.body).read_to_end(&mut unzipped).unwrap();
    assert_eq!(
        server.send("GET", script, &[("accept-encoding", "gzip;q=0")], "").await.body,
        unzipped
    );

    for path in ["/assets/missing.js", "/api/missing", "/../Cargo.toml"] {
        server.get(path).await.refused(404, "not-found");
    }
    server.send("PUT", "/api/lobby", &[], "").await.refused(405, "bad-request");
}

fn references(value: &Value) -> Vec<&str> {
    match value {
        Value::Array(items) => items.iter().flat_map(references).collect(),
        Value::Object(fields) => fields
            .values()
            .flat_map(references)
            .chain(fields.get("$ref").and_then(Value::as_str))
            .collect(),
        _ => Vec::new(),
    }
}

#[tokio::test]
async fn the_description_is_whole_and_matches_a_real_view() {
    let server = TestServer::new().await;
    let api = server.get("/api/openapi.json").await.ok();
    for reference in references(&api) {
        assert!(api.pointer(&reference[1..]).is_some(), "{reference} is not defined");
    }
    let mut names = std::collections::BTreeSet::new();
    for (path, methods) in api["paths"].as_object().unwrap() {
        for operation in methods.as_object().unwrap().values() {
            assert!(names.insert(operation["operationId"].as_str()), "{path} repeats an id");
            for reply in operation["responses"].as_object().unwrap().values() {
                assert!(reply["description"].as_str().is_some_and(|it| !it.is_empty()), "{path}");
            }
        }
    }
    let reply = &api["paths"]["/api/games/{id}/moves"]["post"]["responses"];
    assert_eq!(references(reply), ["#/components/schemas/View", "#/components/schemas/ErrorBody"]);
    let view = server.playing(json!({})).await[0].view().await;
    let fields = |object: &Value| {
        object.as_object().unwrap().keys().cloned().collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(fields(&api["components"]["schemas"]["View"]["properties"]), fields(&view));
}

#[tokio::test]
async fn the_server_accounts_for_itself() {
    let server = TestServer::new().await;
    assert_eq!(server.get("/api/health").await.ok(), json!({"status": "ok"}));
    let info = server.get("/api/server").await.ok();
    assert_eq!(
        json!([info["loopback_only"], info["share_url"], info["personal"]]),
        json!([true, null, false])
    );

    let [red, _] = server.playing(json!({})).await;
    let _socket = red.socket().await;
    red.play(0, "e4-e5").await.ok();
    red.play(0, "f4-f5").await.refused(409, "stale-ply");
    for name in [
        "vaandel_games_created_total",
        "vaandel_moves_total",
        "vaandel_sockets",
        r#"vaandel_requests_total{route="/api/games/{id}/moves",status="409"}"#,
    ] {
        assert_eq!(server.metric(name).await, 1.0, "{name}");
    }
}

#[tokio::test]
async fn a_shutdown_answers_whoever_is_waiting() {
    let server = TestServer::new().await;
    let [red, blue] = server.playing(json!({})).await;
    let mut socket = red.socket().await;
    let waiting = tokio::spawn(async move { blue.get("?wait=999").await });
    eventually(async || (server.metric("vaandel_sockets").await == 2.0).then_some(())).await;
    let ((), code) = tokio::join!(server.shut_down(), socket.error());
    assert_eq!(code, "shutting-down");
    assert_eq!(waiting.await.unwrap().ok()["phase"], "playing");
}
