//! Looking at the first bytes of a stream, and unpacking it within a limit.

use std::io::{self, Chain, Cursor, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use flate2::read::MultiGzDecoder;

use crate::Error;

/// A stream whose first bytes can be seen before it is read.
pub struct Peeked<R>(Chain<Cursor<Vec<u8>>, R>);

impl<R: Read> Peeked<R> {
    pub fn new(mut input: R) -> Result<Self, Error> {
        let mut head = Vec::with_capacity(512);
        input.by_ref().take(512).read_to_end(&mut head).map_err(Error::from_io)?;
        Ok(Self(Cursor::new(head).chain(input)))
    }

    pub fn head(&self) -> &[u8] {
        self.0.get_ref().0.get_ref()
    }

    pub fn is_gzip(&self) -> bool {
        self.head().starts_with(&[0x1f, 0x8b])
    }

    pub fn is_zip(&self) -> bool {
        matches!(self.head(), [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
    }

    /// The name of a kind of archive that we know but cannot open.
    pub fn foreign_archive(&self) -> Option<&'static str> {
        const MARKS: [(usize, &[u8], &str); 6] = [
            (257, b"ustar\0", "tar"),
            (257, b"ustar  \0", "tar"),
            (0, b"7z\xbc\xaf", "7z"),
            (0, b"Rar!\x1a", "rar"),
            (0, b"\xfd7zXZ", "xz"),
            (4, b"1AY&SY", "bzip2"),
        ];
        let has =
            |at: usize, mark| self.head().get(at..).is_some_and(|rest| rest.starts_with(mark));
        MARKS.iter().find(|(at, mark, _)| has(*at, mark)).map(|(.., name)| *name)
    }
}

impl<R: Read> Read for Peeked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

/// The bytes that may be unpacked from one file. Clones draw on the same stock.
#[derive(Clone)]
pub struct Allowance {
    limit: u64,
    used: Arc<AtomicU64>,
}

impl Allowance {
    pub fn new(limit: u64) -> Self {
        Self { limit, used: Arc::default() }
    }

    /// Fails unless `bytes` more would fit.
    pub fn check(&self, bytes: u64) -> Result<(), Error> {
        let fits = self.used.load(Ordering::Relaxed).saturating_add(bytes) <= self.limit;
        if fits { Ok(()) } else { Err(Error::unpacked_too_large(self.limit)) }
    }

    /// Charges for whatever is read from `decoder`.
    pub fn meter<R: Read>(&self, decoder: R) -> Metered<R> {
        Metered { decoder, allowance: self.clone() }
    }

    pub fn gunzip<R: Read>(&self, input: R) -> Metered<MultiGzDecoder<R>> {
        self.meter(MultiGzDecoder::new(input))
    }
}

/// See [`Allowance::meter`].
pub struct Metered<R> {
    decoder: R,
    allowance: Allowance,
}

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        use io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
        let count = self.decoder.read(buffer).map_err(|error| match error.kind() {
            InvalidData | InvalidInput | UnexpectedEof => io::Error::other(Error::damaged(error)),
            _ => error,
        })?;
        self.allowance.used.fetch_add(count as u64, Ordering::Relaxed);
        self.allowance.check(0).map_err(io::Error::other)?;
        Ok(count)
    }
}
