//! What a spreadsheet adds to a row: ways of writing numbers, and a column of remarks.

use super::row::{has_word, is_piece};

/// The separator of a line with at least ten cells.
fn separator(line: &str) -> Option<char> {
    [';', '\t', ',', '|'].into_iter().find(|&separator| line.matches(separator).count() >= 9)
}

/// `line` with `2` for a cell such as `2.00` or `2E+00`.
pub fn with_plain_numbers(line: &str) -> String {
    let Some(separator) = separator(line) else { return line.to_owned() };
    let plain = |cell: &str| {
        let text = cell.trim_matches([' ', '"']).replace(',', ".");
        let is_formatted = text.contains(['.', '+']) && text.ends_with(['0', '1']);
        match text.parse::<f64>() {
            Ok(number)
                if is_formatted
                    && !text.starts_with('.')
                    && number.fract() == 0.0
                    && (0.0..20.0).contains(&number) =>
            {
                number.to_string()
            }
            _ => cell.to_owned(),
        }
    };
    line.split(separator).map(plain).collect::<Vec<_>>().join(&separator.to_string())
}

/// `line` up to the first cell of words that comes after ten squares.
pub fn without_remarks(line: &str) -> &str {
    let Some(separator) = separator(line) else { return line };
    let labels = usize::from(line.split(separator).next().is_some_and(has_word));
    let mut ends = line.match_indices(separator).map(|(at, _)| at).skip(9 + labels);
    let is_remark = |&at: &usize| line[at + 1..].split(separator).next().is_some_and(has_word);
    &line[..ends.find(is_remark).unwrap_or(line.len())]
}

/// The one word that keeps a line from being a row, such as a rank's name that is misspelt.
pub fn odd_word(line: &str) -> Option<&str> {
    let separator = separator(line).unwrap_or(' ');
    let cells = || line.split(separator).map(|cell| cell.trim_matches([' ', '"']));
    let is_rank = |cell: &&str| *cell == "10" || cell.len() == 1 && cell.chars().all(is_piece);
    let is_odd = |cell: &&str| {
        cell.chars().count() > 1 && cell.contains(|c: char| c.is_alphabetic() && !is_piece(c))
    };
    // The first cell may be a label, so a later word is the likelier fault.
    cells().rfind(is_odd).filter(|_| cells().filter(is_rank).count() >= 8)
}
