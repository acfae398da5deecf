//! Writing results and messages. Unlike `println!`, nothing here panics when a pipe closes.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

/// Writes one line of results to standard output.
pub fn line(text: impl Display) -> io::Result<()> {
    writeln!(io::stdout().lock(), "{text}")
}

/// Writes a value to standard output as one line of JSON.
pub fn json(value: &impl serde::Serialize) -> io::Result<()> {
    line(serde_json::to_string(value)?)
}

/// Writes a message to standard error. If that fails, there is nowhere left to say so.
pub fn note(text: impl Display) {
    let _ = writeln!(anstream::stderr().lock(), "{text}");
}

/// Writes a message to standard error, marked as an error.
pub fn error(text: impl Display) {
    const LABEL: Style = AnsiColor::Red.on_default().bold();
    note(format_args!("{LABEL}error:{LABEL:#} {text}"));
}

/// Whether an error only says that the reader of our output has gone.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let direct = cause.downcast_ref::<io::Error>().map(io::Error::kind);
        let in_json = || cause.downcast_ref::<serde_json::Error>()?.io_error_kind();
        direct.or_else(in_json) == Some(io::ErrorKind::BrokenPipe)
    })
}

/// A number with its noun: `1 ply`, `2 plies`.
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}
