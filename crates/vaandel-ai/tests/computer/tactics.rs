//! Positions from people's games in which most moves lose a piece or the flag by force.

use serde_json::Value;
use vaandel_ai::forced::{Proof, Solver, Target};
use vaandel_ai::{Player, is_chased_without_end};
use vaandel_records::vgn;
use vaandel_rules::{Game, Move, Rank, Rules, Side, View};

use crate::level;
use crate::outside::outside_data;

struct Case {
    is_flag: bool,
    view: View,
    prey: Target,
    holding: Vec<Move>,
    losing: Vec<Move>,
}

fn cases() -> Vec<Case> {
    let case = |line: &str| {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = |key: &str| case[key].as_str().unwrap();
        let moves = |key: &str| -> Vec<Move> {
            let texts = case[key].as_array().unwrap().iter();
            texts.map(|mv| mv.as_str().unwrap().parse().unwrap()).collect()
        };
        let [red, blue] = ["red_setup", "blue_setup"].map(|key| text(key).parse().unwrap());
        let mut game = Game::new(text("rules").parse().unwrap(), &red, &blue).unwrap();
        for mv in moves("moves") {
            game.try_play(mv).unwrap();
        }
        Case {
            is_flag: text("kind") == "flag",
            view: game.view(game.position().turn()),
            prey: Target::Piece(text("prey").parse().unwrap()),
            holding: moves("holding"),
            losing: moves("losing"),
        }
    };
    std::fs::read_to_string(outside_data("tactics.jsonl")).unwrap().lines().map(case).collect()
}

#[test]
#[ignore = "needs the outside data"]
fn the_solver_finds_the_losses_and_no_loss_where_there_is_none() {
    let (mut found, mut losing) = (0, 0);
    for case in cases() {
        let loses = |&mv: &Move| {
            matches!(
                Solver::new(&case.view).with_failing_gambles().prove_after(mv, case.prey),
                Proof::Forced(_)
            )
        };
        for &mv in &case.holding {
            assert_eq!(
                Solver::new(&case.view).prove_after(mv, case.prey),
                Proof::NotForced,
                "{mv}"
            );
        }
        found += case.losing.iter().step_by(3).filter(|mv| loses(mv)).count();
        losing += case.losing.len().div_ceil(3);
    }
    println!("{found} of {losing} losing moves are proved so");
    assert!(found * 10 >= losing * 8, "{found} of {losing}");
}

#[test]
#[ignore = "needs the outside data"]
fn level_5_keeps_its_flag_and_stays_out_of_traps() {
    let cases = cases();
    // In several flag positions the one move that holds is a blind attack that happens to win.
    for (is_flag, least) in [(true, 80), (false, 80)] {
        let (mut avoided, mut held, mut total) = (0, 0, 0);
        for case in cases.iter().filter(|case| case.is_flag == is_flag) {
            let mv = level(5, 1).choose(&case.view).unwrap();
            avoided += usize::from(!case.losing.contains(&mv));
            held += usize::from(case.holding.contains(&mv));
            total += 1;
        }
        let kind = if is_flag { "flag" } else { "trap" };
        println!("{kind}: avoids the losing moves in {avoided} of {total}, and holds in {held}");
        assert!(avoided * 100 >= total * least, "{kind}: {avoided} of {total}");
    }
}

#[test]
fn an_endless_chase_does_not_win_a_piece_that_is_needed() {
    // Without its general, Blue would be lost.
    let start = "Fa1.Xe5ms.8j1.7i1_9f6ms.Fj10.Bi10.Bj9.8a10.7b10_red".parse().unwrap();
    let mut game = Game::from_start(Rules::BASIC, &start);
    let chase = ["e5-f5", "f6-e6", "f5-e5", "e6-f6"].into_iter().cycle();
    for (ply, mv) in chase.take(400).enumerate() {
        if ply % 50 == 1 {
            assert_eq!(is_chased_without_end(&game.view(Side::Blue)), ply > 1);
            let choice = level(5, ply as u64).choose(&game.view(Side::Blue)).unwrap();
            assert_eq!(choice.from.to_string(), mv[..2], "ply {ply}");
        }
        game.try_play(mv.parse().unwrap()).unwrap();
    }
}

#[test]
fn an_endless_chase_wins_a_major_only_from_a_side_that_wins_without_it() {
    let flights = |others: &str| {
        let start = format!("Fa1.Ba2.Bb1.Xb7ms_7a7ms.{others}.Fj10.Bi10.Bj9_blue");
        let mut game = Game::from_start(Rules::BASIC, &start.parse().unwrap());
        let mut flights = Vec::new();
        for (ply, mv) in ["a7-a8", "b7-b8", "a8-a7", "b8-b7"].iter().cycle().take(140).enumerate() {
            let mv: Move = mv.parse().unwrap();
            if ply > 50 && ply % 20 == 2 {
                let choice = level(5, ply as u64).choose(&game.view(Side::Blue)).unwrap();
                assert_ne!(game.view(Side::Blue).rank_at(choice.to), Some(Rank::Marshal));
                flights.push(choice.from == mv.from);
            }
            game.try_play(mv).unwrap();
        }
        flights
    };
    assert_eq!(flights("3j7ms"), [true; 4]);
    assert_eq!(flights("3g2ms.3g1ms.8g3ms"), [false; 4]);
}

#[test]
fn of_equally_quick_wins_it_takes_the_one_that_keeps_its_marshal() {
    let start = "Fa1.Ba2.Bb1.2f9ms_Xb2ms.3a3m.8f7m.Fj10.Bi10.Bj9_blue".parse().unwrap();
    let view = Game::from_start(Rules::BASIC, &start).view(Side::Blue);
    assert_eq!(level(5, 1).choose(&view), "a3-a2".parse().ok());
}

/// Games in which the first release went wrong, each with a remark after the bad move.
#[test]
#[ignore = "needs the outside data"]
fn level_5_does_not_repeat_these_blunders() {
    for name in [
        "bomb-2-marshal",
        "chase-1-general-given",
        "chase-3-general-on-bomb",
        "chase-4-tournament",
        "flag-1-scout",
        "flag-2-miner",
    ] {
        let path = outside_data(&format!("weak-play/{name}.vgn"));
        let record = vgn::Reader::open(&path).unwrap().next().unwrap().unwrap();
        let (plies, _) = record.comments().next().unwrap();
        let game = record.replay().unwrap();
        let blunder = game.history()[plies - 1];
        let view = game.rewound(plies - 1).view(blunder.side);
        for seed in 0..5 {
            assert_ne!(level(5, seed).choose(&view), Some(blunder.mv), "{name}, seed {seed}");
        }
    }
}
