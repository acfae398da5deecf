//! The position hash.

use std::collections::HashMap;

use vaandel_rules::{Game, Position, Side, Square};

use crate::random::RandomGame;
use crate::table::mv;

fn after(rules: &str, start: &str, moves: &str) -> Position {
    let mut game = Game::from_start(rules.parse().unwrap(), &start.parse().unwrap());
    for text in moves.split_whitespace() {
        game.try_play(mv(text)).unwrap();
    }
    game.position().clone()
}

#[test]
fn the_hash_knows_transpositions_and_no_hidden_rank() {
    let hash = |start, moves| after("basic", start, moves).hash();
    let start = "Fa1.5e2.6f2_Fj10.7e9_red";
    assert_eq!(hash(start, "e2-e3 e9-e8 f2-f3"), hash(start, "f2-f3 e9-e8 e2-e3"));
    assert_eq!(hash(start, ""), hash("Fa1.6e2.5f2_7j10.Fe9_red", ""));
    for other in [
        "Fa1.5e2.6f2_Fj10.7e9_blue",
        "Fa1.5e2m.6f2_Fj10.7e9_red",
        "Fa1.5e2s.6f2_Fj10.7e9_red",
        "Fa1.5e2.6f2_Fj10.8e9_red",
        "Fa1.5e2.6f2_Fj10.7e8_red",
    ] {
        assert_ne!(hash(start, ""), hash(other, ""), "{other}");
    }
}

#[test]
fn only_the_hash_with_repetitions_tells_a_shuttle_or_a_chase() {
    let start = "Fa1.9e4m.6a3m_Fj10.5f5m.7j8m_red";
    let shuttle = ["a3-a4 j8-j7", "a3-a4 j8-j7 a4-a3 j7-j8 a3-a4 j8-j7"];
    let chase = ["e4-e5 f5-f6 e5-e6 f6-f7", "e4-e5 f5-f6 e5-e6 f6-f7 a3-a4 j8-j7 a4-a3 j7-j8"];
    for (rules, lines, differ) in [
        ("basic", shuttle, false),
        ("basic", chase, false),
        ("basic two-squares=3", shuttle, true),
        ("basic chase=on", shuttle, false),
        ("basic chase=on", chase, true),
    ] {
        let [one, other] = lines.map(|moves| after(rules, start, moves));
        assert_eq!(one.hash(), other.hash());
        assert_eq!(one.hash_with_repetitions() != other.hash_with_repetitions(), differ, "{rules}");
    }
}

#[test]
fn different_positions_have_different_hashes_that_fill_a_table_evenly() {
    let mut seen = HashMap::new();
    for seed in 0..120 {
        let mut random = RandomGame::new(seed);
        while let Some(mv) = random.choose() {
            random.game.try_play(mv).unwrap();
            let position = random.game.position();
            let board: Vec<_> = Square::all().map(|at| position.piece_at(at)).collect();
            let hidden = Side::ALL.map(|side| position.hidden_counts(side));
            let facts = (board, position.moved(), position.turn(), hidden);
            assert_eq!(*seen.entry(position.hash()).or_insert_with(|| facts.clone()), facts);
        }
    }
    let mut buckets = [0; 16];
    seen.keys().for_each(|hash| buckets[(hash % 16) as usize] += 1);
    assert!(seen.len() > 10_000);
    assert!(buckets.iter().all(|&count| count > seen.len() / 18), "{buckets:?}");
}
