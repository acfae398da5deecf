//! The ten basic rules, numbered as in the manual. Rules 9 and 10 are among the endings.

use vaandel_rules::FightResult::{AttackerWins, BothLose, DefenderWins};
use vaandel_rules::{ArrangeError, Rank, Rules, Side, Square, Variant, World};

use crate::table::{BLUE_SETUP, RED_SETUP, both_colours, mv, square, start};

const MOVABLE: &str = "123456789X";

#[test]
fn rule_1_the_board_has_a_hundred_squares_and_two_lakes() {
    assert_eq!(Square::all().count(), 100);
    let lakes: Vec<_> = Square::all().filter(|at| at.is_lake()).map(|at| at.to_string()).collect();
    assert_eq!(lakes.join(" "), "c5 d5 g5 h5 c6 d6 g6 h6");
    both_colours("basic", "5@a1 5@j4 5@a5 5@j10", "4@e9", |table| {
        assert_eq!(table.targets("a1"), "a2 b1");
        assert_eq!(table.targets("j4"), "i4 j3 j5");
        assert_eq!(table.targets("a5"), "a4 a6 b5");
        assert_eq!(table.targets("j10"), "i10 j9");
    });
}

#[test]
fn rule_2_each_army_stands_hidden_on_its_own_four_rows() {
    let game = start("basic", RED_SETUP, BLUE_SETUP);
    for (side, rows) in [(Side::Red, 0..4), (Side::Blue, 6..10)] {
        assert_eq!(game.position().occupied(side).len(), 40);
        for at in game.position().occupied(side) {
            assert!(rows.contains(&at.row()));
            assert_eq!(game.view(side).rank_at(at), Some(game.world().rank_at(at).unwrap()));
            assert_eq!(game.view(!side).rank_at(at), None);
        }
    }
    let ranks = ["d4", "d1", "j7", "j8", "g9"].map(|at| game.world().rank_at(square(at)).unwrap());
    assert_eq!(ranks, [Rank::Marshal, Rank::Flag, Rank::Lieutenant, Rank::Marshal, Rank::Flag]);
}

#[test]
fn rule_2_the_three_armies() {
    let letters = |variant: Variant| {
        let mut letters: Vec<_> = variant.pieces().map(Rank::letter).collect();
        letters.sort();
        String::from_iter(letters)
    };
    assert_eq!(letters(Variant::Classic), "12222222233333444455556666777889BBBBBBFX");
    assert_eq!(letters(Variant::Barrage), "12239BFX");
    assert_eq!(letters(Variant::Duel), "122339BBFX");
}

#[test]
fn rule_3_red_starts_and_the_players_alternate() {
    let mut game = start("basic", RED_SETUP, BLUE_SETUP);
    assert_eq!(game.position().turn(), Side::Red);
    assert_eq!(game.try_play(mv("f7-f6")).unwrap_err().code(), "not-your-piece");
    assert!(game.history().is_empty());
    both_colours("basic", "5@e4", "4@a9", |table| {
        table.refuses("e4-e4", "same-square");
        table.refuses("a9-a8", "not-your-piece");
        table.refuses("e5-e6", "no-piece");
        assert_eq!(table.play("e4-e5").side, table.me);
        table.refuses("e5-e6", "not-your-piece");
        assert_eq!(table.play("a9-a8").side, !table.me);
        table.allows("e5-e6");
    });
}

#[test]
fn rule_4_a_piece_steps_one_square_along_a_row_or_column() {
    for rank in MOVABLE.chars().filter(|&rank| rank != '2') {
        both_colours("basic", &format!("{rank}@e3"), "4@a9", |table| {
            assert_eq!(table.targets("e3"), "d3 e2 e4 f3");
            table.refuses("e3-f4 e3-d2 e3-f5", "not-straight");
            table.refuses("e3-e5 e3-a3", "too-far");
        });
    }
}

#[test]
fn rule_4_lakes_and_own_pieces_are_in_the_way() {
    both_colours("basic", "5@c4 6@b4 B@c3 7@f5", "4@a9", |table| {
        assert_eq!(table.targets("c4"), "d4");
        table.refuses("c4-c5 f5-g5 c5-b5", "lake");
        table.refuses("c4-b4 c4-c3", "own-piece");
    });
}

#[test]
fn rule_4_bombs_and_the_flag_never_move() {
    both_colours("basic", "B@e4 F@b2 5@j1", "4@e5 4@a9", |table| {
        table.refuses("e4-f4 e4-e5 b2-b3", "immovable");
    });
}

#[test]
fn rule_5_a_scout_runs_over_empty_land() {
    both_colours("basic", "2@c4 5@g4 2@j1", "4@c2 4@a9", |table| {
        assert_eq!(table.targets("c4"), "a4 b4 c2 c3 d4 e4 f4");
        table.refuses("c4-h4 c4-c1", "blocked");
        table.refuses("c4-g4", "own-piece");
        table.refuses("c4-c5 c4-c7", "lake");
        table.refuses("c4-e2", "not-straight");
        table.allows("j1-j10 j1-a1");
    });
}

#[test]
fn rule_5_only_a_long_move_shows_the_scout() {
    both_colours("basic", "2@e2", "4@a9", |table| {
        table.play("e2-e3 a9-a8");
        assert_eq!(table.shown("e3"), None);
        table.play("e3-e5 a8-a7 e5-e6");
        assert_eq!(table.shown("e6"), Some(Rank::Scout));
    });
}

#[test]
fn rule_5_a_scout_attacks_from_afar_even_on_the_first_ply() {
    let mut game = start("tournament", RED_SETUP, BLUE_SETUP);
    let fight = game.try_play(mv("a4-a7")).unwrap().fight.unwrap();
    assert_eq!((fight.attacker, fight.defender), (Rank::Scout, Rank::Sergeant));
    both_colours("tournament", "2@e1 5@a1", "1@e9 4@a9", |table| {
        assert_eq!(table.attack("e1-e9"), AttackerWins);
        assert_eq!((table.at("e1"), table.at("e9")), (None, Some((true, Rank::Scout))));
    });
}

#[test]
fn rule_6_the_lower_rank_leaves_and_equals_both_leave() {
    for (strength, mine) in MOVABLE.chars().enumerate() {
        for (resistance, theirs) in MOVABLE.chars().enumerate() {
            let ranks = [mine, theirs].map(|letter| Rank::from_letter(letter).unwrap());
            let (result, left) = if strength > resistance || (mine, theirs) == ('1', 'X') {
                (AttackerWins, Some((true, ranks[0])))
            } else if strength < resistance {
                (DefenderWins, Some((false, ranks[1])))
            } else {
                (BothLose, None)
            };
            let (mine, theirs) = (format!("{mine}@e5 4@a1"), format!("{theirs}@e6 4@a9"));
            both_colours("basic", &mine, &theirs, |table| {
                let fight = table.play("e5-e6").fight.unwrap();
                assert_eq!(([fight.attacker, fight.defender], fight.result), (ranks, result));
                assert_eq!((table.at("e5"), table.at("e6")), (None, left));
                if let Some((_, rank)) = left {
                    assert_eq!(table.shown("e6"), Some(rank));
                }
            });
        }
    }
}

#[test]
fn rule_6_attacking_is_never_compulsory() {
    both_colours("basic", "X@e5", "2@e6 4@a9", |table| assert_eq!(table.targets("e5"), "e4 e6 f5"));
}

#[test]
fn rule_6_the_loser_of_an_attack_cannot_move_the_defender() {
    both_colours("basic", "5@e5 4@a1", "8@e6 4@a9", |table| {
        table.play("e5-e6 a9-a8");
        table.refuses("e6-e7", "not-your-piece");
        table.refuses("e5-e4", "no-piece");
    });
}

#[test]
fn rule_7_a_bomb_destroys_any_attacker_but_a_miner_and_stays() {
    for rank in MOVABLE.chars().filter(|&rank| rank != '3') {
        both_colours("basic", &format!("{rank}@e5 4@a1"), "B@e6 4@a9", |table| {
            assert_eq!(table.attack("e5-e6"), DefenderWins);
            assert_eq!((table.at("e5"), table.at("e6")), (None, Some((false, Rank::Bomb))));
        });
    }
}

#[test]
fn rule_7_a_miner_clears_a_bomb_and_walks_on() {
    both_colours("basic", "3@e5", "B@e6 4@a9", |table| {
        assert_eq!(table.attack("e5-e6"), AttackerWins);
        table.play("a9-a8 e6-e7");
        assert_eq!((table.at("e6"), table.at("e7")), (None, Some((true, Rank::Miner))));
    });
}

#[test]
fn rule_8_the_spy_beats_the_marshal_only_by_attacking() {
    both_colours("basic", "1@e5 4@a1", "X@e6 4@a9", |table| {
        assert_eq!(table.attack("e5-e6"), AttackerWins);
    });
    both_colours("basic", "1@e5 4@a1", "X@e6 4@a9", |table| {
        table.play("a1-a2 e6-e5");
        assert_eq!(table.at("e5"), Some((false, Rank::Marshal)));
    });
}

#[test]
fn an_arrangement_that_cannot_exist_is_refused() {
    let arrange = |pieces: &[(&str, Rank)]| {
        let pieces: Vec<_> = pieces.iter().map(|&(at, r)| (square(at), Side::Red, r)).collect();
        World::arrange(Rules::BASIC, &pieces).unwrap_err()
    };
    assert_eq!(arrange(&[("c5", Rank::Spy)]), ArrangeError::Square(square("c5")));
    let crowded = arrange(&[("a1", Rank::Spy), ("a1", Rank::Flag)]);
    assert_eq!(crowded, ArrangeError::Square(square("a1")));
    assert_eq!(arrange(&[("a1", Rank::Spy), ("a2", Rank::Spy)]), ArrangeError::Count(Rank::Spy));
}
