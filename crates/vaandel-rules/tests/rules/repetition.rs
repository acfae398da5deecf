//! The two-squares rule and the chase rule.

use serde_json::Value;
use vaandel_rules::Move;

use crate::outside::outside_data;
use crate::table::{both_colours, mv, start};

#[test]
fn a_fourth_crossing_of_one_border_is_refused() {
    both_colours("tournament", "5@e4", "4@a9", |table| {
        table.play("e4-e5 a9-b9 e5-e4 b9-c9 e4-e5 c9-d9");
        table.refuses("e5-e4", "two-squares");
        table.allows("e5-f5 e5-e6");
    });
}

#[test]
fn the_fourth_crossing_is_refused_even_as_an_attack() {
    both_colours("tournament", "X@e4", "4@h4", |table| {
        table.play("e4-e5 h4-g4 e5-e4 g4-f4 e4-e5 f4-e4");
        table.refuses("e5-e4", "two-squares");
    });
}

#[test]
fn an_attack_counts_as_a_crossing() {
    both_colours("tournament", "X@e4", "2@e5 4@a9", |table| {
        table.play("e4-e5 a9-b9 e5-e4 b9-c9 e4-e5 c9-d9");
        table.refuses("e5-e4", "two-squares");
    });
}

#[test]
fn a_scout_is_held_to_the_borders_that_all_its_runs_crossed() {
    both_colours("tournament", "2@a3", "4@e9", |table| {
        table.play("a3-a5 e9-f9 a5-a2 f9-g9 a2-a7 g9-h9");
        table.allows("a7-a6 a7-a5 a7-a10 a7-j7");
        table.refuses("a7-a4 a7-a3 a7-a2 a7-a1", "two-squares");
    });
}

#[test]
fn moving_another_piece_starts_the_count_again() {
    both_colours("tournament", "5@e4 6@j1", "4@a9", |table| {
        table.play("e4-e5 a9-b9 e5-e4 b9-c9 e4-e5 c9-d9 j1-j2 d9-e9");
        table.play("e5-e4 e9-f9 e4-e5 f9-g9 e5-e4 g9-h9");
        table.refuses("e4-e5", "two-squares");
    });
}

#[test]
fn the_two_squares_limit_is_a_setting() {
    both_colours("tournament two-squares=5", "5@e4", "4@a9", |table| {
        table.play("e4-e5 a9-b9 e5-e4 b9-c9 e4-e5 c9-d9 e5-e4 d9-e9 e4-e5 e9-f9");
        table.refuses("e5-e4", "two-squares");
    });
}

const ROUND: &str = "e4-e5 e6-f6 e5-e6 f6-f5 e6-f6 f5-e5 f6-f5 e5-e6";

#[test]
fn a_chase_may_not_bring_back_a_position() {
    both_colours("tournament", "9@e4", "5@e6 4@a9", |table| {
        table.play(ROUND);
        table.refuses("f5-e5", "chase");
        table.allows("f5-f6 f5-f4");
    });
}

#[test]
fn the_chase_rule_is_a_setting_and_ignores_ranks() {
    both_colours("tournament chase=off", "9@e4", "5@e6 4@a9", |table| {
        table.play(ROUND);
        table.allows("f5-e5");
    });
    both_colours("basic chase=on", "1@e4", "9@e6 4@a9", |table| {
        table.play(ROUND);
        table.refuses("f5-e5", "chase");
    });
}

#[test]
fn whoever_starts_to_shuttle_runs_out_first() {
    both_colours("tournament", "9@e4", "5@e6 4@a9", |table| {
        table.play("e4-e5 e6-f6 e5-f5 f6-e6 f5-e5 e6-f6 e5-f5");
        table.refuses("f6-e6", "two-squares");
    });
}

#[test]
fn a_pause_ends_the_chase() {
    both_colours("tournament", "9@e4 6@j1", "5@e6 4@a9", |table| {
        table.play(ROUND);
        table.play("j1-j2 a9-b9 j2-j1 b9-a9");
        table.allows("f5-e5");
    });
}

#[test]
fn equal_ranks_that_change_places_make_a_new_position() {
    for ranks in ["5@e3 5@f4 4@a9", "5@e3 6@f4 4@a9"] {
        both_colours("basic chase=on", "9@e1 6@j1", ranks, |table| {
            // The threat from e2 is made once; then the two enemies swap while I mark time.
            table.play("e1-e2 e3-d3 e2-e1 f4-e4 j1-j2 e4-e3 j2-j1 d3-d4 j1-j2 d4-e4 j2-j1 e4-f4");
            table.play("e1-f1 e3-f3 f1-f2 f3-e3");
            table.allows("f2-e2");
        });
    }
    both_colours("basic chase=on", "9@e1", "5@e3 5@f4 4@a9", |table| {
        table.play("e1-e2 e3-f3 e2-e1 a9-b9 e1-f1 b9-a9 f1-f2 f3-e3");
        table.refuses("f2-e2", "chase");
    });
}

#[test]
#[ignore = "needs the outside data"]
fn the_outside_repetition_cases_hold() {
    let path = outside_data("repetition.jsonl");
    let cases = std::fs::read_to_string(path).unwrap();
    assert_eq!(cases.lines().count(), 151);
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = |key: &str| case[key].as_str().unwrap();
        let id = text("id");
        let mut game = start(text("rules"), text("red"), text("blue"));
        assert_eq!(game.variant().name(), text("variant"), "{id}");
        for played in text("moves").split_whitespace() {
            game.try_play(mv(played)).unwrap_or_else(|error| panic!("{id}: {played}: {error}"));
        }
        for (refused, rule) in case["refused"].as_object().unwrap() {
            let code = game.try_play(mv(refused)).err().map(|error| error.code());
            assert_eq!(code, rule.as_str(), "{id}: {refused}");
        }
        let expected = case["legal"].as_array().unwrap().iter();
        let mut expected: Vec<Move> = expected.map(|it| mv(it.as_str().unwrap())).collect();
        let mut legal = game.legal_moves().to_vec();
        expected.sort();
        legal.sort();
        assert_eq!(legal, expected, "{id}");
    }
}
