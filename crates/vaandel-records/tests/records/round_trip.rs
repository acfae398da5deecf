use proptest::prelude::*;
use vaandel_records::{Record, vgn};
use vaandel_rules::{Ending, Game, Outcome, Rules, Side};

use crate::support::{CLASSIC, entries, game, seeded};

/// Text made of everything that means something in a record.
fn awkward_text() -> impl Strategy<Value = String> {
    let pieces = [
        "\"", "\\", "]", "[", "{", "}", "\n", "\r", " ", ";", "#", "é", "”", "\u{feff}", "\0", ">",
        "\u{202e}",
    ];
    let phrases = ["e4-e5", "[Format \"1\"]", "\"]", "1-0", "word", "Red", "Start"];
    let part = prop::sample::select([&pieces[..], &phrases[..]].concat());
    prop::collection::vec(part, 0..12).prop_map(|parts| parts.concat())
}

fn record() -> impl Strategy<Value = Record> {
    let choices = prop::collection::vec(any::<prop::sample::Index>(), 0..60);
    let tags = prop::collection::vec((awkward_text(), awkward_text()), 0..4);
    let comments = prop::collection::vec((0..70usize, awkward_text()), 0..5);
    (choices, any::<bool>(), tags, comments).prop_map(|(choices, resigns, tags, comments)| {
        let setup = CLASSIC.parse().unwrap();
        let mut game = Game::new(Rules::TOURNAMENT, &setup, &setup).unwrap();
        for choice in choices {
            game.try_play(*choice.get(&game.legal_moves())).unwrap();
        }
        if resigns {
            game.conclude(Outcome::new(Some(Side::Blue), Ending::Resignation)).unwrap();
        }
        let mut record = Record::from_game(&game);
        assert_eq!(record.replay().unwrap(), game);
        for (name, value) in tags {
            record.set_tag(&name, value);
        }
        comments.into_iter().for_each(|(plies, text)| record.add_comment(plies, text));
        record
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_written_reads_back_the_same(records in prop::collection::vec(record(), 1..4), gzipped: bool) {
        let mut writer = if gzipped { vgn::Writer::gzipped(Vec::new()) } else { vgn::Writer::new(Vec::new()) };
        records.iter().for_each(|record| writer.write(record).unwrap());
        let file = writer.finish().unwrap();

        let read: Result<Vec<_>, _> = vgn::Reader::new(file.as_slice()).unwrap().collect();
        prop_assert_eq!(&read.unwrap(), &records);
        let imported: Vec<_> = entries(file).into_iter().map(|entry| entry.record.unwrap()).collect();
        prop_assert_eq!(imported, records);
    }
}

/// Files of format 1 are out in the world: this text must go on reading as it does.
#[test]
fn the_written_form_is_stable() {
    let text = r#"[Format "1"]
[Red "Anna \"de Bom\" \\o/"]
[Club "Het Vaandel"]
[Variant "classic"]
[Rules "tournament quiet-limit=off"]
[RedSetup "262X749426/5824261285/B57B65B723/33BFB34B23"]
[BlueSetup "52B96216B4/X7252828B2/BB4F23363B/4753562734"]
[Result "red"]
[Ending "resignation"]

{before} 1. e4-e5 {a brace: \}} f7-f6 2. e5-e4 e7-e4 {two
lines}
"#;
    let record: Record = text.parse().unwrap();
    assert_eq!(
        Vec::from_iter(record.tags()),
        [("Red", r#"Anna "de Bom" \o/"#), ("Club", "Het Vaandel")]
    );
    assert_eq!(
        Vec::from_iter(record.comments()),
        [(0, "before"), (1, "a brace: }"), (4, "two\nlines")]
    );
    assert_eq!(record.to_string(), text);
}

#[test]
fn a_name_cannot_forge_a_result() {
    let mut record: Record = game("").parse().unwrap();
    assert!(record.set_tag("Red", "x\"]\n[Result \"red\"]\n[Ending \"time"));
    assert!(!record.set_tag("result", "red"));
    let read: Record = record.to_string().parse().unwrap();
    assert_eq!((read.outcome(), read.tags().count()), (None, 1));
}
