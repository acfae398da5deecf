//! Choosing among good puzzles, so that no two are alike and each theme runs from easy to hard.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, anyhow};
use vaandel_puzzles::{Attempt, Puzzle, Theme, read_set};
use vaandel_rules::{Bitboard, Move, Side, Square};

/// How many puzzles may share the shape of their solution, on different parts of the board.
const MOST_OF_A_SHAPE: usize = 3;
/// Two attacks, or two defences, differ in at least this many squares.
const LEAST_DIFFERENCE: usize = 7;

/// The solution and its mirror image, whichever sorts first: as it is, and moved to one square.
fn patterns(puzzle: &Puzzle) -> [String; 2] {
    let mut attempt = Attempt::new(puzzle);
    while let Some(mv) = attempt.best_move() {
        attempt.play(mv).expect("the best move is legal");
    }
    // Blue's replies tell puzzles apart only when they matter, and those of the target always do.
    let target = puzzle.goal.piece.and_then(|it| attempt.view().initial_position().piece_at(it));
    let plies = attempt.view().history().iter();
    let plies = plies.filter(|ply| ply.side == Side::Red || Some(ply.piece) == target);
    let line: Vec<Move> = plies.map(|ply| ply.mv).collect();
    let is_flag = puzzle.goal.piece.is_none();
    [None, Some(line[0].from)].map(|origin| {
        let written = [false, true].map(|mirrored| {
            let place = |square: Square| {
                let column = if mirrored { 9 - square.column() } else { square.column() };
                (column as isize, square.row() as isize)
            };
            let (left, bottom) = origin.map_or((0, 0), place);
            let squares = line.iter().flat_map(|mv| [mv.from, mv.to]).map(place);
            let squares: Vec<_> = squares.map(|(x, y)| (x - left, y - bottom)).collect();
            // A few steps say too little about a puzzle to call two of them alike by their shape.
            let anchor = (line.len() < 4).then(|| place(line[0].from));
            format!("{} {is_flag} {anchor:?} {squares:?}", puzzle.goal.attacker)
        });
        written.into_iter().min().unwrap_or_default()
    })
}

/// Whether two puzzles ask the same in nearly the same position.
fn are_alike(a: &Puzzle, b: &Puzzle) -> bool {
    let squares = |it: &Puzzle| it.start.pieces().map(|piece| piece.square).collect::<Bitboard>();
    a.goal.attacker == b.goal.attacker && (squares(a) ^ squares(b)).len() < LEAST_DIFFERENCE
}

#[derive(Default)]
struct Chosen {
    puzzles: Vec<Puzzle>,
    lines: HashSet<String>,
    shapes: HashMap<String, usize>,
}

impl Chosen {
    fn push(&mut self, puzzle: Puzzle, [line, shape]: [String; 2]) {
        self.lines.insert(line);
        *self.shapes.entry(shape).or_default() += 1;
        self.puzzles.push(puzzle);
    }

    fn offer(&mut self, puzzle: Puzzle) {
        if self.puzzles.iter().any(|it| it.id == puzzle.id || are_alike(it, &puzzle)) {
            return;
        }
        let [line, shape] = patterns(&puzzle);
        if !self.lines.contains(&line) && self.shapes.get(&shape) < Some(&MOST_OF_A_SHAPE) {
            self.push(puzzle, [line, shape]);
        }
    }

    fn count(&self, theme: Theme) -> usize {
        self.puzzles.iter().filter(|puzzle| puzzle.theme == theme).count()
    }
}

/// Appends to `file`, and leaves every line that it has as it is.
pub fn add(file: &Path, mut finds: Vec<Puzzle>, per_theme: usize) -> anyhow::Result<()> {
    let mut text = std::fs::read_to_string(file).with_context(|| file.display().to_string())?;
    let mut chosen = Chosen::default();
    for puzzle in read_set(&text).map_err(|error| anyhow!("{}: {error}", file.display()))? {
        let patterns = patterns(&puzzle);
        chosen.push(puzzle, patterns);
    }
    let old = chosen.puzzles.len();
    // Themes and difficulties take turns, each offering its hardest, so that the rare ones come first.
    finds.sort_by_key(|puzzle| std::cmp::Reverse(puzzle.rating));
    let mut turns = HashMap::new();
    let turn = |puzzle: Puzzle| {
        let turn: &mut usize = turns.entry((puzzle.theme, puzzle.difficulty())).or_default();
        *turn += 1;
        (*turn, puzzle)
    };
    let mut queue: Vec<_> = finds.into_iter().map(turn).collect();
    queue.sort_by_key(|&(turn, _)| turn);
    for (_, puzzle) in queue {
        if chosen.count(puzzle.theme) < per_theme {
            chosen.offer(puzzle);
        }
    }
    for puzzle in &chosen.puzzles[old..] {
        writeln!(text, "{puzzle}")?;
    }
    Theme::ALL.iter().for_each(|&theme| eprintln!("{:4} {}", chosen.count(theme), theme.name()));
    std::fs::write(file, text).with_context(|| file.display().to_string())
}
