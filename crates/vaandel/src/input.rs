//! Turning the paths on a command line into games.

use std::io;
use std::path::{Path, PathBuf};

use vaandel_records::{Entry, Error, Importer, Source};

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

/// A fault with its file, game, line, ply and cause.
pub fn describe(source: &Source, error: &Error) -> String {
    let file = if source.file() == "-" { "standard input" } else { source.file() };
    match source.game() {
        Some(game) => format!("{file}: game {game}: {error}"),
        None => format!("{file}: {error}"),
    }
}
