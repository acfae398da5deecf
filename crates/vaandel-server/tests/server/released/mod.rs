//! What a released version stored opens whole and plays on. See `vaandel/tests/released`.

mod interface;

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::clocks::left;
use crate::playing::assert_ended;
use crate::support::*;

on_both_databases!(its_games_read_as_they_did, its_games_play_on);

/// Fields that depend on who is connected, and for how long.
const PASSING: [&str; 4] = ["version", "connected", "claim_in", "clocks"];

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../vaandel/tests/released/0.1.0").join(name)
}

fn recorded(name: &str) -> Value {
    std::fs::read_to_string(fixture(name)).unwrap().parse().unwrap()
}

/// Fills a new database as the release did, and gives what was noted about it.
pub async fn stored_by_the_release(database: &Database) -> Value {
    if database.schema.is_some() {
        database.run(&std::fs::read_to_string(fixture("postgres.sql")).unwrap()).await;
        return recorded("postgres.json");
    }
    std::fs::copy(fixture("sqlite.db"), database.file()).unwrap();
    recorded("sqlite.json")
}

/// Only new fields may differ.
fn assert_kept(then: &Value, now: &Value, place: &str) {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            for (name, field) in then {
                let kept = now.get(name).unwrap_or_else(|| panic!("{place} has lost {name}"));
                if !PASSING.contains(&name.as_str()) {
                    assert_kept(field, kept, &format!("{place}.{name}"));
                }
            }
        }
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            then.iter().zip(now).for_each(|(then, now)| assert_kept(then, now, place));
        }
        _ => assert_eq!(then, now, "{place}"),
    }
}

async fn its_games_read_as_they_did(database: Database) {
    let noted = stored_by_the_release(&database).await;
    let server = TestServer::on(&database).await;
    for read in noted["replies"].as_array().unwrap() {
        let path = read["path"].as_str().unwrap();
        let bearer = read["token"].as_str().map(|token| format!("Bearer {token}"));
        let header = bearer.as_deref().map(|bearer| ("authorization", bearer));
        let reply = server.send("GET", path, header.as_slice(), "").await;
        assert_kept(&read["reply"], &reply.ok(), path);
    }
    for (path, record) in noted["records"].as_object().unwrap() {
        assert_eq!(server.get(path).await.text(), record);
    }
    let review = format!("/api/replays/{}/review", noted["imported"].as_str().unwrap());
    let is_done = async || server.post(&review, json!({})).await.ok()["state"] == "done";
    eventually(async || is_done().await.then_some(())).await;
}

async fn its_games_play_on(database: Database) {
    let noted = stored_by_the_release(&database).await;
    let server = TestServer::on(&database).await;
    let seat = |game: &str, side: usize| server.player(noted["games"][game][side].clone());
    let takes_the_flag = async |red: &Player, ply: usize| {
        red.play(ply, WINNING_MOVES[0]).await.ok();
        assert_ended(red, "red", "flag").await;
    };

    for game in ["invited", "open"] {
        let red = seat(game, 0);
        red.set_up(ARMY).await.ok();
        let joined = red.spectator().post("join", json!({"invite": red.seat["invite"]})).await;
        server.player(joined.ok()).set_up(ARMY).await.ok();
        takes_the_flag(&red, 0).await;
    }
    seat("setting-up", 1).set_up(ARMY).await.ok();
    takes_the_flag(&seat("setting-up", 0), 0).await;

    // Red had half an hour, and has had one increment.
    assert!((1_500_000..=1_805_000).contains(&left(&seat("timed", 0).view().await, "red")));
    for game in ["timed", "days", "local"] {
        takes_the_flag(&seat(game, 0), 2).await;
    }
    seat("running", 1).offer("draw", "accept").await.ok();
    assert_ended(&seat("running", 0), "draw", "agreement").await;

    let human = seat("computer", 0);
    human.play(2, "c2-c3").await.ok();
    human.socket().await.until_ply(4).await;

    assert_ended(&seat("resigned", 0), "blue", "resignation").await;
    let _present = seat("won", 0).socket().await;
    seat("won", 0).offer("rematch", "offer").await.ok();
    let rematch = seat("won", 1).offer("rematch", "accept").await.ok();
    let again = json!({"id": rematch["offers"]["rematch_id"], "token": seat("won", 0).token});
    assert_eq!(server.player(again).view().await["phase"], "setup");
}
