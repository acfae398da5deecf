//! Two ways of computing one thing must agree: the library and the slow reference, the move
//! generator and the legality check, a game and its replay.

use std::collections::BTreeMap;

use vaandel_rules::{Game, Move, MoveError, Rank, Side, Square};

use crate::random::RandomGame;
use crate::reference::{At, Reference, Step};

fn at(square: Square) -> At {
    (square.column() as i32, square.row() as i32)
}

fn step(mv: Move) -> Step {
    (at(mv.from), at(mv.to))
}

fn to_move((from, to): Step) -> Move {
    let square = |(column, row): At| Square::new(column as usize, row as usize).unwrap();
    Move::new(square(from), square(to))
}

fn assert_same_board(game: &Game, reference: &Reference) {
    let position = game.position();
    for square in Square::all() {
        let ours = position.piece_at(square).map(|piece| {
            let rank = game.world().rank_at(square).unwrap();
            let shown = position.shown_rank(piece).map(Rank::letter);
            (piece.side().index(), rank.letter(), shown, position.moved().contains(square))
        });
        let expected = reference.board.get(&at(square));
        let expected = expected.map(|it| (it.side, it.rank, it.shown.then_some(it.rank), it.moved));
        assert_eq!(ours, expected, "{square}");
    }
    for side in Side::ALL {
        let (mut remaining, mut hidden) = ([0; 12], [0; 12]);
        for piece in reference.board.values().filter(|piece| piece.side == side.index()) {
            let index = Rank::from_letter(piece.rank).unwrap().index();
            remaining[index] += 1;
            hidden[index] += usize::from(!piece.shown);
        }
        assert_eq!(Rank::ALL.map(|rank| position.remaining(side, rank)), remaining);
        assert_eq!(position.hidden_counts(side), hidden);
    }
    assert_eq!(position.turn().index(), reference.turn);
    assert_eq!(position.quiet_plies(), reference.quiet);
    assert_eq!(game.outcome().map(|it| (it.result(), it.ending.name())), reference.outcome);
}

/// Gives the code of each refusal by a repetition rule.
fn assert_same_moves(game: &Game, reference: &Reference) -> Vec<&'static str> {
    let (mut allowed, mut refusals) = (Vec::new(), Vec::new());
    for step in reference.plain_moves(reference.turn) {
        let expected = if reference.breaks_two_squares(step) {
            Err(MoveError::TwoSquares)
        } else if reference.breaks_chase(step) {
            Err(MoveError::Chase)
        } else {
            Ok(())
        };
        assert_eq!(game.world().check(to_move(step)), expected, "{}", to_move(step));
        match expected {
            Ok(()) => allowed.push(to_move(step)),
            Err(error) => refusals.push(error.code()),
        }
    }
    let mut listed = game.legal_moves().to_vec();
    listed.sort();
    allowed.sort();
    assert_eq!(listed, allowed);
    refusals
}

#[test]
fn the_library_plays_like_the_slow_reference() {
    let mut seen = BTreeMap::<&str, usize>::new();
    for seed in 0..360 {
        let mut random = RandomGame::new(seed);
        println!("seed {seed}: {}", random.game.rules());
        let setups = Side::ALL.map(|side| random.game.setup(side).to_string());
        let mut reference = Reference::new(random.settings, [&setups[0], &setups[1]]);
        assert_same_board(&random.game, &reference);
        while let Some(mv) = random.choose() {
            for code in assert_same_moves(&random.game, &reference) {
                *seen.entry(code).or_default() += 1;
            }
            let fight = random.game.try_play(mv).unwrap().fight;
            let ranks = fight.map(|fight| (fight.attacker.letter(), fight.defender.letter()));
            assert_eq!(ranks, reference.play(step(mv)));
            assert_same_board(&random.game, &reference);
        }
        *seen.entry(reference.outcome.map_or("unfinished", |it| it.1)).or_default() += 1;
    }
    println!("{seen:?}");
    // Agreement says little about a rule that never came up.
    for (event, least) in
        [("two-squares", 1000), ("chase", 200), ("flag", 30), ("no-moves", 10), ("quiet-limit", 30)]
    {
        assert!(seen.get(event).is_some_and(|&count| count >= least), "{event} in {seen:?}");
    }
}

#[test]
fn the_library_plays_like_the_slow_reference_from_any_start() {
    let mut plies = [0; 2];
    for seed in 0..60 {
        let mut random = RandomGame::from_any_start(seed);
        let start = random.game.start();
        println!("seed {seed}: {start} under {}", random.game.rules());
        let mut reference = Reference::from_start(random.settings, &start.to_string());
        assert_same_board(&random.game, &reference);
        while let Some(mv) = random.choose() {
            assert_same_moves(&random.game, &reference);
            random.game.try_play(mv).unwrap();
            reference.play(step(mv));
            assert_same_board(&random.game, &reference);
            plies[start.turn().index()] += 1;
        }
    }
    assert!(plies.iter().all(|&count| count > 1000), "plies by who began: {plies:?}");
}

#[test]
fn the_check_accepts_exactly_the_generated_moves_of_all_pairs_of_squares() {
    for seed in 0..48 {
        let mut random = RandomGame::new(seed);
        while let Some(mv) = random.choose() {
            random.game.try_play(mv).unwrap();
            let world = random.game.world();
            if world.position().ply().is_multiple_of(7) || world.outcome().is_some() {
                let pairs = Square::all().flat_map(|a| Square::all().map(move |b| Move::new(a, b)));
                let accepted: Vec<_> = pairs.filter(|&mv| world.check(mv).is_ok()).collect();
                let mut listed = world.legal_moves().to_vec();
                listed.sort();
                assert_eq!(listed, accepted, "seed {seed}");
            }
        }
    }
}

#[test]
fn a_rewound_game_is_the_game_as_it_was() {
    for seed in 0..48 {
        let mut random =
            if seed < 24 { RandomGame::new(seed) } else { RandomGame::from_any_start(seed) };
        let mut past = vec![random.game.clone()];
        while let Some(mv) = random.choose() {
            random.game.try_play(mv).unwrap();
            past.push(random.game.clone());
        }
        for (plies, game) in past.iter().enumerate().step_by(11) {
            assert_eq!(&random.game.rewound(plies), game, "seed {seed}");
        }
        assert_eq!(random.game.rewound(usize::MAX), random.game);
        let mut later = past[1..].iter();
        random.game.view(Side::Blue).retrace(|ply, position| {
            let game = later.next().unwrap();
            assert_eq!((Some(ply), position), (game.history().last(), game.position()));
        });
        assert!(later.next().is_none());
    }
}
