//! Which theme a puzzle has. One that is about a certain piece must have another answer when that
//! piece is changed.

use vaandel_puzzles::{Attempt, Puzzle, Theme};
use vaandel_rules::{Move, Placement, Rank, Side, Square, Start};

/// A hidden piece is worth working out if it has no more possible ranks than this.
const MOST_RANKS: usize = 2;
/// And if it stands within this many steps of the play.
const NEAR: usize = 3;

/// The theme and its clue. Each search may take `nodes` positions.
pub fn of(puzzle: &Puzzle, solutions: &[Move], nodes: usize) -> (Theme, Option<Square>) {
    if let Some(square) = spy_clue(puzzle, solutions, nodes) {
        return (Theme::Spy, Some(square));
    }
    if let Some(square) = deduction(puzzle, solutions, nodes) {
        return (Theme::Deduce, Some(square));
    }
    let theme = match (puzzle.goal.attacker, puzzle.goal.piece) {
        (Side::Red, None) => Theme::TakeFlag,
        (Side::Blue, None) => Theme::SaveFlag,
        (Side::Red, Some(_)) => Theme::Trap,
        (Side::Blue, Some(_)) => Theme::Escape,
    };
    (theme, None)
}

/// The puzzle with `piece` in place of the one on its square, if an army can have that.
fn with(puzzle: &Puzzle, piece: Placement) -> Option<Puzzle> {
    let swap = |it: Placement| if it.square == piece.square { piece } else { it };
    let start = Start::new(puzzle.start.pieces().map(swap), Side::Red).ok()?;
    Some(Puzzle { start, ..puzzle.clone() })
}

/// Whether one of `moves` works, or else one does not.
fn has_move(puzzle: &Puzzle, moves: &[Move], that_works: bool, nodes: usize) -> bool {
    let mut attempt = Attempt::new(puzzle).with_node_limit(nodes);
    moves.iter().any(|&mv| attempt.works(mv) == that_works) && !attempt.is_spent()
}

/// Red's spy if a solution needs her, or Red's marshal if only Blue's spy spoils another move. A
/// sergeant in her place beats all that she beats, but for the marshal.
pub fn spy_clue(puzzle: &Puzzle, solutions: &[Move], nodes: usize) -> Option<Square> {
    let find = |side, rank| puzzle.start.pieces().find(|it| (it.side, it.rank) == (side, rank));
    Side::ALL.into_iter().find_map(|side| {
        let (spy, marshal) = find(side, Rank::Spy).zip(find(!side, Rank::Marshal))?;
        let without = with(puzzle, Placement { rank: Rank::Sergeant, ..spy })?;
        if side == Side::Red {
            return has_move(&without, solutions, false, nodes).then_some(spy.square);
        }
        let mut others = puzzle.view().legal_moves().to_vec();
        others.retain(|mv| !solutions.contains(mv));
        has_move(&without, &others, true, nodes).then_some(marshal.square)
    })
}

/// A hidden piece whose rank follows from what is left, and that would spoil a solution if it were
/// stronger.
fn deduction(puzzle: &Puzzle, solutions: &[Move], nodes: usize) -> Option<Square> {
    let start = Attempt::new(puzzle);
    let hidden = puzzle.start.pieces().filter(|it| it.side == Side::Blue && !it.shown && it.moved);
    let is_near = |square: Square| {
        start.steps_to_target(square) <= NEAR
            || solutions.iter().any(|mv| mv.to.distance(square) <= NEAR)
    };
    hidden.filter(|piece| is_near(piece.square)).find_map(|piece| {
        let ranks = Some(start.possible_ranks(piece.square)).filter(|it| it.len() <= MOST_RANKS)?;
        let stronger = Rank::ALL.into_iter().rev().filter(|it| it.is_movable() && *it > ranks[0]);
        let mut changed =
            stronger.map(|rank| with(puzzle, Placement { rank, shown: true, ..piece }));
        has_move(&changed.find_map(|it| it)?, solutions, false, nodes).then_some(piece.square)
    })
}
