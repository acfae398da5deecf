//! The outside examples of files as people save them, held to their `expected.tsv`.

use vaandel_records::read_setups;
use vaandel_rules::Rules;

use crate::support::*;

#[test]
#[ignore = "needs the outside data"]
fn each_file_gives_its_expected_result() {
    let folder = outside_data("more-files");
    let answers = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(answers.lines().count(), 18);
    for line in answers.lines().skip(1) {
        let [name, command, expected] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("{line}")
        };
        let bytes = std::fs::read(folder.join(name)).unwrap();
        println!("{name}");
        if command == "setup read" {
            check_setups(&bytes, expected)
        } else {
            check_games(&bytes, expected)
        }
    }
}

fn check_setups(bytes: &[u8], expected: &str) {
    if expected.starts_with("refused by naming 11, 12 and 13") {
        return assert!(read_setups(bytes).unwrap_err().message().contains("11, 12, 13"));
    }
    let setups = read_setups(bytes).unwrap();
    let found = Vec::from_iter(setups.iter().map(|typed| typed.setup().to_string()));
    assert_eq!(found.join(" and "), expected.trim_end_matches(", with no advice to turn it round"));
    assert!(!setups.iter().any(|typed| typed.flag_in_front()));
}

fn check_games(bytes: &[u8], expected: &str) {
    match expected {
        "ok, 4 plies" => assert_eq!(only_game(bytes).moves().len(), 4),
        "tournament rules, or refused; never basic" => {
            assert_eq!(only_game(bytes).rules(), Rules::TOURNAMENT)
        }
        "Anna and Bert with no moves; Cor and Dirk with two" => {
            let games = entries(bytes).into_iter().map(|entry| entry.record.unwrap());
            let told =
                games.map(|it| format!("{:?} {}", Vec::from_iter(it.tags()), it.moves().len()));
            let both = [
                r#"[("Red", "Anna"), ("Blue", "Bert")] 0"#,
                r#"[("Red", "Cor"), ("Blue", "Dirk")] 2"#,
            ];
            assert_eq!(Vec::from_iter(told), both);
        }
        "one message: this is a Word document, save it as text" => {
            assert_eq!(only_fault(bytes).message(), "this is a Word document; save it as text");
        }
        other => panic!("no check for {other:?}"),
    }
}
