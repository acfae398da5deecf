//! Reading files, folders and archives in every known format.

mod entry;
mod format;
mod source;
mod stream;
mod zip;

use std::ffi::OsStr;
use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use crate::{Error, Limits};
pub use entry::Entry;
pub use source::Source;
use stream::{Input, Session};

/// What one read came across.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The entries that were visited.
    pub entries: u64,
    /// The files in a folder or a zip that were passed over, since neither their content nor their
    /// name is that of a record.
    pub skipped: u64,
    /// The first of those.
    pub first_skipped: Option<String>,
}

/// Reads `.vgn`, Gravon XML, `.gsn` and UCC referee logs, plain, gzipped or zipped, and tells them
/// by their content. It holds one game in memory at a time.
///
/// Each method calls `visit` for every game and for every fault, and at least once. It fails only
/// when `visit` does, which is also the way to stop early.
///
/// ```
/// use vaandel_records::{Importer, Limits};
///
/// let upload = br#"
///     [RedSetup "2........3/........9./...X1...../BF.......2"]
///     [BlueSetup "2........3/........9./...X1...../BF.......2"]
///     1. a4-a6 j7-j6
/// "#;
/// let mut games = Vec::new();
/// Importer::new().limits(Limits::upload()).read_bytes("upload", upload, |entry| {
///     entry.record?.replay().map(|game| games.push(game))
/// })?;
/// assert_eq!(games[0].history().len(), 2);
/// # Ok::<(), vaandel_records::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Importer {
    limits: Limits,
}

impl Importer {
    /// An importer with the default [`Limits`].
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the limits, which hold for each file.
    #[must_use]
    pub fn limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }

    /// Reads a file, or every file below a folder in order of name, leaving out hidden ones.
    pub fn read_path<E>(
        &self,
        path: impl AsRef<Path>,
        mut visit: impl FnMut(Entry) -> Result<(), E>,
    ) -> Result<Summary, E> {
        self.read(Origin::Path(path.as_ref()), &mut visit)
    }

    /// Reads a file that is in memory. `name` serves only for the [`Source`].
    pub fn read_bytes<E>(
        &self,
        name: &str,
        bytes: &[u8],
        mut visit: impl FnMut(Entry) -> Result<(), E>,
    ) -> Result<Summary, E> {
        self.read(Origin::Input(name, Input::Seekable(&mut Cursor::new(bytes))), &mut visit)
    }

    /// Reads a stream, such as standard input. A zip has its index at the end, so a large one is
    /// first copied to a temporary file.
    pub fn read_stream<E>(
        &self,
        name: &str,
        mut input: impl Read,
        mut visit: impl FnMut(Entry) -> Result<(), E>,
    ) -> Result<Summary, E> {
        self.read(Origin::Input(name, Input::Stream(&mut input)), &mut visit)
    }

    /// Keeps the caller's type of error away from the readers, which every caller's crate would
    /// otherwise compile again.
    fn read<E>(
        &self,
        origin: Origin<'_>,
        visit: &mut dyn FnMut(Entry) -> Result<(), E>,
    ) -> Result<Summary, E> {
        let mut failure = None;
        let mut visit = |entry| visit(entry).map_err(|error| failure = Some(error));
        let read = read_all(Session::new(self.limits, &mut visit), origin);
        failure.map_or_else(|| Ok(read.unwrap_or_default()), Err)
    }
}

enum Origin<'a> {
    Path(&'a Path),
    Input(&'a str, Input<'a>),
}

fn read_all(mut session: Session<'_, ()>, origin: Origin<'_>) -> Result<Summary, ()> {
    match origin {
        Origin::Path(path) => {
            if path.is_dir() {
                read_folder(&mut session, path)?;
            } else {
                read_file(&mut session, path, false)?;
            }
            session.finish(&path.to_string_lossy())
        }
        Origin::Input(name, input) => {
            session.read_file(name, input, false)?;
            session.finish(name)
        }
    }
}

fn read_folder<E>(session: &mut Session<'_, E>, folder: &Path) -> Result<(), E> {
    let is_wanted = |entry: &DirEntry| entry.depth() == 0 || !is_hidden(entry.file_name());
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    for found in walk.into_iter().filter_entry(is_wanted) {
        match found {
            Ok(entry) if entry.file_type().is_file() => read_file(session, entry.path(), true)?,
            Ok(_) => {}
            // A link back to a folder above leads only to files that are read anyway.
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) => {
                let name = error.path().unwrap_or(folder).to_string_lossy().into_owned();
                session.report(&name, None, Err(Error::from_io(error.into())))?;
            }
        }
    }
    Ok(())
}

fn read_file<E>(session: &mut Session<'_, E>, path: &Path, in_folder: bool) -> Result<(), E> {
    let name = path.to_string_lossy();
    match File::open(path) {
        Ok(mut file) if path.is_file() => {
            session.read_file(&name, Input::Seekable(&mut file), in_folder)
        }
        Ok(mut pipe) => session.read_file(&name, Input::Stream(&mut pipe), in_folder),
        Err(error) => session.report(&name, None, Err(Error::from_io(error))),
    }
}

/// What an operating system or a version control system keeps beside a user's files.
fn is_hidden(name: &OsStr) -> bool {
    name == "__MACOSX" || (name.as_encoded_bytes().starts_with(b".") && name != "." && name != "..")
}
