//! Writing files without destroying what is in them.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use vaandel_records::vgn::Writer;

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
    let mut file = File::create_new(&draft)?;
    let written = file.write_all(content).and_then(|()| file.sync_data());
    drop(file);
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Writes the records meant for `path` to `output`, gzipped if that name says so.
pub fn record_writer<W: Write>(path: &Path, output: W) -> Writer<W> {
    let gzipped = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("gz"));
    if gzipped { Writer::gzipped(output) } else { Writer::new(output) }
}
