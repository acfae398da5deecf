use std::io::{BufRead, BufReader, Write};
use std::path::Path;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use vaandel_ai::Strength;
use vaandel_records::Record;
use vaandel_rules::Side;

use crate::support::{EXPOSED, Run, command, exposed_game, vaandel, vaandel_with_input};

fn play(options: &[&str], typed: &str) -> Run {
    let args = [&["play", "--seed", "1", "--level", "1", "--setup", EXPOSED], options].concat();
    vaandel_with_input(&args, typed).expect_status(0)
}

fn saved(path: &Path) -> Record {
    std::fs::read_to_string(path).unwrap().parse().unwrap()
}

/// Resumes this record, with the computer as Blue.
fn resume(record: &str, options: &[&str], typed: &str) -> (String, Record) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.vgn");
    std::fs::write(&path, format!("[Blue \"Vaandel level 1\"]\n{record}")).unwrap();
    let args = [&["play", "--resume", path.to_str().unwrap()], options].concat();
    (vaandel_with_input(&args, typed).expect_status(0).stdout, saved(&path))
}

#[test]
fn a_program_can_play_a_whole_game_through_pipes() {
    for side in ["red", "blue"] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.vgn");
        let mut program = command(&["play", "--level", "1", "--variant", "duel", "--seed", "3"]);
        program.args(["--side", side, "--rules", "tournament quiet-limit=30", "--save"]).arg(&path);
        let mut child = program.spawn().unwrap();
        let (mut keyboard, mut rng) = (child.stdin.take().unwrap(), StdRng::seed_from_u64(1));
        let (mut answer, mut last) = (None, String::new());
        for line in BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap) {
            assert!(!line.contains("refused"), "{line}");
            if let Some(moves) = line.strip_prefix("Legal: ") {
                answer = Vec::from_iter(moves.split(' ')).choose(&mut rng).map(|mv| mv.to_string());
            } else if line.ends_with('>') {
                writeln!(keyboard, "{}", answer.take().unwrap_or("moves".into())).unwrap();
            }
            last = line;
        }
        assert!(child.wait().unwrap().success());
        let outcome = saved(&path).replay().unwrap().outcome().unwrap();
        assert_eq!(last, format!("Result: {} ({})", outcome.result(), outcome.ending));
    }
}

#[test]
fn what_is_refused_says_why_and_the_game_goes_on() {
    let typed =
        format!("a1-a2\ne4-e6\nattack!\n{}\nundo\nswap a1 a2\nresign\n", "e4-e5 ".repeat(999));
    let screen = play(&[], &typed).stdout;
    for reply in
        ["never move", "only a scout", "no move to take back", "cannot change", "you resigned"]
    {
        assert!(screen.contains(reply), "{reply}: {screen}");
    }
    assert_eq!(screen.matches("Type a move").count(), 2);
}

#[test]
fn nothing_on_the_screen_depends_on_a_hidden_rank() {
    let game = exposed_game("a4-a5 f7-f6");
    let (before, blue) = game.split_once("BlueSetup").unwrap();
    let swapped = blue.replace("X....F/........9", "9....B/........X").replace("/B.3", "/F.3");
    let screen = |record: &str| {
        let screen = resume(record, &["--seed", "1"], "moves\nhint\nboard\n").0;
        screen.split("The game is unfinished").next().unwrap().to_owned()
    };
    assert!(screen(&game).contains("(*)"));
    assert_eq!(screen(&game), screen(&format!("{before}BlueSetup{swapped}")));
}

#[test]
fn shown_ranks_stay_only_with_the_memory_aids() {
    let game = exposed_game("a4-a5 j7-j5");
    assert!(resume(&game, &[], "").0.contains("(2)"));
    assert!(resume(&game, &["--marshal", "1"], "").0.contains("(9)"));
    assert!(!resume(&game, &["--no-aids"], "").0.contains("(2)"));
}

#[test]
fn the_ending_is_explained_and_shows_both_armies() {
    let (screen, record) = resume(&exposed_game("[Event \"Friday\"] {mine}"), &[], "a4 a7\n");
    assert!(screen.contains("your scout (2) takes its flag") && screen.contains("You win"));
    assert!(screen.rsplit("You play").next().unwrap().contains("(10)"), "{screen}");
    assert_eq!(record.outcome().unwrap().winner, Some(Side::Red));
    assert_eq!((record.tag("Event"), record.comments().count()), (Some("Friday"), 1));
}

#[test]
fn taking_back_marks_the_game_as_assisted() {
    let record = resume(&exposed_game("a4-a5 f7-f6 {kept} a5-b5 {gone} f6-f5"), &[], "undo\n").1;
    assert_eq!((record.moves().len(), record.tag("Assisted")), (2, Some("yes")));
    assert_eq!(record.comments().collect::<Vec<_>>(), [(2, "kept")]);
}

#[test]
fn a_game_is_saved_gzipped_under_such_a_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.vgn.gz");
    play(&["--save", path.to_str().unwrap()], "start\nquit\n");
    vaandel_with_input(&["play", "--resume", path.to_str().unwrap()], "resign\n").expect_status(0);
    assert!(std::fs::read(&path).unwrap().starts_with(&[0x1f, 0x8b]));
    assert!(vaandel(&["convert", path.to_str().unwrap()]).stdout.contains("resignation"));
}

#[test]
fn a_hint_marks_the_game_even_when_the_player_leaves_at_once() {
    let record = resume(&exposed_game("a4-a5 f7-f6"), &[], "hint\nquit\n").1;
    assert_eq!((record.moves().len(), record.tag("Assisted")), (2, Some("yes")));
}

#[test]
fn the_setup_can_be_changed_by_either_side() {
    for (side, swap) in [(Side::Red, "swap j4 j1"), (Side::Blue, "swap a7 a10")] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.vgn");
        let options = ["--side", side.name(), "--save", path.to_str().unwrap()];
        let screen = play(&options, &format!("swap e5 e6\n{swap}\nmirror\nstart\n")).stdout;
        assert!(screen.contains("your own four rows"));
        let expected = "2....X...2/.9......../.....1..../F......3.B";
        assert_eq!(saved(&path).setup(side).to_string(), expected);
    }
}

#[test]
fn a_flag_in_front_brings_the_offer_to_turn_round() {
    let offer = "setup B.3......2/....1...../........9./2...X....F";
    let screen = play(&[], &format!("{offer}\nmirror\n")).stdout;
    assert!(screen.contains(offer), "{screen}");
    // What was offered has its flag at the back, so it brings no second offer.
    assert_eq!(screen.matches("front row").count(), 1, "{screen}");
}

#[test]
fn a_walled_in_setup_cannot_start() {
    let typed = "setup BB22BB22BB/2222333334/4445555666/6777889X1F\nstart\n";
    let screen = vaandel_with_input(&["play"], typed).expect_status(0).stdout;
    assert!(screen.contains("No piece of this setup can move") && !screen.contains("Result"));
}

#[test]
fn colour_is_used_in_a_pipe_only_on_request() {
    assert!(!play(&[], "start\n").stdout.contains('\u{1b}'));
    assert!(play(&["--color", "always"], "start\n").stdout.contains("\u{1b}[48;5;"));
}

#[test]
fn bad_options_are_refused_and_no_file_is_overwritten() {
    vaandel(&["play", "--level", "6"]).expect_status(2);
    vaandel(&["play", "--setup", EXPOSED, "--variant", "classic"]).expect_status(1);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "precious").unwrap();
    for option in ["--save", "--resume"] {
        vaandel_with_input(&["play", option, file.path().to_str().unwrap()], "resign\n")
            .expect_status(1);
    }
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "precious");
}

#[test]
fn a_game_from_a_start_hides_unshown_ranks_and_can_be_saved_and_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.vgn");
    let (start, file) = ("Fa1.7b1.Xa2ms_8j9.Fj10_blue", path.to_str().unwrap());
    let args = ["play", "--level", "1", "--seed", "1", "--start", start, "--save", file];
    let screen = vaandel_with_input(&args, "j9-j8\nundo\nj9-i9\n").expect_status(0).stdout;
    let first_board = screen.split("Your move").next().unwrap();
    assert!(screen.contains("You are blue") && first_board.contains("(10)"), "{screen}");
    assert_eq!(
        first_board.lines().find(|line| line.starts_with(" 1 ")).unwrap().matches("(?)").count(),
        2
    );
    vaandel_with_input(&["play", "--resume", file], "resign\n").expect_status(0);
    let record = saved(&path);
    assert_eq!(record.starting_position().to_string(), "Fa1.7b1.Xa2ms_8j9.Fj10_blue");
    assert_eq!((record.moves().len(), record.outcome().unwrap().winner), (2, Some(Side::Red)));

    let faulty = vaandel(&["play", "--start", "Fa1.2c5_Fj10_red"]).expect_status(1);
    assert!(faulty.stderr.contains("c5, which is a lake"), "{faulty:?}");
}

#[test]
fn saving_destroys_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let [path, beside] = ["game.vgn", "game.vgn.part"].map(|name| folder.path().join(name));
    std::fs::write(&beside, "mine").unwrap();
    play(&["--save", path.to_str().unwrap()], "a4-a5\n");
    assert_eq!(
        (saved(&path).moves().len(), std::fs::read_to_string(beside).unwrap()),
        (2, "mine".into())
    );

    // The name is free when the program starts, and taken by the time that the game does.
    let late = folder.path().join("late.vgn");
    let mut child =
        command(&["play", "--setup", EXPOSED, "--save", late.to_str().unwrap()]).spawn().unwrap();
    let mut screen = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(screen.any(|line| line.unwrap().ends_with('>')));
    std::fs::write(&late, "theirs").unwrap();
    writeln!(child.stdin.take().unwrap(), "start").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
    assert_eq!(std::fs::read_to_string(late).unwrap(), "theirs");
}

#[test]
fn a_strength_is_saved_and_resumed() {
    let finer =
        (1..).map_while(Strength::new).find(|&it| Strength::from(it.level()) != it).unwrap();
    let named = [(finer, format!("strength {finer}")), (Strength::WEAKEST, "level 1".to_owned())];
    for (strength, label) in named {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.vgn");
        let (number, file) = (strength.to_string(), path.to_str().unwrap());
        let args =
            ["play", "--strength", &number, "--seed", "1", "--setup", EXPOSED, "--save", file];
        let screen = vaandel_with_input(&args, "start\n").expect_status(0).stdout;
        assert!(screen.contains(&format!("against {label}:")), "{screen}");
        vaandel(&["play", "--resume", file, "--strength", "2"]).expect_status(2);
        vaandel_with_input(&["play", "--resume", file], "resign\n").expect_status(0);
        let record = saved(&path);
        assert!(record.outcome().is_some());
        assert_eq!(record.tag("Blue").unwrap(), format!("Vaandel {label}"));
    }
    vaandel(&["play", "--strength", "21"]).expect_status(2);
    vaandel(&["play", "--strength", "2", "--level", "3"]).expect_status(2);
}
