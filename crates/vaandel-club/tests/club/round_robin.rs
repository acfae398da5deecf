//! Everybody meets everybody once, whoever comes or goes.

use serde_json::json;
use vaandel_table::ErrorCode;
use vaandel_table::api::Side;
use vaandel_table::api::tournaments::{BoardResult, RoundOutcome, TournamentPhase};

use crate::support::*;

/// Draws every game that is left, and gives the number of the last round.
fn play_out(event: &mut Event) -> usize {
    while event.view().summary.phase != TournamentPhase::Finished {
        play_round(event);
    }
    assert_eq!(event.pair(json!({})).unwrap_err().code, ErrorCode::TournamentOver);
    let standings = event.standings();
    for standing in &standings {
        let mut met: Vec<_> = standing.results.iter().filter_map(|it| it.opponent).collect();
        met.push(standing.player);
        met.sort_unstable();
        assert!(met.into_iter().eq(1..=standings.len()));
    }
    event.view().summary.round
}

fn play_round(event: &mut Event) {
    let round = event.pair(json!({})).unwrap();
    event.finish(round, |_| BoardResult::Draw);
}

fn assert_all_level(event: &Event) {
    assert!(event.standings().iter().all(|standing| standing.rank == 1), "{:?}", event.table());
}

#[test]
fn a_field_of_any_size_takes_the_fewest_rounds_with_even_colours() {
    for size in 2..=14 {
        let mut event = Event::new("round-robin", size, size as u64);
        let rounds = size.next_multiple_of(2) - 1;
        assert_eq!(event.view().summary.rounds, Some(rounds));
        assert_eq!(play_out(&mut event), rounds);
        assert_all_level(&event);
        assert!(
            event.view().pairings.iter().flat_map(|it| &it.boards).all(|it| it.warnings.is_empty())
        );
        for standing in event.standings() {
            let reds = standing.results.iter().filter(|it| it.side == Some(Side::Red)).count();
            assert!((2 * reds).abs_diff(size - 1) <= 1);
        }
    }
}

#[test]
fn a_late_entry_meets_everybody_and_nobody_gains_by_the_extra_rests() {
    for (size, played) in (3..=9).flat_map(|size| [(size, 1), (size, 2)]) {
        let mut event = Event::new("round-robin", size, 7);
        (0..played).for_each(|_| play_round(&mut event));
        event.enter(&name(size + 1));
        let rounds = play_out(&mut event);
        assert!(rounds <= played + size + 1, "{size} players, {played} played, {rounds} rounds");
        assert_all_level(&event);
    }
}

#[test]
fn whoever_withdraws_forfeits_the_games_that_are_left() {
    let mut event = Event::new("round-robin", 6, 1);
    play_round(&mut event);
    event.change(1, json!({"withdrawn": true}));
    assert_eq!(play_out(&mut event), 5);
    let last = event.standings().pop().unwrap();
    assert_eq!((last.player, last.withdrawn, last.points.to_string()), (1, true, "3".into()));
    assert!(last.results[1..].iter().all(|it| it.outcome == RoundOutcome::ForfeitLoss));
}

#[test]
fn a_swap_may_change_the_order_of_the_games_but_not_repeat_one() {
    let mut event = Event::new("round-robin", 6, 1);
    event.play("A=B C=D E=F");
    event.pair(json!({"start": false})).unwrap();
    let board = event.boards().into_iter().find(|it| it.red == "A" || it.blue == Some("A".into()));
    let opponent = board.map(|it| it.red_player + it.blue_player.unwrap() - 1).unwrap();
    assert_eq!(event.swap(2, [opponent, 2]).unwrap_err().code, ErrorCode::BadTournament);
    event.act(|it, context| it.discard(context, 2)).unwrap();
    play_out(&mut event);
    assert_all_level(&event);
}
