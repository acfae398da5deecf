//! The file of puzzles: a header, and then a puzzle a line.

use std::sync::LazyLock;

use crate::Puzzle;

/// The first line, with the version of the format.
pub const HEADER: &str = "vaandel-puzzles 1";

/// The puzzles of a file, in its order.
pub fn read_set(text: &str) -> Result<Vec<Puzzle>, String> {
    let mut lines = text.lines();
    if lines.next() != Some(HEADER) {
        return Err(format!("line 1: this version reads only files that begin with {HEADER:?}"));
    }
    let read = |(number, line): (usize, &str)| {
        line.parse().map_err(|error| format!("line {number}: {error}"))
    };
    (2..).zip(lines).filter(|(_, line)| !line.trim().is_empty()).map(read).collect()
}

/// The built-in puzzles, easiest first.
pub fn puzzles() -> &'static [Puzzle] {
    static SET: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let mut set = read_set(include_str!("../puzzles.txt")).expect("the tests read this file");
        set.sort_by(|a, b| (a.rating, &a.id).cmp(&(b.rating, &b.id)));
        set
    });
    &SET
}

/// The built-in puzzle with this id, in either case.
pub fn puzzle(id: &str) -> Option<&'static Puzzle> {
    puzzles().iter().find(|puzzle| puzzle.id.eq_ignore_ascii_case(id))
}
