//! Records of games that begin from any position.

use vaandel_records::{Record, read_starts};
use vaandel_rules::{Rules, Start};

use crate::support::*;

const START: &str = "Fa1.Ba2.Xe5ms_2e8m.Fj10_blue";

#[test]
fn the_written_form_of_format_2_is_stable_and_has_no_setups_to_misread() {
    let text = format!(
        "[Format \"2\"]\n[Red \"Anna\"]\n[Rules \"tournament\"]\n[Start \"{START}\"]\n\
         [Result \"red\"]\n[Ending \"no-moves\"]\n\n1... e8-e7 2. e5-f5 e7-f7 3. f5-f6 f7-f6\n"
    );
    let record = only_game(&text);
    assert_eq!((record.setups(), record.starting_position().to_string()), (None, START.into()));
    assert_eq!(record.to_string(), text);
    let mut again = Record::from_game(&record.replay().unwrap());
    again.set_tag("Red", "Anna");
    assert_eq!(again, record);
}

#[test]
fn a_start_that_is_two_setups_is_written_in_format_1() {
    let setup = EXPOSED.parse().unwrap();
    let text = format!("[Start \"{}\"]", Start::from_setups(&setup, &setup));
    assert_eq!(only_game(&text), Record::new(setup, setup, Rules::BASIC).unwrap());
    assert!(only_game(text).to_string().starts_with("[Format \"1\"]"));
}

#[test]
fn both_formats_can_share_a_file() {
    let (position, setups) = (format!("[Start \"{START}\"]\n"), game(""));
    let found = entries([&position, &position, &setups, &position].map(String::as_str).join("\n"));
    let is_ordinary = found.iter().map(|it| it.record.as_ref().unwrap().setups().is_some());
    assert_eq!(Vec::from_iter(is_ordinary), [false, false, true, false]);
}

#[test]
fn a_time_of_day_under_start_is_a_tag_like_any_other() {
    let mut record = only_game(format!("[Start \"14:00\"]\n{}", game("a4-a5")));
    assert_eq!(record.tag("Start"), Some("14:00"));
    assert!(record.set_tag("Start", "15:00") && !record.set_tag("Start", START));
    assert_eq!(only_game(record.to_string()), record);
}

#[test]
fn a_faulty_start_is_named_with_what_a_translation_needs() {
    for (start, code, name, value) in [
        ("Fa1_Fj10", "start-parts", "count", "2"),
        ("Fa1.Q_Fj10_red", "start-piece", "text", "Q"),
        ("Fa1_Fj10_green", "start-turn", "text", "green"),
        ("Fa1.2c5_Fj10_red", "start-lake", "square", "c5"),
        ("Fa1_Fa1_red", "start-square-taken", "square", "a1"),
        ("Fa1.Bb1m_Fj10_red", "start-immovable", "rank", "B"),
        ("Fa1_Xj10_red", "start-no-flag", "side", "blue"),
        ("Fa1.Xa2.Xa3_Fj10_red", "start-too-many", "rank", "X"),
    ] {
        for format in ["[Format \"2\"]\n", ""] {
            let error = only_fault(format!("{format}[Start \"{start}\"]"));
            assert_eq!((error.code(), param(&error, name)), (code, value));
        }
    }
    assert_eq!(only_fault(game(&format!("[Start \"{START}\"]"))).code(), "two-starts");
    assert_eq!(only_fault(format!("[Start \"{START}\"] e5-e6")).code(), "not-your-piece");
}

#[test]
fn starts_are_read_from_a_list_of_them_from_records_and_from_setups() {
    let read = |text: String| read_starts(text.as_bytes());
    let start: Start = START.parse().unwrap();
    let [big, small] = [CLASSIC, EXPOSED].map(|it| it.parse().unwrap());
    let pair = Start::from_setups;
    assert_eq!(read(format!("Endgames\n\"{START}\",\n\n{START} # again")), Ok(vec![start; 2]));
    assert_eq!(
        read(format!("[Start \"{START}\"] e8-e7\n{}", game(""))),
        Ok(vec![start, pair(&small, &small)])
    );
    let three = format!("{CLASSIC}\n{EXPOSED}\n{}", EXPOSED.replace('.', "_"));
    assert_eq!(read(three), Ok(vec![pair(&big, &small), pair(&small, &big)]));
    for (text, code, line) in [
        (format!("{START}\nFa1.2c5_Fj10_red"), "start-lake", 2),
        (format!("{CLASSIC}\n{START}"), "start-parts", 1),
        ("Fa1_Fj10".to_owned(), "start-parts", 1),
    ] {
        let error = read(text).unwrap_err();
        assert_eq!((error.code(), error.line()), (code, Some(line)));
    }
}

#[test]
fn a_list_of_starts_may_be_numbered_or_bulleted() {
    let spy_first = "1a2.Fa1_2e8.Fj10_red";
    let list = format!("1. {START}\n12) {spy_first}\n- {START}\n{spy_first}\n3,{START}");
    let expected = [START, spy_first, START, spy_first, START].map(|it| it.parse().unwrap());
    assert_eq!(read_starts(list.as_bytes()), Ok(expected.to_vec()));
}

#[test]
fn text_without_a_start_is_not_asked_for_a_setup() {
    for text in ["", "endgames.txt", "Fa1.Xe5/1e7.Fj10/red"] {
        assert_eq!(read_starts(text.as_bytes()).unwrap_err().code(), "no-start");
    }
}
