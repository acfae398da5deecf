//! The names in a list that was pasted, or saved from a spreadsheet.

use std::cmp::Reverse;

use vaandel_records::{clean_name, read_text};
use vaandel_table::api::tournaments::NameAmbiguity;
use vaandel_table::{ApiError, ApiResult, ErrorCode};

use crate::tournament::MAX_PLAYERS;

/// The most bytes in a list.
pub const MAX_LIST_BYTES: usize = 1 << 20;
const MAX_ROWS: usize = 5 * MAX_PLAYERS;
const MAX_COLUMNS: usize = 100;
/// The headings are looked for in this many rows, and a preview shows as many.
const TOP_ROWS: usize = 20;

// In the page's languages, in small letters and with nothing between the words.
const FULL_NAME: &str = "name names fullname player players playername participant participants \
    member members username naam namen volledigenaam speler spelers spelersnaam deelnemer \
    deelnemers lid leden gebruikersnaam spieler spielerin spielername teilnehmer teilnehmerin \
    mitglied benutzername nom noms nomcomplet joueur joueurs nomdujoueur membre pseudo \
    naamspeler naamdeelnemer voorenachternaam deelnemerslijst spelerslijst ledenlijst \
    vorundnachname teilnehmerliste nometprénom prénometnom";
const FIRST_NAME: &str =
    "firstname first givenname forename voornaam roepnaam vorname prénom prenom";
const INITIALS: &str = "initials voorletter voorletters voorl";
const INFIX: &str = "tussenvoegsel tussenvoegsels tussenv tussen voorvoegsel voorvoegsels voorv tv";
const LAST_NAME: &str =
    "lastname last surname familyname achternaam familienaam nachname familienname nomdefamille";
const TOTAL: &str = "total totals totaal gesamt summe";

/// What the organiser says about the list, where it cannot be told.
#[derive(Default)]
pub struct Layout {
    /// Counted from 1. Their cells are joined in this order.
    pub columns: Option<Vec<usize>>,
    /// How many rows come before the first name. Empty ones do not count.
    pub skip: Option<usize>,
}

/// A list, and how it is read.
pub struct NameList {
    rows: Vec<Row>,
    /// Counted from 1. Empty if it is unclear which hold the names.
    pub columns: Vec<usize>,
    /// The rows of titles and headings.
    pub skip: usize,
}

struct Row {
    line: u64,
    cells: Vec<String>,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column.wrapping_sub(1)).map_or("", String::as_str)
    }

    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    fn columns_headed(&self, words: &str) -> Vec<usize> {
        (1..=self.cells.len()).filter(|&column| is_one_of(words, self.cell(column))).collect()
    }

    fn is_heading(&self) -> bool {
        [FULL_NAME, FIRST_NAME, LAST_NAME].iter().any(|it| !self.columns_headed(it).is_empty())
    }
}

/// A digit makes a name of it, as in `Player 1`.
fn is_one_of(words: &str, cell: &str) -> bool {
    let word: String = cell.to_lowercase().matches(char::is_alphanumeric).collect();
    words.split_whitespace().any(|known| known == word)
}

impl NameList {
    /// Reads text or a workbook.
    pub fn read(bytes: &[u8], layout: &Layout) -> ApiResult<Self> {
        let text = read_text(bytes).map_err(|error| match error.code() {
            "document" | "picture" => no_names("this file is no list: save it as CSV, or paste it"),
            _ => ErrorCode::NoNames.saying(error.to_string()),
        })?;
        let mut rows = table(&text)?;
        if let ([row], None) = (&rows[..], &layout.columns)
            && row.filled() > 2
            && !row.is_heading()
            && row.cells.iter().all(|cell| cell.is_empty() || is_words(cell))
        {
            let alone = |cell: &String| Row { line: row.line, cells: vec![cell.clone()] };
            rows = row.cells.iter().map(alone).collect();
        }
        let heading = heading(&rows);
        let skip = layout.skip.unwrap_or(heading.map_or(0, |row| row + 1)).min(rows.len());
        let columns = match &layout.columns {
            Some(columns) => columns.clone(),
            None => name_columns(heading.map(|row| &rows[row]), &rows[skip..]),
        };
        let list = Self { rows, columns, skip };
        let is_unclear = list.columns.is_empty() && !word_columns(&list.rows[skip..]).is_empty();
        if !is_unclear && list.names().is_empty() {
            return Err(no_names("the list has no names"));
        }
        Ok(list)
    }

    /// Each name with its line.
    pub fn names(&self) -> Vec<(u64, String)> {
        let name = |row: &Row| {
            let cells: Vec<_> = self.columns.iter().map(|&column| row.cell(column)).collect();
            let name = clean_name(without_marks(&cells.join(" ")));
            // A long list may repeat its headings.
            let repeats_heading = self.skip > 0 && row.cells == self.rows[self.skip - 1].cells;
            let is_remark =
                name.ends_with(':') || name.starts_with("# ") || is_one_of(TOTAL, &name);
            let is_name = name.contains(char::is_alphanumeric) && !is_remark && !repeats_heading;
            is_name.then_some((row.line, name))
        };
        self.rows[self.skip..].iter().filter_map(name).collect()
    }

    /// While the names could be in several columns: a row that shows it, and those columns.
    fn doubt(&self) -> Option<(&Row, Vec<usize>)> {
        let rows = self.columns.is_empty().then(|| &self.rows[self.skip..])?;
        let wordy = word_columns(rows);
        let filled = |row: &Row| {
            wordy.iter().copied().filter(|&it| !row.cell(it).is_empty()).collect::<Vec<_>>()
        };
        rows.iter().map(|row| (row, filled(row))).min_by_key(|(_, columns)| Reverse(columns.len()))
    }

    /// What to ask the organiser, if the names could be in several columns.
    pub fn ambiguity(&self) -> Option<NameAmbiguity> {
        let (row, columns) = self.doubt()?;
        let cells = columns.iter().map(|&column| format!("{:.30}", row.cell(column))).collect();
        Some(NameAmbiguity { line: row.line, cells })
    }

    /// Refuses a list whose names could be in several columns.
    pub fn ensure_clear(&self) -> ApiResult<()> {
        let Some((row, columns)) = self.doubt() else { return Ok(()) };
        let describe = |&column: &usize| format!("{column} ({:.30})", row.cell(column));
        let columns: Vec<_> = columns.iter().map(describe).collect();
        Err(ErrorCode::AmbiguousNames.saying(format!(
            "line {}: the name could be in column {}; put the heading Name above it, or choose \
             with `columns`",
            row.line,
            columns.join(" or ")
        )))
    }

    /// The first rows, for the organiser to choose from.
    pub fn top(&self) -> Vec<Vec<String>> {
        self.rows.iter().take(TOP_ROWS).map(|row| row.cells.clone()).collect()
    }
}

fn no_names(cause: &'static str) -> ApiError {
    ErrorCode::NoNames.saying(cause)
}

/// The rows that are not empty, split at the separator that most of them have.
fn table(text: &str) -> ApiResult<Vec<Row>> {
    let mut best = (0, rows(text, b'\t')?);
    for separator in [b'\t', b';', b'|', b','] {
        let rows = rows(text, separator)?;
        let split = rows.iter().filter(|row| row.cells.len() > 1).count();
        // Under a lone heading, a comma is part of the name.
        let is_table = match rows.iter().take(TOP_ROWS).rfind(|row| row.is_heading()) {
            Some(heading) => heading.cells.len() > 1,
            None => 2 * split > rows.len(),
        };
        if is_table && split > best.0 {
            best = (split, rows);
        }
    }
    Ok(best.1)
}

fn rows(text: &str, separator: u8) -> ApiResult<Vec<Row>> {
    let mut reader = csv::ReaderBuilder::new();
    // A quote that is never closed would swallow the rest of the list.
    let quoting = text.matches('"').count().is_multiple_of(2);
    reader.has_headers(false).flexible(true).delimiter(separator).quoting(quoting);
    let mut rows = Vec::new();
    for record in reader.from_reader(text.as_bytes()).records() {
        let record = record.map_err(|error| ErrorCode::NoNames.saying(error.to_string()))?;
        let cell = |cell: &str| clean_name(without_address(cell.trim_matches([' ', ',', ';'])));
        // The reader counts a record from before the empty lines that precede it.
        let (line, offset) = record.position().map_or((0, 0), |it| (it.line(), it.byte() as usize));
        let empty_lines = text.bytes().skip(offset).take_while(|&byte| byte == b'\n').count();
        let cells = record.iter().take(MAX_COLUMNS).map(cell).collect();
        let row = Row { line: line + empty_lines as u64, cells };
        // That first line is how Excel is told the separator.
        if row.filled() > 0 && !row.cell(1).starts_with("sep=") {
            rows.push(row);
        }
        if rows.len() > MAX_ROWS {
            return Err(ErrorCode::TooLarge.saying(format!("a list has at most {MAX_ROWS} rows")));
        }
    }
    Ok(rows)
}

/// The row of headings: the widest with a word for a name, or else one with words above numbers.
fn heading(rows: &[Row]) -> Option<usize> {
    let top = || rows.iter().enumerate().take(TOP_ROWS);
    let widest = top().filter(|(_, row)| row.is_heading()).max_by_key(|(_, row)| row.filled());
    let first_like = |found: &Row| rows.iter().position(|row| row.cells == found.cells);
    widest.and_then(|(_, row)| first_like(row)).or_else(|| {
        let (index, row) = top().find(|(_, row)| row.filled() > 1)?;
        let below = &rows[index + 1..];
        let is_numbers = |column: usize| {
            below.iter().all(|row| !row.cell(column).contains(char::is_alphabetic))
                && below.iter().any(|row| !row.cell(column).is_empty())
        };
        let all_words = row.cells.iter().all(|cell| !cell.contains(char::is_numeric));
        (all_words && (1..=row.cells.len()).any(|it| is_words(row.cell(it)) && is_numbers(it)))
            .then_some(index)
    })
}

fn is_words(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !cell.contains('@')
}

/// The columns that could hold names.
fn word_columns(rows: &[Row]) -> Vec<usize> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let is_wordy = |&column: &usize| {
        let filled = || rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        let words = filled().filter(|cell| is_words(cell)).count();
        // A lone column has no rival, however many of its names are like `007`.
        2 * words > filled().count() || (width == 1 && words > 0)
    };
    (1..=width).filter(is_wordy).collect()
}

fn name_columns(heading: Option<&Row>, rows: &[Row]) -> Vec<usize> {
    let wordy = word_columns(rows);
    let headed = |words| {
        let columns = heading.map(|row| row.columns_headed(words)).unwrap_or_default();
        columns.into_iter().filter(|column| wordy.contains(column)).collect::<Vec<_>>()
    };
    let [full, first, infix, last] = [FULL_NAME, FIRST_NAME, INFIX, LAST_NAME].map(headed);
    match (&first[..], &last[..], &full[..]) {
        // Beside a first name, `Name` is the surname.
        ([_], [_], _) => [first, infix, last].concat(),
        ([_], [], [] | [_]) => [first, infix, full].concat(),
        ([], _, [_]) => full,
        ([], [_], []) => [headed(INITIALS), infix, last].concat(),
        _ if wordy.len() == 1 && heading.is_none() => wordy,
        _ if wordy.is_empty() => {
            let numbered = heading.and_then(|row| row.columns_headed(FULL_NAME).pop());
            numbered.into_iter().collect()
        }
        _ => Vec::new(),
    }
}

/// A mail program copies a recipient as `Name <address>`.
fn without_address(cell: &str) -> &str {
    match cell.rsplit_once(" <") {
        Some((name, address)) if address.contains('@') && address.ends_with('>') => name,
        _ => cell,
    }
}

/// Without a list's number or bullet, or the quote by which a spreadsheet keeps a cell text.
fn without_marks(name: &str) -> &str {
    let unnumbered = name.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let numbered = unnumbered.strip_prefix(['.', ')']).filter(|_| unnumbered != name);
    let numbered = numbered.filter(|rest| !rest.starts_with(char::is_numeric));
    let marked = unnumbered.trim_start().strip_prefix(['-', '*', '•', '–']);
    let listed = numbered.or(marked.filter(|rest| rest.starts_with(' ')));
    let kept_text = name.strip_prefix('\'').filter(|rest| !rest.starts_with(char::is_alphabetic));
    listed.or(kept_text).unwrap_or(name)
}
