//! How the protocol writes squares, ranks, setups, moves and reports.
//!
//! Its `y` is our row and its `x` runs against our columns, for both players alike. Its digits
//! count down from the marshal.

use vaandel_rules::{FightResult, Move, Ply, Rank, Setup, Side, Square, View};

use super::line::quote;

pub(super) const START: &str = "START";
pub(super) const SURRENDER: &str = "SURRENDER";
pub(super) const QUIT: &str = "QUIT";
pub(super) const BOARD_ROWS: usize = 10;
pub(super) const SETUP_ROWS: usize = 4;

const DIRECTIONS: [(&str, isize, isize); 4] =
    [("UP", 0, -1), ("DOWN", 0, 1), ("LEFT", -1, 0), ("RIGHT", 1, 0)];

pub(super) fn colour(side: Side) -> &'static str {
    match side {
        Side::Red => "RED",
        Side::Blue => "BLUE",
    }
}

fn letter(rank: Rank) -> char {
    char::from(b"Fs987654321B"[rank.index()])
}

fn rank(text: char) -> Option<Rank> {
    Rank::ALL.into_iter().find(|&rank| letter(rank) == text)
}

fn square(x: usize, y: usize) -> Option<Square> {
    Square::new(9usize.checked_sub(x)?, y)
}

fn coordinates(square: Square) -> (isize, isize) {
    (9 - square.column() as isize, square.row() as isize)
}

/// Turns a setup's cells from our order into the protocol's, or back. Red starts with its back row
/// and is seen from the far side, which reverses it; Blue's order is ours.
fn reorder(mut cells: [Option<Rank>; Setup::CELLS], side: Side) -> [Option<Rank>; Setup::CELLS] {
    if side == Side::Red {
        cells.reverse();
    }
    cells
}

/// Four lines.
pub(super) fn write_setup(setup: &Setup, side: Side) -> String {
    let letters = reorder(*setup.cells(), side).map(|cell| cell.map_or('.', letter));
    letters.chunks(10).flat_map(|row| row.iter().chain(&['\n'])).collect()
}

/// One row of a setup. The error is a sentence.
pub(super) fn parse_setup_row(line: &str) -> Result<[Rank; 10], String> {
    let ranks: Option<Vec<Rank>> = line.trim().chars().map(rank).collect();
    let ranks = ranks.and_then(|ranks| ranks.try_into().ok());
    ranks.ok_or_else(|| format!("{} is not a row of ten pieces (1 to 9, s, B or F)", quote(line)))
}

pub(super) fn setup_cells(
    rows: &[[Rank; 10]; SETUP_ROWS],
    side: Side,
) -> [Option<Rank>; Setup::CELLS] {
    reorder(std::array::from_fn(|slot| Some(rows[slot / 10][slot % 10])), side)
}

/// Ten lines. Every enemy piece is a `#`, even one that has been shown.
pub(super) fn write_board(view: &View) -> String {
    let cell = |at: Square| match view.position().piece_at(at) {
        Some(piece) => view.army().rank(piece).map_or('#', letter),
        None if at.is_lake() => '+',
        None => '.',
    };
    let row = |y| (0..10).filter_map(move |x| square(x, y)).map(cell).chain(['\n']);
    (0..BOARD_ROWS).flat_map(row).collect()
}

/// `x y DIRECTION`, and the distance when it is more than one.
pub(super) fn write_move(mv: Move) -> String {
    let ((x, y), (to_x, to_y)) = (coordinates(mv.from), coordinates(mv.to));
    let heading = ((to_x - x).signum(), (to_y - y).signum());
    let (direction, ..) = DIRECTIONS
        .into_iter()
        .find(|&(_, dx, dy)| (dx, dy) == heading)
        .expect("a legal move is straight");
    match mv.from.distance(mv.to) {
        1 => format!("{x} {y} {direction}"),
        distance => format!("{x} {y} {direction} {distance}"),
    }
}

/// Why a line is no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BadMove {
    Unreadable,
    OffBoard,
}

pub(super) fn parse_move(line: &str) -> Result<Move, BadMove> {
    move_of(&line.split_whitespace().collect::<Vec<_>>())
}

fn move_of(words: &[&str]) -> Result<Move, BadMove> {
    let (x, y, direction, distance) = match *words {
        [x, y, direction] => (x, y, direction, "1"),
        // The original referee ignores whatever follows the distance.
        [x, y, direction, distance, ..] => (x, y, direction, distance),
        _ => return Err(BadMove::Unreadable),
    };
    let number = |word: &str| word.parse::<i16>().map(isize::from).map_err(|_| BadMove::Unreadable);
    let (x, y, distance) = (number(x)?, number(y)?, number(distance)?);
    let found = DIRECTIONS.into_iter().find(|&(name, ..)| name == direction && distance > 0);
    let (_, dx, dy) = found.ok_or(BadMove::Unreadable)?;
    let at = |x: isize, y: isize| square(x.try_into().ok()?, y.try_into().ok()?);
    let (from, to) =
        at(x, y).zip(at(x + dx * distance, y + dy * distance)).ok_or(BadMove::OffBoard)?;
    Ok(Move::new(from, to))
}

/// What a report says after the move.
pub(super) fn write_result(ply: &Ply) -> String {
    let Some(fight) = ply.fight else { return "OK".to_owned() };
    let verb = match fight.result {
        FightResult::AttackerWins => "KILLS",
        FightResult::DefenderWins => "DIES",
        FightResult::BothLose => "BOTHDIE",
    };
    format!("{verb} {} {}", letter(fight.attacker), letter(fight.defender))
}

/// A move as the referee reports it.
pub(super) struct Report {
    pub mv: Move,
    /// The attacker's and the defender's rank.
    pub shown: Option<(Rank, Rank)>,
    /// What the report says after the move, with single spaces.
    pub result: String,
}

/// Reads from the end, since the start is whatever the mover typed.
pub(super) fn parse_report(line: &str) -> Option<Report> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let rank_of = |word: &str| word.parse().ok().and_then(rank);
    let (typed, shown) = match words.as_slice() {
        [typed @ .., "OK"] => (typed, None),
        [typed @ .., "KILLS" | "DIES" | "BOTHDIE", attacker, defender] => {
            (typed, Some((rank_of(attacker)?, rank_of(defender)?)))
        }
        _ => return None,
    };
    Some(Report { mv: move_of(typed).ok()?, shown, result: words[typed.len()..].join(" ") })
}
