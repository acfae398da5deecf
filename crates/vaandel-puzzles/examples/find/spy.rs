//! Positions that turn on a spy. The computer's search for forced lines sees neither a spy's cover
//! nor a piece that only may be one, so a short exact search looks for these.

use std::collections::HashSet;

use vaandel_puzzles::{Attempt, Goal, Puzzle};
use vaandel_rules::{Bitboard, Game, Rank, Side, Square, Start, Variant, World};

use crate::spot::draft;
use crate::theme::spy_clue;

const MOVES: usize = 3;
const NODES: usize = 2500;
const MOST_SOLUTIONS: usize = 3;
const MOST_OF_A_GAME: usize = 3;

pub fn in_game(game: &Game, variant: Variant) -> Vec<Puzzle> {
    let mut world = World::from_start(*game.rules(), &game.start());
    let (mut drafts, mut seen) = (Vec::new(), HashSet::new());
    for ply in game.history() {
        world.play_unchecked(ply.mv);
        if world.outcome().is_some() || drafts.len() >= MOST_OF_A_GAME {
            break;
        }
        for side in Side::ALL {
            for (goal, scene) in goals(&world, side) {
                if seen.insert((side, goal, scene)) {
                    let pieces = Start::from_world(&world).expect("both flags stand");
                    let start = Start::new(pieces.pieces(), side).expect("the same pieces");
                    drafts.extend(Some(draft(&start, variant, goal)).filter(turns_on_spy));
                }
            }
        }
    }
    drafts
}

fn around(square: Square, steps: usize) -> Bitboard {
    (0..steps).fold(Bitboard::of(square), |squares, _| squares | squares.neighbours())
}

/// What `side` might play for around a marshal, each with the pieces that stand there.
fn goals(world: &World, side: Side) -> Vec<(Goal, Vec<Square>)> {
    let find =
        |side: Side, rank| world.army(side).movable().find(|&it| world.rank_at(it) == Some(rank));
    let (own, enemies) = (world.army(side).movable(), world.army(!side).movable());
    let is_hidden = |square: &Square| {
        let position = world.position();
        position.piece_at(*square).is_some_and(|piece| position.shown_rank(piece).is_none())
    };
    let ambush = find(side, Rank::Spy).zip(find(!side, Rank::Marshal));
    let ambush = ambush.filter(|(spy, marshal)| spy.distance(*marshal) <= 4);
    let danger = find(side, Rank::Marshal).filter(|&marshal| {
        find(!side, Rank::Spy).is_some() && (enemies & around(marshal, 3)).any(|it| is_hidden(&it))
    });
    let marshals = ambush.map(|(_, marshal)| marshal).into_iter().chain(danger);
    let goals = marshals.flat_map(|marshal| {
        let (near, scene) = (around(marshal, 2), (own | enemies) & around(marshal, 3));
        let goal = |attacker| move |square| Goal { attacker, piece: Some(square) };
        let threatened = own & near & (enemies.neighbours() | enemies.neighbours().neighbours());
        let goals = (enemies & near).map(goal(Side::Red)).chain(threatened.map(goal(Side::Blue)));
        goals.map(move |goal| (goal, scene.collect()))
    });
    goals.collect()
}

fn turns_on_spy(draft: &Puzzle) -> bool {
    let puzzle = Puzzle { moves: 1, limit: MOVES, ..draft.clone() };
    let mut attempt = Attempt::new(&puzzle).with_node_limit(NODES);
    let moves = attempt.legal_moves().into_iter();
    let solutions: Vec<_> =
        moves.filter(|&mv| attempt.works(mv)).take(MOST_SOLUTIONS + 1).collect();
    !attempt.is_spent()
        && (1..=MOST_SOLUTIONS).contains(&solutions.len())
        && spy_clue(&puzzle, &solutions, NODES).is_some()
}
