//! Games from any position.

use rand::seq::SliceRandom;
use vaandel_rules::{
    Ending, Game, Outcome, Placement, Rank, Rules, Setup, Side, Start, StartError, Variant,
};

use crate::random::RandomGame;
use crate::table::{BLUE_SETUP, RED_SETUP, mv, square};

const BARRAGE: &str = "2........3/........9./...X1...../BF.......2";

fn game(start: &str) -> Game {
    Game::from_start(Rules::BASIC, &start.parse().unwrap())
}

#[test]
fn the_text_form_is_read_leniently_and_written_one_way() {
    let start: Start = " xE5SM, fa1 Ba2 _ FJ10.1e6m_Blue\n".parse().unwrap();
    assert_eq!(start.to_string(), "Fa1.Ba2.Xe5ms_1e6m.Fj10_blue");
    for seed in 0..100 {
        let start = RandomGame::from_any_start(seed).game.start();
        let text = start.to_string();
        assert_eq!(text.parse(), Ok(start));
        assert!(text.chars().all(|c| c.is_ascii_alphanumeric() || "._".contains(c)), "{text}");
    }
}

#[test]
fn an_error_says_what_is_wrong() {
    for (text, code, message) in [
        ("", "start-parts", "but this has 1"),
        ("Fa1_Fj10_red_1_2", "start-parts", "but this has 5"),
        ("Fa1.Xk4_Fj10_red", "start-piece", r#""Xk4" is not a piece"#),
        ("Fa1.Xe4mm_Fj10_red", "start-piece", r#""Xe4mm""#),
        ("Fa1.é_Fj10_red", "start-piece", r#""é""#),
        ("Fa1_Fj10_green", "start-turn", r#"not with "green""#),
        ("Fa1.2c5_Fj10_red", "start-lake", "c5, which is a lake"),
        ("Fa1.2e5_Fj10.3e5_red", "start-square-taken", "two pieces stand on e5"),
        ("Fa1_Fj10.Be7m_red", "start-immovable", "the bomb on e7 cannot have moved"),
        ("Fa1m_Fj10_red", "start-immovable", "the flag on a1 cannot have moved"),
        ("Fa1_2j10_red", "start-no-flag", "blue has no flag"),
        ("_Fj10_red", "start-no-flag", "red has no flag"),
        ("Fa1.Fa2_Fj10_red", "start-too-many", "red has too many of the rank flag"),
        ("Fa1_Fj10.8a7.8a8.8a9_red", "start-too-many", "colonel: a side may have 2"),
    ] {
        let error = text.parse::<Start>().unwrap_err();
        assert_eq!(error.code(), code, "{text}");
        assert!(error.to_string().contains(message), "{text}: {error}");
    }
}

#[test]
fn two_setups_make_the_same_game_either_way_and_ids_are_their_slots() {
    for seed in 0..24 {
        let game = RandomGame::new(seed).game;
        let again = Game::from_start(*game.rules(), &game.start().to_string().parse().unwrap());
        assert_eq!(again, game);
        for side in Side::ALL {
            for (at, piece) in again.position().pieces(side) {
                assert_eq!(again.setup(side).cells()[piece.slot()], again.world().rank_at(at));
            }
        }
    }
}

#[test]
fn only_an_ordinary_beginning_has_setups() {
    let [red, blue, small]: [Setup; 3] =
        [RED_SETUP, BLUE_SETUP, BARRAGE].map(|it| it.parse().unwrap());
    let start = Start::from_setups(&red, &blue);
    assert_eq!(start.setups(), Some([red, blue]));
    let changed = |change: fn(Placement) -> Option<Placement>| {
        let edit = |it: Placement| if it.square == square("e4") { change(it) } else { Some(it) };
        Start::new(start.pieces().filter_map(edit), Side::Red).unwrap()
    };
    for other in [
        Start::from_setups(&red, &small),
        Start::new(start.pieces(), Side::Blue).unwrap(),
        changed(|_| None),
        changed(|it| Some(Placement { moved: true, ..it })),
        changed(|it| Some(Placement { shown: true, ..it })),
        changed(|it| Some(Placement { square: square("e5"), ..it })),
    ] {
        let game = Game::from_start(Rules::BASIC, &other);
        assert_eq!((game.setups(), game.start(), game.variant()), (None, other, Variant::Classic));
    }
    assert_eq!(game("Fa1.Xe4_Fj10.3e7_red").variant(), Variant::Barrage);
    assert_eq!(game("Fa1.Xe4_Fj10.3e7.3f7_red").variant(), Variant::Duel);
}

#[test]
fn blue_may_begin_and_a_side_that_cannot_move_has_lost() {
    let mut begun = game("Fa1.Xe4_Fj10.3e7_blue");
    assert_eq!(begun.try_play(mv("e4-e5")).unwrap_err().code(), "not-your-piece");
    assert_eq!(begun.try_play(mv("e7-e6")).unwrap().side, Side::Blue);
    assert_eq!((begun.position().ply(), begun.position().turn()), (1, Side::Red));
    let lost = Outcome::new(Some(Side::Red), Ending::NoMoves);
    assert_eq!(game("Fa1.Xe4_Fj10.Be7_red").outcome(), Some(lost));
}

#[test]
fn a_view_is_the_same_whichever_way_the_unshown_ranks_of_a_start_lie() {
    let mut changed = 0;
    for seed in 0..100 {
        let mut random = RandomGame::from_any_start(seed);
        let (start, me) = (random.game.start(), Side::ALL[seed as usize % 2]);
        let mut pieces: Vec<Placement> = start.pieces().collect();
        for moved in [false, true] {
            let secret = |it: &&mut Placement| it.side != me && !it.shown && it.moved == moved;
            let mut ranks: Vec<Rank> = pieces.iter_mut().filter(secret).map(|it| it.rank).collect();
            ranks.shuffle(&mut random.rng);
            pieces.iter_mut().filter(secret).zip(ranks).for_each(|(it, rank)| it.rank = rank);
        }
        let twin =
            Game::from_start(*random.game.rules(), &Start::new(pieces, start.turn()).unwrap());
        if twin.outcome() == random.game.outcome() {
            changed += usize::from(twin.start() != start);
            assert_eq!(format!("{:?}", twin.view(me)), format!("{:?}", random.game.view(me)));
        }
    }
    assert!(changed > 80, "only {changed} starts were changed");
}

#[test]
fn a_view_knows_how_its_game_began_and_a_world_can_begin_another() {
    for seed in 0..40 {
        let mut random = RandomGame::from_any_start(seed);
        let (start, first) = (random.game.start(), random.game.position().clone());
        assert_eq!(Start::from_world(random.game.world()), Ok(start));
        while let Some(mv) = random.choose() {
            let now = Start::from_world(random.game.world()).unwrap();
            let mut fresh = Game::from_start(*random.game.rules(), &now);
            assert_eq!(fresh.try_play(mv).unwrap().fight, random.game.try_play(mv).unwrap().fight);
            assert_eq!(Start::from_world(fresh.world()), Start::from_world(random.game.world()));
        }
        let view = random.game.view(Side::Blue);
        assert_eq!(view.initial_position(), &first);
        for side in Side::ALL {
            let counts = Rank::ALL.map(|rank| start.count(side, rank));
            assert_eq!(view.position().initial_counts(side), counts, "seed {seed}");
        }
        if let Some(Outcome { winner: Some(winner), ending: Ending::Flag, .. }) = view.outcome() {
            assert_eq!(Start::from_world(random.game.world()), Err(StartError::NoFlag(!winner)));
        }
    }
}
