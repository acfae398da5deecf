//! Splitting one typed line into squares.

use super::letters::marshal_ten;

/// A square that is marked as empty.
pub const EMPTY: char = '.';
/// A square that is left blank between two separators.
pub const BLANK: char = ' ';
/// A line that is longer than this is prose, or no text at all.
pub const MAX_LINE_BYTES: usize = 2000;

/// Squares as they were typed, a character each, with `X` for a 10.
pub type Cells = Vec<char>;

pub fn is_piece(cell: char) -> bool {
    marshal_ten(cell).is_some()
}

pub fn is_square(cell: char) -> bool {
    is_piece(cell) || cell == EMPTY || cell == BLANK
}

/// What follows the first cell of a spreadsheet's line, when that cell is a label such as `Front row`
/// or `Setup 2`. Nothing follows a title.
pub fn after_label(line: &str) -> Option<&str> {
    let separator = line.chars().find(|c| matches!(c, ',' | ';' | '\t'))?;
    let (first, rest) = line.split_once(separator)?;
    // With a note's mark in it, the cell may hold squares too.
    if !has_word(first) || first.contains([':', '=', '>', ')', '#', '(', '<', '/']) {
        None
    } else if rest.matches(separator).count() >= 9 {
        Some(rest)
    } else {
        (rest.contains(separator) && rest.trim_matches([separator, ' ']).is_empty()).then_some("")
    }
}

pub fn has_word(text: &str) -> bool {
    text.chars().filter(|&c| c.is_alphabetic() && !is_piece(c)).count() > 1
}

/// The rows on a line: four when slashes part them, and otherwise one.
pub fn split(line: &str) -> Vec<Cells> {
    let line: String = line.chars().filter_map(plain).collect();
    let text = without_notes(&line);
    if is_frame(text) {
        return Vec::new();
    }
    let rows: Vec<Cells> = text.trim_matches(['/', ' ']).split('/').map(cells).collect();
    if rows.len() > 1 && rows.iter().filter(|row| row.len() > 5).count() > 1 {
        rows
    } else {
        vec![cells(&text.replace('/', " "))]
    }
}

/// The ASCII character that word processors, web pages and Asian keyboards put another in place of.
fn plain(c: char) -> Option<char> {
    Some(match c {
        '\u{feff}' | '\u{200b}' | '\0' | '\u{1a}' => return None,
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0)?,
        '│' | '┃' | '║' | '¦' => '|',
        '─'..='╿' => '+',
        '‐'..='―' | '−' => '-',
        '·' | '•' => EMPTY,
        '\\' => '/',
        '"' | '\'' | '`' | '“' | '”' | '„' | '‘' | '’' | '[' | ']' | '{' | '}' | '*' => {
            ' '
        }
        '\t' => '\t',
        space if space.is_whitespace() => ' ',
        other => other,
    })
}

/// Drops a label before the squares, as in `Row 1:` or `1)`, and a remark after them.
fn without_notes(line: &str) -> &str {
    let text = line.split(['#', '(', '<', '←']).next().unwrap_or_default();
    let text = text.split("//").next().unwrap_or_default();
    let text = text.rsplit([':', '=', '>', ')']).next().unwrap_or_default();
    // A word of letters that are no ranks, as in the tag `[RedSetup "..."]`.
    let after_word = text.trim_start().trim_start_matches(char::is_alphabetic);
    let word = text.trim_start().strip_suffix(after_word).unwrap_or_default();
    if has_word(word)
        && after_word.starts_with([' ', '\t', ',', ';', '|'])
        && after_word.contains(is_piece)
    {
        &after_word[1..]
    } else {
        text
    }
}

/// A border has no pieces, and more dashes than a row of empty squares has.
fn is_frame(text: &str) -> bool {
    !text.contains(is_piece) && (text.contains('+') || text.matches(['-', '_']).count() > 10)
}

fn cells(text: &str) -> Cells {
    let has = |separator: &char| text.trim().contains(*separator);
    let separator = ['|', ';', ','].into_iter().find(has);
    // Tabs at either end are empty squares, unless they only indent.
    let separator = separator.or((text.matches('\t').count() >= 9).then_some('\t'));
    let Some(separator) = separator else { return without_joining_dashes(run(text)) };

    let mut fields = text.trim_matches(|c: char| c.is_whitespace() && c != separator);
    if separator == '|' && fields.matches('|').count() > 9 {
        fields = fields.strip_suffix('|').unwrap_or(fields);
        fields = fields.strip_prefix('|').unwrap_or(fields);
    }
    let runs: Vec<Cells> = fields.split(separator).map(run).collect();
    // Separators between whole rows, or around one, leave no square blank.
    let parts_squares = runs.iter().all(|run| run.len() < 10) || runs.len() >= 10;
    let filled = |run: Cells| if run.is_empty() && parts_squares { vec![BLANK] } else { run };
    runs.into_iter().flat_map(filled).map(undashed).collect()
}

/// Squares that are run together, or parted by spaces or by a second kind of separator.
fn run(text: &str) -> Cells {
    let words = text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
    // A spreadsheet may save a 2 as `2.0`, and an empty square as `0`.
    words
        .map(|word| word.strip_suffix(".0").unwrap_or(word))
        .map(|word| if word == "0" { "." } else { word })
        .flat_map(|word| word.replace("10", "X").replace('…', "...").chars().collect::<Cells>())
        .collect()
}

/// In `2-6-2-10-7-4-9-4-2-6` the dashes only part the squares.
fn without_joining_dashes(cells: Cells) -> Cells {
    let joined = cells.len() >= 17 && cells.iter().skip(1).step_by(2).all(|&cell| cell == '-');
    cells.into_iter().step_by(if joined { 2 } else { 1 }).map(undashed).collect()
}

fn undashed(cell: char) -> char {
    if matches!(cell, '-' | '_') { EMPTY } else { cell }
}
