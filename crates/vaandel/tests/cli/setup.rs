use std::collections::HashSet;

use vaandel_rules::{Setup, Variant};

use crate::support::{vaandel, vaandel_with_input};

const SETUP: &str = "262X749426/5824261285/B57B65B723/33BFB34B23\n";

#[test]
fn suggestions_are_whole_armies_that_differ_and_can_move() {
    for &variant in Variant::ALL {
        let run =
            vaandel(&["setup", "new", "--count", "5", "--variant", variant.name(), "--seed", "1"]);
        let setups: HashSet<Setup> = run.stdout.lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!(setups.len(), 5);
        assert!(setups.iter().all(|setup| setup.variant() == variant && setup.has_first_move()));
    }
}

#[test]
fn a_seed_repeats_its_suggestion() {
    let suggest = |seed| vaandel(&["setup", "new", "--seed", seed]).expect_status(0).stdout;
    assert_eq!(suggest("7"), suggest("7"));
    assert_ne!(suggest("7"), suggest("8"));
}

#[test]
fn a_typed_setup_is_printed_in_our_notation() {
    let typed = "262m749426 582426s285 b57b65b723 33bvb34b23";
    let run = vaandel_with_input(&["setup", "read", "-"], typed).expect_status(0);
    assert_eq!((run.stdout.as_str(), run.stderr.as_str()), (SETUP, ""));
}

#[test]
fn a_flag_in_front_brings_the_offer_to_turn_round() {
    let back_first = "33BFB34B23\nB57B65B723\n5824261285\n262X749426";
    let run = vaandel_with_input(&["setup", "read", "-"], back_first).expect_status(0);
    assert!(run.stdout.starts_with("33BF") && run.stderr.contains("--turn-round"), "{run:?}");
    assert_eq!(
        vaandel_with_input(&["setup", "read", "-", "--turn-round"], back_first).stdout,
        SETUP
    );
}

#[test]
fn a_wrong_army_or_an_absent_file_is_refused() {
    let run =
        vaandel_with_input(&["setup", "read", "-"], SETUP.replace("BF", "FF")).expect_status(1);
    assert!(run.stdout.is_empty() && run.stderr.contains("one flag too many, one bomb missing"));
    assert!(
        vaandel(&["setup", "read", "absent.csv"]).expect_status(1).stderr.contains("absent.csv")
    );
}
