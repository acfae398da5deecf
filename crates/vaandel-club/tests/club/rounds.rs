//! Drafts, swaps, and the stored format.

use serde_json::json;
use vaandel_club::tournament::Tournament;
use vaandel_table::ErrorCode;
use vaandel_table::api::tournaments::{BoardResult, PairingWarning};

use crate::support::*;

fn pairs(event: &Event) -> Vec<(usize, Option<usize>)> {
    event.boards().iter().map(|board| (board.red_player, board.blue_player)).collect()
}

#[test]
fn a_draft_follows_the_players_and_keeps_what_was_arranged() {
    let mut event = Event::new("swiss", 7, 1);
    event.pair(json!({"start": false})).unwrap();
    assert!(event.tournament.view(None, &event.context.people).pairings.is_empty());
    let drawn = pairs(&event);
    event.swap(1, [drawn[0].0, drawn[1].0]).unwrap();
    let arranged = pairs(&event);
    assert_eq!(arranged[..2], [(drawn[1].0, drawn[0].1), (drawn[0].0, drawn[1].1)]);

    event.act(|it, context| it.remove(context, arranged[2].0)).unwrap();
    let mended = pairs(&event);
    assert_eq!((&mended[..2], mended.len()), (&arranged[..2], 3));
    assert_eq!(mended[2].0 + mended[2].1.unwrap(), arranged[2].1.unwrap() + arranged[3].0);
    event.enter("Late");
    assert_eq!(pairs(&event), [mended, vec![(8, None)]].concat());
}

#[test]
fn a_swap_warns_of_what_it_breaks_and_stops_at_a_result() {
    let mut event = Event::new("swiss", 5, 1);
    event.play_all(&["A1B C1D E", "A1C B1D E", "A1B D1C E"]);
    let warnings: Vec<_> = event.boards().into_iter().map(|board| board.warnings).collect();
    use PairingWarning::*;
    assert_eq!(warnings, [vec![Repeat, Colour], vec![Repeat], vec![SecondBye]]);
    assert_eq!(event.swap(3, [1, 3]).unwrap_err().code, ErrorCode::RoundStarted);
    let discarding = event.act(|it, context| it.discard(context, 3));
    assert_eq!(discarding.unwrap_err().code, ErrorCode::RoundStarted);
}

#[test]
fn a_correction_pairs_the_draft_again() {
    let mut event = Event::new("swiss", 4, 1);
    event.play("A1B C1D");
    event.pair(json!({"start": false})).unwrap();
    let top = |event: &Event| pairs(event)[0].0 + pairs(event)[0].1.unwrap();
    assert_eq!(top(&event), 1 + 3);
    event.act(|it, context| it.set_result(context, 1, 2, Some(BoardResult::Blue))).unwrap();
    assert_eq!(top(&event), 1 + 4);
}

#[test]
fn a_round_that_is_taken_back_returns_the_notices_that_it_used() {
    let mut event = Event::new("swiss", 5, 1);
    event.change(5, json!({"next_round": "half-bye"}));
    event.pair(json!({})).unwrap();
    event.act(|it, context| it.discard(context, 1)).unwrap();
    event.play("A1B C1D");
    assert_eq!(event.table()[2], "3 E 3 0 0");
}

#[test]
fn the_first_format_stays_readable_and_a_later_one_is_refused() {
    let stored = include_str!("format-1.json");
    let mut event = Event::new("swiss", 0, 1);
    event.tournament = Tournament::decode(stored).unwrap();
    assert_eq!(event.table(), ["1 #1 6 0 1", "2 Cor 3 0 0", "3 Zoë 1 0 6"]);
    let later = Tournament::decode(&stored.replace(r#""format": 1"#, r#""format": 2"#));
    assert!(later.err().unwrap().message.contains("newer version"));
}
