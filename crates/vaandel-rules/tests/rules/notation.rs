//! Everything that is written can be read back, and bad text gets a message naming its fault.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use vaandel_rules::{Ending, Game, Move, Rank, Rules, Setup, Side, Square, Variant};

use crate::random::RandomGame;
use crate::table::{RED_SETUP, square};

const BARRAGE: &str = "2........3/........9./...X1...../BF.......2";

fn round_trip<T: Display + FromStr<Err: Debug> + PartialEq + Debug>(
    all: impl IntoIterator<Item = T>,
) {
    for value in all {
        let text = value.to_string();
        for spelling in [text.to_uppercase(), text.to_lowercase(), text] {
            assert_eq!(spelling.parse::<T>().unwrap(), value);
        }
    }
}

#[track_caller]
fn fault<T: FromStr<Err: Display> + Debug>(text: &str) -> String {
    text.parse::<T>().map_err(|error| error.to_string()).unwrap_err()
}

#[test]
fn what_is_written_reads_back_in_either_case() {
    round_trip(Square::all());
    round_trip(Square::all().flat_map(|from| Square::all().map(move |to| Move::new(from, to))));
    round_trip(Rank::ALL);
    round_trip(Side::ALL);
    round_trip(Variant::ALL.iter().copied());
    round_trip(Ending::ALL.iter().copied());
    for game in (0..600).map(|seed| RandomGame::new(seed).game) {
        round_trip([*game.rules()]);
        round_trip([*game.setup(Side::Red)]);
    }
}

#[test]
fn names_are_those_that_records_store() {
    let names: Vec<_> = Ending::ALL.iter().map(|ending| ending.name()).collect();
    let expected = "flag no-moves quiet-limit resignation agreement time abandoned forfeit";
    assert_eq!(names.join(" "), format!("{expected} move-limit"));
    assert_eq!((square("a1").index(), square("j1").index(), square("j10").index()), (0, 9, 99));
    assert_eq!(RED_SETUP.parse::<Setup>().unwrap().to_string(), RED_SETUP);
}

#[test]
fn a_rule_set_is_written_as_its_nearest_preset_with_the_changes() {
    for (typed, written) in [
        ("basic", "basic"),
        (" Tournament  quiet-limit=OFF two-squares=5", "tournament two-squares=5 quiet-limit=off"),
        ("basic two-squares=3 chase=on quiet-limit=200", "tournament"),
        ("basic bombs=once ties=both", "basic bombs=once"),
    ] {
        assert_eq!(typed.parse::<Rules>().unwrap().to_string(), written);
    }
}

#[test]
fn bad_squares_and_moves_are_quoted_in_the_message() {
    for text in
        ["", "e", "4", "e0", "e11", "k1", "e04", "e+4", "é4", "e4 ", "e44444444444444444444"]
    {
        assert!(fault::<Square>(text).starts_with(&format!("{text:?} is not a square")));
    }
    for text in ["", "e4", "e4-", "e4e5", "e4-e5-e6", "e4-k5"] {
        assert!(fault::<Move>(text).starts_with(&format!("{text:?} is not a move")));
    }
    assert!(fault::<Move>(&"é".repeat(10_000)).chars().count() < 120);
    assert!(fault::<Rank>("XX").starts_with("\"XX\" is not a rank"));
    assert!(fault::<Variant>("chess").contains("barrage"));
}

#[test]
fn a_bad_rule_set_is_told_what_would_do() {
    for (text, message) in [
        ("", "rules start with basic or tournament, not with \"\""),
        ("chase=on", "rules start with basic or tournament, not with \"chase=on\""),
        ("basic chase=yes", "chase takes on or off, not \"yes\""),
        ("basic ties=defender", "ties takes attacker or both, not \"defender\""),
        ("basic two-squares=0", "two-squares takes off or a number from 1 to 1000, not \"0\""),
        ("basic quiet-limit=-1", "quiet-limit takes off or a number from 1 to 65535, not \"-1\""),
    ] {
        assert_eq!(fault::<Rules>(text), message);
    }
    for word in ["chase", "lakes=off"] {
        let message = fault::<Rules>(&format!("basic {word}"));
        assert!(message.starts_with(&format!("{word:?} is no setting")), "{message}");
    }
}

#[test]
fn a_bad_setup_is_told_its_fault() {
    for (from, to, code, message) in [
        ("/BF", "BF", "setup-rows", "a setup has four rows joined by '/', but this has 3"),
        ("9.", "9", "setup-row-length", "row 2 has 9 squares instead of ten"),
        ("X", "é", "setup-letter", "'é' is not a rank (1 to 9, X, B or F) or an empty square (.)"),
        ("B", "F", "setup-army", "this is no barrage army: one flag too many, one bomb missing"),
        ("2", "1", "setup-army", "this is no barrage army: 2 spies too many, 2 scouts missing"),
    ] {
        let error = BARRAGE.replace(from, to).parse::<Setup>().unwrap_err();
        assert_eq!((error.code(), error.to_string().as_str()), (code, message));
    }
    let [classic, barrage] = [RED_SETUP, BARRAGE].map(|text| text.parse().unwrap());
    let error = Game::new(Rules::BASIC, &classic, &barrage).unwrap_err();
    assert_eq!(error.code(), "setup-variant");
    assert_eq!(error.to_string(), "the game is classic, but this is a barrage army");
}

#[test]
fn a_setup_is_read_from_its_owners_chair() {
    let setup: Setup = BARRAGE.parse().unwrap();
    let flag = |setup: Setup, side| setup.pieces(side).find(|it| it.1 == Rank::Flag).unwrap().0;
    assert_eq!(Side::ALL.map(|side| flag(setup, side)), ["b1", "i10"].map(square));
    assert_eq!(Side::ALL.map(|side| flag(setup.mirrored(), side)), ["i1", "b10"].map(square));
}
