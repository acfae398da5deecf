//! Getting the setups or the starts out of any file that has some.

use std::borrow::Cow;
use std::convert::Infallible;
use std::io::Read;

use vaandel_rules::{Rank, Side, Square, Start};

use crate::setups::{self, TypedSetup, stg};
use crate::text::for_each_line;
use crate::unpack::{Allowance, Peeked};
use crate::{Error, Importer, Limits, document, workbook};

/// The most that [`read_setups`] accepts, packed or unpacked: room for some 100,000 setups.
pub const MAX_SETUP_BYTES: usize = 8 << 20;

/// Reads one or more setups from text, a spreadsheet (CSV, `.xlsx` or `.ods`), a `.stg` file or game
/// records, plain or gzipped. A record or a whole board gives Red's setup and then Blue's.
///
/// A setup is four lines, front row first unless they are labelled, or one line. Separators,
/// frames, titles, case and encoding do not matter, and the numbers of pieces tell whether the
/// marshal is 10 or 1.
///
/// ```
/// let typed = "My best\n 2 6 2 10 7 4 9 4 2 6\n582426s285\nb57b65b723\n33bvb34b23";
/// let setups = vaandel_records::read_setups(typed.as_bytes())?;
/// assert_eq!(setups[0].setup().to_string(), "262X749426/5824261285/B57B65B723/33BFB34B23");
/// # Ok::<(), vaandel_records::Error>(())
/// ```
pub fn read_setups(bytes: &[u8]) -> Result<Vec<TypedSetup>, Error> {
    let bytes = unpacked(bytes)?;
    let recorded = recorded_starts(&bytes).and_then(|starts| {
        let setups: Vec<_> = starts.iter().filter_map(Start::setups).flatten().collect();
        if setups.is_empty() { Err(Error::game_from_position()) } else { Ok(setups) }
    });
    match recorded {
        Ok(setups) => Ok(setups.into_iter().map(TypedSetup::certain).collect()),
        Err(fault) => other_than_records(&bytes, fault),
    }
}

/// Reads positions to begin games from: [`Start`]s, one a line; how each game in a file of records
/// began; or whatever [`read_setups`] reads, two at a time. An odd setup out meets the first.
pub fn read_starts(bytes: &[u8]) -> Result<Vec<Start>, Error> {
    let bytes = unpacked(bytes)?;
    let fault = match recorded_starts(&bytes) {
        Ok(starts) => return Ok(starts),
        Err(fault) => fault,
    };
    if let Some(starts) = listed_starts(&bytes)? {
        return Ok(starts);
    }
    let setups = other_than_records(&bytes, fault)
        .map_err(|error| if error.code() == "no-setup" { Error::no_start() } else { error })?;
    let start = |pair: &[TypedSetup]| {
        Start::from_setups(&pair[0].setup(), &pair.get(1).unwrap_or(&setups[0]).setup())
    };
    Ok(setups.chunks(2).map(start).collect())
}

fn unpacked(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Error> {
    if bytes.len() > MAX_SETUP_BYTES {
        return Err(Error::too_large(MAX_SETUP_BYTES));
    }
    if !Peeked::new(bytes)?.is_gzip() {
        return Ok(bytes.into());
    }
    let mut unpacked = Vec::new();
    let mut decoder = Allowance::new(MAX_SETUP_BYTES as u64).gunzip(bytes);
    decoder.read_to_end(&mut unpacked).map_err(Error::from_io)?;
    Ok(unpacked.into())
}

/// A fault among a game's moves does not matter here, and nor does a game that never began.
fn recorded_starts(bytes: &[u8]) -> Result<Vec<Start>, Error> {
    let importer = Importer::new().limits(Limits::default().unpacked_bytes(MAX_SETUP_BYTES as u64));
    let (mut starts, mut fault) = (Vec::new(), None);
    let Ok(_) = importer.read_bytes("", bytes, |entry| {
        match entry.readable_part() {
            Some(record) => starts.push(*record.starting_position()),
            None if fault.is_none() => {
                fault = entry.record.err().filter(|it| it.code() != "no-setups")
            }
            None => {}
        }
        Ok::<(), Infallible>(())
    });
    fault.or(starts.is_empty().then(Error::no_setups)).map_or(Ok(starts), Err)
}

/// `fault` is why the file is no sound record. It is the better message if it names what the file is.
fn other_than_records(bytes: &[u8], fault: Error) -> Result<Vec<TypedSetup>, Error> {
    if stg::is_stg(bytes) {
        return Ok(stg::read(bytes)?.into_iter().map(TypedSetup::certain).collect());
    }
    let is_unrecognised = matches!(fault.code(), "unknown-format" | "no-games");
    if Peeked::new(bytes)?.is_zip() {
        // Chance could make rows of an archive's bytes, so it is never read as text.
        let kind = fault.params().find(|&(name, _)| name == "kind").map(|(_, kind)| kind);
        return match kind {
            Some(document::EXCEL) => read_sheets(workbook::xlsx(bytes, MAX_SETUP_BYTES)?),
            Some(document::CALC) => read_sheets(workbook::ods(bytes, MAX_SETUP_BYTES)?),
            _ => Err(if is_unrecognised { Error::no_setup() } else { fault }),
        };
    }
    // A lone tag, or a title like a referee's heading, makes typed text look like a record.
    setups::read_text(bytes).map_err(|own| match fault.code() {
        "missing-tag" | "too-large" => own,
        _ if is_unrecognised => own,
        _ => fault,
    })
}

fn read_sheets(sheets: Vec<workbook::Sheet>) -> Result<Vec<TypedSetup>, Error> {
    let mut all = Vec::new();
    for sheet in sheets {
        match setups::read_text(sheet.text.as_bytes()) {
            Ok(setups) => all.extend(setups),
            Err(error) if error.code() == "no-setup" => {}
            Err(error) => return Err(error.of_sheet(&sheet.name)),
        }
    }
    if all.is_empty() { Err(Error::no_setup()) } else { Ok(all) }
}

/// `None` when no line is meant as a start.
fn listed_starts(bytes: &[u8]) -> Result<Option<Vec<Start>>, Error> {
    let (mut starts, mut fault, mut is_list) = (Vec::new(), None, false);
    for_each_line(bytes, |line| {
        // A spreadsheet adds quotes and empty cells. Titles have neither `_` nor a setup's `/`.
        let text = line.text().split('#').next().unwrap_or_default();
        let text = without_list_mark(text).trim_matches(['"', ',', ';', ' ', '\t']);
        if text.contains(['_', '/']) {
            is_list |= resembles_start(text);
            match text.parse() {
                Ok(start) => starts.push(start),
                Err(error) if fault.is_none() => {
                    fault = Some(Error::from_start(error).on_line(line.number))
                }
                Err(_) => {}
            }
        }
        Ok(())
    })?;
    if is_list { fault.map_or(Ok(Some(starts)), Err) } else { Ok(None) }
}

/// The line without the `1.`, `2)` or bullet of a list, with which no piece begins.
fn without_list_mark(text: &str) -> &str {
    let unnumbered = text.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    unnumbered.strip_prefix(['.', ')', ':', ',', ';', '\t', '-', '*', '•']).unwrap_or(text)
}

fn resembles_start(text: &str) -> bool {
    let opens_with_piece = |part: &str| {
        let is_square = part.get(1..3).is_some_and(|square| square.parse::<Square>().is_ok());
        is_square && part.starts_with(|letter| Rank::from_letter(letter).is_some())
    };
    let parts: Vec<&str> = text.splitn(4, '_').map(str::trim).collect();
    match parts[..] {
        [red, blue, turn] => {
            turn.parse::<Side>().is_ok() || [red, blue].map(opens_with_piece) == [true; 2]
        }
        [red, blue] => opens_with_piece(red) && opens_with_piece(blue),
        _ => false,
    }
}
