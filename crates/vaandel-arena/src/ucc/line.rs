//! Reading and quoting lines from a program that we do not trust.

use std::io::{self, BufRead, Read};

/// The longest line accepted. The longest real one is a result line, which holds a path.
const MAX_LINE_BYTES: usize = 8192;
/// How much of a line a message repeats.
const QUOTED_CHARS: usize = 120;

#[derive(Debug, thiserror::Error)]
#[error("a line is longer than {MAX_LINE_BYTES} bytes")]
pub(super) struct TooLong;

/// The next line without its ending, or `None` at the end of the input.
pub(super) fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, TooLong>>> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        return Ok(Some(Err(TooLong)));
    }
    Ok(Some(Ok(String::from_utf8_lossy(&bytes).trim_end_matches(['\r', '\n']).to_owned())))
}

/// A line as it may appear in a message: short, and without control characters.
pub(super) fn quote(line: &str) -> String {
    let start: String = line.chars().take(QUOTED_CHARS).collect();
    format!("{start:?}{}", if start.len() < line.len() { "..." } else { "" })
}
