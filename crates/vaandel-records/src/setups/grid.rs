//! Finding four rows of ten among the lines of a page, without guessing.

use std::ops::Range;

use vaandel_rules::{Rank, Setup, SetupError};

use super::row::{self, BLANK, Cells, EMPTY, is_piece, is_square};
use super::{marshal_one, marshal_ten};
use crate::Error;

/// A line with fewer squares is a title or a number, and one with more is a whole setup.
const ROW_SQUARES: Range<usize> = 6..25;

struct Row {
    cells: Cells,
    line: u64,
    /// Whether a cell with a label stood before the squares.
    had_label: bool,
}

impl Row {
    fn pieces(&self) -> usize {
        self.cells.iter().filter(|&&cell| is_piece(cell)).count()
    }

    fn has_pieces(&self) -> bool {
        self.pieces() > 0
    }

    fn stranger(&self) -> Option<Error> {
        let letter = *self.cells.iter().find(|&&cell| !is_square(cell))?;
        Some(Error::from_setup(SetupError::Letter(letter)).on_line(self.line))
    }
}

/// The setups of a text, gathered line by line.
#[derive(Default)]
pub struct Page {
    setups: Vec<Setup>,
    /// The rows since the last setup that stood on one line.
    rows: Vec<Row>,
    /// The fault of the first line among those that was nearly a row. It may be a title or a date,
    /// so it counts only when a row turns out to be missing.
    near_miss: Option<Error>,
}

impl Page {
    pub fn add_line(&mut self, text: &str, line: u64) -> Result<(), Error> {
        let after_label = row::after_label(text);
        let parts = row::split(after_label.unwrap_or(text));
        let whole = Row { cells: parts.concat(), line, had_label: after_label.is_some() };
        let (length, pieces) = (whole.cells.len(), whole.pieces());
        let strangers = whole.cells.iter().filter(|&&cell| !is_square(cell)).count();
        let marks = whole.cells.iter().filter(|&&cell| is_piece(cell) || cell == EMPTY).count();
        if strangers * 4 > marks {
            // Words in a table: a title if it comes first, and otherwise perhaps a faulty row.
            let in_table = !self.rows.is_empty() && pieces > 0 && whole.cells.contains(&BLANK);
            if in_table || pieces >= strangers.max(9) {
                self.near_miss = self.near_miss.take().or(whole.stranger());
            }
            return Ok(());
        }
        if pieces > 0 && (parts.len() > 1 || marks >= ROW_SQUARES.end || length == 40) {
            self.finish_rows()?;
            self.setups.push(one_line(whole, parts).map_err(|error| error.on_line(line))?);
        } else if strangers > 0 {
            self.near_miss = self.near_miss.take().or(whole.stranger());
        } else if length >= ROW_SQUARES.start && (pieces > 0 || length >= 10) {
            self.rows.push(whole);
        } else if pieces > 0 && !self.rows.is_empty() && self.near_miss.is_none() {
            let error = SetupError::RowLength { row: self.rows.len() % 4 + 1, length };
            self.near_miss = Some(Error::from_setup(error).on_line(line));
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<Setup>, Error> {
        self.finish_rows()?;
        if self.setups.is_empty() { Err(Error::no_setup()) } else { Ok(self.setups) }
    }

    fn finish_rows(&mut self) -> Result<(), Error> {
        let (mut rows, near_miss) = (std::mem::take(&mut self.rows), self.near_miss.take());
        if !rows.iter().any(Row::has_pieces) {
            return Ok(());
        }
        drop_column_numbers(&mut rows);
        let flags = rows.iter().flat_map(|row| &row.cells).filter(|&&cell| is_flag(cell)).count();
        // A full army has no empty row, so any such row is a border or a gap.
        if rows.iter().map(Row::pieces).sum::<usize>() > 20 * flags.max(1) {
            rows.retain(Row::has_pieces);
        }
        if flags < 2 || rows.len() < 8 {
            rows = choose_four(rows)?;
        }
        if !rows.len().is_multiple_of(4) {
            let count = Error::from_setup(SetupError::RowCount(rows.len()));
            return Err(near_miss.unwrap_or(count.of_lines(rows.iter().map(|row| row.line))));
        }
        let is_list = rows.len() > 4 || !self.setups.is_empty();
        for rows in rows.chunks_mut(4) {
            let line = rows[0].line;
            let setup = four_rows(rows);
            self.setups.push(setup.map_err(|it| if is_list { it.on_line(line) } else { it })?);
        }
        Ok(())
    }
}

fn is_flag(cell: char) -> bool {
    marshal_ten(cell) == Some(Rank::Flag)
}

fn one_line(whole: Row, parts: Vec<Cells>) -> Result<Setup, Error> {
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
    while cells.len() > 40 && cells.pop_if(|cell| *cell == BLANK).is_some() {}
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
    let mut cells = [EMPTY; 40];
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
        rows.iter_mut().for_each(|row| drop(row.cells.drain(..1 + usize::from(has_stop))));
    }
    if are_numbers(rows, <[char]>::last) {
        rows.iter_mut().for_each(|row| row.cells.truncate(row.cells.len() - 1));
    }
}

/// Forty pieces leave no square empty, so a dash or a dot among them is a bullet or a full stop.
fn drop_punctuation(rows: &mut [Row]) {
    if rows.iter().map(Row::pieces).sum::<usize>() == 40 {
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
fn army(cells: &[char; 40]) -> Result<Setup, Error> {
    let faults = |result: &Result<Setup, SetupError>| match result {
        Err(SetupError::Army { missing, extra, .. }) => missing.len() + extra.len(),
        _ => 0,
    };
    let (ten, one) = (Setup::new(cells.map(marshal_ten)), Setup::new(cells.map(marshal_one)));
    std::cmp::min_by_key(ten, one, faults).map_err(Error::from_setup)
}
