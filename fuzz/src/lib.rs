//! What must hold for any bytes at all.

use std::convert::Infallible;

use vaandel_records::{Error, Importer, Limits, Record};

/// Imports `bytes` after `opening`, which steers them to one format's parser. Nothing may panic,
/// both ways of replaying must agree, and every record must read back as it was written.
pub fn import(opening: &str, bytes: &[u8]) {
    let file = [opening.as_bytes(), bytes].concat();
    let importer = Importer::new().limits(Limits::upload().unpacked_bytes(1 << 18));
    let Ok(summary) = importer.read_bytes("input", &file, |entry| {
        let report = entry.check(None);
        report.error.iter().for_each(check_message);
        if let Ok(record) = entry.record {
            assert_eq!(record.replay().err(), report.error);
            assert_eq!(record.to_string().parse::<Record>(), Ok(record));
        }
        Ok::<(), Infallible>(())
    });
    assert!(summary.entries > 0);
}

/// A message is one short line, whatever it quotes.
pub fn check_message(error: &Error) {
    let message = error.to_string();
    assert!(message.chars().count() < 1000 && !message.contains(char::is_control), "{message:?}");
}
