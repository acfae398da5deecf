//! A view holds what its player may know, and nothing else.

use rand::RngExt;
use rand::seq::IndexedRandom;
use vaandel_rules::{
    ArrangeError, Bitboard, Ending, Game, Move, MoveError, Rank, ReportError, Rules, Setup, Side,
    Square, View,
};

use crate::random::RandomGame;
use crate::table::{BLUE_SETUP, RED_SETUP, mv, square, start};

/// The setup of `side` with its unshown ranks shuffled in a way that its moves do not contradict.
fn permuted(random: &mut RandomGame, side: Side) -> Setup {
    let position = random.game.position();
    let unshown: Vec<_> = (position.pieces(side))
        .filter(|&(_, piece)| position.shown_rank(piece).is_none())
        .map(|(at, piece)| (piece.slot(), position.moved().contains(at)))
        .collect();
    let mut cells = *random.game.setup(side).cells();
    for _ in 0..3 * unshown.len() {
        let [a, b] = [(); 2].map(|()| *unshown.choose(&mut random.rng).unwrap());
        let fits = |moved: bool, slot: usize| !moved || cells[slot].unwrap().is_movable();
        if fits(a.1, b.0) && fits(b.1, a.0) {
            cells.swap(a.0, b.0);
        }
    }
    Setup::new(cells).unwrap()
}

fn refusals(game: &Game) -> impl Iterator<Item = Option<MoveError>> {
    let pairs = Square::all().flat_map(|from| Square::all().map(move |to| Move::new(from, to)));
    pairs.map(|mv| game.world().check(mv).err())
}

#[test]
fn permuting_unshown_ranks_changes_nothing_that_a_player_is_told() {
    let mut changed = 0;
    for seed in 0..120 {
        let mut random = RandomGame::new(seed);
        for _ in 0..random.rng.random_range(0..300) {
            let Some(mv) = random.choose() else { break };
            random.game.try_play(mv).unwrap();
        }
        for me in Side::ALL {
            let mut setups = Side::ALL.map(|side| *random.game.setup(side));
            setups[(!me).index()] = permuted(&mut random, !me);
            changed += usize::from(&setups[(!me).index()] != random.game.setup(!me));
            let mut real = random.game.rewound(0);
            let mut twin = Game::new(*real.rules(), &setups[0], &setups[1]).unwrap();
            for ply in random.game.history() {
                assert_eq!(twin.try_play(ply.mv), real.try_play(ply.mv), "seed {seed}");
                if twin.outcome() != real.outcome() {
                    // The one thing that hidden ranks decide in public: an army cannot move.
                    let ending = |game: &Game| game.outcome().map(|outcome| outcome.ending);
                    assert!([ending(&twin), ending(&real)].contains(&Some(Ending::NoMoves)));
                    break;
                }
                let (told, told_twin) = (real.view(me), twin.view(me));
                assert_eq!(told, told_twin, "seed {seed}");
                assert_eq!(*told.legal_moves(), *told_twin.legal_moves(), "seed {seed}");
                if real.position().turn() == me && real.history().len() % 32 < 2 {
                    assert_eq!(format!("{told:?}"), format!("{told_twin:?}"));
                    assert_eq!(*real.legal_moves(), *twin.legal_moves(), "seed {seed}");
                    assert!(refusals(&real).eq(refusals(&twin)), "seed {seed}");
                }
            }
        }
    }
    assert!(changed > 200, "only {changed} of 240 setups were changed");
}

#[test]
fn a_view_that_observes_keeps_up_with_the_referee() {
    for seed in 0..120 {
        let mut random = RandomGame::new(seed);
        let game = &random.game;
        let mut views = Side::ALL.map(|side| {
            View::start(*game.rules(), side, game.setup(side), game.position().occupied(!side))
                .unwrap()
        });
        while let Some(mv) = random.choose() {
            let mover = random.game.position().turn();
            assert_eq!(*views[mover.index()].legal_moves(), *random.game.legal_moves());
            assert!(views[(!mover).index()].legal_moves().is_empty());
            let ply = random.game.try_play(mv).unwrap();
            let shown = ply.fight.map(|fight| (fight.attacker, fight.defender));
            for view in &mut views {
                assert_eq!(view.observe(mv, shown), Ok(ply), "seed {seed}");
                if random.game.outcome().is_none_or(|outcome| outcome.ending == Ending::Flag) {
                    assert_eq!(*view, random.game.view(view.side()), "seed {seed}");
                }
            }
        }
    }
}

#[test]
fn a_world_imagined_with_the_true_ranks_plays_on_like_the_real_one() {
    for seed in 0..120 {
        let mut random = RandomGame::new(seed);
        let me = Side::ALL[seed as usize / 12 % 2];
        let secret = random.game.world().army(!me).clone();
        let imagine = |game: &Game| game.view(me).imagine(|it| secret.rank(it).unwrap()).unwrap();
        let mut world = imagine(&random.game);
        while let Some(mv) = random.choose() {
            assert_eq!(*world.legal_moves(), *random.game.legal_moves(), "seed {seed}");
            assert_eq!(world.try_play(mv), random.game.try_play(mv), "seed {seed}");
            if world.position().ply() % 9 == 0 {
                world = imagine(&random.game);
            }
            assert_eq!(world.position(), random.game.position(), "seed {seed}");
            assert_eq!(world.outcome(), random.game.outcome(), "seed {seed}");
        }
    }
}

#[test]
fn a_guess_that_contradicts_what_was_seen_is_refused() {
    let mut game = start("basic", RED_SETUP, BLUE_SETUP);
    game.try_play(mv("e4-e5")).unwrap();
    let view = game.view(Side::Blue);
    assert_eq!(view.imagine(|_| Rank::Scout), Err(ArrangeError::Count(Rank::Scout)));

    let [walker, bomb] = ["e5", "a2"].map(|at| view.position().piece_at(square(at)).unwrap());
    let swapped = view.imagine(|piece| match piece {
        _ if piece == walker => Rank::Bomb,
        _ if piece == bomb => Rank::Major,
        _ => game.world().army(Side::Red).rank(piece).unwrap(),
    });
    assert_eq!(swapped, Err(ArrangeError::Square(square("e5"))));
}

#[test]
fn a_report_that_cannot_be_true_is_refused_and_changes_nothing() {
    let mut view = start("basic", RED_SETUP, BLUE_SETUP).view(Side::Blue);
    let mut refuses = |text, shown, error| {
        let before = view.clone();
        assert_eq!(view.observe(mv(text), shown), Err(error), "{text}");
        assert_eq!(view, before);
    };
    refuses("c4-c5", None, MoveError::Lake.into());
    refuses("f7-f6", None, MoveError::NotYourPiece.into());
    refuses("a4-a7", None, ReportError::Fight);
    refuses("a4-a5", Some((Rank::Scout, Rank::Scout)), ReportError::Fight);
    let impossible = |at, rank| ReportError::Rank(square(at), rank);
    refuses("a4-a7", Some((Rank::Major, Rank::Sergeant)), impossible("a4", Rank::Major));
    refuses("a4-a7", Some((Rank::Scout, Rank::Spy)), impossible("a7", Rank::Spy));
}

#[test]
fn a_view_cannot_start_with_an_enemy_that_is_no_army() {
    let setup: Setup = RED_SETUP.parse().unwrap();
    let enemy: Bitboard = setup.pieces(Side::Blue).map(|(at, _)| at).collect();
    let error = |enemy| View::start(Rules::BASIC, Side::Red, &setup, enemy).unwrap_err();
    assert_eq!(error(enemy | Bitboard::of(square("e6"))), ArrangeError::Square(square("e6")));
    assert_eq!(error(enemy ^ Bitboard::of(square("e7"))), ArrangeError::Size(39));
}
