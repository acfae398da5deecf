//! What labels, coordinates and lakes say about which way a typed setup faces.

use vaandel_rules::Setup;

use super::row::is_piece;
use super::typed::TypedSetup;
use super::words::{folded, is_among, is_in_word, rank_named, words};

const FRONT: &str = "front frontrow voor voorste voorkant vooraan voorrij vorn vorne vordere \
                     vorderste frontreihe avant devant";
const BACK: &str = "back backrow rear achter achterste achterkant achteraan achterrij hinten \
                    hintere hinterste grundreihe arriere derriere fond";
const ROW: &str = "the row line rank rij regel linie die reihe zeile rangee ligne rang";
const LAKE: &str = "lake water meer see wasser lac eau";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edge {
    Front,
    Back,
}

/// The edge that a line names, in a label or on its own. `Flag at the back` names none.
pub fn edge_named(line: &str) -> Option<Edge> {
    let is_label = |word: &&str| {
        let is_squares = word.chars().all(|c| is_piece(c) || matches!(c, '0' | 'd' | 'D'));
        word.len() > 2 && word.starts_with(char::is_alphabetic) && !is_squares
    };
    // Ranks' names are squares only in a full row. In `Flag back` they are part of a title.
    let is_row = words(line).count() > 10;
    let mut edge = None;
    for word in
        words(line).filter(is_label).filter(|it| !is_row || rank_named(it).is_none()).map(folded)
    {
        match (is_among(&word, FRONT), is_among(&word, BACK), edge) {
            (true, _, None) => edge = Some(Edge::Front),
            (_, true, None) => edge = Some(Edge::Back),
            _ if is_among(&word, ROW) => {}
            _ => return None,
        }
    }
    edge
}

/// A row without the `front row` that follows its squares.
pub fn without_trailing_label(line: &str) -> &str {
    let mut rest = line;
    loop {
        let text = rest.trim_end_matches(|c| !is_in_word(c));
        let (before, word) = text.split_at(text.trim_end_matches(is_in_word).len());
        if ![FRONT, BACK, ROW].iter().any(|list| is_among(&folded(word), list)) {
            return rest;
        }
        let before = before.trim_end_matches([' ', '"']);
        rest = before.strip_suffix([',', ';', '\t']).unwrap_or(before);
    }
}

/// The number in a label such as `Row 10:` or `7)`, with `X` for 10.
pub fn row_number(line: &str, has_label_cell: bool) -> Option<char> {
    let ends: &[char] = if has_label_cell { &[',', ';', '\t'] } else { &[':', '=', ')'] };
    let mut label = words(line.split_once(ends)?.0).filter(|word| !is_among(&folded(word), ROW));
    match (label.next()?.parse().ok()?, label.next()) {
        (10, None) => Some('X'),
        (number, None) => char::from_digit(number, 10),
        _ => None,
    }
}

/// The order of the column letters in a heading.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Columns {
    FromA,
    FromJ,
}

pub fn column_heading(line: &str) -> Option<Columns> {
    let is = |letters: &str| {
        line.chars().filter(|&c| is_in_word(c)).map(|c| c.to_ascii_lowercase()).eq(letters.chars())
    };
    is("abcdefghij").then_some(Columns::FromA).or(is("jihgfedcba").then_some(Columns::FromJ))
}

/// Whether this is row 5 or 6 of a drawn board: four lake squares, and not all in a row.
pub fn is_lake_row(line: &str) -> bool {
    let is_land =
        |c: char| c.is_whitespace() || ",;|\".-_·•056".contains(c) || ('─'..='╿').contains(&c);
    let marks: String = line.chars().filter(|&c| !is_land(c)).take(100).collect();
    let is_drawn = |mark: char| {
        [4, 8].iter().any(|&count| marks == mark.to_string().repeat(count))
            && !line.contains(&marks)
    };
    let is_written = |lake: &str| marks.len() == 4 * lake.len() && folded(&marks) == lake.repeat(4);
    marks.starts_with(|c| "~≈#LlWw█▓▒░".contains(c) && is_drawn(c))
        || LAKE.split(' ').any(is_written)
}

/// What is written around four rows.
pub struct Labels<'a> {
    /// The edge that the top row is said to be.
    pub top: Option<Edge>,
    /// The rows' numbers from top to bottom, with `X` for 10.
    pub numbers: &'a str,
    pub columns: Option<Columns>,
}

impl Labels<'_> {
    /// Turns rows that were read from the top left into the owner's view.
    pub fn orient(&self, written: Setup) -> TypedSetup {
        // The edge on top, and whether the owner's left is on the right.
        let by_coordinates = match (self.numbers, self.columns) {
            ("X987", columns) => Some((Edge::Back, columns != Some(Columns::FromJ))),
            ("789X", columns) => Some((Edge::Front, columns == Some(Columns::FromA))),
            ("4321", Some(columns)) => Some((Edge::Front, columns == Columns::FromJ)),
            // Any list counts 1, 2, 3, 4, and any spreadsheet has its columns from A.
            ("1234", Some(Columns::FromJ)) => Some((Edge::Back, true)),
            _ => None,
        };
        let agreed = by_coordinates.filter(|&(top, _)| self.top.is_none_or(|named| named == top));
        match agreed.or(self.top.map(|top| (top, false))) {
            Some((top, is_mirrored)) => seen_by_owner(written, top, is_mirrored),
            None => TypedSetup::assumed(written),
        }
    }
}

pub fn seen_by_owner(written: Setup, top: Edge, is_mirrored: bool) -> TypedSetup {
    let setup =
        if top == Edge::Back { TypedSetup::assumed(written).turned_round() } else { written };
    TypedSetup::certain(if is_mirrored { setup.mirrored() } else { setup })
}
