//! Where `--annotate` writes.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use vaandel_records::Record;
use vaandel_records::vgn::Writer;

use crate::new_file;

pub struct Annotated {
    path: PathBuf,
    may_replace: bool,
    /// Opened by the first game, so that a run that reviews nothing overwrites nothing.
    writer: Option<Writer<Box<dyn Write>>>,
}

impl Annotated {
    /// Refuses a file that is also to be read, since writing would destroy its games, and any
    /// other file that exists unless `may_replace`.
    pub fn new(path: &Path, inputs: &[PathBuf], may_replace: bool) -> anyhow::Result<Self> {
        if let Ok(existing) = path.canonicalize() {
            let mut inputs = inputs.iter().filter_map(|input| input.canonicalize().ok());
            let is_read = inputs.any(|input| existing.starts_with(input));
            ensure!(!is_read, "{} is also being read; annotate to another file", path.display());
        }
        let annotated = Self { path: path.to_owned(), may_replace, writer: None };
        ensure!(
            may_replace || annotated.is_printed() || !new_file::holds_data(path),
            "{} exists already: choose another name, or add --force to replace it",
            path.display()
        );
        Ok(annotated)
    }

    pub fn is_printed(&self) -> bool {
        crate::input::is_stdin(&self.path)
    }

    pub fn write(&mut self, record: &Record) -> anyhow::Result<()> {
        let writer = self.writer.take().map_or_else(|| self.open(), Ok)?;
        Ok(self.writer.insert(writer).write(record)?)
    }

    fn open(&self) -> anyhow::Result<Writer<Box<dyn Write>>> {
        if self.is_printed() {
            return Ok(Writer::new(Box::new(io::stdout())));
        }
        let file =
            if self.may_replace { File::create(&self.path) } else { new_file::create(&self.path) };
        let file = file.with_context(|| self.path.display().to_string())?;
        Ok(new_file::record_writer(&self.path, Box::new(file)))
    }

    pub fn finish(self) -> io::Result<()> {
        self.writer.map(Writer::finish).transpose().map(drop)
    }
}
