//! Our players under another referee.

use vaandel_arena::ucc::{self, BotError};
use vaandel_rules::Rules;

use crate::Puppet;
use crate::example::*;

fn answer(mut player: Puppet, input: &str) -> (Result<(), BotError>, String) {
    let mut output = Vec::new();
    let result = ucc::play(&mut player, Rules::BASIC, input.as_bytes(), &mut output);
    (result, String::from_utf8(output).unwrap())
}

fn as_red(input: &str) -> (Result<(), BotError>, String) {
    answer(Puppet::new(RED_SETUP, RED_MOVES), input)
}

#[test]
fn red_follows_the_example_however_its_lines_are_spaced_and_ended() {
    let plain = to_red();
    let variations = [
        plain.replace("player", "/my bots/one"),
        plain.replace('\n', "\r\n"),
        plain.replace("UP DIES", "UP 1 DIES"),
        plain.replace("UP DIES", "UP  DIES"),
        plain,
    ];
    for input in variations {
        let (result, output) = as_red(&input);
        result.unwrap();
        assert_eq!(output, FROM_RED);
    }
}

#[test]
fn blue_starts_with_its_front_row_and_waits_for_red() {
    let board = "..........\n".repeat(10);
    let input = format!("BLUE x 10 10\n0 3 DOWN 2 OK\n{board}QUIT\n");
    let (result, output) = answer(Puppet::new(BLUE_SETUP, BLUE_MOVES), &input);
    result.unwrap();
    assert_eq!(output, "997159s499\n6359954865\n48B3862B89\n8BFB67B7B7\n1 6 UP 2\n");
}

#[test]
fn quit_or_a_hang_up_may_replace_any_line() {
    let whole = to_red();
    for kept in 0..whole.lines().count() {
        let start: String = whole.split_inclusive('\n').take(kept).collect();
        let (result, output) = as_red(&format!("{start}QUIT x BLUE VICTORY 1 1 1\n{whole}"));
        result.unwrap();
        let moves = (kept / 12).min(3);
        assert_eq!(output.lines().count(), if kept == 0 { 0 } else { 4 + moves });
        assert_eq!(as_red(&start).1, output);
    }
}

#[test]
fn what_cannot_be_true_is_refused_with_its_line_and_cause() {
    let cases = [
        ("RED player 10 10", "RED player 8 8", "line 1", "board size"),
        ("START", "GO", "line 2", "expected START"),
        ("START", &"x".repeat(10_000), "line 2", "longer than"),
        ("0 3 DOWN 2 OK", "0 3 DOWN OK", "line 13", "not the move that was played"),
        ("1 6 UP 2 OK", "2 6 UP OK", "line 14", "lake"),
        ("1 6 UP 2 OK", "NO_MOVE", "line 14", "no report"),
        ("BOTHDIE 9 9", "KILLS 9 9", "line 25", "give BOTHDIE 9 9"),
        ("DIES 9 6", "KILLS 1 6", "line 26", "cannot be a marshal"),
    ];
    for (from, to, line, cause) in cases {
        let message = as_red(&to_red().replace(from, to)).0.unwrap_err().to_string();
        assert!(message.starts_with(&format!("{line} ")) && message.contains(cause), "{message}");
    }
}

#[test]
fn an_illegal_move_of_our_own_player_is_never_sent() {
    let (result, output) = answer(Puppet::new(RED_SETUP, "j4-i5"), &to_red());
    assert!(matches!(result, Err(BotError::Player(_))));
    assert_eq!(output.lines().count(), 4);
}
