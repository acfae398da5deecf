//! Sorting the lines of a page into rows, labels and everything else.

use std::ops::Range;

use vaandel_rules::{Setup, SetupError};

use super::facing::{self, Columns, Edge, Labels, seen_by_owner};
use super::grid::{self, Grid, Row};
use super::row::{self, BLANK, EMPTY, is_piece, is_square};
use super::table;
use super::typed::TypedSetup;
use super::words::Spelling;
use crate::Error;

/// A line with fewer squares is a title or a number, and one with more is a whole setup.
const ROW_SQUARES: Range<usize> = 6..25;
const BOARD_ROWS: usize = 10;

/// The setups of a text, gathered line by line.
pub struct Page {
    spelling: Spelling,
    setups: Vec<TypedSetup>,
    /// The rows since the last setup that stood on one line.
    rows: Vec<Row>,
    /// The fault of the first line among those that was nearly a row. It may be a title or a date,
    /// so it counts only when a row turns out to be missing.
    near_miss: Option<Error>,
    /// The lines among those that name an edge, in order.
    edges: Vec<(u64, Edge)>,
    columns: Option<Columns>,
}

impl Page {
    pub fn new(spelling: Spelling) -> Self {
        let (setups, rows, edges) = Default::default();
        Self { spelling, setups, rows, near_miss: None, edges, columns: None }
    }

    pub fn add_line(&mut self, text: &str, line: u64) -> Result<(), Error> {
        if text.len() > row::MAX_LINE_BYTES || text.is_empty() {
            return Ok(());
        }
        if facing::is_lake_row(text) {
            self.rows.push(Row::lakes(line));
            return Ok(());
        }
        self.columns = facing::column_heading(text).or(self.columns);
        let edge = facing::edge_named(text);
        self.edges.extend(edge.map(|edge| (line, edge)));
        let squares = if edge.is_some() { facing::without_trailing_label(text) } else { text };
        if self.spelling == Spelling::Letters {
            return self.add_squares(squares, line);
        }
        let squares = self.spelling.translate(&table::with_plain_numbers(squares));
        let squares = table::without_remarks(&squares);
        // A spreadsheet's `#N/A` is a faulty cell, not a remark.
        let odd_word = table::odd_word(squares);
        if let Some(word) = odd_word.filter(|word| word.starts_with('#')) {
            return Err(Error::rank_word(word).on_line(line));
        }
        let (found, had_miss) = ((self.rows.len(), self.setups.len()), self.near_miss.is_some());
        self.add_squares(squares, line)?;
        if found == (self.rows.len(), self.setups.len())
            && !had_miss
            && let Some(word) = odd_word
        {
            self.near_miss = Some(Error::rank_word(word).on_line(line));
        }
        Ok(())
    }

    fn add_squares(&mut self, text: &str, line: u64) -> Result<(), Error> {
        let after_label = row::after_label(text);
        let parts = row::split(after_label.unwrap_or(text));
        let had_label = after_label.is_some();
        let number = facing::row_number(text, had_label);
        let whole = Row { cells: parts.concat(), line, had_label, number, is_lakes: false };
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
        if pieces > 0 && (parts.len() > 1 || marks >= ROW_SQUARES.end || length == Setup::CELLS) {
            self.finish_rows()?;
            let setup = grid::one_line(whole, parts).map_err(|error| error.on_line(line))?;
            self.setups.push(TypedSetup::assumed(setup));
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

    pub fn finish(mut self) -> Result<Vec<TypedSetup>, Error> {
        self.finish_rows()?;
        if self.setups.is_empty() { Err(Error::no_setup()) } else { Ok(self.setups) }
    }

    fn finish_rows(&mut self) -> Result<(), Error> {
        let mut rows = std::mem::take(&mut self.rows);
        let middles = middles_of_boards(&rows);
        if let [middle] = middles[..] {
            self.add_board(&rows[..middle], &rows[middle + 2..])?;
        } else if !middles.is_empty() && middles.into_iter().eq((4..rows.len()).step_by(BOARD_ROWS))
        {
            rows.chunks(BOARD_ROWS)
                .try_for_each(|board| self.add_board(&board[..4], &board[6..]))?;
        } else {
            rows.retain(|row| !row.is_lakes);
            let grids = self.grids(rows)?;
            self.add_grids(&grids);
        }
        self.near_miss = None;
        self.edges.clear();
        Ok(())
    }

    fn grids(&self, rows: Vec<Row>) -> Result<Vec<Grid>, Error> {
        grid::read(rows, self.near_miss.as_ref(), !self.setups.is_empty())
    }

    /// Both armies face the lakes. Red's comes first, and is at the bottom unless numbered otherwise.
    fn add_board(&mut self, above: &[Row], below: &[Row]) -> Result<(), Error> {
        let land = |rows: &[Row]| rows.iter().filter(|row| !row.is_lakes).cloned().collect();
        let (far, near) = (self.grids(land(above))?, self.grids(land(below))?);
        if far.len() > 1 || near.len() > 1 {
            self.add_grids(&far.into_iter().chain(near).collect::<Vec<_>>());
            return Ok(());
        }
        let mut halves = [
            near.first().map(|grid| seen_by_owner(grid.setup, Edge::Front, false)),
            far.first().map(|grid| seen_by_owner(grid.setup, Edge::Back, true)),
        ];
        // Numbers from the top with columns from A are a spreadsheet's own.
        if near.iter().any(|grid| grid.numbers == "789X") && self.columns != Some(Columns::FromA) {
            halves.reverse();
        }
        self.setups.extend(halves.into_iter().flatten());
        Ok(())
    }

    fn add_grids(&mut self, grids: &[Grid]) {
        for grid in grids {
            // In a list, a word on a line of its own could belong to either neighbour.
            let [first, second, third, last] = grid.lines;
            let (start, end) = if grids.len() == 1 { (0, u64::MAX) } else { (first, last + 1) };
            let named = |lines: Range<u64>| {
                let place = |line| self.edges.partition_point(|&(at, _)| at < line);
                let edges = &self.edges[place(lines.start)..place(lines.end)];
                edges.first().map(|&(_, edge)| edge).filter(|_| edges.len() == 1)
            };
            let top = match (named(start..second), named(third + 1..end)) {
                (Some(Edge::Front), None) | (Some(Edge::Front) | None, Some(Edge::Back)) => {
                    Some(Edge::Front)
                }
                (Some(Edge::Back), None) | (Some(Edge::Back) | None, Some(Edge::Front)) => {
                    Some(Edge::Back)
                }
                _ => None,
            };
            let labels = Labels { top, numbers: &grid.numbers, columns: self.columns };
            self.setups.push(labels.orient(grid.setup));
        }
    }
}

/// The place of each pair of rows that lies between the two halves of a board.
fn middles_of_boards(rows: &[Row]) -> Vec<usize> {
    let is_dotted = |row: &Row| row.cells.len() == 10 && row.cells.iter().all(|&it| it == EMPTY);
    // Without lakes this could be a list of two, unless the top army has its back to the top.
    let is_bare_board = rows.len() == BOARD_ROWS
        && rows[4..6].iter().all(is_dotted)
        && rows[..2].iter().any(|row| row.flags() == 1)
        && rows[6..].iter().any(|row| row.flags() == 1);
    if is_bare_board {
        return vec![4];
    }
    let is_middle = |&at: &usize| rows[at].is_lakes && rows[at + 1].is_lakes;
    (0..rows.len().saturating_sub(1)).filter(is_middle).collect()
}
