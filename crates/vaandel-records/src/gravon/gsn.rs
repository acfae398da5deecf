//! Gravon's older `.gsn` files. The layout is known only from other people's parsers.

use std::io::Read;

use vaandel_rules::{Side, Variant};

use crate::record::Found;
use crate::text::{Line, LineTest, Lines, find_word};
use crate::{Error, Limits, Record};

pub fn is_heading(text: &str) -> bool {
    text.starts_with('#') && find_word(text, "stratego-notation").is_some()
}

pub fn next_game<R: Read>(lines: &mut Lines<R>, limits: &Limits, opens_game: LineTest) -> Found {
    Ok(lines.section(is_heading, opens_game, limits)?.map(|(_, body)| game(&body, limits)))
}

fn game(body: &[Line], limits: &Limits) -> Result<Record, Error> {
    let is_content = |line: &&Line| !line.text().starts_with(['#', '`']);
    let mut body = body.iter().filter(is_content);
    let kind = body.next().ok_or_else(Error::no_setups)?;
    let variant = variant(kind.text()).map_err(|error| error.on_line(kind.number))?;
    let field = body.next().filter(|line| !is_end(line.text())).ok_or_else(Error::no_setups)?;
    let start = super::start(Some(variant), field.text());
    let mut record = start.map_err(|error| error.on_line(field.number))?;
    match fill(&mut record, body, limits) {
        Ok(()) => Ok(record),
        Err(error) => Err(error.with_partial(record)),
    }
}

fn variant(text: &str) -> Result<Variant, Error> {
    let code = text.get(4..).filter(|_| find_word(text, "type") == Some(0));
    match code
        .ok_or_else(|| Error::bad_line(text))?
        .trim_start_matches(|c: char| !c.is_alphanumeric())
    {
        "0" => Ok(Variant::Classic),
        "1" => Ok(Variant::Barrage),
        "2" => Err(Error::unsupported_variant("classicfree")),
        "3" => Err(Error::unsupported_variant("ultimate lightning")),
        _ => Err(Error::unsupported_variant(text)),
    }
}

fn is_end(text: &str) -> bool {
    text.eq_ignore_ascii_case("end")
}

/// Damaged files repeat the `END` block, or have moves after it. All moves count, and the first block.
fn fill<'a>(
    record: &mut Record,
    body: impl Iterator<Item = &'a Line>,
    limits: &Limits,
) -> Result<(), Error> {
    let mut result = None;
    for line in body.filter(|line| !is_end(line.text())) {
        match ResultLine::parse(line.text()) {
            Some(found) => result = result.or(Some((found, line.number))),
            None => add_move(record, line.text(), limits).map_err(|it| it.on_line(line.number))?,
        }
    }
    let Some((result, line)) = result else { return Ok(()) };
    if let Some((red, blue)) = result.players.split_once(" vs ") {
        super::set_name(record, Side::Red, red);
        super::set_name(record, Side::Blue, blue);
    }
    super::set_result(record, result.code, result.winner, 0).map_err(|error| error.on_line(line))
}

fn add_move(record: &mut Record, text: &str, limits: &Limits) -> Result<(), Error> {
    let ply = record.moves().len() + 1;
    match text.as_bytes() {
        [_, _, b':', _, _] => Err(Error::unsupported_rescue().at_ply(ply, text)),
        [_, _, _, _, _] if text.is_ascii() => {
            super::add_move(record, &text[..2], &text[3..], limits)
        }
        _ => Err(Error::bad_line(text).at_ply(ply, text)),
    }
}

/// `anna vs ben result 1 winner 0`
struct ResultLine<'a> {
    players: String,
    code: &'a str,
    winner: &'a str,
}

impl<'a> ResultLine<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let [players @ .., first_label, code, second_label, winner] = &words[..] else {
            return None;
        };
        (first_label.eq_ignore_ascii_case("result") && second_label.eq_ignore_ascii_case("winner"))
            .then(|| Self { players: players.join(" "), code, winner })
    }
}
