use vaandel_records::{Limits, vgn};
use vaandel_rules::Side;

use crate::support::*;

/// [`EXPOSED`] on both sides, from a1 to j10.
const FIELD: &str = concat!(
    "BAEAAAAAAD",
    "AAAACAAAAA",
    "AAAAAAAAKA",
    "DAAALAAAAM",
    "AA__AA__AA",
    "AA__AA__AA",
    "YAAAAXAAAP",
    "AWAAAAAAAA",
    "AAAAAOAAAA",
    "PAAAAAAQAN",
);

fn xml(moves: &[&str], code: u8, winner: u8) -> String {
    let element = |(id, text): (u32, &&str)| {
        format!("  <move id=\"{id}\" source =\"{}\" target=\"{}\"/>\n", &text[..2], &text[3..])
    };
    let moves: String = (1..).zip(moves).map(element).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<stratego>\n <game type=\"barrage\">\n  \
         <field content=\"{FIELD}\"/>\n{moves}  <player id=\"1\">Player 1</player>\n  \
         <player id=\"2\">Ben &amp; Co</player>\n  <result type=\"{code}\" winner=\"{winner}\"/>\n \
         </game>\n</stratego>"
    )
}

fn gsn(body: &str) -> String {
    format!("#X38FA11 Stratego-Notation v2\ntype 1\n{FIELD}\n{body}\n")
}

#[test]
fn letters_squares_and_names_are_translated() {
    let record = only_game(xml(&["K1-J2", "A:-A9"], 3, 2));
    assert_eq!(Side::ALL.map(|side| record.setup(side).to_string()), [EXPOSED; 2]);
    assert_eq!(format!("{:?}", record.moves()), "[j1-j2, a10-a9]");
    assert_eq!(Vec::from_iter(record.tags()), [("Blue", "Ben & Co")]);
}

#[test]
fn every_ending_code_is_understood() {
    for (code, winner, expected) in [
        (0, 2, "blue forfeit"),
        (3, 1, "red resignation"),
        (4, 3, "draw agreement"),
        (4, 1, "red forfeit"),
        (10, 3, "draw abandoned"),
        (11, 2, "blue time"),
        (12, 3, "draw time"),
        (13, 1, "red time"),
        (14, 2, "blue abandoned"),
    ] {
        assert_eq!(verdict(&only_game(xml(&[], code, winner))), expected, "{code}");
    }
    assert_eq!(verdict(&only_game(xml(&["A4-A7"], 1, 1))), "red flag");
}

#[test]
fn faults_in_xml_are_named() {
    let sound = xml(&["A4-A5"], 3, 1);
    let attributes: String = (0..40).map(|number| format!(" a{number}=\"\"")).collect();
    let nested = format!("{}{}</game>", "<a>".repeat(50_000), "</a>".repeat(50_000));
    for (text, code) in [
        (xml(&["A4-A7"], 1, 2), "wrong-result"),
        (xml(&["A4-A5"], 1, 1), "wrong-result"),
        (xml(&[], 9, 1), "bad-value"),
        (xml(&[], 3, 0), "bad-value"),
        (xml(&["A4-L4"], 3, 1), "bad-line"),
        (sound.replace("id=\"1\" source", "id=\"2\" source"), "out-of-order"),
        (sound.replace("\"A5\"/>", "\"A5\"><rescue/></move>"), "unsupported-rescue"),
        (sound.replace("barrage", "classic"), "setup-variant"),
        (sound.replace("barrage", "classicfree"), "unsupported-variant"),
        (sound.replace("<field", "<meadow"), "no-setups"),
        (sound.replace("BAEAAA", "BAEAA"), "bad-field"),
        (sound.replace("AA__AA__AA", "DA__AA__AA"), "bad-field"),
        (sound.replace("</stratego>", ""), "bad-xml"),
        (sound.replace("<stratego>", "<!DOCTYPE s [<!ENTITY a \"b\">]><stratego>"), "bad-xml"),
        (sound.replace("<game", &format!("<game{attributes}")), "bad-xml"),
        (sound.replace("</game>", &nested), "too-deep"),
    ] {
        assert_eq!(only_fault(&text).code(), code, "{text:.600}");
    }
}

#[test]
fn a_gsn_file_is_the_same_game_as_its_xml() {
    let expected = only_game(xml(&["K1-K2", "A:-A9"], 3, 2));
    let end = "END\nred vs Ben & Co result 3 winner 1";
    for body in [
        format!("K1-K2\nA:-A9\n{end}"),
        format!("K1-K2\nA:-A9\n{end}\nEND\nred vs blue result 14 winner 0"),
        format!("K1-K2\n{end}\nA:-A9"),
    ] {
        assert_eq!(only_game(gsn(&body)), expected, "{body}");
    }
}

#[test]
fn faults_in_gsn_are_named() {
    assert_eq!(only_fault(gsn("A4-A5\nE4:11")).code(), "unsupported-rescue");
    assert_eq!(only_fault(gsn("A4-A5\nnonsense")).line(), Some(5));
    assert_eq!(only_fault(gsn("").replace("type 1", "type 3")).code(), "unsupported-variant");
    assert_eq!(only_fault(gsn("END").replace(FIELD, "")).code(), "no-setups");
}

#[test]
fn both_formats_have_a_limit_on_plies() {
    let limits = Limits::default().plies(4);
    for rounds in [2, 1000] {
        let moves = ["A4-A5", "K7-K6", "A5-A4", "K6-K7"].repeat(rounds);
        for text in [xml(&moves, 3, 1), gsn(&moves.join("\n"))] {
            assert_eq!(codes(&entries_within(limits, text)), ["too-many-plies"]);
        }
    }
}

#[test]
fn both_formats_survive_saving_again_and_joining() {
    for text in [xml(&["A4-A7"], 1, 1), gsn("A4-A7\nEND\nred vs blue result 1 winner 0")] {
        let expected = only_game(&text);
        for bytes in resaved(&text) {
            assert_eq!(only_game(bytes), expected);
        }
        assert_eq!(codes(&entries(text.repeat(3))), ["ok"; 3]);
    }
}

#[test]
fn nothing_after_an_xml_document_is_lost() {
    let document = xml(&["A4-A7"], 1, 1);
    let (_, undeclared) = document.split_once('\n').unwrap();
    for between in ["\n", "\n<!-- the end -->\n", "\nMore\n"] {
        for other in [game("a4-a7"), gsn("A4-A7"), undeclared.to_owned()] {
            assert_eq!(codes(&entries(format!("{document}{between}{other}"))), ["ok"; 2]);
        }
    }
    let headless = format!("{document}\n</game></stratego>\n{document}");
    assert_eq!(codes(&entries(headless)), ["ok", "bad-xml", "ok"]);
}

#[test]
#[ignore = "needs the outside data"]
fn the_real_files_load_or_say_what_is_unsupported() {
    let folder = outside_data("gravon-xml");
    for (name, expected) in [
        ("barrage-2006.7-1659", "blue no-moves"),
        ("barrage-2006.7-2954", "blue no-moves"),
        ("barrage-2013.10-2903", "draw no-moves"),
        ("classic-2004.11-13", "blue resignation"),
        ("classic-2005.1-38", "blue flag"),
        // The site says that Red cannot move, but under the basic rules it can.
        ("classic-2014.5-2245", "blue forfeit"),
        ("classic-2014.9-2525", "no-setups"),
        ("classic-2015.2-349", "blue flag"),
        ("classicfree-2004.11-15", "unsupported-variant"),
        ("duell-2014.3-51", "red flag"),
        ("ultimate-lightning-2005.5-4376", "unsupported-variant"),
        ("ultimate-lightning-2014.1-1172", "unsupported-variant"),
    ] {
        let entry = entries(std::fs::read(folder.join(format!("{name}.xml"))).unwrap()).remove(0);
        let found =
            entry.record.map_or_else(|error| error.code().into(), |record| verdict(&record));
        assert_eq!(found, expected, "{name}");
    }
}

/// The archive was converted by another program, so this also pins down left and right.
#[test]
#[ignore = "needs the outside data"]
fn a_real_file_equals_its_copy_in_the_archive_of_human_games() {
    let data = outside_data("");
    let ours = only_game(std::fs::read(data.join("gravon-xml/classic-2004.11-13.xml")).unwrap());
    let mut archive =
        vgn::Reader::open(data.join("human-games.vgn.gz")).unwrap().map(Result::unwrap);
    let theirs =
        archive.find(|it| it.tag("Source") == Some("gravon.de classic-2004.11-13")).unwrap();
    assert_eq!(Side::ALL.map(|side| ours.setup(side)), Side::ALL.map(|side| theirs.setup(side)));
    assert_eq!((ours.moves(), ours.outcome()), (theirs.moves(), theirs.outcome()));
}
