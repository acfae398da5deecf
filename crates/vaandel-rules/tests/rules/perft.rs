//! Perft: how many lines of play of each length a position has. A finished game has no further line.

use vaandel_rules::{Rules, Start, World};

use crate::reference::{Reference, Settings};
use crate::table::{BLUE_SETUP, RED_SETUP};

fn perft(world: &World, depth: usize) -> usize {
    let moves = world.legal_moves();
    let after = |&mv| {
        let mut next = world.clone();
        next.play_unchecked(mv);
        perft(&next, depth - 1)
    };
    if depth == 1 { moves.len() } else { moves.iter().map(after).sum() }
}

fn slow_perft(game: &Reference, depth: usize) -> usize {
    let moves = if game.outcome.is_none() { game.legal_moves() } else { Vec::new() };
    let after = |&step| {
        let mut next = game.clone();
        next.play(step);
        slow_perft(&next, depth - 1)
    };
    if depth == 1 { moves.len() } else { moves.iter().map(after).sum() }
}

/// `expected` is from depth 1 up. The slow reference confirms the counts that it has time for.
#[track_caller]
fn assert_counts(rules: &str, start: &Start, expected: &[usize]) {
    let rules: Rules = rules.parse().unwrap();
    let world = World::from_start(rules, start);
    let counts: Vec<usize> = (1..=expected.len()).map(|depth| perft(&world, depth)).collect();
    let settings = Settings {
        two_squares: rules.two_squares(),
        chase: rules.chase(),
        quiet_limit: rules.quiet_limit(),
        attacker_wins_ties: rules.attacker_wins_ties(),
        bombs_once: !rules.bombs_stay(),
        scout_strike: rules.scout_strike(),
    };
    let reference = Reference::from_start(settings, &start.to_string());
    for (depth, &count) in (1..).zip(&counts).filter(|&(_, &count)| count < 20_000) {
        assert_eq!(slow_perft(&reference, depth), count, "depth {depth} under {rules}");
    }
    assert_eq!(counts, expected, "{rules}");
}

fn from_setups(red: &str, blue: &str) -> Start {
    Start::from_setups(&red.parse().unwrap(), &blue.parse().unwrap())
}

#[test]
fn classic() {
    assert_counts(
        "tournament",
        &from_setups(RED_SETUP, BLUE_SETUP),
        &[10, 85, 1077, 11_940, 165_871],
    );
}

#[test]
fn barrage() {
    let setup = "2........3/........9./...X1...../BF.......2";
    assert_counts("basic", &from_setups(setup, setup), &[35, 1228, 41_332, 1_391_439]);
}

#[test]
fn a_melee_with_blue_to_move() {
    let start = "Fa1.Bb1.2e2.1f4m.Xe5ms.3j7m_2a4ms.Xf5m.1e6.3b2m.Bj8s.Fj9_blue".parse().unwrap();
    assert_counts("basic", &start, &[24, 474, 10_638, 200_303]);
    assert_counts(
        "basic ties=attacker bombs=once scout-strike=off",
        &start,
        &[22, 433, 9221, 178_134],
    );
}

#[test]
fn a_chase_in_a_pen_where_the_repetition_rules_bite() {
    let start = "9a1.Bc1.Bc2.Bc3.Fj1_5b3.Ba4.Bb4.Fj10_red".parse().unwrap();
    assert_counts("basic", &start, &[2, 6, 10, 20, 41, 78, 153, 266, 586, 1086, 2214, 3692]);
    assert_counts(
        "tournament chase=off",
        &start,
        &[2, 6, 10, 20, 41, 78, 137, 206, 456, 788, 1577, 2351],
    );
    assert_counts("tournament", &start, &[2, 6, 10, 20, 41, 78, 137, 206, 456, 766, 1520, 2159]);
}
