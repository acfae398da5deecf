//! Files that were not saved as UTF-8.

use encoding_rs::{Encoding, WINDOWS_1251, WINDOWS_1252};

use crate::support::*;

fn red_after_saving_as(encoding: &'static Encoding, name: &str) -> String {
    let text = game(&format!("[Red \"{name}\"]"));
    only_game(encoding.encode(&text).0).tag("Red").unwrap().to_owned()
}

#[test]
fn western_names_survive_in_windows_1252() {
    let names = "Zoë,Søren,Åsa,José Núñez,João,François,Hélène,Jürgen Groß,Müller,Björn,Loïc,Noël,\
                 André,Ève,Émile,Renée,Daniël,Niccolò,Þór,Guðrún,Jääskeläinen,Özil,Bræ,Œuvray,\
                 Šimon,O’Neil,Ångström,Ç,Anaïs,Jérôme,Benoît,Gonçalo,Iñaki,Günther,Mårten,Bjørn Dæhlie";
    let changed = names.split(',').filter(|name| red_after_saving_as(WINDOWS_1252, name) != *name);
    assert_eq!(Vec::from_iter(changed), [""; 0]);
}

#[test]
fn a_word_processors_marks_survive_in_windows_1252() {
    let expected = only_game(game("[Red \"Anna\"]\na4-a5 j7-j6"));
    for moves in [
        "1. a4–a5 j7–j6",
        "a4—a5\n1… j7×j6",
        "1.\u{a0}a4-a5\u{a0}j7-j6",
        "a4–a5\nj7–j6",
        "A4–A5 J7×J6",
    ] {
        let text = game(&format!("[Red “Anna”]\n{moves}"));
        assert_eq!(only_game(WINDOWS_1252.encode(&text).0), expected, "{moves}");
    }
    for (empty, gap) in [("·", ""), ("•", ""), ("·", " "), (".", "\u{a0}"), ("–", " "), ("—", "")]
    {
        let cells = EXPOSED.chars().map(|c| format!("{c}{gap}"));
        let text = String::from_iter(cells).replace('/', "\n").replace('.', empty);
        let setups = vaandel_records::read_setups(&WINDOWS_1252.encode(&text).0);
        assert_eq!(setups.map(|it| it[0].setup().to_string()), Ok(EXPOSED.into()), "{text}");
    }
}

#[test]
fn another_alphabet_is_recognised_and_joined_files_may_differ() {
    assert_eq!(red_after_saving_as(WINDOWS_1251, "Александр Иванов"), "Александр Иванов");
    let text = game("[Red \"Zoë\"] a4-a5");
    let joined = [text.as_bytes(), &WINDOWS_1252.encode(&text).0, text.as_bytes()].concat();
    let games = entries(joined).into_iter().map(|entry| entry.record.unwrap());
    assert_eq!(Vec::from_iter(games), vec![only_game(&text); 3]);
}
