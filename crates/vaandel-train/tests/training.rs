//! Tiny trainings through the real command.

use std::path::Path;
use std::process::{Command, Output};

use vaandel_ai::{Computer, Level, Weights};
use vaandel_arena::{Entrant, Match};
use vaandel_brain::{Brain, Calibration};
use vaandel_records::Record;
use vaandel_rules::Variant;

const RELEASED: &str = "../vaandel-ai/tests/released/weights-format-1.safetensors";

fn run(args: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_vaandel-train"));
    command.args(["--threads", "2"]).args(args).output().unwrap()
}

/// All that a command which must succeed prints.
fn succeed(args: &[&str]) -> String {
    let output = run(args);
    let printed = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    assert!(output.status.success(), "{printed}");
    printed
}

/// The error of a command that must fail.
fn refusal(args: &[&str]) -> String {
    let output = run(args);
    assert!(!output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    String::from_utf8(output.stderr).unwrap()
}

/// The beginning of a weights file, in a file.
fn cut_off_weights(folder: &Path) -> String {
    let path = folder.join("cut.safetensors");
    std::fs::write(&path, &std::fs::read(RELEASED).unwrap()[..100_000]).unwrap();
    path.to_str().unwrap().to_owned()
}

fn train(out: &Path, args: &[&str]) -> String {
    succeed(&[&["train", "--out", out.to_str().unwrap()], args].concat())
}

fn brain(path: impl AsRef<Path>) -> Brain {
    Brain::from_bytes(&std::fs::read(path).unwrap()).unwrap()
}

/// The share in the last line of a match, as in `+7 =1 -2: 0.750 (...)`.
fn printed_score(printed: &str) -> f64 {
    let (_, rest) = printed.lines().last().unwrap().split_once(": ").unwrap();
    rest[..5].parse().unwrap()
}

/// Games of level 4 against itself, in a file.
fn records(folder: &Path, games: u32) -> String {
    let (mut text, path) = (String::new(), folder.join("games.vgn"));
    let teachers = Match::new("level:4".parse().unwrap(), "level:4".parse().unwrap());
    let keep = |game: &vaandel_arena::PlayedGame, _: &_| {
        text += &format!("{}\n", Record::from_game(game.game().unwrap()));
        anyhow::Ok(())
    };
    teachers.variant(Variant::Barrage).games(games).move_limit(300).seed(2).run_with(keep).unwrap();
    std::fs::write(&path, text).unwrap();
    path.to_str().unwrap().to_owned()
}

fn player(weights: &Path) -> Entrant {
    let weights = Weights::from_bytes(&std::fs::read(weights).unwrap()).unwrap();
    Entrant::new("trained", move |seed| Computer::level(Level::ALL[3], seed).with_weights(&weights))
}

fn score(first: Entrant, second: Entrant) -> f64 {
    let contest =
        Match::new(first, second).variant(Variant::Barrage).games(100).move_limit(400).seed(1);
    contest.run().unwrap().score().share().unwrap()
}

#[test]
fn self_play_learns_with_no_human_data() {
    let out = tempfile::tempdir().unwrap();
    train(out.path(), &["--games", "3072", "--warm-up", "128", "--checkpoint-every", "1536"]);
    let [before, after] =
        ["founder", "weights"].map(|name| player(&out.path().join(format!("{name}.safetensors"))));
    let score = score(after, before);
    assert!(score > 0.7, "{score}");
    assert_eq!(std::fs::read_to_string(out.path().join("curve.csv")).unwrap().lines().count(), 3);
}

#[test]
fn imitation_learns_from_records_and_a_run_resumes() {
    let out = tempfile::tempdir().unwrap();
    let records = &records(out.path(), 400);
    train(out.path(), &["--records", records, "--games", "128"]);
    let score = score(player(&out.path().join("founder.safetensors")), "random".parse().unwrap());
    assert!(score > 0.75, "{score}");

    assert_ne!(brain(out.path().join("weights.safetensors")).calibration, Calibration::NONE);

    let messages = train(out.path(), &["--records", records, "--games", "256"]);
    assert!(
        messages.contains("resuming after 128 games") && messages.contains("games 256"),
        "{messages}"
    );
}

#[test]
fn released_weights_grow_and_keep_their_strength() {
    let out = tempfile::tempdir().unwrap();
    let growth = ["--from", RELEASED, "--games", "128", "--grow", "policy=256x64", "value=128x96"];
    train(out.path(), &growth);
    let grown = out.path().join("weights.safetensors");
    let shapes = brain(&grown).networks().map(|it| (it.shape().width(), it.shape().hidden()));
    assert_eq!(shapes, [(256, 64), (128, 96), (128, 32), (128, 32)]);

    let player = format!("level:4@{}", grown.display());
    let printed = succeed(&["duel", &player, "level:2", "--games", "20"]);
    assert!(printed_score(&printed) > 0.8, "{printed}");
    let printed = succeed(&["duel", "level:1", &player, "--games", "20"]);
    assert!(printed_score(&printed) < 0.2, "{printed}");

    let odd = out.path().join("odd");
    let refused = run(&["train", "--out", odd.to_str().unwrap(), "--grow", "policy=128x33"]);
    assert!(String::from_utf8(refused.stderr).unwrap().contains("33 hidden units"));
}

#[test]
fn a_training_goes_on_from_weights_alone() {
    let out = tempfile::tempdir().unwrap();
    let strong = out.path().join("strong.txt");
    std::fs::write(&strong, "262X749426/5824261285/B57B65B723/33BFB34B23\n").unwrap();
    let earlier = ["--from", RELEASED, "--strong-setups", strong.to_str().unwrap()];
    train(out.path(), &[&earlier[..], &["--experience", "100000", "--games", "100128"]].concat());
    let curve = std::fs::read_to_string(out.path().join("curve.csv")).unwrap();
    let games: Vec<_> = curve.lines().skip(1).map(|line| line.split(',').next().unwrap()).collect();
    assert_eq!(games, ["100128"]);
    assert!(brain(out.path().join("founder.safetensors")).setup == brain(RELEASED).setup);
}

/// The first release's trainer wrote both files, from its weights with most rows set to zero.
#[test]
fn a_checkpoint_of_format_1_resumes() {
    let out = tempfile::tempdir().unwrap();
    for name in ["checkpoint.safetensors", "founder.safetensors"] {
        let packed = std::fs::File::open(format!("tests/released/{name}.gz")).unwrap();
        let mut file = std::fs::File::create(out.path().join(name)).unwrap();
        std::io::copy(&mut flate2::read::GzDecoder::new(packed), &mut file).unwrap();
    }
    assert!(train(out.path(), &["--games", "0"]).contains("resuming after 0 games"));
    let [then, now] =
        ["founder", "weights"].map(|name| brain(out.path().join(format!("{name}.safetensors"))));
    assert!(then.networks() == now.networks());
    assert!(train(out.path(), &["--games", "128"]).contains("games 128"));
}

#[test]
fn a_best_response_beats_weak_weights_and_joins_their_league() {
    let out = tempfile::tempdir().unwrap();
    let path = |name: &str| out.path().join(name).to_str().unwrap().to_owned();
    train(&out.path().join("weak"), &["--games", "0"]);
    let (weak, response) = (path("weak/weights.safetensors"), path("response"));
    let terms =
        ["--games", "6144", "--warm-up", "128", "--match-games", "60", "--variant", "barrage"];
    let printed = succeed(&[&["exploit", &weak, "--out", &response], &terms[..]].concat());
    assert!(printed_score(&printed) > 0.7, "{printed}");

    let rival = path("response/weights.safetensors");
    let printed = train(&out.path().join("weak"), &["--games", "128", "--rivals", &rival]);
    assert!(printed.contains("against_rivals 0."), "{printed}");
    assert!(!run(&["exploit", &rival, "--out", &response]).status.success());
}

#[test]
fn measure_tells_trained_beliefs_from_untrained_ones() {
    let out = tempfile::tempdir().unwrap();
    let records = records(out.path(), 200);
    train(out.path(), &["--games", "0"]);
    let gain = |printed: &str| -> f64 {
        let (before, _) = printed.split_once("% lower").unwrap();
        before.rsplit(' ').next().unwrap().parse().unwrap()
    };
    let trained = succeed(&["measure", &records]);
    assert!(trained.contains("| 90-100% |"), "{trained}");
    let weights = out.path().join("weights.safetensors");
    let weights = ["--weights", weights.to_str().unwrap(), "--beliefs-only"];
    let untrained = succeed(&[&["measure", &records], &weights[..]].concat());
    assert!(gain(&untrained) + 3.0 < gain(&trained), "{untrained}{trained}");
    assert!(!untrained.contains("Tenth"), "{untrained}");
}

#[test]
fn a_file_that_is_no_record_is_refused_as_such() {
    let out = tempfile::tempdir().unwrap();
    let path = |name: &str| out.path().join(name).to_str().unwrap().to_owned();
    std::fs::write(path("notes.txt"), "Bring the boards on Friday.\n").unwrap();
    for file in [&path("notes.txt"), &cut_off_weights(out.path())] {
        let training = ["train", "--out", &path("run"), "--games", "0", "--records", file];
        for error in [refusal(&["measure", file]), refusal(&training)] {
            assert!(error.contains(file) && error.contains("this is no game record"), "{error}");
        }
    }
}

#[test]
fn cut_off_weights_are_refused_with_the_cause_once() {
    let out = tempfile::tempdir().unwrap();
    let weights = cut_off_weights(out.path());
    let error = refusal(&["exploit", &weights, "--out", out.path().to_str().unwrap()]);
    assert_eq!(error.matches("incomplete metadata").count(), 1, "{error}");
}

#[test]
fn a_match_of_no_games_is_refused() {
    let error = refusal(&["duel", "level:4", "level:4", "--games", "0"]);
    assert!(error.contains("invalid value '0' for '--games"), "{error}");

    let out = tempfile::tempdir().unwrap();
    let out = out.path().to_str().unwrap();
    let error = refusal(&["exploit", RELEASED, "--out", out, "--games", "0", "--match-games", "0"]);
    assert!(error.contains("invalid value '0' for '--match-games"), "{error}");
}
