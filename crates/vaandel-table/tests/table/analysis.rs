//! What the analysis board's computer may know.

use serde_json::{Value, json};
use vaandel_table::analysis::Analysis;

use crate::support::LIMITS;

/// Advice and beliefs for `side`.
fn thoughts(position: &str, moves: &[&str], side: &str) -> Value {
    let line = json!({"position": position, "moves": moves, "side": side});
    let analysis = Analysis::new(&serde_json::from_value(line).unwrap(), &LIMITS).unwrap();
    json!([analysis.advice(), analysis.beliefs()])
}

#[test]
fn a_side_is_advised_alike_however_the_enemys_hidden_pieces_are_dealt() {
    let deals = ["Fe7.Bf7.Xa8.2b9.3j9m", "Be7.Xf7.Fa8.3b9.2j9m", "Xe7.2f7.Ba8.Fb9.3j9m"];
    for moves in [&["e4-e5", "j9-j8"][..], &["e4-e5"]] {
        let of = |side| {
            deals.map(|blue| thoughts(&format!("Fa1.Bb1.9e4.2f4.3j2_{blue}_red"), moves, side))
        };
        let (red, blue) = (of("red"), of("blue"));
        assert!(!red[0][0]["moves"].as_array().unwrap().is_empty());
        assert_eq!(red[0][0]["to_move"], moves.len() == 2);
        assert!(red.iter().all(|it| *it == red[0]), "{red:?}");
        assert_ne!(blue[0], blue[1]);
    }
}

#[test]
fn the_side_that_waits_is_shown_its_threat() {
    let advice = &thoughts("Fa1s.5j2_2a7.Fj10_red", &[], "blue")[0];
    assert_eq!([&advice["to_move"], &advice["moves"][0]["move"]], [&json!(false), &json!("a7-a1")]);
}

#[test]
fn a_finished_game_has_a_score_and_no_moves() {
    for (side, score) in [("red", 0.0), ("blue", 1.0)] {
        for (position, moves) in
            [("Fa1.5j2_2a7.Fj10_blue", &["a7-a1"][..]), ("Fa1_2a7.Fj10_red", &[])]
        {
            let expected =
                json!({"side": side, "win_chance": score, "to_move": false, "moves": []});
            assert_eq!(thoughts(position, moves, side)[0], expected);
        }
    }
}
