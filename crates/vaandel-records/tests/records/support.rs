#[path = "../../../vaandel-rules/tests/rules/outside.rs"]
mod outside;

use std::convert::Infallible;
use std::io::Write;

use proptest::test_runner::{Config, RngSeed};
use vaandel_records::{Entry, Error, Importer, Limits, Record};

pub use outside::outside_data;

pub const CLASSIC: &str = "262X749426/5824261285/B57B65B723/33BFB34B23";
/// A scout on a4 and the flag on j4, so that with this on both sides `a4-a7` takes Blue's flag.
pub const EXPOSED: &str = "2...X....F/........9./....1...../B.3......2";

/// A Barrage game with these further tags and moves.
pub fn game(rest: &str) -> String {
    format!("[RedSetup \"{EXPOSED}\"]\n[BlueSetup \"{EXPOSED}\"]\n{rest}\n")
}

pub fn entries_within(limits: Limits, bytes: impl AsRef<[u8]>) -> Vec<Entry> {
    let mut entries = Vec::new();
    let Ok(_) = Importer::new().limits(limits).read_bytes("in", bytes.as_ref(), |entry| {
        entries.push(entry);
        Ok::<(), Infallible>(())
    });
    entries
}

pub fn entries(bytes: impl AsRef<[u8]>) -> Vec<Entry> {
    entries_within(Limits::default(), bytes)
}

/// For each entry, the code of its first fault or `ok`.
pub fn codes(entries: &[Entry]) -> Vec<&'static str> {
    entries.iter().map(|entry| entry.check(None).error.map_or("ok", |it| it.code())).collect()
}

/// The one game in `bytes`, which must replay.
#[track_caller]
pub fn only_game(bytes: impl AsRef<[u8]>) -> Record {
    let mut entries = entries(bytes);
    assert_eq!(codes(&entries), ["ok"], "{entries:?}");
    entries.remove(0).record.unwrap()
}

#[track_caller]
pub fn only_fault(bytes: impl AsRef<[u8]>) -> Error {
    let entries = entries(bytes);
    assert_eq!(entries.len(), 1, "{entries:?}");
    entries[0].check(None).error.expect("the game is faulty")
}

/// The result of the replay, as `red flag`.
pub fn verdict(record: &Record) -> String {
    let outcome = record.replay().unwrap().outcome();
    outcome.map_or("unfinished".into(), |it| format!("{} {}", it.result(), it.ending))
}

pub fn param<'a>(error: &'a Error, name: &str) -> &'a str {
    error.params().find(|(own, _)| *own == name).unwrap_or_else(|| panic!("{error:?}")).1
}

pub fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

/// The same text as other systems and editors save it.
pub fn resaved(text: &str) -> Vec<Vec<u8>> {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        text.replace('\n', "\r").into(),
        text.replace('\n', " \n\n").into(),
        text.replace('\n', "\n  ").into(),
        text.trim_end().into(),
        format!("From my club, 2026\n\n```\n{text}\n```\n").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        gzip(&marked),
        marked.into(),
    ]
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
