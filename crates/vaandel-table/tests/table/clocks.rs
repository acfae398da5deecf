//! Whose time runs, and when.

use std::time::Duration;

use serde_json::{Value, json};
use vaandel_table::ErrorCode;
use vaandel_table::api::Side::{Blue, Red};
use vaandel_table::api::{Ending, GameResult, Phase};
use vaandel_table::computer::Question;

use crate::support::*;

/// The host has set up and gone, and the friend has just joined.
fn invitation(clock: Value) -> Scene {
    let mut scene = Scene::new(json!({"opponent": "friend", "clock": clock}));
    scene.set_up(Red);
    scene.join();
    scene.present(&[Blue]);
    scene
}

#[test]
fn nothing_runs_against_a_host_who_has_not_been_back() {
    let mut scene = invitation(json!({"minutes": 5}));
    let waiting = scene.after(DAY);
    assert_eq!((waiting.phase, waiting.clocks.unwrap().setup), (Phase::Setup, Some(10 * MINUTE)));
    scene.set_up(Blue);
    let view = scene.after(DAY);
    let clocks = view.clocks.unwrap();
    assert_eq!((clocks.red, clocks.running, clocks.paused), (5 * MINUTE, None, true));
    assert_eq!((view.claim_in, view.deadline, scene.table.state.due_at()), (None, None, None));
    assert_eq!(scene.claim(Blue).unwrap_err().code, ErrorCode::CannotClaim);

    scene.present(&[Red, Blue]);
    let clocks = scene.after(MINUTE).clocks.unwrap();
    assert_eq!((clocks.red, clocks.running, clocks.paused), (4 * MINUTE, Some(Red), false));
    scene.present(&[Blue]);
    assert_eq!(scene.after(MINUTE).claim_in, Some(0));
    scene.claim(Blue).unwrap();
}

#[test]
fn nor_against_a_friend_who_tired_of_waiting() {
    let mut scene = invitation(json!({"minutes": 5, "increment": 10}));
    scene.set_up(Blue);
    scene.present(&[]);
    scene.present(&[Red]);
    scene.play(Red, "e4-e5");
    let clocks = scene.after(DAY).clocks.unwrap();
    assert_eq!((clocks.red, clocks.blue), (5 * MINUTE, 5 * MINUTE));
    assert_eq!(scene.claim(Red).unwrap_err().code, ErrorCode::CannotClaim);

    scene.present(&[Red, Blue]);
    let end = scene.after(5 * MINUTE);
    assert_eq!((end.result, end.ending), (Some(GameResult::Red), Some(Ending::Time)));
}

#[test]
fn days_start_once_each_has_been_there_and_tell_their_deadline() {
    let mut scene = invitation(json!({"days": 2}));
    scene.set_up(Blue);
    scene.present(&[]);
    assert_eq!(scene.after(30 * DAY).deadline, None);
    scene.present(&[Red]);
    let deadline = scene.now.date + 2 * DAY;
    assert_eq!(scene.after(DAY).deadline, Some(deadline));
    let end = scene.after(DAY);
    assert_eq!((end.ending, end.deadline), (Some(Ending::Time), None));
}

#[test]
fn the_computer_pays_for_its_thinking_and_not_for_its_wait() {
    let mut scene =
        Scene::new(json!({"opponent": "computer", "level": 1, "clock": {"minutes": 1}}));
    scene.table.set_computer_setup(&lineup(&ARMY.replace("2...X3...F", "F...X3...2")));
    scene.set_up(Red);
    scene.play(Red, "e4-e5");
    let question = Question::new(&scene.table, Blue, scene.now.time).unwrap();
    assert_eq!(scene.after(DAY).phase, Phase::Playing);

    let (asked, thought) = (question.asked(), Duration::from_millis(700));
    let answer = question.fallback();
    scene.table.take_answer(asked, answer, thought, LIMITS.game_plies, scene.now.time).unwrap();
    let clocks = scene.after(1000).clocks.unwrap();
    assert_eq!((clocks.blue, clocks.red), (MINUTE - 700, MINUTE - 1000));
}
