//! `vaandel members`, and the options for signing up. The server's own tests have the rest.

use serde_json::{Value, json};

use super::process::{Served, serve, sqlite_in};
use crate::support::vaandel;

#[test]
fn the_host_runs_the_club_beside_the_server() {
    let folder = tempfile::tempdir().unwrap();
    let database = sqlite_in(&folder);
    let run = |args: &[&str]| vaandel(&[&["members"], args, &["--database", &database]].concat());
    assert!(run(&["list"]).expect_status(1).stderr.contains("does not exist"));

    let mut command = serve(&database);
    command.env("VAANDEL_CLUB_CODE", "flag");
    let served = Served::start(command);
    let post = |route: &str, name: &str, code: &str| {
        let body = json!({"name": name, "password": "long enough", "code": code});
        served.call("POST", route, "", body).unwrap().0
    };
    assert_eq!([post("/accounts", "Zoë", "bomb"), post("/accounts", "Zoë", "flag")], [403, 200]);

    run(&["add", "Robby", "--bot"]).expect_status(0);
    assert!(run(&["rename", "zoë", "ROBBY"]).expect_status(1).stderr.contains("looks like"));
    run(&["rename", "zoë", "Zoë Lee"]).expect_status(0);
    run(&["ban", "Zoë Lee"]).expect_status(0);
    assert_eq!(post("/sessions", "Zoë Lee", ""), 403);
    assert_eq!(run(&["list"]).expect_status(0).stdout, "Robby (bot)\nZoë Lee (banned)\n");
    run(&["unban", "Zoë Lee"]).expect_status(0);
    let code = run(&["reset", "Zoë Lee"]).expect_status(0).stdout;
    assert_eq!(
        [post("/sessions", "Zoë Lee", ""), post("/recoveries", "Zoë Lee", &code)],
        [401, 200]
    );

    let listed = run(&["list", "--json"]).expect_status(0).stdout;
    let last: Value = listed.lines().last().unwrap().parse().unwrap();
    assert_eq!([&last["name"], &last["banned"]], [&json!("Zoë Lee"), &json!(false)]);
    assert!(run(&["ban", "Zoë"]).expect_status(1).stderr.contains("no member"));
}

#[test]
fn options_that_contradict_each_other_are_bad_usage() {
    for options in [
        &["--sign-up", "code"][..],
        &["--sign-up", "open", "--club-code", "flag"],
        &["--club-code", " "],
    ] {
        let said = vaandel(&[&["serve"], options].concat()).expect_status(2).stderr;
        assert!(said.contains("club"), "{said}");
    }
}
