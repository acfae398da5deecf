//! Peeling archives off one file until text is left, and handing its games to the caller.

use std::io::{self, Read, Seek};
use std::path::Path;

use super::format::Format;
use super::{Entry, Source, Summary, zip};
use crate::text::Lines;
use crate::unpack::{Allowance, Peeked};
use crate::{Error, Limits, Record, document};

/// How much of a zip that cannot be read in place is kept in memory rather than on disk.
const ZIP_IN_MEMORY: usize = 4 << 20;

pub trait ReadSeek: Read + Seek {}

impl<T: Read + Seek> ReadSeek for T {}

pub enum Input<'a> {
    Seekable(&'a mut dyn ReadSeek),
    Stream(&'a mut dyn Read),
}

impl Read for Input<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Seekable(input) => input.read(buffer),
            Self::Stream(input) => input.read(buffer),
        }
    }
}

/// Why reading stops short.
pub enum Stop<E> {
    /// This file is faulty; others in the same archive may be fine.
    File(Error),
    /// The outermost file has passed a limit.
    Limit(Error),
    Visitor(E),
}

impl<E> From<Error> for Stop<E> {
    fn from(error: Error) -> Self {
        Self::File(error)
    }
}

/// One call of an [`Importer`](super::Importer).
pub struct Session<'a, E> {
    limits: Limits,
    visit: &'a mut dyn FnMut(Entry) -> Result<(), E>,
    summary: Summary,
    /// What the current outermost file may still unpack.
    pub allowance: Allowance,
    /// The entries visited before the current outermost file.
    earlier_entries: u64,
}

impl<'a, E> Session<'a, E> {
    pub fn new(limits: Limits, visit: &'a mut dyn FnMut(Entry) -> Result<(), E>) -> Self {
        let allowance = Allowance::new(limits.unpacked_bytes);
        Self { limits, visit, summary: Summary::default(), allowance, earlier_entries: 0 }
    }

    pub fn finish(mut self, name: &str) -> Result<Summary, E> {
        if self.summary.entries == 0 {
            self.report(name, None, Err(Error::no_games()))?;
        }
        Ok(self.summary)
    }

    pub fn report(
        &mut self,
        name: &str,
        game: Option<u64>,
        record: Result<Record, Error>,
    ) -> Result<(), E> {
        self.summary.entries += 1;
        (self.visit)(Entry { source: Source::new(name, game), record })
    }

    /// Reads an outermost file, with a fresh allowance.
    pub fn read_file(&mut self, name: &str, input: Input<'_>, among_others: bool) -> Result<(), E> {
        self.allowance = Allowance::new(self.limits.unpacked_bytes);
        self.earlier_entries = self.summary.entries;
        let result = self.read(name, input, 0);
        match if among_others { self.excuse(name, result) } else { result } {
            Ok(()) => Ok(()),
            Err(Stop::File(error) | Stop::Limit(error)) => self.report(name, None, Err(error)),
            Err(Stop::Visitor(error)) => Err(error),
        }
    }

    /// Folders and zips hold all sorts of files. One in an unknown format is a fault only when its
    /// name promises a record.
    pub fn excuse(&mut self, name: &str, result: Result<(), Stop<E>>) -> Result<(), Stop<E>> {
        let extension = Path::new(name.strip_suffix(".gz").unwrap_or(name)).extension();
        let promises = |known: &&str| extension.is_some_and(|it| it.eq_ignore_ascii_case(known));
        match result {
            Err(Stop::File(error))
                if matches!(
                    error.code(),
                    "unknown-format" | "no-games" | "too-large" | "document" | "picture"
                ) && !["vgn", "xml", "gsn", "zip"].iter().any(promises) =>
            {
                self.summary.skipped += 1;
                self.summary
                    .first_skipped
                    .get_or_insert_with(|| Source::new(name, None).to_string());
                Ok(())
            }
            other => other,
        }
    }

    /// Reports a game or a fault, unless the outermost file has passed a limit.
    pub fn offer(
        &mut self,
        name: &str,
        game: Option<u64>,
        record: Result<Record, Error>,
    ) -> Result<(), Stop<E>> {
        if record.is_err() {
            self.allowance.check(0).map_err(Stop::Limit)?;
        }
        if self.summary.entries - self.earlier_entries >= self.limits.games {
            return Err(Stop::Limit(Error::too_many_games(self.limits.games)));
        }
        self.report(name, game, record).map_err(Stop::Visitor)
    }

    /// `depth` is the number of archives around `input`.
    pub fn read(&mut self, name: &str, mut input: Input<'_>, depth: usize) -> Result<(), Stop<E>> {
        let peeked = Peeked::new(&mut input)?;
        if let Some(kind) = peeked.foreign_archive() {
            return Err(Error::unsupported_archive(kind).into());
        }
        if let Some(fault) = document::by_head(peeked.head()) {
            return Err(fault.into());
        }
        if !peeked.is_gzip() && !peeked.is_zip() {
            return self.read_text(name, Lines::new(peeked, self.limits.game_bytes));
        }
        if depth >= self.limits.nesting {
            return Err(Error::too_deep(self.limits.nesting).into());
        }
        if peeked.is_gzip() {
            return self.read(name, Input::Stream(&mut self.allowance.gunzip(peeked)), depth + 1);
        }
        let head = peeked.head().to_vec();
        match input {
            Input::Seekable(archive) => zip::read(self, name, archive, depth + 1),
            Input::Stream(rest) => {
                let mut copy = tempfile::spooled_tempfile(ZIP_IN_MEMORY);
                let mut archive =
                    Allowance::new(self.limits.unpacked_bytes).meter(head.chain(rest));
                io::copy(&mut archive, &mut copy).map_err(Error::from_io)?;
                zip::read(self, name, &mut copy, depth + 1)
            }
        }
    }

    fn read_text(&mut self, name: &str, mut lines: Lines<impl Read>) -> Result<(), Stop<E>> {
        let mut format = Format::recognise(&mut lines)?;
        for number in 1.. {
            match format.next_game(&mut lines, &self.limits) {
                Ok(Some(record)) => self.offer(name, Some(number), record)?,
                Ok(None) if number == 1 => return Err(Error::no_games().into()),
                Ok(None) => break,
                Err(error) => return self.offer(name, Some(number), Err(error)),
            }
        }
        Ok(())
    }
}
