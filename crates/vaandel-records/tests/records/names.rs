//! Nothing that a file calls a player can hide, or turn the page's text round.

use vaandel_records::clean_name;

use crate::support::*;

#[test]
fn what_cannot_be_seen_is_dropped() {
    for (name, cleaned) in [
        ("\u{202e}annA\u{202c}", "annA"),
        ("A\u{200b}n\u{200d}n\u{ad}a\u{fe0f}\u{e0041}", "Anna"),
        (" Anna\u{a0}\u{2003}de\nWit\u{2028}", "Anna de Wit"),
        ("Zoë\u{200d}", "Zoë"),
        ("\u{3164}\u{2800} \u{115f}\u{200d}\u{fe0f}\u{200f}", ""),
    ] {
        assert_eq!(clean_name(name), cleaned, "{name:?}");
    }
}

#[test]
fn every_script_keeps_its_spelling() {
    for name in [
        "Zoe\u{308}",
        "שרה",
        "علی\u{200c}رضا",
        "李雷",
        "👩\u{200d}✈\u{fe0f}",
        "🏳\u{fe0f}\u{200d}🌈",
    ] {
        assert_eq!(clean_name(name), name);
    }
}

#[test]
fn no_format_lets_such_a_name_through() {
    let tags = "[red \"\u{202e}An\u{200b}na\"]\n[Blue \"\u{3164}\"]\n[Club \"\u{2067}Noord\"]";
    let record = only_game(game(&format!("{tags}\na4-a5 {{\u{202e} bold}}")));
    assert_eq!(Vec::from_iter(record.tags()), [("Red", "Anna"), ("Club", "Noord")]);
    assert_eq!(Vec::from_iter(record.comments()), [(1, "bold")]);

    // The other formats name their players this way.
    let mut named = record.clone();
    named.set_tag("blue", "\u{2066}Bert\u{2060}");
    named.set_tag("red", "\u{200b}");
    assert_eq!((named.tag("Red"), named.tag("Blue")), (None, Some("Bert")));
    assert!(!only_fault(game("oops\u{202e}")).to_string().contains('\u{202e}'));
}
