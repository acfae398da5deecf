//! Self-play, watched by the computer's search for forced lines. A forced win may make a puzzle,
//! and so may the move that allowed it, or a threat of one.

use std::collections::HashMap;

use vaandel_ai::forced::{Proof, Solver, Target};
use vaandel_puzzles::{Goal, Puzzle, Theme, rules};
use vaandel_rules::{
    Fight, FightResult, Game, Move, PieceId, Placement, Rank, Side, Square, Start, Variant, World,
};

use crate::play::movable;

/// A fuller board is too hard to read, and too slow to judge.
const MOST_MOVABLE: usize = 20;
/// Plies and nodes: a glance at every position, and a longer look when the target is soon to fall.
const GLANCE: (usize, usize) = (5, 120);
const LONG_LOOK: (usize, usize) = (11, 1200);
/// A piece is trapped by moves and enemies within this many steps.
const NEAR: usize = 2;
/// Later positions with the same goal would only repeat the first.
const MOST_OF_A_GOAL: usize = 2;

/// The positions of one game that may hold a puzzle, with only their goals filled in.
pub fn in_game(game: &Game, variant: Variant, only_flags: bool) -> Vec<Puzzle> {
    let mut world = World::from_start(*game.rules(), &game.start());
    let (mut drafts, mut counts) = (Vec::new(), HashMap::new());
    for (index, ply) in game.history().iter().enumerate() {
        let before = world.clone();
        world.play_unchecked(ply.mv);
        if world.outcome().is_some() || movable(&world) > MOST_MOVABLE {
            continue;
        }
        let soon = || game.history()[index + 1..].iter().take(LONG_LOOK.0);
        for (square, piece) in Side::ALL.into_iter().flat_map(|side| world.position().pieces(side))
        {
            let is_wanted = !only_flags || world.rank_at(square) == Some(Rank::Flag);
            if !is_wanted || !is_in_play(&world, square, ply.mv) {
                continue;
            }
            let falls = soon().any(|later| later.target == Some(piece));
            let effort = if falls && piece.side() == ply.side { LONG_LOOK } else { GLANCE };
            for (start, goal) in chances(&before, &world, (square, piece), effort) {
                let count: &mut usize = counts.entry((piece, goal.attacker)).or_default();
                *count += 1;
                if *count <= MOST_OF_A_GOAL {
                    drafts.push(draft(&start, variant, goal));
                }
            }
        }
    }
    drafts
}

/// Whether `square` holds a flag not far from `mv`, or a piece near it with an enemy close by that beats it.
fn is_in_play(world: &World, square: Square, mv: Move) -> bool {
    let Some((piece, rank)) = world.position().piece_at(square).zip(world.rank_at(square)) else {
        return false;
    };
    let beats = |enemy: Rank| Fight::new(&rules(), enemy, rank).result == FightResult::AttackerWins;
    let near = world.army(!piece.side()).movable().filter(|it| it.distance(square) <= NEAR);
    let is_closing_in = mv.to.distance(square) < LONG_LOOK.0 / 2 || !mv.is_step();
    rank == Rank::Flag && is_closing_in
        || rank.is_movable()
            && square.distance(mv.to) <= NEAR
            && near.filter_map(|it| world.rank_at(it)).any(beats)
}

/// The starts from which to take or keep one piece, around the move from `before` to `world`.
fn chances(
    before: &World,
    world: &World,
    (square, piece): (Square, PieceId),
    (plies, nodes): (usize, usize),
) -> Vec<(Start, Goal)> {
    let (owner, is_flag) = (piece.side(), world.rank_at(square) == Some(Rank::Flag));
    let goal = |attacker, square| Goal { attacker, piece: (!is_flag).then_some(square) };
    let now = Start::from_world(world).expect("both flags stand");
    let hunt = Start::new(now.pieces(), !owner).expect("these are the same pieces");
    let game = Game::from_start(rules(), &hunt);
    let target = if is_flag { Target::Flag(owner) } else { Target::Piece(square) };
    let length = |side: Side| {
        let view = game.view(side);
        match Solver::new(&view).with_plies(plies).with_node_limit(nodes).prove(target) {
            Proof::Forced(line) => line.len(),
            _ => 0,
        }
    };
    let (mut chances, for_hunter) = (Vec::new(), length(!owner));
    if for_hunter > 1 {
        chances.push((hunt, goal(Side::Red, square)));
    }
    // The enemy may guess where the flag is, so its owner must fear the worst.
    let danger = if is_flag { length(owner) } else { for_hunter };
    if now.turn() == owner && danger > 1 {
        chances.push((now, goal(Side::Blue, square)));
    } else if now.turn() != owner && danger > 1 {
        let earlier = before.position().pieces(owner).find(|&(_, it)| it == piece);
        let start = Start::from_world(before).expect("both flags stand");
        chances.extend(earlier.map(|(square, _)| (start, goal(Side::Blue, square))));
    }
    chances
}

/// Turns the board so that Red is to move, and deals Blue's hidden ranks out in a fixed order.
pub fn draft(start: &Start, variant: Variant, goal: Goal) -> Puzzle {
    let turned = |square: Square| match start.turn() {
        Side::Red => square,
        Side::Blue => Square::from_index(Square::COUNT - 1 - square.index()).expect("a square"),
    };
    let turn = |piece: Placement| Placement {
        square: turned(piece.square),
        side: if piece.side == start.turn() { Side::Red } else { Side::Blue },
        ..piece
    };
    let (mut hidden, known): (Vec<_>, Vec<_>) =
        start.pieces().map(turn).partition(|piece| piece.side == Side::Blue && !piece.shown);
    let mut ranks: Vec<_> = hidden.iter().map(|piece| piece.rank).collect();
    ranks.sort_by_key(|&rank| (rank.is_movable(), rank));
    // What can move goes to the front, so that this army has a move if any has.
    hidden.sort_by_key(|piece| (piece.moved, std::cmp::Reverse(piece.square)));
    let dealt = hidden.into_iter().zip(ranks).map(|(piece, rank)| Placement { rank, ..piece });
    Puzzle {
        id: "-".to_owned(),
        theme: Theme::Trap,
        rating: 0,
        goal: Goal { piece: goal.piece.map(turned), ..goal },
        moves: 0,
        limit: 0,
        clue: None,
        variant,
        start: Start::new(dealt.chain(known), Side::Red).expect("these are the same pieces"),
    }
}
