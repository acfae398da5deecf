//! Tables as CSV.

use std::collections::HashMap;

use serde::Serialize;
use vaandel_table::api::Side;
use vaandel_table::api::tournaments::{
    Points, RoundOutcome, RoundResult, RoundView, SeasonView, Separator, Standing,
};

struct Sheet {
    writer: csv::Writer<Vec<u8>>,
    separator: Separator,
}

impl Sheet {
    fn new(separator: Separator) -> Self {
        let delimiter = if separator == Separator::Semicolon { b';' } else { b',' };
        let mut builder = csv::WriterBuilder::new();
        builder.delimiter(delimiter).terminator(csv::Terminator::CRLF);
        // Without the byte-order mark, Excel does not take the file for UTF-8.
        Self { writer: builder.from_writer("\u{feff}".into()), separator }
    }

    fn row(&mut self, cells: impl IntoIterator<Item = impl AsRef<[u8]>>) {
        self.writer.write_record(cells).expect("the rows are equally long, and go to memory");
    }

    /// Where cells are parted by semicolons, decimals are by a comma.
    fn number(&self, points: Points) -> String {
        let mark = if self.separator == Separator::Semicolon { "," } else { "." };
        points.to_string().replace('.', mark)
    }

    fn finish(self) -> Vec<u8> {
        self.writer.into_inner().expect("the rows go to memory")
    }
}

/// What somebody typed, such that no spreadsheet takes it for a formula, a number or a date.
fn text(typed: &str) -> String {
    // A spreadsheet may split the row at the other separator, whatever the quotes say.
    let pieces = typed.split_inclusive([',', ';']).enumerate().map(|(index, piece)| {
        let is_formula = piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        let is_value = index == 0 && (!piece.starts_with(char::is_alphabetic) || is_value(typed));
        if is_formula || is_value { format!("'{piece}") } else { piece.to_owned() }
    });
    pieces.collect()
}

/// Such as `TRUE` and `May 5`.
fn is_value(typed: &str) -> bool {
    const TRUTHS: &str = "true false waar onwaar wahr falsch vrai faux";
    const MONTHS: &str = "january februari february march maart märz mars mrt april avril may mei \
        mai june juni juin july juli juillet augustus août september septembre october oktober \
        octobre november novembre december dezember décembre januari janvier février";
    let typed = typed.to_lowercase();
    let word = typed.trim_end_matches(|it: char| it.is_ascii_digit() || " ,./-".contains(it));
    let is_month = word.len() > 2 && MONTHS.split_whitespace().any(|it| it.starts_with(word));
    TRUTHS.split(' ').any(|truth| truth == typed) || (is_month && typed.contains(char::is_numeric))
}

/// The API's spelling.
fn word(word: impl Serialize) -> String {
    let value = serde_json::to_value(word).unwrap_or_default();
    value.as_str().unwrap_or_default().to_owned()
}

/// The standings, with the cross table. An opponent is given by their `no`.
pub fn standings_csv(standings: &[Standing], separator: Separator) -> Vec<u8> {
    let mut sheet = Sheet::new(separator);
    let rounds = standings.first().map_or(0, |standing| standing.results.len());
    let headings = ["no", "rank", "name", "points", "median", "buchholz"].map(String::from);
    sheet.row(headings.into_iter().chain((1..=rounds).map(|round| format!("round {round}"))));
    let rows: HashMap<_, usize> = standings.iter().map(|it| it.player).zip(1..).collect();
    let cell = |result: &RoundResult| match (result.opponent, result.side) {
        (Some(opponent), Some(side)) => {
            let outcome = match result.outcome {
                RoundOutcome::Pending => "playing".to_owned(),
                outcome => word(outcome),
            };
            format!("{outcome} as {} against {}", Side::name(side), rows[&opponent])
        }
        _ => word(result.outcome),
    };
    for standing in standings {
        let Standing { rank, player, name, points, median, buchholz, results, .. } = standing;
        let figures = [points, median, buchholz].map(|&points| sheet.number(points));
        let who = [rows[player].to_string(), rank.to_string(), text(name)];
        sheet.row(who.into_iter().chain(figures).chain(results.iter().map(cell)));
    }
    sheet.finish()
}

/// A row for each board of the rounds that have started.
pub fn pairings_csv(rounds: &[RoundView], separator: Separator) -> Vec<u8> {
    let mut sheet = Sheet::new(separator);
    sheet.row(["round", "board", "red", "blue", "result"]);
    for round in rounds.iter().filter(|round| round.started) {
        for board in &round.boards {
            sheet.row([
                round.round.to_string(),
                board.board.to_string(),
                text(&board.red),
                board.blue.as_deref().map(text).unwrap_or_default(),
                board.blue.as_ref().map_or_else(|| "bye".to_owned(), |_| word(board.result)),
            ]);
        }
    }
    sheet.finish()
}

/// The season's table, with a column for each event.
pub fn season_csv(season: &SeasonView, separator: Separator) -> Vec<u8> {
    let mut sheet = Sheet::new(separator);
    let events = season.tournaments.iter().map(|tournament| text(&tournament.name));
    sheet.row(["rank", "name", "points"].map(String::from).into_iter().chain(events));
    for standing in &season.standings {
        let mut cells =
            vec![standing.rank.to_string(), text(&standing.name), sheet.number(standing.points)];
        let points =
            standing.results.iter().map(|it| it.as_ref().map(|it| sheet.number(it.points)));
        cells.extend(points.map(Option::unwrap_or_default));
        sheet.row(cells);
    }
    sheet.finish()
}
