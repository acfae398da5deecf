//! `vaandel match`.

use std::fs;

use serde_json::{Value, json};

use crate::support::{EXPOSED, Run, vaandel};

fn run(args: &str) -> Run {
    vaandel(&["match"].into_iter().chain(args.split(' ')).collect::<Vec<_>>())
}

fn last_line(run: Run) -> Value {
    run.expect_status(0).json().pop().unwrap()
}

#[test]
fn the_last_json_line_sums_up_the_games_before_it() {
    let mut lines = run("greedy rusher --games 10 --seed 1 --json").expect_status(0).json();
    let last = lines.pop().unwrap();
    let won_by =
        |name| lines.iter().filter(|game| game[game["result"].as_str().unwrap()] == name).count();
    let (wins, losses) = (won_by("greedy"), won_by("rusher"));
    assert_eq!(lines.len(), 10);
    assert_eq!(
        [&last["wins"], &last["draws"], &last["losses"]],
        [wins, 10 - wins - losses, losses]
    );
    let [score, low, high] =
        [&last["score"], &last["interval"][0], &last["interval"][1]].map(|n| n.as_f64().unwrap());
    assert_eq!(score, (10 + wins - losses) as f64 / 20.0);
    assert!(low < score && score < high);
    assert_eq!(last["forfeits"], json!([0, 0]));
}

#[test]
fn the_printed_seed_repeats_the_output_for_any_jobs() {
    let first = run("level:1 bluffer --games 4 --move-limit 40 --json").expect_status(0);
    let seed = &first.json()[4]["seed"];
    let again =
        run(&format!("level:1 bluffer --games 4 --move-limit 40 --json --jobs 3 --seed {seed}"));
    assert_eq!(again.stdout, first.stdout);
}

#[test]
fn results_go_to_standard_output_and_progress_and_times_do_not() {
    let run = run("greedy random --games 40 --seed 1 --sprt -10,100").expect_status(0);
    for part in [
        "12 won, 0 drawn, 0 lost",
        "100.0% (95% interval 75.8%",
        "above +198",
        "+100 Elo rather than -10",
    ] {
        assert!(run.stdout.contains(part), "{part}: {run:#?}");
    }
    assert!(run.stderr.contains("4/40") && run.stderr.contains("random thought"), "{run:#?}");
}

#[test]
fn times_join_the_json_on_request() {
    let last = last_line(run("search:1 waiter --games 1 --move-limit 10 --json --times"));
    let [mean, longest] = ["mean_ms", "longest_ms"].map(|key| last[key][0].as_f64().unwrap());
    assert!(0.0 < mean && mean <= longest, "{last}");
}

#[test]
fn saved_games_are_added_to_the_file_and_pass_the_check() {
    let folder = tempfile::tempdir().unwrap();
    let [plain, packed] = ["games.vgn", "games.vgn.gz"].map(|name| folder.path().join(name));
    save_twice_and_check(plain.to_str().unwrap());
    save_twice_and_check(packed.to_str().unwrap());
    assert_eq!(fs::read_to_string(plain).unwrap().matches("[Variant \"barrage\"]").count(), 2);
    assert!(fs::read(packed).unwrap().starts_with(b"\x1f\x8b"));
}

fn save_twice_and_check(path: &str) {
    let mut played = Vec::new();
    for terms in [["--variant", "barrage"], ["--move-limit", "9"]] {
        let args = ["match", "greedy", "waiter", "--games", "2", "--json", "--save", path];
        played.extend_from_slice(
            &vaandel(&[&args[..], &terms].concat()).expect_status(0).json()[..2],
        );
    }
    let checked = vaandel(&["check", path, "--json"]).expect_status(0).json();
    let gist = |game: &Value| ["plies", "result", "ending"].map(|key| game[key].clone());
    assert_eq!(
        checked.iter().map(gist).collect::<Vec<_>>(),
        played.iter().map(gist).collect::<Vec<_>>()
    );
}

#[test]
fn mistakes_are_named_before_anything_is_played() {
    let cases = [
        ("greedy genius", 2, "not a player"),
        ("greedy random --games 0", 2, "--games"),
        ("greedy random --sprt 5", 2, "LOW,HIGH"),
        ("greedy random --save -", 2, "name a file"),
        ("greedy ucc:bot --variant duel", 2, "only the classic army"),
        ("greedy ucc:./no-such-bot", 1, "cannot start"),
        ("greedy random --save no/such/folder.vgn", 1, "cannot open"),
    ];
    for (args, status, cause) in cases {
        let run = run(args).expect_status(status);
        assert!(run.stdout.is_empty() && run.stderr.contains(cause), "{run:#?}");
    }
}

#[cfg(unix)]
#[test]
fn forfeits_are_reported_apart_from_the_score() {
    let run = run("greedy ucc:false --games 2 --bot-timeout 600000 --json");
    assert!(run.stderr.contains("game 2: ucc:false as red forfeits (crash)"), "{run:#?}");
    let last = last_line(run);
    assert_eq!(
        [&last["wins"], &last["score"], &last["forfeits"]],
        [&json!(0), &Value::Null, &json!([0, 2])]
    );
    assert_eq!(last["forfeit_causes"], json!([{}, {"crash": 2}]));
}

#[cfg(unix)]
#[test]
fn a_signal_ends_the_match_and_all_that_its_bots_started() {
    use std::io::{BufRead, BufReader, Read};
    use std::process::Command;

    for signal in ["INT", "TERM", "HUP"] {
        // The bot and its child hold a named pipe open, which ends only when both are dead.
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("alive");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let bot =
            format!("ucc:sh -c 'exec 3>\"{}\"; sleep 900 & echo up >&3; wait'", pipe.display());
        let args = ["match", &bot, "random", "--bot-timeout", "600000", "--json"];
        let running = crate::support::command(&args).spawn().unwrap();
        let mut alive = BufReader::new(fs::File::open(&pipe).unwrap());
        alive.read_line(&mut String::new()).unwrap();

        let kill = format!("kill -{signal} {}", running.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let output = running.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130));
        let last: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!([&last["interrupted"], &last["games"]], [&json!(true), &json!(0)]);

        let (gone, wait) = std::sync::mpsc::channel();
        std::thread::spawn(move || gone.send(alive.read_to_end(&mut Vec::new()).is_ok()));
        assert_eq!(wait.recv_timeout(std::time::Duration::from_secs(60)), Ok(true));
    }
}

#[test]
fn a_match_begins_from_a_file_of_starts_or_of_setups() {
    let folder = tempfile::tempdir().unwrap();
    let [list, saved] = ["list.txt", "games.vgn"].map(|name| folder.path().join(name));
    let [list, saved] = [&list, &saved].map(|path| path.to_str().unwrap());
    let play = |option: &str, content: &str, opponent: &str| {
        fs::write(list, content).unwrap();
        vaandel(&[
            "match", "greedy", opponent, "--games", "2", "--json", "--save", saved, option, list,
        ])
    };
    let last = last_line(play("--starts", "Fa1.Xj9_Fj10.Xa2_blue", "greedy"));
    assert_eq!([&last["starts"], &last["wins"], &last["losses"]], [1, 1, 1]);
    assert_eq!(last_line(play("--setups", EXPOSED, "random"))["variant"], "barrage");
    let games = fs::read_to_string(saved).unwrap();
    assert_eq!((games.matches("[Start ").count(), games.matches(EXPOSED).count()), (2, 4));

    let faulty = play("--starts", "Fa1_Fj10_red\nFa1_Xj10_red", "random").expect_status(1);
    assert!(faulty.stderr.contains("list.txt: line 2: blue has no flag"), "{faulty:?}");
    assert!(play("--setups", EXPOSED, "ucc:bot").expect_status(2).stderr.contains("own setup"));
}
