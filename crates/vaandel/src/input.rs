//! Turning the paths on a command line into games, setups and starts.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::Context;
use vaandel_records::{Entry, Error, Importer, MAX_SETUP_BYTES, Source};

use crate::output;

/// Whether `path` is `-`, which stands for standard input.
pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Calls `visit` with each game or fault in files, folders and standard input, in any format.
pub fn for_each_game(
    paths: &[PathBuf],
    mut visit: impl FnMut(Entry) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let importer = Importer::new();
    for path in paths {
        let summary = if is_stdin(path) {
            importer.read_stream("-", io::stdin().lock(), &mut visit)?
        } else {
            importer.read_path(path, &mut visit)?
        };
        match (summary.first_skipped, summary.skipped) {
            (None, _) => {}
            (Some(file), 1) => output::note(format_args!("skipped {file}: not a game record")),
            (Some(file), count) => output::note(format_args!(
                "skipped {count} files that are not game records, such as {file}"
            )),
        }
    }
    Ok(())
}

/// What `read` finds in a file of setups or starts, or on standard input.
pub fn read_file<T>(path: &Path, read: fn(&[u8]) -> Result<T, Error>) -> anyhow::Result<T> {
    let is_stdin = is_stdin(path);
    let attempt = || -> anyhow::Result<T> {
        let file: Box<dyn Read> =
            if is_stdin { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        file.take(MAX_SETUP_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(read(&bytes)?)
    };
    attempt().with_context(|| {
        if is_stdin { "standard input".into() } else { path.display().to_string() }
    })
}

/// What `read` finds in the file that the value of `--option` names, or else in the value itself.
pub fn read_file_or_text<T>(
    option: &str,
    value: &str,
    read: fn(&[u8]) -> Result<T, Error>,
) -> anyhow::Result<T> {
    if Path::new(value).exists() {
        return read_file(Path::new(value), read);
    }
    let noun = option.trim_end_matches('s');
    read(value.as_bytes())
        .with_context(|| format!("--{option} names no file, and is no {noun} either"))
}

/// A fault with its file, game, line, ply and cause.
pub fn describe(source: &Source, error: &Error) -> String {
    let file = if source.file() == "-" { "standard input" } else { source.file() };
    match source.game() {
        Some(game) => format!("{file}: game {game}: {error}"),
        None => format!("{file}: {error}"),
    }
}
