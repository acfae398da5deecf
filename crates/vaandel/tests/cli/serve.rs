//! `vaandel serve` and plain `vaandel`, as real processes.

mod backups;
mod crashes;
mod launch;
mod members;
mod postgres;
mod process;

use serde_json::json;

use crate::support::{command, vaandel};
use process::{SETUP, Served, sqlite_in};

#[cfg(target_os = "linux")]
#[test]
fn games_go_to_the_users_data_folder() {
    let folder = tempfile::tempdir().unwrap();
    let mut serve = command(&["serve", "--listen", "localhost:0"]);
    serve.env("XDG_DATA_HOME", folder.path()).env_remove("VAANDEL_DATABASE");
    let served = Served::start(serve);
    assert_eq!(served.call("GET", "/server", "", json!(null)).unwrap().1["personal"], false);
    assert!(folder.path().join("vaandel/games.db").exists());
}

#[test]
fn what_cannot_start_says_why() {
    let folder = tempfile::tempdir().unwrap();
    let notes = folder.path().join("notes.txt");
    std::fs::write(&notes, "These are somebody's notes, and not a database.").unwrap();
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = taken.local_addr().unwrap().to_string();
    for (listen, database, cause) in [
        (taken.as_str(), sqlite_in(&folder), taken.as_str()),
        ("127.0.0.1:0", "games.db".to_owned(), "sqlite://FILE"),
        ("127.0.0.1:0", format!("sqlite://{}", notes.display()), "notes.txt"),
    ] {
        let run = vaandel(&["serve", "--listen", listen, "--database", &database]).expect_status(1);
        assert!(run.stderr.contains(cause) && run.stdout.is_empty(), "{run:?}");
    }
    assert!(std::fs::read_to_string(notes).unwrap().starts_with("These are"));
    vaandel(&["serve", "--listen", "1815"]).expect_status(2);
    vaandel(&["serve", "--listen", "127.0.0.1:0", "--lan"]).expect_status(2);
    vaandel(&["serve", "--max-plies", "0"]).expect_status(2);
}

#[cfg(unix)]
#[test]
fn logs_are_structured_hold_no_secret_and_end_with_a_graceful_stop() {
    let folder = tempfile::tempdir().unwrap();
    let mut serve = process::serve(&sqlite_in(&folder));
    serve.args(["--log", "trace", "--log-json", "--max-name-length", "3"]);
    let log = folder.path().join("log");
    serve.stderr(std::fs::File::create(&log).unwrap());
    let mut served = Served::start(serve);
    let game = served.local_game().unwrap();
    let route = format!("/games/{}/resign", game.id);
    assert_eq!(served.call("POST", &route, &game.tokens[0], json!({})).unwrap().0, 200);
    let named = served.call("POST", "/games", "", json!({"opponent": "local", "name": "Anna"}));
    assert_eq!(named.unwrap().1["code"], "bad-name");

    let signal = format!("kill -TERM {}", served.child.id());
    std::process::Command::new("sh").args(["-c", &signal]).status().unwrap();
    assert!(served.child.wait().unwrap().success());
    let log = std::fs::read_to_string(log).unwrap();
    let lines: Vec<serde_json::Value> =
        log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    for message in ["request", "game created", "game over", "shutting down"] {
        assert!(lines.iter().any(|line| line["message"] == message), "{message}");
    }
    for secret in [&game.tokens[0], &game.tokens[1], &SETUP[..10]] {
        assert!(!log.contains(secret));
    }
}
