//! Small positions whose answers can be seen by eye.

use vaandel_puzzles::{Attempt, Fault, Idea, Puzzle, State};
use vaandel_rules::{Move, MoveError, Rank};

fn puzzle(goal: &str, moves: usize, limit: usize, start: &str) -> Puzzle {
    format!("x trap 0 {goal} {moves} {limit} - classic {start}_red").parse().unwrap()
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn after<'a>(puzzle: &'a Puzzle, moves: &str) -> Attempt<'a> {
    let mut attempt = Attempt::new(puzzle);
    for text in moves.split(' ') {
        attempt.play(mv(text)).unwrap();
    }
    attempt
}

fn line(attempt: &Attempt<'_>) -> String {
    let moves: Vec<_> = attempt.view().history().iter().map(|ply| ply.mv.to_string()).collect();
    moves.join(" ")
}

#[test]
fn a_slower_win_counts_up_to_the_limit() {
    let race = puzzle("take-flag", 2, 3, "Fa1.4e1.5j8_4a8ms.Fj10");
    assert_eq!(after(&race, "j8-j9 j9-j10").idea(), Some(Idea::Route));
    assert_eq!(after(&race, "e1-e2 j8-j9 j9-j10").state(), State::Solved);
    assert_eq!(after(&race, "e1-e2 e2-e3").state(), State::Failed(Fault::TooSlow));
}

#[test]
fn a_hidden_piece_turns_out_the_worst_way_whatever_the_file_says() {
    for blue in ["4e6m.9a8m.Fj10", "9e6m.4a8m.Fj10"] {
        let gamble = puzzle("take-e6", 1, 2, &format!("Fa1.4j1.7e5_{blue}"));
        let attempt = after(&gamble, "e5-e6");
        assert_eq!(attempt.state(), State::Failed(Fault::Gamble));
        assert_eq!(attempt.view().history()[0].fight.unwrap().defender, Rank::General);
    }
    // With the general shown elsewhere, only the sergeant is left.
    let counted = puzzle("take-e6", 1, 2, "Fa1.4j1.7e5_4e6m.9a8ms.Fj10");
    assert_eq!(Attempt::new(&counted).possible_ranks(mv("e5-e6").to), [Rank::Sergeant]);
    assert_eq!(after(&counted, "e5-e6").state(), State::Solved);
}

#[test]
fn a_piece_is_won_only_if_the_whole_exchange_pays() {
    let guarded = puzzle("take-e6", 1, 2, "Fa1.4j1.9e5_8e6ms.Xe7ms.4a8ms.Fj10");
    let attempt = after(&guarded, "e5-e6");
    assert_eq!((attempt.state(), &*line(&attempt)), (State::Failed(Fault::NoGain), "e5-e6 e7-e6"));
    let with_spy = puzzle("take-e6", 1, 2, "Fa1.4j1.9e5.1f6_8e6ms.Xe7ms.4a8ms.Fj10");
    assert_eq!(after(&with_spy, "e5-e6").state(), State::Solved);
}

#[test]
fn the_two_squares_rule_ends_the_longest_defence() {
    let shuttle = puzzle("take-a10", 5, 6, "Fj1.9a8_5a10ms.Bc10s.4j8ms.4i8ms.Fj10");
    let mut attempt = Attempt::new(&shuttle);
    while let Some(best) = attempt.best_move() {
        attempt.play(best).unwrap();
    }
    assert_eq!(attempt.idea(), Some(Idea::TwoSquares), "{}", line(&attempt));
}

#[test]
fn a_failed_defence_is_played_out_to_the_flag() {
    let siege = puzzle("keep-flag", 1, 3, "Fa1.Bb1.4b2.5j4_3a3ms.4j8ms.Fj10");
    assert_eq!(after(&siege, "b2-a2").idea(), Some(Idea::Guard));
    let attempt = after(&siege, "b2-c2");
    assert_eq!(attempt.state(), State::Failed(Fault::Lost));
    assert!(line(&attempt).starts_with("b2-c2 a3-a2") && line(&attempt).ends_with("a2-a1"));
}

#[test]
fn a_defence_must_allow_for_a_hidden_scout() {
    let open_file = |rank| puzzle("keep-flag", 1, 2, &format!("Fa1.Bb1.5b2.5j4_{rank}a9m.Fj10"));
    assert_eq!(Attempt::new(&open_file('2')).solutions(), [mv("b2-a2")]);
    assert!(Attempt::new(&open_file('4')).solutions().len() > 5);
}

#[test]
fn an_illegal_move_is_refused_with_its_reason_and_changes_nothing() {
    let race = puzzle("take-flag", 1, 2, "Fa1.5j9_4a8ms.Fj10");
    let mut attempt = Attempt::new(&race);
    assert_eq!(attempt.play(mv("a1-a2")), Err(MoveError::Immovable));
    assert_eq!(attempt.play(mv("a8-a7")), Err(MoveError::NotYourPiece));
    assert_eq!(attempt.play(mv("j9-j7")), Err(MoveError::TooFar));
    assert_eq!(attempt.play(mv("j9-j10")), Ok(State::Solved));
    assert_eq!(attempt.play(mv("j10-j9")), Err(MoveError::GameOver));
}
