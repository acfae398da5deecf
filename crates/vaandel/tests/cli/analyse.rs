use std::fs;

use vaandel_records::Record;

use crate::support::{outside_data, vaandel, vaandel_with_input};

/// A red scout shows itself on ply 1, and finds the blue miner on ply 3.
const GAME: &str = r#"
[Red "Anna"]
[RedSetup "2........3/........9./...X1...../BF.......2"]
[BlueSetup "2........3/........9./...X1...../BF.......2"]
1. a4-a6 {mine} j7-j6 2. a6-a7 j6-j5
"#;

fn analyse(args: &[&str], input: &str) -> crate::support::Run {
    vaandel_with_input(&[&["analyse", "-", "--effort", "0.05"], args].concat(), input)
}

#[test]
fn json_gives_each_ply_as_its_mover_saw_it() {
    let lines = analyse(&["--json"], GAME).expect_status(0).json();
    let record: Record = GAME.parse().unwrap();
    assert_eq!(lines.len(), 4);
    for (index, line) in lines.iter().enumerate() {
        assert_eq!(line["ply"], index + 1);
        assert_eq!(line["side"], ["red", "blue"][index % 2]);
        assert_eq!(line["move"], record.moves()[index].to_string());
        assert!(line["source"].is_string());
        assert!((0.0..=1.0).contains(&line["win_chance"].as_f64().unwrap()));
        let best = line["best"].as_str().unwrap().parse().unwrap();
        assert!(record.replay().unwrap().rewound(index).legal_moves().contains(&best));

        let beliefs = line["beliefs"].as_object().unwrap();
        assert_eq!(beliefs.len(), [8, 7, 8, 7][index]);
        for chances in beliefs.values().map(|it| it.as_object().unwrap()) {
            let total: f64 = chances.values().map(|chance| chance.as_f64().unwrap()).sum();
            assert!((total - 1.0).abs() < 1e-4 && chances["8"] == 0.0);
        }
    }
    assert!(lines[1]["beliefs"].get("a6").is_none());
    assert_eq!(lines[2]["beliefs"]["j6"]["B"], 0.0);
    assert_eq!(lines, analyse(&["--json"], GAME).json());
}

#[test]
fn beliefs_only_leaves_out_the_search() {
    let full = analyse(&["--json"], GAME).json();
    let lines = analyse(&["--json", "--beliefs-only"], GAME).expect_status(0).json();
    assert_eq!(lines.len(), 4);
    for (line, full) in lines.iter().zip(&full) {
        assert_eq!(line["beliefs"], full["beliefs"]);
        assert!(line.get("best").is_none() && line.get("win_chance").is_none());
    }
    assert!(analyse(&["--beliefs-only"], GAME).stdout.contains("    3  red   a6-a7  "));
}

#[test]
fn the_report_names_the_game_and_charts_both_sides() {
    let run = analyse(&[], GAME).expect_status(0);
    assert!(run.stdout.contains("Anna (Red) against Blue: barrage, 4 plies, unfinished"));
    assert_eq!(run.stdout.matches("The winning chance of").count(), 2);
}

#[test]
fn one_ply_can_be_looked_at() {
    let run = analyse(&["--ply", "2"], GAME).expect_status(0);
    assert!(run.stdout.contains("ply 2, j7-j6, as blue saw it") && run.stdout.contains("Best: "));
    assert!(analyse(&["--ply", "5"], GAME).expect_status(1).stderr.contains("only 4 plies"));
}

#[test]
fn a_bad_game_is_named_and_does_not_stop_the_next() {
    let input = format!("{}{GAME}", GAME.replace("j6-j5", "j6-i5"));
    let run = analyse(&["--json", "--beliefs-only"], &input).expect_status(1);
    assert!(run.stderr.contains("game 1: ply 4 (j6-i5)"), "{run:?}");
    assert_eq!(run.json().len(), 4);
}

#[test]
fn an_annotated_record_keeps_the_game_and_never_replaces_its_source() {
    let folder = tempfile::tempdir().unwrap();
    let [source, notes] = ["game.vgn", "notes.vgn"].map(|name| folder.path().join(name));
    fs::write(&source, GAME).unwrap();
    let [source, notes] = [&source, &notes].map(|path| path.to_str().unwrap());

    let run = vaandel(&["analyse", source, "--effort", "0.05", "--json", "--annotate", notes]);
    let lines = run.expect_status(0).json();
    let points = lines.iter().map(|line| line["turning_points"].as_array().unwrap().len());
    let written = fs::read_to_string(notes).unwrap();
    let record: Record = written.parse().unwrap();
    assert_eq!((record.tag("Red"), record.moves().len()), (Some("Anna"), 4));
    assert_eq!(record.comments().count(), 1 + points.sum::<usize>());
    assert_eq!(analyse(&["--annotate", "-"], GAME).expect_status(0).stdout, written);

    vaandel(&["analyse", source, "--annotate", source]).expect_status(1);
    assert_eq!(fs::read_to_string(source).unwrap(), GAME);
    analyse(&["--annotate", "-", "--json"], GAME).expect_status(2);
}

#[test]
#[ignore = "needs the outside data"]
fn other_programs_files_are_read() {
    let logs = outside_data("ucc-logs");
    let run = vaandel(&["analyse", logs.to_str().unwrap(), "--beliefs-only", "--ply", "1"]);
    assert_eq!(run.expect_status(0).stdout.matches("as red saw it").count(), 6);
}

#[test]
fn a_file_that_exists_is_replaced_only_when_that_is_asked() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.vgn");
    fs::write(&path, "my notes").unwrap();
    let notes = path.to_str().unwrap();
    assert!(analyse(&["--annotate", notes], GAME).expect_status(1).stderr.contains("--force"));
    assert_eq!(fs::read_to_string(notes).unwrap(), "my notes");
    analyse(&["--annotate", notes, "--force"], GAME).expect_status(0);
    assert_eq!(fs::read_to_string(notes).unwrap().parse::<Record>().unwrap().moves().len(), 4);
}

#[test]
fn a_game_that_blue_begins_from_a_position_is_checked_converted_and_reviewed() {
    let game = "[Start \"Fa1.Ba2.Xe5ms_2e8m.8j9.Fj10_blue\"]\ne8-e7 e5-f5 e7-f7";
    let converted = vaandel_with_input(&["convert", "-"], game).expect_status(0).stdout;
    assert!(converted.starts_with("[Format \"2\"]") && converted.contains("1... e8-e7 2. e5-f5"));
    assert_eq!(vaandel_with_input(&["check", "-", "--json"], &converted).json()[0]["plies"], 3);
    let lines = analyse(&["--json"], &converted).expect_status(0).json();
    assert_eq!(Vec::from_iter(lines.iter().map(|line| &line["side"])), ["blue", "red", "blue"]);
    assert_eq!(lines[0]["beliefs"]["a1"]["8"], 0.0, "only Blue has a colonel");
    assert_eq!(Vec::from_iter(lines[0]["beliefs"].as_object().unwrap().keys()), ["a1", "a2"]);
    assert!(analyse(&[], game).expect_status(0).stdout.contains("from a given start, 3 plies"));
    assert!(analyse(&["--ply", "1"], game).expect_status(0).stdout.contains("as blue saw it"));
}
