//! `vaandel bot`.

use serde_json::json;
use vaandel_ai::{Computer, Strength};
use vaandel_arena::{read_weights, ucc};
use vaandel_rules::Rules;

use crate::support::{vaandel, vaandel_with_input};

#[test]
fn it_plays_both_colours_under_our_own_referee() {
    let program = env!("CARGO_BIN_EXE_vaandel");
    let bot = format!("ucc:'{program}' bot --level 1 --rules tournament --seed {{seed}}");
    let terms = ["--games", "2", "--rules", "tournament", "--move-limit", "300", "--seed", "1"];
    let args =
        [&["match", &bot, "rusher", "--bot-timeout", "600000", "--json"][..], &terms].concat();
    let lines = vaandel(&args).expect_status(0).json();
    assert_eq!(lines[2]["forfeits"], json!([0, 0]), "{lines:#?}");
    assert!(lines[2]["mean_plies"].as_f64().unwrap() > 20.0, "{lines:#?}");
}

#[test]
fn a_seed_repeats_the_setup_and_a_timed_search_moves() {
    let input = format!("RED x 10 10\nSTART\n{}QUIT\n", "..........\n".repeat(10));
    let lines = |seed| -> Vec<String> {
        let args = ["bot", "--move-time", "5", "--threads", "2", "--seed", seed];
        vaandel_with_input(&args, &input)
            .expect_status(0)
            .stdout
            .lines()
            .map(String::from)
            .collect()
    };
    let first = lines("1");
    assert_eq!(first.len(), 5);
    assert!(first[4].contains(" 3 DOWN"), "{first:?}");
    assert_eq!(first[..4], lines("1")[..4]);
    assert_ne!(first[..4], lines("2")[..4]);
}

#[test]
fn nonsense_from_the_referee_is_an_error_and_prints_no_move() {
    let run = vaandel_with_input(&["bot"], "hello\n").expect_status(1);
    assert!(run.stdout.is_empty() && run.stderr.contains("line 1 from the referee"), "{run:?}");
    vaandel(&["bot", "--level", "6"]).expect_status(2);
}

#[test]
fn it_plays_at_the_strength_and_by_the_weights_given() {
    let file = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../vaandel-ai/tests/released/weights-format-1.safetensors"
    );
    let input = format!("RED x 10 10\nSTART\n{}QUIT\n", "..........\n".repeat(10));
    let weights = read_weights(file).unwrap();
    let mut computer = Computer::strength(Strength::new(2).unwrap(), 1).with_weights(&weights);
    let mut expected = Vec::new();
    ucc::play(&mut computer, Rules::BASIC, input.as_bytes(), &mut expected).unwrap();
    let args = ["bot", "--strength", "2", "--weights", file, "--seed", "1"];
    assert_eq!(vaandel_with_input(&args, &input).expect_status(0).stdout.as_bytes(), expected);

    let run = vaandel(&["bot", "--weights", "Cargo.toml"]).expect_status(1);
    assert!(run.stderr.contains("cannot read the weights \"Cargo.toml\""), "{run:?}");
    vaandel(&["bot", "--strength", "2", "--level", "1"]).expect_status(2);
}
