//! The computer's draws when it is chased without end. The tests pick its moves for it.

use std::time::Duration;

use serde_json::json;
use vaandel_table::api::Side::{Blue, Red};
use vaandel_table::api::{Ending, OfferAction};
use vaandel_table::computer::{Answer, Question};

use crate::support::*;

/// Red's marshal is about to chase Blue's general.
const EVEN: &str = "Fa1.Ba2.Bb1.Xe5ms.9j1.3i1_9f6ms.Fj10.Bi10.Bj9.Xa10.3b10_red";
const BLUE_FAR_AHEAD: &str =
    "Fa1.Xe5ms_9f6ms.Fj10.Bi10.Bj9.Xa10.1b10.8c10.8d10.7e10.7f10.7g10.3h10.3a9.2b9.2c9_red";
const CHASE: [&str; 4] = ["e5-f5", "f6-e6", "f5-e5", "e6-f6"];
/// By now the chase is endless, and the game not yet a deadlock. Blue is to move.
const LONG: usize = 61;

fn chased(position: &str, plies: usize) -> Scene {
    let moves: Vec<_> = CHASE.into_iter().cycle().take(plies).collect();
    let start = json!({"position": position, "moves": moves});
    Scene::new(json!({"opponent": "computer", "level": 1, "start": start}))
}

/// Asks the computer, lets something happen, and acts on its answer with `notation` as the move.
fn answer(scene: &mut Scene, notation: &str, meanwhile: fn(&mut Scene)) {
    let question = Question::new(&scene.table, Blue, scene.now.time).unwrap();
    let (asked, mut answer) = (question.asked(), question.answer());
    if let Answer::Move { mv, .. } = &mut answer {
        *mv = Some(notation.parse().unwrap());
    }
    meanwhile(scene);
    scene.table.take_answer(asked, answer, Duration::ZERO, LIMITS.game_plies, 1).unwrap();
}

fn offer(scene: &mut Scene) {
    scene.table.state.negotiate_draw(Red, OfferAction::Offer, 1).unwrap();
}

/// The plies that come with an offer, when Red chases on regardless.
fn offers(position: &str) -> Vec<usize> {
    let (mut scene, mut offers) = (chased(position, 0), Vec::new());
    for ply in (0..140).step_by(2) {
        scene.play(Red, CHASE[ply % 4]);
        answer(&mut scene, CHASE[ply % 4 + 1], |_| {});
        offers.extend(scene.table.state.is_draw_offered_to(Red).then_some(ply + 1));
    }
    offers
}

#[test]
fn it_offers_a_draw_now_and_then_once_a_chase_has_no_end() {
    let plies = offers(EVEN);
    assert!(plies.len() >= 2 && plies[0] > 20, "{plies:?}");
    assert!(plies.windows(2).all(|pair| pair[1] - pair[0] >= 40), "{plies:?}");

    let mut scene = chased(EVEN, LONG);
    answer(&mut scene, "f6-e6", |_| {});
    scene.table.state.negotiate_draw(Red, OfferAction::Accept, 1).unwrap();
    assert_eq!(scene.table.state.ending(), Some(Ending::Agreement));
}

#[test]
fn it_offers_none_when_far_ahead_or_with_an_attack() {
    assert_eq!(offers(BLUE_FAR_AHEAD), [0; 0]);
    let mut scene = chased(EVEN, LONG);
    answer(&mut scene, "f6-f5", |_| {});
    assert_eq!(
        (scene.table.state.ply, scene.table.state.is_draw_offered_to(Red)),
        (LONG + 1, false)
    );
}

#[test]
fn it_accepts_on_either_turn_unless_it_is_far_ahead() {
    for (position, ending) in [(EVEN, Some(Ending::Agreement)), (BLUE_FAR_AHEAD, None)] {
        for plies in [LONG, LONG + 1] {
            let mut scene = chased(position, plies);
            offer(&mut scene);
            answer(&mut scene, "f6-e6", |_| {});
            assert_eq!(scene.table.state.ending(), ending, "{position} after {plies}");
        }
        let mut thinking = chased(position, LONG);
        answer(&mut thinking, "f6-e6", offer);
        assert_eq!(thinking.table.state.ending(), ending, "{position}");
    }
}
