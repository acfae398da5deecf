use vaandel_records::{Error, Limits, Record};
use vaandel_rules::{Rules, Variant};

use crate::support::*;

const MOVES: &str = "1. a4-a5 j7-j6 2. a5-a6 j6-j5";

#[test]
fn only_the_setups_are_required() {
    let record = only_game(game(""));
    assert_eq!((record.variant(), record.rules()), (Variant::Barrage, Rules::BASIC));
    assert_eq!(verdict(&record), "unfinished");
}

#[test]
fn encodings_line_ends_and_titles_do_not_matter() {
    let text = game(&format!("[Red \"Zoë\"]\n\n{MOVES}"));
    let expected = only_game(&text);
    for bytes in resaved(&text) {
        assert_eq!(only_game(bytes), expected);
    }
    let windows: Vec<u8> = text.chars().map(|c| c as u8).collect();
    assert_eq!(only_game(windows).tag("red"), Some("Zoë"));
}

#[test]
fn moves_can_be_typed_in_many_ways() {
    let expected = only_game(game(MOVES));
    for moves in [
        "a4-a5 j7-j6 a5-a6 j6-j5",
        "1.A4-A5 1...J7-J6\n2.A5-A6 2… J6-J5 *",
        "1) a4a5, j7j6; 2) a5xa6, j6–j5.",
        "1\ta4 - a5\tj7 j6\n\n# halfway\n2\ta5->a6\u{a0}j6-j5",
        "Moves:\n#1 a4-a5 j7-j6\n#2 a5:a6 j6-j5\n# 3. a6-b6",
        "1,a4-a5,j7-j6\n2;a5-a6;j6-j5",
    ] {
        assert_eq!(only_game(game(moves)), expected, "{moves}");
    }
}

#[test]
fn tags_can_be_typed_in_many_ways() {
    let expected = only_game(game("[Red \"O'Neil\"]\n[Rules \"tournament\"]\na4-a5"));
    let lower = EXPOSED.to_lowercase().replace('x', "10").replace('/', " / ");
    for text in [
        format!(
            "[redsetup \"{lower}\"] [ BLUE_SETUP  '{EXPOSED}' ][red “O'Neil”][Rules Tournament] a4-a5"
        ),
        format!(
            "[Rules: \"tournament, chase = on\"]\n\n[Red \"O'Neil\"]\n[Result \"*\"]\n{}",
            game("a4-a5")
        ),
    ] {
        assert_eq!(only_game(&text), expected, "{text}");
    }
}

#[test]
fn remarks_in_the_manner_of_chess_are_kept() {
    let record = only_game(game("a4-a5!? ; risky\n; j7-i7 was planned\nj7-j6 0-1"));
    assert_eq!(
        Vec::from_iter(record.comments()),
        [(1, "!?"), (1, "risky"), (1, "j7-i7 was planned")]
    );
    assert_eq!((record.moves().len(), verdict(&record)), (2, "blue resignation".into()));
}

#[test]
fn a_remark_may_start_with_a_move() {
    let record = only_game(game("a4-a5 ; a4-a6 was bolder"));
    assert_eq!(Vec::from_iter(record.comments()), [(1, "a4-a6 was bolder")]);
}

#[test]
fn a_result_below_the_moves_belongs_to_that_game() {
    let verdicts = |text: String| -> Vec<String> {
        entries(text).into_iter().map(|entry| verdict(&entry.record.unwrap())).collect()
    };
    let (one, result) = (game("a4-a5"), "[Result \"blue\"]\n[Ending \"time\"]\n");
    assert_eq!(verdicts(format!("{one}\n{result}")), ["blue time"]);
    assert_eq!(verdicts(format!("{one}{result}\n{one}")), ["blue time", "unfinished"]);
    assert_eq!(verdicts(format!("{one}\n{result}{one}")), ["unfinished", "blue time"]);
    let spaced = format!("{result}{one}").replace('\n', "\n\n");
    assert_eq!(verdicts(spaced.repeat(2)), ["blue time"; 2]);
}

#[test]
fn games_are_told_apart_however_they_are_joined() {
    let plies = |text: String| -> Vec<usize> {
        entries(text).into_iter().map(|entry| entry.record.unwrap().moves().len()).collect()
    };
    let (none, one) = (game(""), game("a4-a5"));
    assert_eq!(plies(format!("{none}{none}{one}{none}")), [0, 0, 1, 0]);
    assert_eq!(plies(format!("{}{}\u{feff}{one}", one.trim(), one)), [1, 1, 1]);
    assert_eq!(plies(format!("Game 1\n{one}\n-----\nGame 2\n\n{one}")), [1, 1]);
    assert_eq!(plies(format!("{none}\n=== Game 2 ===\n{one}\n3rd game\n{one}")), [0, 1, 1]);

    let second = entries(format!("{none}[Red \"Ben\"]\n{one}")).remove(1);
    assert_eq!(second.record.unwrap().tag("Red"), Some("Ben"));
}

#[test]
fn a_game_without_moves_does_not_take_the_next_ones_tags() {
    let reds = |text: String| -> Vec<Option<String>> {
        let red = |record: Record| record.tag("Red").map(str::to_owned);
        entries(text).into_iter().map(|entry| red(entry.record.unwrap())).collect()
    };
    let [anna, cor] = ["Anna", "Cor"].map(|name| format!("[Red \"{name}\"]\n\n"));
    let (none, one, both) =
        (game(""), game("a4-a5"), ["Anna", "Cor"].map(|it| Some(it.to_owned())));
    assert_eq!(reds(format!("{anna}{none}{cor}{one}")), both);
    assert_eq!(reds(format!("{anna}{none}Game 2\n{cor}{one}")), both);
    assert_eq!(reds(format!("{none}{anna}{none}{cor}")), both);
    assert_eq!(reds(format!("{none}\n{cor}{one}")), [None, both[1].clone()]);
}

#[test]
fn a_record_can_be_pasted_from_a_message() {
    let text =
        format!("[Rules \"tournament quiet-limit=off\"]\n{}", game("a4-a5 {two\nlines} j7-j6"));
    let expected = only_game(&text);
    let quoted = |mark: &str| String::from_iter(text.lines().map(|line| format!("{mark}{line}\n")));
    for pasted in [
        format!("Our game: {text}"),
        format!("Club night [round 3]\n# [Rules \"basic\"]\n{text}"),
        format!("On Monday Anna wrote:\n{}\nWell played!\n-- \nBert", quoted("> ")),
        quoted(">> > "),
        text.replace('-', "–"),
    ] {
        assert_eq!(only_game(&pasted), expected, "{pasted}");
    }
    let second = entries(format!("{text}\nAnd the return: {text}")).remove(1);
    assert_eq!(second.record, Ok(expected));
    assert_eq!(verdict(&only_game(game("[Ending \"move–limit\"]"))), "draw move-limit");
}

#[test]
fn a_missing_half_of_the_result_is_filled_in() {
    for (rest, expected) in [
        ("a4-a7", "red flag"),
        ("[Result \"red\"] a4-a7", "red flag"),
        ("[Ending \"flag\"] a4-a7", "red flag"),
        ("[Result \"blue\"] a4-a5", "blue resignation"),
        ("[Result \"draw\"]", "draw agreement"),
        ("[Ending \"Move limit\"]", "draw move-limit"),
    ] {
        assert_eq!(verdict(&only_game(game(rest))), expected, "{rest}");
    }
}

#[test]
fn every_ending_beyond_the_board_is_kept() {
    for expected in ["red time", "draw time", "blue abandoned", "draw abandoned", "red forfeit"] {
        let (result, ending) = expected.split_once(' ').unwrap();
        let record = only_game(game(&format!("[Result \"{result}\"][Ending \"{ending}\"]")));
        assert_eq!(verdict(&only_game(record.to_string())), expected);
    }
}

#[test]
fn each_fault_has_its_code() {
    for (rest, code) in [
        ("[Result \"blue\"] a4-a7", "wrong-result"),
        ("[Result \"red\"][Ending \"time\"] a4-a7", "wrong-result"),
        ("[Result \"red\"][Ending \"flag\"] a4-a5", "wrong-result"),
        ("[Result \"draw\"][Ending \"resignation\"]", "impossible-result"),
        ("[Ending \"time\"]", "missing-tag"),
        ("[Result \"green\"]", "bad-value"),
        ("[Rules \"tournament chase=maybe\"]", "bad-value"),
        ("[Format \"one\"]", "bad-value"),
        ("[Format \"3\"]\n[Oops\n@@", "newer-format"),
        ("[Variant \"duel\"]", "setup-variant"),
        ("[Red \"Anna]", "bad-tag"),
        ("[Result \"red\"]\n[Result \"blue\"]", "repeated-tag"),
        ("[Result \"red\"] 0-1", "repeated-tag"),
        ("a4-a7 j7-j6", "game-over"),
        ("a4-a5 {never closed", "unclosed-comment"),
        ("a4-a5 j7-j11", "bad-move"),
        ("a4-a5-a6", "bad-move"),
        ("a4-a5 (a4-a6) j7-j6", "bad-move"),
        ("a4-a5\n\nand so on", "bad-move"),
        ("a4-a5\n\nand then\nj7-j6", "bad-move"),
    ] {
        assert_eq!(only_fault(game(rest)).code(), code, "{rest}");
    }
    assert_eq!(param(&only_fault(format!("[RedSetup \"{CLASSIC}\"]")), "tag"), "BlueSetup");
    assert_eq!(only_fault(game("").replacen(EXPOSED, CLASSIC, 1)).code(), "setup-variant");
    assert_eq!(only_fault(" \n").code(), "no-games");
    assert_eq!(only_fault("Dear diary").code(), "unknown-format");
}

#[test]
fn a_faulty_army_names_its_side_and_its_pieces() {
    let error = only_fault(game("").replacen("B.3", "F.3", 1));
    assert_eq!(["side", "missing", "extra"].map(|name| param(&error, name)), ["red", "B", "F"]);
    assert_eq!(error.line(), Some(1));
}

#[test]
fn a_fault_is_placed_and_the_game_is_replayed_up_to_it() {
    let entry = entries(game("a4-a5") + &game("1. a4-a5 j7-j6\n2. a5-k5 j6-j5")).remove(1);
    assert_eq!(entry.source.to_string(), "in#2");
    let report = entry.check(None);
    let error = report.error.unwrap();
    assert_eq!((error.line(), error.ply(), error.move_text()), (Some(7), Some(3), Some("a5-k5")));
    assert_eq!(report.plies, 2);
    assert!(report.legal.contains(&"a5-a6".parse().unwrap()));
}

#[test]
fn a_refused_move_comes_before_a_later_typing_error() {
    let error = only_fault(game("a4-b5 oops"));
    assert_eq!((error.code(), error.ply()), ("not-straight", Some(1)));
}

#[test]
fn one_bad_game_spoils_no_other() {
    for bad in ["oops", "a4-a5 {open", "[Broken", "oops {\n[not a game]\n}", "a4-b5"] {
        let found = codes(&entries([game("a4-a5"), game(bad), game("a4-a5")].join("\n")));
        assert!(matches!(found[..], ["ok", fault, "ok"] if fault != "ok"), "{bad}: {found:?}");
    }
}

#[test]
fn other_rules_can_be_imposed() {
    let entry = entries(game(&"a4-a5 j7-j6 a5-a4 j6-j7 ".repeat(2))).remove(0);
    assert_eq!(entry.check(None).error, None);
    let error = entry.check(Some(Rules::TOURNAMENT)).error.unwrap();
    assert_eq!((error.code(), error.ply()), ("two-squares", Some(7)));
}

#[test]
fn limits_hold_for_each_game_and_not_for_the_file() {
    let limits = Limits::default().plies(4).game_bytes(400);
    assert_eq!(codes(&entries_within(limits, game(MOVES).repeat(20))), ["ok"; 20]);
    let long = game(&format!("{MOVES} a6-b6")) + &game(MOVES);
    assert_eq!(codes(&entries_within(limits, long)), ["too-many-plies", "ok"]);
    for filler in [" ", "\n", "{}"] {
        let padded = game(&filler.repeat(900));
        assert_eq!(codes(&entries_within(limits, padded)), ["too-large"]);
    }
}

#[test]
fn parsing_a_record_takes_exactly_one_game() {
    assert_eq!("".parse::<Record>().unwrap_err().code(), "no-games");
    assert_eq!(game("a4-a5").repeat(2).parse::<Record>().unwrap_err().code(), "too-many-games");
}

#[test]
fn a_message_is_short_and_cannot_steer_a_terminal() {
    let message = only_fault(game(&"x\u{1b}[2J".repeat(5000))).to_string();
    assert!(message.len() < 600 && !message.contains('\u{1b}'), "{message}");
}

#[test]
fn the_manual_lists_every_code() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/record-errors.md");
    let manual = std::fs::read_to_string(path).unwrap();
    for code in Error::CODES {
        assert!(manual.contains(&format!("| `{code}` |")), "{code}");
    }
}
