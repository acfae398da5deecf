use std::collections::BTreeSet;

use vaandel_coach::{RemarkCode, explain};
use vaandel_rules::{Game, Move, Rules, Side, Variant};

use crate::support::{manual, placed, random_game, square_for};

const OWN: &str = "2a4 9b4 Xe4 3f4 2i4 1h2 Fc1 Bd1";
const ENEMY: &str = "Ba7 Xb7 9e7 3f7 2i7 2j7 Fh10 1g10";

/// Checks the sentence for both colours. `moves` alternate, the student's first, written as if
/// the student were Red. A dot is a waiting move by that side's spy.
#[track_caller]
fn teaches(moves: &str, played: &str, better: &str, sentence: &str) {
    for side in Side::ALL {
        let mv = |text: &str| {
            let (from, to) = text.split_once('-').unwrap();
            Move::new(square_for(side, from), square_for(side, to))
        };
        let mut setups = [placed(Side::Red, OWN), placed(Side::Blue, ENEMY)];
        setups.rotate_left(side.index());
        let mut game = Game::new(Rules::BASIC, &setups[0], &setups[1]).unwrap();
        let mut waits = [mv("h2-h3"), mv("g10-g9")];
        waits.rotate_left(side.index());
        let opening = (side == Side::Blue).then_some(".");
        for text in opening.into_iter().chain(moves.split_whitespace()) {
            let wait = &mut waits[game.position().turn().index()];
            let next =
                if text == "." { std::mem::replace(wait, wait.reversed()) } else { mv(text) };
            game.try_play(next).unwrap();
        }
        let remark = explain(&game.view(side), mv(played), mv(better)).unwrap();
        let as_red = square_for(side, &remark.square.to_string()).to_string();
        let said = remark.to_string().replace(&remark.square.to_string(), &as_red);
        assert!(said.starts_with(sentence), "{side}: {said}");
    }
}

const MARSHAL_SHOWN: &str = "a4-a5 . a5-b5 . b5-b7 . b4-b5 .";
/// Of the enemy, only the marshal, the spy, the bomb and the flag stay unshown.
const FEW_UNKNOWN: &str = ". e7-e6 . e6-e5 . e5-e4 f4-f5 f7-f6 . f6-f5 . i7-i9 . j7-j9";

#[test]
fn attacking_a_known_bomb() {
    let moves = "a4-a7 . b4-b5 . b5-a5 . a5-a6 .";
    teaches(moves, "a6-a7", "a6-a5", "The general attacked a7, already shown to be a bomb");
}

#[test]
fn attacking_a_piece_that_was_probably_a_bomb() {
    let moves = format!("{FEW_UNKNOWN} a4-a5 . a5-b5 . b5-b7 b7-b8 b4-b5 . b5-a5 . a5-a6 .");
    teaches(&moves, "a6-a7", "a6-a5", "The general attacked a piece on a7 that had never moved");
}

#[test]
fn meeting_a_known_stronger_piece() {
    teaches(MARSHAL_SHOWN, "b5-b6", "b5-a5", "The general stepped beside the marshal on b7");
    let beside = format!("{MARSHAL_SHOWN} b5-b6 .");
    teaches(&beside, "b6-b7", "b6-b5", "The general attacked the marshal on b7");
    teaches(&beside, "f4-f3", "b6-b5", "The general was left beside the known marshal on b7");
}

#[test]
fn taking_a_guarded_piece() {
    let moves = format!("{MARSHAL_SHOWN} . b7-c7 . j7-j8 . j8-b8 b5-b6 b8-b7");
    teaches(
        &moves,
        "b6-b7",
        "b6-b5",
        "The general attacked a guarded piece: the known marshal on c7",
    );
}

#[test]
fn offering_a_trade() {
    let moves = format!("{MARSHAL_SHOWN} b5-a5 . e4-d4 . d4-c4 . c4-b4 . b4-b5 .");
    teaches(&moves, "b5-b6", "f4-f3", "The marshal offered a trade to its known equal on b7");
}

#[test]
fn letting_a_piece_that_has_moved_get_away() {
    let sentence = "The marshal could have gone after the piece on f6, which had moved";
    let moves = "a4-a5 . a5-b5 . b5-b7 f7-f6";
    teaches(moves, "i4-i3", "e4-e5", sentence);
}

#[test]
fn missing_a_capture() {
    let moves = "f4-f5 e7-e6 f5-e5 e6-e5";
    teaches(moves, "i4-i3", "e4-e5", "The marshal could have taken the known general on e5.");
}

#[test]
fn missing_the_flag() {
    let moves = format!("{FEW_UNKNOWN} a4-a7 i9-h9 i4-i10 b7-b8");
    teaches(&moves, "b4-b3", "i10-h10", "The scout could have attacked h10, which was");
}

#[test]
fn leaving_the_flag_open() {
    let moves = "i4-h4 i7-i3 e4-d4 i3-i2 . i2-c2 d4-d3 c2-c3 a4-a3 .";
    teaches(moves, "f4-f3", "a3-c3", "The enemy on c3 was closing in on the flag, and the scout");
}

#[test]
fn only_two_different_legal_moves_are_explained() {
    let game = random_game(Variant::Classic, 0, 1);
    let (view, legal) = (game.view(Side::Red), game.legal_moves()[0]);
    assert_eq!(explain(&view, legal, legal), None);
    assert_eq!(explain(&view, legal.reversed(), legal), None);
    assert_eq!(explain(&view, legal, legal.reversed()), None);
}

#[test]
fn a_remark_fills_its_sentence_and_names_only_ranks_that_were_shown() {
    let mut codes = BTreeSet::new();
    for (seed, &variant) in Variant::ALL.iter().cycle().take(6).enumerate() {
        let game = random_game(variant, 240, seed as u64);
        for (index, ply) in game.history().iter().enumerate() {
            let view = game.rewound(index).view(ply.side);
            let other = view.legal_moves()[index % view.legal_moves().len()];
            let both_ways = [explain(&view, ply.mv, other), explain(&view, other, ply.mv)];
            for remark in both_ways.into_iter().flatten() {
                let uses = |name: &str| remark.code.template().contains(name);
                assert_eq!(remark.enemy.is_some(), uses("{enemy}"), "{remark:?}");
                assert_eq!(remark.percent.is_some(), uses("{percent}"), "{remark:?}");
                assert!(remark.enemy.is_none() || remark.enemy == view.rank_at(remark.square));
                assert!(remark.piece.is_movable() && !remark.to_string().contains('{'));
                codes.insert(remark.code);
            }
        }
    }
    assert!(codes.len() >= 12, "{codes:?}");
}

#[test]
fn the_manual_gives_every_sentence() {
    let manual = manual();
    for code in RemarkCode::ALL {
        let row = format!("| `{}` | {} |", code.name(), code.template());
        assert!(manual.contains(&row), "{row}");
        assert!(!row.contains(" a {percent}"), "81 would need `an`: {row}");
    }
}
