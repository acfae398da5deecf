//! The sheets of an `.xlsx` or `.ods` workbook, as the text that saving each with tabs would give.
//!
//! A few bytes of either format can stand for millions of cells, so sizes are checked first.

use std::fmt::Display;
use std::io::{self, BufReader, Cursor, Read, Seek};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::Error;
use crate::text::single_line;
use crate::unpack::Allowance;

const MAX_SHEETS: usize = 100;
/// In all sheets together, each counted from A1 to its last row and column in use.
const MAX_CELLS: u64 = 1_000_000;

pub struct Sheet {
    pub name: String,
    pub text: String,
}

/// The text that the sheets may still come to, and their cells.
struct Budget {
    max_bytes: usize,
    bytes: u64,
    cells: u64,
}

impl Budget {
    fn new(max_bytes: usize) -> Self {
        Self { max_bytes, bytes: 0, cells: 0 }
    }

    fn spend(&mut self, cells: u64, bytes: u64) -> Result<(), Error> {
        (self.cells, self.bytes) =
            (self.cells.saturating_add(cells), self.bytes.saturating_add(bytes));
        if self.cells > MAX_CELLS {
            Err(Error::sheet_too_large(MAX_CELLS))
        } else if self.bytes > self.max_bytes as u64 {
            Err(Error::unpacked_too_large(self.max_bytes))
        } else {
            Ok(())
        }
    }
}

/// The cells in use on one sheet, each with its row and column from 0.
#[derive(Default)]
struct Cells(Vec<(u64, u64, String)>);

impl Cells {
    fn add(
        &mut self,
        row: u64,
        column: u64,
        value: impl Display,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let text = single_line(&value.to_string());
        budget.spend(0, text.len() as u64)?;
        self.0.extend((!text.trim().is_empty()).then_some((row, column, text)));
        Ok(())
    }

    fn into_sheet(self, name: String, budget: &mut Budget) -> Result<Sheet, Error> {
        // A small army may leave its last rows or columns empty. Within A1:J4 it is where it seems
        // to be; anywhere else, a spare row and column let the reader see that this is in doubt.
        let extent = |last: Option<u64>, usual| match last.unwrap_or(0) {
            last if last < usual => usual,
            last => last + 2,
        };
        let height = extent(self.0.iter().map(|cell| cell.0).max(), 4);
        let last_column = self.0.iter().map(|cell| cell.1).max();
        let width = if last_column == Some(0) { 1 } else { extent(last_column, 10) };
        budget.spend(height.saturating_mul(width), 0)?;
        let mut grid = vec![""; (height * width) as usize];
        self.0.iter().for_each(|(row, column, text)| grid[(row * width + column) as usize] = text);
        let lines: Vec<String> = grid.chunks(width as usize).map(|row| row.join("\t")).collect();
        Ok(Sheet { name, text: lines.join("\n") })
    }
}

/// `max_bytes` limits both what is unpacked and the text.
pub fn xlsx(bytes: &[u8], max_bytes: usize) -> Result<Vec<Sheet>, Error> {
    checked_archive(bytes, max_bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(Error::bad_sheet)?;
    let (mut sheets, mut budget) = (Vec::new(), Budget::new(max_bytes));
    for name in visible_sheets(&workbook)? {
        let mut cells = Cells::default();
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(Error::bad_sheet)?;
        while let Some(cell) = reader.next_cell().map_err(Error::bad_sheet)? {
            let ((row, column), value) =
                (cell.get_position(), Data::from(cell.get_value().clone()));
            cells.add(row.into(), column.into(), value, &mut budget)?;
        }
        sheets.push(cells.into_sheet(name, &mut budget)?);
    }
    Ok(sheets)
}

/// See [`xlsx`].
pub fn ods(bytes: &[u8], max_bytes: usize) -> Result<Vec<Sheet>, Error> {
    let mut archive = checked_archive(bytes, max_bytes)?;
    check_repeats(archive.by_name("content.xml").map_err(Error::bad_sheet)?, max_bytes)?;
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(Error::bad_sheet)?;
    let (mut sheets, mut budget) = (Vec::new(), Budget::new(max_bytes));
    for name in visible_sheets(&workbook)? {
        let (mut cells, range) = (Cells::default(), workbook.worksheet_range(&name));
        let range = range.map_err(Error::bad_sheet)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let (row, column) = (u64::from(top) + row as u64, u64::from(left) + column as u64);
            cells.add(row, column, value, &mut budget)?;
        }
        sheets.push(cells.into_sheet(name, &mut budget)?);
    }
    Ok(sheets)
}

fn visible_sheets<R: Read + Seek>(workbook: &impl Reader<R>) -> Result<Vec<String>, Error> {
    let sheets = workbook.sheets_metadata();
    if sheets.len() > MAX_SHEETS {
        return Err(Error::bad_sheet(format!("over the limit of {MAX_SHEETS} sheets")));
    }
    let shown = sheets
        .iter()
        .filter(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
    Ok(shown.map(|sheet| sheet.name.clone()).collect())
}

/// Unpacks everything once, as calamine will, since it has no limit of its own.
fn checked_archive(bytes: &[u8], max_bytes: usize) -> Result<ZipArchive<Cursor<&[u8]>>, Error> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(Error::damaged)?;
    let allowance = Allowance::new(max_bytes as u64);
    for index in 0..archive.len() {
        let member = archive.by_index(index).map_err(Error::damaged)?;
        io::copy(&mut allowance.meter(member), &mut io::sink()).map_err(Error::from_io)?;
    }
    Ok(archive)
}

/// Rows and cells of an `.ods` can be repeated, and calamine makes every copy on opening it.
fn check_repeats(content: impl Read, max_bytes: usize) -> Result<(), Error> {
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
    reader.config_mut().expand_empty_elements = true;
    let (mut budget, mut buffer) = (Budget::new(max_bytes), Vec::new());
    // The end of the current row and cell, and the part of the sheet that is in use.
    let (mut row, mut column, mut height, mut width) = (0u64, 0u64, 0u64, 0u64);
    let (mut row_repeats, mut copies, mut depth) = (1, 0u64, 0usize);
    loop {
        buffer.clear();
        let offset = reader.buffer_position();
        let event = reader.read_event_into(&mut buffer).map_err(Error::bad_sheet)?;
        let mut spaces = 0;
        match event {
            Event::Start(tag) => match tag.name().0 {
                "table:table" if depth > 0 => return Err(Error::bad_sheet("a table in a table")),
                "table:table" => (row, height, width, depth) = (0, 0, 0, 1),
                "table:table-row" if depth > 1 => return Err(Error::bad_sheet("a row in a row")),
                "table:table-row" => {
                    row_repeats = count(&tag, "table:number-rows-repeated");
                    (row, column, depth) = (row.saturating_add(row_repeats), 0, 2 * depth);
                }
                "table:table-cell" | "table:covered-table-cell" if depth == 2 => {
                    let repeats = count(&tag, "table:number-columns-repeated");
                    (column, depth) = (column.saturating_add(repeats), 3);
                    if ["value", "formula"].iter().any(|it| tag.attributes_raw().contains(it)) {
                        let before = height.saturating_mul(width);
                        (height, width) = (row, width.max(column));
                        budget.spend(height.saturating_mul(width) - before, 0)?;
                        copies = repeats.saturating_mul(row_repeats);
                    }
                }
                "table:table-cell" | "table:covered-table-cell" if depth > 2 => {
                    return Err(Error::bad_sheet("a cell in a cell"));
                }
                "text:s" => spaces = count(&tag, "text:c"),
                _ => {}
            },
            Event::End(tag) => match tag.name().0 {
                "table:table" => depth = 0,
                "table:table-row" => depth /= 2,
                "table:table-cell" | "table:covered-table-cell" if depth == 3 => {
                    (copies, depth) = (0, 2)
                }
                _ => {}
            },
            Event::Eof => return Ok(()),
            _ => {}
        }
        let bytes = (reader.buffer_position() - offset).saturating_add(spaces);
        budget.spend(0, bytes.saturating_mul(copies))?;
    }
}

/// At least 1. A count that cannot be read is taken for endless.
fn count(tag: &BytesStart<'_>, name: &str) -> u64 {
    match tag.try_get_attribute(name) {
        Ok(None) => 1,
        Ok(Some(attribute)) => attribute.value.parse().unwrap_or(u64::MAX).max(1),
        Err(_) => u64::MAX,
    }
}
