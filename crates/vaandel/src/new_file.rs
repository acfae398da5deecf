//! Writing files without destroying what is in them.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Whether writing to `path` would lose anything. A pipe, a device or an empty file holds nothing.
pub fn holds_data(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0)
}

/// Opens `path` for writing, unless it [`holds_data`].
pub fn create(path: &Path) -> io::Result<File> {
    let file = File::options().create(true).append(true).open(path)?;
    if holds_data(path) { Err(io::ErrorKind::AlreadyExists.into()) } else { Ok(file) }
}

/// Puts a whole file in the place of a whole file, so that an interruption loses nothing.
pub fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let draft = path.with_added_extension(format!("{:08x}.part", rand::random::<u32>()));
    let written = File::create_new(&draft)?.write_all(content);
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
}
