//! Replay, review, hints, importing and the workshop.

mod hints;
mod imports;
mod replays;
mod reviews;
mod workshop;

use serde_json::{Value, json};

use crate::support::*;

/// Red's scout shows itself, Blue's marshal takes Red's miner, and the scout takes the flag.
const MOVES: [&str; 5] = ["a4-a6", "f7-f6", "f4-f5", "f6-f5", "a6-a7"];

fn record(tags: &str, moves: &[&str]) -> String {
    format!("{tags}\n[RedSetup \"{ARMY}\"]\n[BlueSetup \"{ARMY}\"]\n\n{}\n\n", moves.join(" "))
}

async fn upload(server: &Client, query: &str, file: &str) -> Value {
    server.send("POST", &format!("/api/imports{query}"), &[], file).await.ok()
}

/// The path of the replay of a record.
async fn imported(server: &Client, file: &str) -> String {
    format!("/api/replays/{}", upload(server, "", file).await["games"][0]["id"].as_str().unwrap())
}

/// The path of the replay of a game between friends with these moves.
async fn played(server: &Client, moves: &[&str]) -> String {
    let players = server.playing(json!({"name": "Anna"})).await;
    for (ply, notation) in moves.iter().enumerate() {
        players[ply % 2].play(ply, notation).await.ok();
    }
    format!("/api/replays/{}", players[0].id)
}

async fn post_bytes(server: &Client, path: &str, file: Vec<u8>) -> Value {
    let mut connection = wire::Connection::open(server.address).await.unwrap();
    serde_json::from_slice(connection.send("POST", path, &[], file).await.unwrap().body()).unwrap()
}

#[tokio::test]
async fn every_route_of_the_manual_is_in_the_openapi_description() {
    let api = TestServer::new().await.get("/api/openapi.json").await.ok();
    let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/review.md");
    let manual = std::fs::read_to_string(manual).unwrap();
    let route = |line: &str| {
        let (method, path) =
            line.strip_prefix("| `")?.split(['`', '?']).next()?.split_once(" /")?;
        Some((method.to_lowercase(), format!("/{path}")))
    };
    let routes: Vec<_> = manual.lines().filter_map(route).collect();
    assert_eq!(routes.len(), 11);
    for (method, path) in routes {
        assert!(api["paths"][&path][&method]["responses"]["200"].is_object(), "{method} {path}");
    }
    let codes = &api["components"]["schemas"]["Remark"]["properties"]["code"]["enum"];
    assert!(codes.as_array().unwrap().contains(&json!("left-flag-open")));
}
