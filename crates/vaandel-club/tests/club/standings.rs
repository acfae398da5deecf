//! Points and tiebreaks, worked out by hand from docs/tournaments.md.

use serde_json::json;
use vaandel_club::{season, spreadsheet};
use vaandel_table::api::tournaments::{BoardResult, Separator};

use crate::support::*;

#[test]
fn ties_go_by_median_and_then_by_buchholz() {
    let mut event = Event::new("swiss", 6, 1);
    event.play_all(&["A1B C1D E=F", "A1C B1E D0F", "A0F B1C D=E"]);
    // A met 13, 8 and 15, and B met 13, 7 and 8.
    let table = ["1 F 15 7 25", "2 A 13 13 36", "3 B 13 8 28", "4 C 8 13 31", "5 E 7 13 33"];
    assert_eq!(event.table()[..5], table);

    // With two rounds no median is left.
    let mut event = Event::new("swiss", 6, 1);
    event.play_all(&["A1B C1D E1F", "A1C B0E D=F"]);
    assert_eq!(event.table()[..2], ["1 A 12 0 9", "2 E 12 0 6"]);
}

#[test]
fn the_game_between_them_comes_last_and_a_circle_shares_its_rank() {
    let mut event = Event::new("swiss", 4, 1);
    event.play_all(&["A0B C0D", "A1C B1D", "A1D B0C"]);
    assert_eq!(event.table(), ["1 B 13 8 29", "2 A 13 8 29", "3 D 8 13 34", "4 C 8 13 34"]);

    let mut event = Event::new("swiss", 4, 1);
    event.play_all(&["A1B C1D", "A0C B1D", "A1D B1C"]);
    assert_eq!(event.table(), ["1 A 13 13 29", "1 B 13 13 29", "1 C 13 13 29", "4 D 3 13 39"]);
}

#[test]
fn unplayed_games_count_as_the_manual_says() {
    let mut event = Event::new("swiss", 5, 1);
    event.play("A+B C1D E");
    event.enter("F");
    event.change(4, json!({"next_round": "half-bye"}));
    event.change(2, json!({"next_round": "absent"}));
    event.play("A1C ExF");
    event.change(6, json!({"withdrawn": true}));
    event.play("A=E B1C D");
    // A: 15 for the forfeit, C's 8 and E's 9. D: C's 8, 0 for the half bye and 10 for the bye.
    let table =
        ["1 A 15 9 32", "2 D 10 8 18", "3 E 9 9 24", "4 C 8 10 31", "5 B 6 0 8", "6 F 0 0 0"];
    assert_eq!(event.table(), table);
}

#[test]
fn in_a_round_robin_a_forfeit_does_not_come_before_the_game_between_them() {
    let mut event = Event::new("round-robin", 4, 1);
    for round in 1..=3 {
        event.pair(json!({})).unwrap();
        event.finish(round, |board| match &*(board.red.clone() + board.blue.as_ref().unwrap()) {
            "AD" => BoardResult::RedByForfeit,
            "DA" => BoardResult::BlueByForfeit,
            "BA" | "AC" | "CB" | "BD" | "CD" => BoardResult::Red,
            _ => BoardResult::Blue,
        });
    }
    assert_eq!(event.table()[..3], ["1 A 13 13 28", "1 B 13 13 28", "1 C 13 13 28"]);
}

#[test]
fn points_can_be_set_and_halves_are_exact() {
    let mut event = Event::new("swiss", 4, 1);
    event.play("A1B C=D");
    let mut set =
        |points| event.act(|it, by| it.change(by, &from(json!({"points": points})), None));
    for points in [[1.0, 3.0, 6.0], [1.0, 1.0, 1.0], [1.0, 0.0, -1.0], [101.0, 1.0, 0.0]] {
        assert!(set(points).is_err(), "{points:?}");
    }
    set([1.0, 0.5, 0.0]).unwrap();
    assert_eq!(event.table(), ["1 A 1 0 0", "2 C 0.5 0 0.5", "2 D 0.5 0 0.5", "4 B 0 0 1"]);
    let csv = spreadsheet::standings_csv(&event.standings(), Separator::Semicolon);
    assert!(
        String::from_utf8(csv).unwrap().contains("\r\n2;2;C;0,5;0;0,5;draw as red against 3\r\n")
    );
}

#[test]
fn a_season_adds_up_each_names_best_results() {
    let event = |games: &str, first: &str| {
        let mut event = Event::new("swiss", 4, 1);
        event.play(games);
        event.change(1, json!({"name": first}));
        event.enter("Never Played");
        (event.tournament, event.context.people)
    };
    let events = [event("A1B C=D", "Zoë"), event("A1B C1D", "ZOË"), event("A0B C1D", "Guest")];
    let table = |best| {
        let lines = season::standings(&events, best).into_iter();
        lines.map(|it| format!("{} {} {}", it.rank, it.name, it.points)).collect::<Vec<_>>()
    };
    assert_eq!(table(None), ["1 C 15", "2 Zoë 12", "3 B 8", "4 D 5", "5 Guest 1"]);
    assert_eq!(table(Some(2)), ["1 C 12", "1 Zoë 12", "3 B 7", "4 D 4", "5 Guest 1"]);
}
