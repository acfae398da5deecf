//! Names on their way in from a spreadsheet, and out to one.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use vaandel_club::name_list::{Layout, NameList};
use vaandel_club::spreadsheet::standings_csv;
use vaandel_table::ErrorCode;
use vaandel_table::api::tournaments::Separator;

use crate::support::*;

fn read(bytes: impl AsRef<[u8]>, layout: &Layout) -> Vec<String> {
    let list = NameList::read(bytes.as_ref(), layout).unwrap();
    list.ensure_clear().unwrap();
    list.names().into_iter().map(|(_, name)| name).collect()
}

#[test]
fn a_list_gives_the_same_names_however_it_was_typed_or_saved() {
    let names = ["Renée Smit", "Jan de Vries", "Zoë O'Neil"];
    for text in [
        "Renée Smit\nJan de Vries\nZoë O'Neil",
        "\u{feff}Name\r\n\r\n  Renée  Smit \r\n\"Jan de Vries\"\r\nZoë\u{a0}O'Neil\r\n",
        "Tonight:\r1. Renée Smit\r2) Jan de Vries,\r- Zoë O'Neil\r-----",
        "Renée Smit, Jan de Vries, Zoë O'Neil",
        "1\tRenée Smit\t1500\n2\tJan de Vries\t\n3\tZoë O'Neil\tzoe@example.org",
        "sep=;\nDeelnemers;;\n;;\nClub;Naam;Nr\nDelft, Z;Renée Smit;1\nEde;Jan de Vries;2\n\
         Club;Naam;Nr\nEde;Zoë O'Neil;3\n;Totaal;3",
        "Achternaam,Tussenvoegsel,Voornaam,Club\nSmit,,Renée,Ede\nVries,de,Jan,Ede\nO'Neil,,Zoë,",
        "Voor- en achternaam\n1.Renée Smit\n2 - Jan de Vries\n3)Zoë O'Neil\n4.\n5. ",
        "Renée Smit <r@example.org>; Jan de Vries <j@example.org>; Zoë O'Neil <z@example.org>",
        "Voorl.;Roepnaam;Tussenv.;Achternaam\nR.;Renée;;Smit\nJ.;Jan;de;Vries\nZ.;Zoë;;O'Neil",
        "Nom;Prénom\nSmit;Renée\nde Vries;Jan\nO'Neil;Zoë",
        "Player,Full name,Notes\n1,Renée Smit,\"two\nlines\"\n2,Jan de Vries,\n3,Zoë O'Neil,late",
    ] {
        assert_eq!(read(text, &Layout::default()), names, "{text}");
    }
    let text = names.join("\r\n");
    let windows: Vec<u8> = text.chars().map(|letter| letter as u8).collect();
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!([windows, utf16].map(|bytes| read(bytes, &Layout::default())), [names; 2]);
}

#[test]
fn a_name_keeps_what_only_looks_like_layout() {
    for (text, names) in [
        ("Naam\nSmit, Renée\nVries, Jan de", ["Smit, Renée", "Vries, Jan de"]),
        ("Achternaam;Voorletters\nSmit;R.\nSmit;J.", ["R. Smit", "J. Smit"]),
        ("2.0\nAnn <3", ["2.0", "Ann <3"]),
        ("Player 1\nPlayer 2", ["Player 1", "Player 2"]),
        ("\"Big Joe\n't Hart", ["\"Big Joe", "'t Hart"]),
    ] {
        assert_eq!(read(text, &Layout::default()), names);
    }
}

#[test]
fn what_is_unclear_is_asked_and_what_is_no_list_is_refused() {
    let text = "\nSmit, Renée\nVries, Jan de";
    let list = NameList::read(text.as_bytes(), &Layout::default()).unwrap();
    let error = list.ensure_clear().unwrap_err();
    assert!(error.message.starts_with("line 2: the name could be in column 1 (Smit) or 2 (Renée)"));
    let gaps = NameList::read(b"1;Ann;;\n2;Bo;;Ede\n3;Cas;Smit;", &Layout::default()).unwrap();
    let ambiguity = gaps.ambiguity().unwrap();
    assert_eq!((ambiguity.line, ambiguity.cells), (2, vec!["Bo".into(), "Ede".into()]));
    let layout = Layout { columns: Some(vec![2, 1]), skip: Some(1) };
    assert_eq!(read(text, &layout), ["Jan de Vries"]);

    for text in ["Club;Rating\nEde;1500,5\nDelft;1400", "Name;Club\n;Ede\n;Delft"] {
        let list = NameList::read(text.as_bytes(), &Layout::default()).unwrap();
        assert_eq!(
            (list.ensure_clear().unwrap_err().code, list.skip),
            (ErrorCode::AmbiguousNames, 1)
        );
    }

    for bytes in [&b""[..], b"Name\n", b"1;2\n3;4", b"%PDF-1.7", b"PK\x03\x04 damaged"] {
        let error = NameList::read(bytes, &Layout::default()).err().unwrap();
        assert_eq!(error.code, ErrorCode::NoNames);
    }
}

#[test]
fn a_name_in_a_spreadsheet_stays_text() {
    let mut event = Event::new("swiss", 0, 1);
    let names =
        ["=1+1", "@SUM(A1)", "-2", "007", "1/2", "Say \"hi\", Zoë", "TRUE", "May 5", "a;=b"];
    names.iter().for_each(|name| event.enter(name));
    let csv = standings_csv(&event.standings(), Separator::Comma);
    let mut reader = csv::Reader::from_reader(&csv[..]);
    let cells: Vec<_> = reader.records().map(|row| row.unwrap()[2].to_owned()).collect();
    let kept = ["'=1+1", "'@SUM(A1)", "'-2", "'007", "'1/2", names[5], "'TRUE", "'May 5", "a;'=b"];
    assert_eq!(cells, kept);
    assert_eq!(read(csv, &Layout::default())[..6], names[..6]);
}

#[test]
fn any_jumble_is_read_or_refused_and_never_gives_an_unfit_name() {
    let pieces = "Name|Voornaam|Ann|1|. |-|'|\"|,|;|\t|\n|\r|\n\n|\0|é|\u{feff}|\u{202e}|sep=|@|:";
    let pieces: Vec<_> = pieces.split('|').map(str::as_bytes).chain([&b"\xff"[..]]).collect();
    let (mut rng, mut names) = (StdRng::seed_from_u64(1), 0);
    for length in 0..1500 {
        let jumble = (0..length % 30).flat_map(|_| *pieces.choose(&mut rng).unwrap());
        let bytes: Vec<u8> = jumble.copied().collect();
        let Ok(list) = NameList::read(&bytes, &Layout::default()) else { continue };
        assert_eq!(list.ensure_clear().is_ok(), !list.names().is_empty(), "{bytes:?}");
        for (_, name) in list.names() {
            assert!(!name.contains(char::is_control) && name.trim() == name, "{bytes:?}");
            names += 1;
        }
    }
    assert!(names > 500);
}
