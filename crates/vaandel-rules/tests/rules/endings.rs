//! Every way in which a game can end.

use vaandel_rules::{Ending, MoveError, Outcome, OutcomeError, Setup, Side};

use crate::table::{BLUE_SETUP, RED_SETUP, both_colours, mv, start};

/// Bombs close the three ways between the lakes.
const WALLED_IN: &str = "BB22BB22BB/2222333334/4445555666/6777889X1F";

#[test]
fn rule_9_any_piece_that_takes_the_flag_wins() {
    for rank in "123456789X".chars() {
        both_colours("basic", &format!("{rank}@e5"), "F@e6 4@a9", |table| {
            table.play("e5-e6");
            table.ends(Some(table.me), Ending::Flag);
            table.refuses("a9-a8 e6-e7", "game-over");
        });
    }
}

#[test]
fn rule_10_a_side_with_only_its_flag_and_bombs_loses_at_once() {
    both_colours("basic", "X@e5", "F@a10 B@b10 4@e6", |table| {
        table.play("e5-e6");
        table.ends(Some(table.me), Ending::NoMoves);
    });
}

#[test]
fn rule_10_a_side_whose_last_piece_is_walled_in_loses_at_once() {
    both_colours("basic", "X@e5", "9@a10 B@b10 F@a9 4@e6", |table| {
        table.play("e5-e6");
        table.ends(Some(table.me), Ending::NoMoves);
    });
}

#[test]
fn rule_10_the_mover_is_looked_at_too() {
    both_colours("basic", "4@e5 F@a1", "X@e6", |table| {
        table.play("e5-e6");
        table.ends(Some(!table.me), Ending::NoMoves);
    });
}

#[test]
fn rule_10_enemies_are_no_wall() {
    both_colours("basic", "1@a1", "B@a2 B@b1 4@a9", |table| {
        assert_eq!(table.targets("a1"), "a2 b1");
    });
}

#[test]
fn rule_10_neither_side_can_move_is_a_draw() {
    both_colours("basic", "6@e5 F@a1", "F@a10 6@e6", |table| {
        table.play("e5-e6");
        table.ends(None, Ending::NoMoves);
    });
}

#[test]
fn rule_10_holds_straight_after_the_setups() {
    assert!(!WALLED_IN.parse::<Setup>().unwrap().has_first_move());
    assert!(RED_SETUP.parse::<Setup>().unwrap().has_first_move());
    for (red, blue, winner) in [
        (WALLED_IN, BLUE_SETUP, Some(Side::Blue)),
        (RED_SETUP, WALLED_IN, Some(Side::Red)),
        (WALLED_IN, WALLED_IN, None),
    ] {
        let outcome = start("basic", red, blue).outcome();
        assert_eq!(outcome, Some(Outcome::new(winner, Ending::NoMoves)));
    }
}

#[test]
fn a_player_loses_when_the_repetition_rules_refuse_every_move() {
    both_colours("tournament", "5@a1 B@b1 B@b2 F@a3", "4@e9", |table| {
        table.play("a1-a2 e9-f9 a2-a1 f9-g9 a1-a2");
        assert_eq!(table.world.outcome(), None);
        table.play("g9-h9");
        table.ends(Some(!table.me), Ending::NoMoves);
    });
}

#[test]
fn endings_from_beyond_the_board_stop_the_game() {
    let (red, blue) = (Some(Side::Red), Some(Side::Blue));
    for (ending, winners) in [
        (Ending::Resignation, &[red, blue][..]),
        (Ending::Agreement, &[None]),
        (Ending::Time, &[red, blue, None]),
        (Ending::Abandoned, &[red, blue, None]),
        (Ending::Forfeit, &[red, blue]),
        (Ending::MoveLimit, &[None]),
    ] {
        for outcome in winners.iter().map(|&winner| Outcome::new(winner, ending)) {
            let mut game = start("basic", RED_SETUP, BLUE_SETUP);
            game.conclude(outcome).unwrap();
            assert_eq!(game.outcome(), Some(outcome));
            assert_eq!(game.view(Side::Red).outcome(), Some(outcome));
            assert!(game.legal_moves().is_empty() && game.view(Side::Red).legal_moves().is_empty());
            assert_eq!(game.try_play(mv("e4-e5")), Err(MoveError::GameOver));
            assert_eq!(game.conclude(outcome), Err(OutcomeError::AlreadyOver(outcome)));
            assert_eq!(game.rewound(0).outcome(), None);
        }
    }
}

#[test]
fn an_ending_that_cannot_be_is_refused() {
    let red = Some(Side::Red);
    for (winner, ending, message) in [
        (red, Ending::Flag, "the board does not show the ending flag"),
        (red, Ending::NoMoves, "the board does not show the ending no-moves"),
        (None, Ending::QuietLimit, "the board does not show the ending quiet-limit"),
        (None, Ending::Resignation, "the ending resignation cannot have the result draw"),
        (red, Ending::Agreement, "the ending agreement cannot have the result red"),
        (red, Ending::MoveLimit, "the ending move-limit cannot have the result red"),
    ] {
        let mut game = start("basic", RED_SETUP, BLUE_SETUP);
        assert_eq!(game.conclude(Outcome::new(winner, ending)).unwrap_err().to_string(), message);
        assert_eq!(game.outcome(), None);
    }
}

#[test]
fn a_win_scores_one_and_a_draw_a_half() {
    let scores = |winner| Side::ALL.map(|side| Outcome::new(winner, Ending::Time).score(side));
    assert_eq!(scores(Some(Side::Red)), [1.0, 0.0]);
    assert_eq!(scores(Some(Side::Blue)), [0.0, 1.0]);
    assert_eq!(scores(None), [0.5, 0.5]);
}
