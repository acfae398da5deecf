//! Finding four rows of ten among the lines of a page, without guessing.

use std::ops::Range;

use vaandel_rules::{Rank, Setup, SetupError};

use super::letters::{marshal_one, marshal_ten};
use super::row::{BLANK, Cells, EMPTY, is_piece, is_square};
use crate::Error;

#[derive(Clone)]
pub struct Row {
    pub cells: Cells,
    pub line: u64,
    /// Whether a cell with a label stood before the squares.
    pub had_label: bool,
    /// The number in its label, with `X` for 10.
    pub number: Option<char>,
    /// Whether it is one of the two middle rows of a board.
    pub is_lakes: bool,
}

impl Row {
    pub fn lakes(line: u64) -> Self {
        Self { cells: Vec::new(), line, had_label: false, number: None, is_lakes: true }
    }

    pub fn pieces(&self) -> usize {
        self.cells.iter().filter(|&&cell| is_piece(cell)).count()
    }

    pub fn flags(&self) -> usize {
        self.cells.iter().filter(|&&cell| marshal_ten(cell) == Some(Rank::Flag)).count()
    }

    fn has_pieces(&self) -> bool {
        self.pieces() > 0
    }

    pub fn stranger(&self) -> Option<Error> {
        let letter = *self.cells.iter().find(|&&cell| !is_square(cell))?;
        Some(Error::from_setup(SetupError::Letter(letter)).on_line(self.line))
    }
}

/// Four rows that hold an army.
pub struct Grid {
    /// As it is written, from the top left.
    pub setup: Setup,
    pub lines: [u64; 4],
    /// The rows' numbers, with `X` for 10.
    pub numbers: String,
}

/// The armies in a run of rows. `near_miss` is the fault to give if a row is missing.
pub fn read(
    mut rows: Vec<Row>,
    near_miss: Option<&Error>,
    in_list: bool,
) -> Result<Vec<Grid>, Error> {
    if !rows.iter().any(Row::has_pieces) {
        return Ok(Vec::new());
    }
    drop_column_numbers(&mut rows);
    let flags: usize = rows.iter().map(Row::flags).sum();
    // A full army has no empty row, so any such row is a border or a gap.
    if rows.iter().map(Row::pieces).sum::<usize>() > Setup::CELLS / 2 * flags.max(1) {
        rows.retain(Row::has_pieces);
    }
    if flags < 2 || rows.len() < 8 {
        rows = choose_four(rows)?;
    }
    if !rows.len().is_multiple_of(4) {
        let count = Error::from_setup(SetupError::RowCount(rows.len()));
        return Err(near_miss.cloned().unwrap_or(count.of_lines(rows.iter().map(|row| row.line))));
    }
    let is_list = rows.len() > 4 || in_list;
    let grid = |rows: &mut [Row]| {
        let lines = [0, 1, 2, 3].map(|index| rows[index].line);
        let setup =
            four_rows(rows).map_err(|it| if is_list { it.on_line(lines[0]) } else { it })?;
        Ok(Grid { setup, lines, numbers: rows.iter().filter_map(|row| row.number).collect() })
    };
    rows.chunks_mut(4).map(grid).collect()
}

pub fn one_line(whole: Row, parts: Vec<Cells>) -> Result<Setup, Error> {
    if let Some(error) = whole.stranger() {
        return Err(error);
    }
    if parts.len() > 1 {
        let mut rows: Vec<Row> = parts.into_iter().map(|cells| Row { cells, ..whole }).collect();
        return match rows.len() {
            4 => four_rows(&mut rows),
            count => Err(Error::from_setup(SetupError::RowCount(count))),
        };
    }
    let mut whole = [whole];
    drop_punctuation(&mut whole);
    let [Row { mut cells, .. }] = whole;
    while cells.len() > Setup::CELLS && cells.pop_if(|cell| *cell == BLANK).is_some() {}
    army(&cells.try_into().map_err(|cells: Cells| Error::square_count(cells.len()))?)
}

/// A heading of 1 to 10, or 0 to 9, could be a real row, so it goes only when there is a row too many.
fn drop_column_numbers(rows: &mut Vec<Row>) {
    let is_numbers = |row: &Row| {
        let cells: String = row.cells.iter().filter(|&&cell| cell != BLANK).collect();
        ["123456789X", "X987654321", ".123456789"].contains(&cells.as_str())
    };
    if rows.len() > 4 && !rows.len().is_multiple_of(4) {
        rows.retain(|row| !is_numbers(row));
    }
}

/// Drops the empty rows that are no part of one setup.
fn choose_four(mut rows: Vec<Row>) -> Result<Vec<Row>, Error> {
    let is_marked = |row: &Row| row.cells.iter().any(|&cell| cell != BLANK);
    for is_needed in [Row::has_pieces, is_marked] {
        if rows.len() > 4 && rows.iter().filter(|row| is_needed(row)).count() >= 4 {
            rows.retain(is_needed);
        }
    }
    let used: Vec<bool> = rows.iter().map(Row::has_pieces).collect();
    Ok(match window(&used, 4)? {
        Some(window) => rows.drain(window).collect(),
        None => rows,
    })
}

/// The one run of `size` places that holds every used place, if there is any.
fn window(used: &[bool], size: usize) -> Result<Option<Range<usize>>, Error> {
    let first = used.iter().position(|&used| used).unwrap_or(0);
    let end = used.iter().rposition(|&used| used).map_or(0, |last| last + 1);
    let Some(last_start) = used.len().checked_sub(size) else { return Ok(None) };
    let starts = end.saturating_sub(size)..first.min(last_start) + 1;
    match starts.len() {
        0 => Ok(None),
        1 => Ok(Some(starts.start..starts.start + size)),
        _ => Err(Error::unclear_grid()),
    }
}

fn four_rows(rows: &mut [Row]) -> Result<Setup, Error> {
    drop_label_column(rows);
    drop_row_numbers(rows);
    drop_punctuation(rows);
    drop_blank_columns(rows)?;
    let mut cells = [EMPTY; Setup::CELLS];
    for (index, (row, cells)) in rows.iter().zip(cells.chunks_mut(10)).enumerate() {
        if row.cells.len() != 10 {
            let error = SetupError::RowLength { row: index + 1, length: row.cells.len() };
            return Err(Error::from_setup(error).on_line(row.line));
        }
        cells.copy_from_slice(&row.cells);
    }
    army(&cells)
}

/// Where only some rows have a label, the others have an empty cell in its place.
fn drop_label_column(rows: &mut [Row]) {
    if rows.iter().any(|row| row.had_label) {
        let has_gap = |row: &Row| !row.had_label && row.cells.len() > 10 && row.cells[0] == BLANK;
        for row in rows.iter_mut().filter(|row| has_gap(row)) {
            row.cells.remove(0);
        }
    }
}

/// The board's row numbers, or those of a list, before or after rows that are too long.
fn drop_row_numbers(rows: &mut [Row]) {
    let are_numbers = |rows: &[Row], end: fn(&[char]) -> Option<&char>| {
        let column: String = rows.iter().filter_map(|row| end(&row.cells)).collect();
        rows.iter().all(|row| row.cells.len() > 10)
            && [".123", "1234", "4321", "789X", "X987"].contains(&column.as_str())
    };
    if are_numbers(rows, <[char]>::first) {
        let has_stop = rows.iter().all(|row| row.cells.len() == 12 && row.cells[1] == EMPTY);
        for row in rows.iter_mut() {
            row.number = row.cells.drain(..1 + usize::from(has_stop)).next();
        }
    }
    if are_numbers(rows, <[char]>::last) {
        rows.iter_mut().for_each(|row| row.number = row.cells.pop());
    }
}

/// Forty pieces leave no square empty, so a dash or a dot among them is a bullet or a full stop.
fn drop_punctuation(rows: &mut [Row]) {
    if rows.iter().map(Row::pieces).sum::<usize>() == Setup::CELLS {
        rows.iter_mut().for_each(|row| row.cells.retain(|&cell| is_piece(cell)));
    }
}

/// A spreadsheet saves the unused columns beside a table too.
fn drop_blank_columns(rows: &mut [Row]) -> Result<(), Error> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let is_used =
        |at: usize| rows.iter().any(|row| row.cells.get(at).is_some_and(|&it| it != BLANK));
    let used: Vec<bool> = (0..width).map(is_used).collect();
    if let Some(window) = window(&used, 10)? {
        for row in rows {
            row.cells.truncate(window.end);
            row.cells.drain(..window.start.min(row.cells.len()));
        }
    }
    Ok(())
}

/// No army is whole under both numberings. A faulty one is judged by the one that it is nearer to.
fn army(cells: &[char; Setup::CELLS]) -> Result<Setup, Error> {
    let faults = |result: &Result<Setup, SetupError>| match result {
        Err(SetupError::Army { missing, extra, .. }) => missing.len() + extra.len(),
        _ => 0,
    };
    let (ten, one) = (Setup::new(cells.map(marshal_ten)), Setup::new(cells.map(marshal_one)));
    std::cmp::min_by_key(ten, one, faults).map_err(Error::from_setup)
}
