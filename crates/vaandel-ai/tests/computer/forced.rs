//! The search for forced lines, against plain minimax in worlds whose ranks are all filled in.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use vaandel_ai::forced::{Proof, Solver, Target};
use vaandel_brain::PIECE_VALUES;
use vaandel_rules::{Game, Placement, Rank, Rules, Side, Square, Start, World};

fn material(world: &World, side: Side) -> isize {
    let points = |rank: Rank| world.position().remaining(side, rank) * PIECE_VALUES[rank.index()];
    Rank::ALL.into_iter().map(points).sum::<usize>() as isize
}

fn after(world: &World, mv: vaandel_rules::Move) -> World {
    let mut next = world.clone();
    next.try_play(mv).unwrap();
    next
}

/// The fewest plies in which `target` falls, by trying everything.
fn minimax(root: &World, target: Target, most: usize) -> Option<usize> {
    let (defender, prey) = match target {
        Target::Piece(square) => {
            let piece = root.position().piece_at(square).unwrap();
            (piece.side(), Some(piece))
        }
        Target::Flag(side) => (side, None),
        _ => unreachable!(),
    };
    let lead = |world: &World| material(world, !defender) - material(world, defender);
    let result = |world: &World| {
        if let Some(outcome) = world.outcome() {
            return Some(outcome.winner == Some(!defender));
        }
        let position = world.position();
        if prey.is_none() || position.pieces(defender).any(|(_, piece)| Some(piece) == prey) {
            return None;
        }
        let taker = position.last_move(!defender).filter(|_| position.turn() == defender);
        let moves = world.legal_moves();
        let retakes = moves.iter().filter(|mv| Some(mv.to) == taker.map(|it| it.to));
        let lost = |&mv: &_| material(world, !defender) - material(&after(world, mv), !defender);
        Some(lead(world) - retakes.map(lost).max().unwrap_or(0) > lead(root))
    };
    fn wins(
        world: &World,
        plies: usize,
        by: Side,
        result: &dyn Fn(&World) -> Option<bool>,
    ) -> bool {
        result(world).unwrap_or_else(|| {
            let moves = world.legal_moves();
            let mut replies =
                moves.iter().map(|&mv| wins(&after(world, mv), plies - 1, by, result));
            plies > 0
                && if world.position().turn() == by {
                    replies.any(|it| it)
                } else {
                    replies.all(|it| it)
                }
        })
    }
    (0..=most).find(|&plies| wins(root, plies, !defender, &result))
}

/// A running game with `movers` pieces that can move, crowded into a corner by a lake, and played
/// on for a few plies so that the repetition rules have something to count.
fn crowded(rng: &mut Xoshiro256PlusPlus, movers: [usize; 2], blue_is_shown: bool) -> Game {
    let rules = ["basic", "tournament", "tournament two-squares=1", "basic chase=on quiet-limit=9"];
    let rules: Rules = rules.choose(rng).unwrap().parse().unwrap();
    let mut squares: Vec<Square> =
        Square::all().filter(|it| it.column() < 3 && it.row() < 6 && !it.is_lake()).collect();
    squares.shuffle(rng);
    let mut pieces = Vec::new();
    for side in Side::ALL {
        let pool = [Rank::Spy, Rank::Scout, Rank::Miner, Rank::Major, Rank::General, Rank::Marshal];
        let movable: Vec<Rank> = pool.sample(rng, movers[side.index()]).copied().collect();
        for rank in movable.into_iter().chain([Rank::Flag, Rank::Bomb]) {
            let moved = rank.is_movable() && rng.random_bool(0.8);
            let shown = side == Side::Red || blue_is_shown || rng.random_bool(0.5);
            pieces.push(Placement { square: squares.pop().unwrap(), side, rank, moved, shown });
        }
    }
    let start = Start::new(pieces, Side::ALL[rng.random_range(0..2)]).unwrap();
    let mut game = Game::from_start(rules, &start);
    for _ in 0..rng.random_range(0..7) {
        let (position, moves) = (game.position(), game.world().legal_moves());
        let back = position.last_move(position.turn()).map(|mv| mv.reversed());
        let quiet: Vec<_> = moves.iter().filter(|mv| position.piece_at(mv.to).is_none()).collect();
        let back = quiet.iter().find(|&&&mv| Some(mv) == back);
        let Some(&&mv) = back.or(quiet.choose(rng)) else { break };
        game.try_play(mv).unwrap();
    }
    if game.outcome().is_some() { crowded(rng, movers, blue_is_shown) } else { game }
}

fn targets(game: &Game) -> impl Iterator<Item = Target> {
    let movable = Side::ALL.map(|side| game.world().army(side).movable());
    (movable[0] | movable[1]).map(Target::Piece).chain(Side::ALL.map(Target::Flag))
}

fn length(proof: Proof) -> Option<usize> {
    match proof {
        Proof::Forced(line) => Some(line.len()),
        Proof::NotForced => None,
        Proof::Unknown => panic!("a small position ran out of nodes"),
    }
}

#[test]
fn with_few_pieces_all_shown_it_agrees_with_minimax() {
    let (rng, mut long_lines) = (&mut Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for round in 0..150 {
        let game = crowded(rng, [[1, 1], [2, 1], [1, 2], [2, 2]][round % 4], true);
        let (view, plies) = (game.view(Side::Red), if round % 4 == 0 { 7 } else { 5 });
        for target in targets(&game) {
            let found = length(Solver::new(&view).with_plies(plies).prove(target));
            assert_eq!(found, minimax(game.world(), target, plies), "{target:?} in {game:?}");
            long_lines += usize::from(found > Some(2));
        }
    }
    assert!(long_lines > 50, "{long_lines}");
}

#[test]
fn a_line_holds_in_every_world_that_fits_the_view() {
    let (rng, mut long_lines) = (&mut Xoshiro256PlusPlus::seed_from_u64(2), 0);
    for round in 0..200 {
        let game = crowded(rng, [[2, 2], [4, 2], [3, 3]][round % 3], false);
        let view = game.view(Side::Red);
        let counts = game.position().hidden_counts(Side::Blue);
        let hidden = Rank::ALL.into_iter().filter(|rank| counts[rank.index()] > 0);
        let mut ranks: Vec<Rank> = hidden.collect();
        for target in targets(&game) {
            let Some(plies) = length(Solver::new(&view).with_plies(5).prove(target)) else {
                continue;
            };
            long_lines += usize::from(plies > 2);
            for _ in 0..12 {
                ranks.shuffle(rng);
                let mut dealt = ranks.iter();
                let Ok(world) = view.imagine(|_| *dealt.next().unwrap()) else { continue };
                let holds = world.outcome().is_some() || minimax(&world, target, 5).is_some();
                assert!(holds, "{target:?} in {plies} plies in {world:?}");
            }
        }
    }
    assert!(long_lines > 30, "{long_lines}");
}

fn game(rules: &str, start: &str) -> Game {
    Game::from_start(rules.parse().unwrap(), &start.parse().unwrap())
}

#[test]
fn the_two_squares_rule_makes_a_trap() {
    // The major can only go back and forth between a10 and b10, and has to begin.
    let start = "Fj1.Xb8ms_7b10ms.Bc10s.Fj10.4j7m_red";
    let prey = Target::Piece("b10".parse().unwrap());
    for (rules, traps) in [("tournament", true), ("basic", false)] {
        let game = game(rules, start);
        let proof = Solver::new(&game.view(Side::Red)).with_plies(11).prove(prey);
        assert_eq!(length(proof).is_some(), traps, "{rules}");
    }
}

#[test]
fn a_gamble_is_a_defence_unless_it_is_taken_to_fail() {
    // The general's only way out of the corner is through an unshown piece, which may be the miner.
    let view = game("basic", "9a1ms.Ba2s.Fj1.4j4m_Xc2ms.3b1.Bj9.Fj10_red").view(Side::Red);
    let (general, gamble) = (Target::Piece("a1".parse().unwrap()), "a1-b1".parse().unwrap());
    assert!(Solver::new(&view).defences(general).contains(&gamble));
    assert!(!Solver::new(&view).with_failing_gambles().defences(general).contains(&gamble));
}

#[test]
fn only_a_bold_enemy_goes_through_an_unshown_piece() {
    let view = game("basic", "Fa1.Bb1s.4a2.5j4m_9a3ms.Fj10_blue").view(Side::Red);
    let flag = Target::Flag(Side::Red);
    assert_eq!(length(Solver::new(&view).with_plies(3).prove(flag)), None);
    assert_eq!(length(Solver::new(&view).with_bold_enemy().prove(flag)), Some(3));
}

#[test]
fn it_lists_the_winning_moves_and_owns_up_to_running_out_of_nodes() {
    let view = game("basic", "Fa1.3h9ms_Bi10s.Bj9s.Fj10.4a7m_red").view(Side::Red);
    let flag = Target::Flag(Side::Blue);
    let mut moves = Solver::new(&view).with_plies(5).winning_moves(flag);
    moves.sort_by_key(|mv| mv.to);
    assert_eq!(moves, ["h9-i9", "h9-h10"].map(|mv| mv.parse().unwrap()));
    assert_eq!(Solver::new(&view).with_node_limit(3).prove(flag), Proof::Unknown);
}
