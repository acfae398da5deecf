//! What makes a position a good puzzle, which theme it has, and how hard it is.

use std::collections::BTreeMap;

use vaandel_ai::forced::{Proof, Solver, Target};
use vaandel_puzzles::{Attempt, Idea, Puzzle, State, Theme};
use vaandel_rules::{Move, Rank, Side, Square};

use crate::theme;

/// Judging every move along the solution may take this many positions.
const MOST_NODES: usize = 120_000;
/// Another move multiplies the work by about this much.
const GROWTH: usize = 7;
const MOST_SOLUTIONS: usize = 3;
/// For each first move that works there are at least this many to choose from.
const LEAST_CHOICES: usize = 5;
const LONGEST_WIN: usize = 6;
const LONGEST_DEFENCE: usize = 3;
/// A defence's last move must still keep Blue off for this many moves.
const LEAST_HORIZON: usize = 3;

/// A puzzle, or why a position is none.
type Vetted<T> = Result<T, &'static str>;

fn require(holds: bool, otherwise: &'static str) -> Vetted<()> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// Prints the good puzzles, and tells what became of the rest.
pub fn all(drafts: Vec<Puzzle>) {
    let mut tally: BTreeMap<(String, &str), usize> = BTreeMap::new();
    for draft in drafts {
        let verb = if draft.goal.attacker == Side::Red { "take" } else { "keep" };
        let kind = format!("{verb} {}", if draft.goal.piece.is_some() { "piece" } else { "flag" });
        let vetted = vet(draft).inspect(|puzzle| println!("{puzzle}"));
        let fate = vetted.map_or_else(|reason| reason, |puzzle| puzzle.theme.name());
        *tally.entry((kind, fate)).or_default() += 1;
    }
    tally.iter().for_each(|((kind, fate), count)| eprintln!("{kind}: {count:6} {fate}"));
}

fn vet(mut puzzle: Puzzle) -> Vetted<Puzzle> {
    require(puzzle.view().legal_moves().len() >= LEAST_CHOICES, "too few choices")?;
    let attacks = puzzle.goal.attacker == Side::Red;
    let solutions = if attacks { bound_attack(&mut puzzle)? } else { bound_defence(&mut puzzle)? };
    let line = Line::of(&puzzle)?;
    require(line.idea != Idea::NoMoves, "wins another way")?;
    let took_flag = line.attempt.view().position().remaining(Side::Blue, Rank::Flag) == 0;
    require(took_flag == (attacks && puzzle.goal.piece.is_none()), "wins another way")?;
    let (theme, clue) = theme::of(&puzzle, &solutions, MOST_NODES);
    let has_a_point =
        matches!(line.idea, Idea::Sacrifice | Idea::RemoveGuard | Idea::ScoutRun | Idea::ClearBomb);
    require(line.decoys + line.surprises > 0 || has_a_point, "nothing tempts")?;
    let rating = line.rating(&puzzle, theme, solutions.len());
    Ok(Puzzle { id: id_of(&puzzle), theme, clue, rating, ..puzzle })
}

/// The first moves that work with this limit, unless they are many, and whether a higher limit could
/// still be judged.
fn few_solutions(puzzle: &Puzzle, limit: usize) -> Vetted<(Option<Vec<Move>>, bool)> {
    let puzzle = Puzzle { limit, ..puzzle.clone() };
    let mut attempt = Attempt::new(&puzzle).with_node_limit(MOST_NODES / 2);
    let moves = attempt.legal_moves();
    let most = MOST_SOLUTIONS.min(moves.len() / LEAST_CHOICES);
    let found: Vec<_> = moves.into_iter().filter(|&mv| attempt.works(mv)).take(most + 1).collect();
    require(!attempt.is_spent(), "too large")?;
    Ok(((found.len() <= most).then_some(found), attempt.nodes() * GROWTH < MOST_NODES / 2))
}

/// Sets the length and the limit of a win. Time to spare must not make any move good enough.
fn bound_attack(puzzle: &mut Puzzle) -> Vetted<Vec<Move>> {
    puzzle.limit = LONGEST_WIN;
    let mut attempt = Attempt::new(puzzle).with_node_limit(MOST_NODES / 6);
    let length = attempt.best_move().and_then(|mv| attempt.length_after(mv));
    require(!attempt.is_spent(), "too large")?;
    puzzle.moves = length.filter(|&moves| moves > 1).ok_or("no win")?;
    puzzle.limit = puzzle.moves + 1;
    let (mut solutions, can_grow) = few_solutions(puzzle, puzzle.limit)?;
    if solutions.is_some()
        && can_grow
        && let Ok((slower, _)) = few_solutions(puzzle, puzzle.limit + 1)
    {
        (solutions, puzzle.limit) = (slower, puzzle.limit + 1);
    }
    let solutions = solutions.ok_or("too many solutions")?;
    // A move that is refused should not be a win that only takes longer.
    let (view, target) = (puzzle.view(), target_of(puzzle));
    let solver = Solver::new(&view).with_plies(2 * puzzle.limit + 3).with_node_limit(1500);
    let wins = |&mv: &Move| matches!(solver.clone().prove_after(mv, target), Proof::Forced(_));
    let mut others = view.legal_moves().to_vec();
    others.retain(|mv| !solutions.contains(mv));
    require(!others.iter().any(wins), "a slower win")?;
    Ok(solutions)
}

/// Sets the limit of a defence, past the longest refutation, and how many moves Red must find.
fn bound_defence(puzzle: &mut Puzzle) -> Vetted<Vec<Move>> {
    let mut shorter = None;
    let solutions = loop {
        puzzle.limit = (puzzle.limit + 1).max(LEAST_HORIZON);
        require(puzzle.limit <= LONGEST_WIN + 1, "too many solutions")?;
        let (found, can_grow) = few_solutions(puzzle, puzzle.limit)?;
        match found {
            Some(found) if found.is_empty() => return Err("no defence"),
            Some(found) if shorter.as_ref() == Some(&found) => break found,
            _ => shorter = found,
        }
        require(can_grow, if shorter.is_some() { "too large" } else { "too many solutions" })?;
    };
    // A move that is accepted should not only put the loss off, nor give something else away.
    let (view, target) = (puzzle.view(), target_of(puzzle));
    let solver = Solver::new(&view).with_bold_enemy().with_node_limit(8000);
    let loses = |mv: Move, target: Target, plies: usize| {
        matches!(solver.clone().with_plies(plies).prove_after(mv, target), Proof::Forced(_))
    };
    let far = 2 * puzzle.limit + 5;
    require(!solutions.iter().any(|&mv| loses(mv, target, far)), "only puts it off")?;
    if puzzle.goal.piece.is_some() {
        let hangs = |&mv: &Move| view.army().movable().any(|it| loses(mv, Target::Piece(it), 3));
        require(!solutions.iter().any(hangs), "loses another piece")?;
    }
    puzzle.moves = LONGEST_DEFENCE.min(puzzle.limit + 1 - LEAST_HORIZON);
    let mut attempt = Attempt::new(puzzle).with_node_limit(MOST_NODES);
    let mut critical = 0;
    while let Some(mv) = attempt.best_move() {
        if attempt.solutions().len() > MOST_SOLUTIONS {
            break;
        }
        critical += 1;
        attempt.play(mv).map_err(|_| "illegal")?;
    }
    require(!attempt.is_spent(), "too large")?;
    puzzle.moves = critical;
    Ok(solutions)
}

fn target_of(puzzle: &Puzzle) -> Target {
    puzzle.goal.piece.map_or(Target::Flag(!puzzle.goal.attacker), Target::Piece)
}

/// The best play of both sides, and what makes it hard to find.
struct Line<'a> {
    attempt: Attempt<'a>,
    idea: Idea,
    /// Wrong moves that look as good as the right one.
    decoys: usize,
    /// Red's moves that lead away from the target, or that are not the piece in danger's own.
    surprises: usize,
    /// How many moves Blue needs to punish the most stubborn wrong defence.
    deepest: usize,
}

impl<'a> Line<'a> {
    fn of(puzzle: &'a Puzzle) -> Vetted<Self> {
        let mut attempt = Attempt::new(puzzle).with_node_limit(MOST_NODES);
        let (mut decoys, mut surprises, mut deepest) = (0, 0, 0);
        while let Some(best) = attempt.best_move() {
            let solutions = attempt.solutions();
            let mut wrong = attempt.legal_moves();
            wrong.retain(|mv| !solutions.contains(mv));
            let steps = |square: Square| attempt.steps_to_target(square);
            if puzzle.goal.attacker == Side::Red {
                let tempts = |mv: &&Move| {
                    steps(mv.to) < steps(mv.from) && steps(mv.to) <= steps(best.to).min(3)
                };
                decoys += wrong.iter().filter(tempts).count().min(2);
                surprises += usize::from(steps(best.to) > steps(best.from));
            } else {
                let target = attempt.target();
                surprises += usize::from(target.is_some_and(|square| square != best.from));
                wrong.retain(|mv| mv.from == best.from || Some(mv.from) == target);
                let lengths = wrong.iter().filter_map(|&mv| attempt.length_after(mv));
                let slow: Vec<_> = lengths.filter(|&length| length > 1).collect();
                decoys += slow.len().min(2);
                deepest = slow.into_iter().fold(deepest, usize::max);
            }
            attempt.play(best).map_err(|_| "illegal")?;
        }
        require(!attempt.is_spent() && attempt.state() == State::Solved, "too large")?;
        let idea = attempt.idea().ok_or("too large")?;
        Ok(Self { attempt, idea, decoys, surprises, deepest })
    }

    fn rating(&self, puzzle: &Puzzle, theme: Theme, solutions: usize) -> u8 {
        let depth = match puzzle.goal.attacker {
            Side::Red => 6 * puzzle.moves,
            Side::Blue => 4 * puzzle.moves + 4 * self.deepest,
        };
        let twist = matches!(self.idea, Idea::Sacrifice | Idea::TwoSquares | Idea::Pincer);
        let extras = 2 * self.decoys.min(5)
            + 4 * self.surprises.min(2)
            + 3 * usize::from(twist)
            + 3 * usize::from(matches!(theme, Theme::Spy | Theme::Deduce))
            + 2 * usize::from(solutions == 1)
            + puzzle.view().legal_moves().len().min(32) / 8;
        (depth + extras) as u8
    }
}

/// Five characters from the goal and the position. Without vowels they spell no word.
fn id_of(puzzle: &Puzzle) -> String {
    const SIGNS: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = puzzle.goal.to_string().bytes().fold(puzzle.view().position().hash(), mix);
    let base = SIGNS.len() as u64;
    (0..5).map(|place| char::from(SIGNS[(hash / base.pow(place) % base) as usize])).collect()
}
