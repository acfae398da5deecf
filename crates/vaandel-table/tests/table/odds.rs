//! The computer's setups when it leaves pieces out.

use std::collections::HashSet;

use vaandel_rules::{Game, Placement, Rank, Rules, Side, Square, Start};
use vaandel_table::api::Variant;
use vaandel_table::coach::suggest_setup;
use vaandel_table::odds::{LeftOut, Lineup, Muster};

const SEEDS: u64 = 20;

/// The setup as Red's, with a blue scout at the mouth of each lane.
fn facing_scouts(setup: &str, turn: Side) -> Game {
    let red = setup.split('/').zip((0..4).rev()).flat_map(|(letters, row)| {
        letters.chars().enumerate().filter_map(move |(column, letter)| {
            Some(Placement::new(Square::new(column, row)?, Side::Red, Rank::from_letter(letter)?))
        })
    });
    let blue = |at: &str, rank| Placement::new(at.parse().unwrap(), Side::Blue, rank);
    let scouts = ["a7", "b7", "e7", "f7", "i7", "j7"].map(|at| blue(at, Rank::Scout));
    let start = Start::new(red.chain(scouts).chain([blue("a10", Rank::Flag)]), turn);
    Game::from_start(Rules::BASIC, &start.unwrap())
}

fn setups(variant: Variant, left_out: &str) -> impl Iterator<Item = String> {
    (0..SEEDS).map(move |seed| suggest_setup(Some(variant), left_out, seed).unwrap().setup)
}

#[test]
fn a_thinned_army_is_exact_varied_able_to_move_and_hides_its_flag_from_scouts() {
    for (variant, left_out) in [
        (Variant::Classic, "X9"),
        (Variant::Classic, "BBBBBB22222222"),
        (Variant::Classic, "X988777666655554444333322222222"),
        (Variant::Classic, "X988777666655554444333332222222"),
        (Variant::Barrage, "XB"),
        (Variant::Duel, "X93322"),
    ] {
        let muster = Muster::new(variant, LeftOut::parse(left_out).unwrap()).unwrap();
        let all: HashSet<_> = setups(variant, left_out).collect();
        assert!(all.len() > SEEDS as usize / 2, "{left_out}: {all:?}");
        for setup in all {
            assert_eq!(Lineup::parse(&setup, muster).unwrap().to_string(), setup);
            assert!(!facing_scouts(&setup, Side::Red).legal_moves().is_empty(), "{setup}");
            let game = facing_scouts(&setup, Side::Blue);
            let takes_flag = |to| game.world().rank_at(to) == Some(Rank::Flag);
            assert!(!game.legal_moves().iter().any(|mv| takes_flag(mv.to)), "{setup}");
        }
    }
}

#[test]
fn the_bombs_that_stay_are_those_by_the_flag() {
    let is_guarded = |setup: &String| {
        let game = facing_scouts(setup, Side::Red);
        let is = |at, rank| game.world().rank_at(at) == Some(rank);
        let flag = game.position().occupied(Side::Red).find(|&at| is(at, Rank::Flag));
        flag.unwrap().neighbours().any(|at| is(at, Rank::Bomb))
    };
    // Five bombs taken off at random would leave about a third of the flags with one.
    let guarded = setups(Variant::Classic, "BBBBB").filter(is_guarded).count();
    assert!(guarded >= 12, "{guarded} of {SEEDS}");
}

#[test]
fn without_odds_the_suggestion_is_the_models_own() {
    let whole = vaandel_ai::suggest_setup(Variant::Duel.into(), 7).to_string();
    assert_eq!(suggest_setup(Some(Variant::Duel), "", 7).unwrap().setup, whole);
}
