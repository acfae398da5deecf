use serde_json::json;

use crate::support::{exposed_game, outside_data, vaandel, vaandel_with_input};

#[test]
fn json_has_one_object_for_each_game_whether_sound_or_not() {
    let games = ["a4-a7", "a4-a5 j7-i6", "[Result \"blue\"][Ending \"time\"] a4-a5", ""];
    let input = games.map(exposed_game).join("\n");
    let games = vaandel_with_input(&["check", "-", "--json"], input).expect_status(1).json();
    assert_eq!(games.len(), 4);
    assert_eq!(
        games[0],
        json!({"source": "-#1", "ok": true, "plies": 1, "result": "red", "ending": "flag",
               "legal": [], "error": null})
    );

    let (faulty, error) = (&games[1], &games[1]["error"]);
    assert_eq!(json!([faulty["ok"], faulty["plies"], faulty["result"]]), json!([false, 1, null]));
    assert_eq!(
        json!([error["ply"], error["move"], error["code"]]),
        json!([2, "j7-i6", "not-straight"])
    );
    assert!(error["message"].as_str().unwrap().contains("diagonally"));

    assert_eq!(games[2]["ending"], "time");
    assert!(games[2]["legal"].as_array().unwrap().contains(&json!("j7-j6")));
    assert_eq!(games[2]["legal"], faulty["legal"]);
    assert_eq!(json!([games[3]["ok"], games[3]["ending"]]), json!([true, null]));
}

#[test]
fn a_fault_names_the_file_the_game_the_ply_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let games = exposed_game("a4-a7") + &exposed_game("a4-a5 j7-j6 a1-a2");
    std::fs::write(folder.path().join("club.vgn"), games).unwrap();
    std::fs::write(folder.path().join("notes.txt"), "We meet on Fridays").unwrap();
    let run = vaandel(&["check", folder.path().to_str().unwrap()]).expect_status(1);
    assert!(run.stdout.ends_with("club.vgn#1: ok, 1 ply, red won (flag)\n"), "{run:?}");
    assert!(run.stderr.contains("club.vgn: game 2: ply 3 (a1-a2): bombs and the flag never move"));
    assert!(run.stderr.contains("notes.txt: not a game record"), "{run:?}");
}

#[test]
fn rules_can_be_imposed() {
    let shuffle = exposed_game(&"a4-a5 j7-j6 a5-a4 j6-j7 ".repeat(2));
    vaandel_with_input(&["check", "-"], &shuffle).expect_status(0);
    let run = vaandel_with_input(&["check", "-", "--json", "--rules", "tournament"], &shuffle);
    assert_eq!(run.expect_status(1).json()[0]["error"]["code"], "two-squares");
    vaandel_with_input(&["check", "-", "--rules", "house"], &shuffle).expect_status(2);
}

#[test]
fn an_absent_file_does_not_stop_the_others() {
    let run = vaandel_with_input(&["check", "absent.vgn", "-", "--json"], exposed_game(""));
    let games = run.expect_status(1).json();
    assert_eq!(
        json!([games[0]["source"], games[0]["error"]["code"]]),
        json!(["absent.vgn", "unreadable"])
    );
    assert_eq!(games[1]["ok"], true);
}

#[test]
#[ignore = "needs the outside data"]
fn folders_of_other_programs_files_are_checked() {
    let data = outside_data("");
    let [xml, logs] = ["gravon-xml", "ucc-logs"].map(|name| data.join(name));
    let run = vaandel(&["check", xml.to_str().unwrap(), logs.to_str().unwrap(), "--json"]);
    let games = run.expect_status(1).json();
    assert_eq!((games.len(), games.iter().filter(|game| game["ok"] == true).count()), (18, 14));
}
