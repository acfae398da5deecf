//! `vaandel backup` and `vaandel restore`. The server's own tests have both engines.

use serde_json::json;

use super::process::{Served, serve, sqlite_in};
use crate::support::vaandel;

#[test]
fn a_corrupt_file_says_so_and_its_backup_takes_over() {
    let folder = tempfile::tempdir().unwrap();
    let (database, file) = (sqlite_in(&folder), folder.path().join("games.db"));
    let backup = folder.path().join("Zoë's backup #1.db");
    let run =
        |command: &str| vaandel(&[command, backup.to_str().unwrap(), "--database", &database]);
    assert!(run("backup").expect_status(1).stderr.contains("does not exist"));
    assert!(!file.exists() && !backup.exists());

    let served = Served::start(serve(&database));
    assert!(run("backup").expect_status(0).stderr.contains("0 games"));
    let game = served.local_game().unwrap();
    assert!(run("backup").expect_status(0).stderr.contains("1 game "));
    drop(served);

    for suffix in ["db-wal", "db-shm"] {
        std::fs::remove_file(file.with_extension(suffix)).unwrap();
    }
    std::fs::write(&file, &std::fs::read(&backup).unwrap()[..6000]).unwrap();
    let start = vaandel(&["serve", "--listen", "127.0.0.1:0", "--database", &database]);
    for failed in [start, run("backup"), run("restore")] {
        let said = failed.expect_status(1).stderr;
        assert!(said.contains("games.db") && said.contains("corrupt"), "{said}");
    }

    std::fs::remove_file(&file).unwrap();
    assert!(run("restore").expect_status(0).stderr.contains("1 game "));
    assert!(run("restore").expect_status(1).stderr.contains("--replace"));
    let served = Served::start(serve(&database));
    let route = format!("/games/{}/moves", game.id);
    let played = served.call("POST", &route, &game.tokens[0], json!({"ply": 0, "move": "e4-e5"}));
    assert_eq!(played.unwrap().0, 200);
}
