//! Lines of text in whatever encoding and with whatever line ends, read with bounded memory.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::unpack::Peeked;
use crate::{Error, Limits};

/// The lines that a game may have besides one for each ply.
const SPARE_LINES: usize = 1000;

/// Tells a kind of line by its text.
pub type LineTest = fn(&str) -> bool;

/// One line, or what is left of it, without space around it.
#[derive(Debug)]
pub struct Line {
    pub number: u64,
    /// Whether [`Self::unquote`] has dropped anything.
    pub was_quoted: bool,
    text: String,
    start: usize,
    end: usize,
}

impl Line {
    fn new(number: u64, bytes: &[u8]) -> Self {
        let text = decode(bytes);
        let mut line = Self {
            number,
            was_quoted: false,
            start: 0,
            end: text.trim_end_matches(is_blank).len(),
            text,
        };
        line.skip(0);
        line
    }

    pub fn text(&self) -> &str {
        &self.text[self.start..self.end]
    }

    /// The whole line, with its indentation.
    pub fn untrimmed(&self) -> &str {
        &self.text
    }

    /// Drops the `>` marks that a reply to an e-mail puts before each line.
    pub fn unquote(&mut self) {
        let marks = self.text().len() - unquoted(self.text()).len();
        self.was_quoted |= marks > 0;
        self.skip(marks);
    }

    /// Drops `bytes` from the front, and the space after them.
    pub fn skip(&mut self, bytes: usize) {
        self.start = self.end - self.text()[bytes..].trim_start_matches(is_blank).len();
    }
}

/// Each line is judged alone, since joined files may differ in their encoding.
fn decode(line: &[u8]) -> String {
    if line.is_ascii() {
        return String::from_utf8_lossy(line).into_owned();
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(line, true);
    // A line is little to go by, so the detector is told to expect western Europe. It still takes a
    // row of dots or dashes for East Asian text, so only the Windows code pages, which agree on
    // those marks, are accepted.
    let guess = detector.guess(Some(b"nl"), Utf8Detection::Allow);
    let is_accepted = guess == UTF_8 || guess.name().starts_with("windows-125");
    let encoding = if is_accepted { guess } else { WINDOWS_1252 };
    encoding.decode_without_bom_handling(line).0.into_owned()
}

/// Calls `visit` with each line of a file that is in memory.
pub fn for_each_line(
    bytes: &[u8],
    mut visit: impl FnMut(Line) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut lines = Lines::new(Peeked::new(bytes)?, u64::MAX);
    while let Some(line) = lines.next()? {
        visit(line)?;
    }
    Ok(())
}

/// See [`Line::unquote`].
pub fn unquoted(text: &str) -> &str {
    text.trim_start_matches(|c| c == '>' || is_blank(c))
}

/// Joining files leaves byte-order marks in the middle, and copying from a page leaves the rest.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// Splits text at LF, CRLF or CR.
pub struct Lines<R> {
    input: BufReader<DecodeReaderBytes<Peeked<R>, Vec<u8>>>,
    returned: VecDeque<Line>,
    number: u64,
    after_cr: bool,
    limit: u64,
    used: u64,
}

impl<R: Read> Lines<R> {
    /// `limit` is the number of bytes that may be read between two calls of [`Self::begin_game`].
    pub fn new(input: Peeked<R>, limit: u64) -> Self {
        // The libraries know UTF-16 only by its byte-order mark, which some programs leave out.
        let unmarked_utf16 = match input.head() {
            [1..=0x7f, 0, 1..=0x7f, 0, ..] => Some(UTF_16LE),
            [0, 1..=0x7f, 0, 1..=0x7f, ..] => Some(UTF_16BE),
            _ => None,
        };
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(unmarked_utf16)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(input);
        let input = BufReader::new(decoder);
        Self { input, returned: VecDeque::new(), number: 0, after_cr: false, limit, used: 0 }
    }

    pub fn begin_game(&mut self) {
        self.used = 0;
    }

    /// Makes `line` the next one to be read.
    pub fn put_back(&mut self, line: Line) {
        self.returned.push_front(line);
    }

    /// Makes `lines` the next ones to be read.
    pub fn put_back_all(&mut self, lines: impl DoubleEndedIterator<Item = Line>) {
        lines.rev().for_each(|line| self.put_back(line));
    }

    /// The next heading, and the lines up to the next game that are not blank. `None` when the
    /// next game, if any, has no such heading.
    pub fn section(
        &mut self,
        is_heading: LineTest,
        opens_game: LineTest,
        limits: &Limits,
    ) -> Result<Option<(Line, Vec<Line>)>, Error> {
        self.begin_game();
        let (mut heading, mut body) = (None, Vec::new());
        while let Some(line) = self.next()? {
            match (opens_game(line.text()), &heading) {
                (true, None) if is_heading(line.text()) => heading = Some(line),
                (true, _) => {
                    self.put_back(line);
                    break;
                }
                (false, _) if body.len() > limits.plies.saturating_add(SPARE_LINES) => {
                    return Err(Error::too_many_plies(limits.plies));
                }
                (false, Some(_)) if !line.text().is_empty() => body.push(line),
                (false, _) => {}
            }
        }
        Ok(heading.map(|heading| (heading, body)))
    }

    /// After an error the input is of no further use.
    pub fn next(&mut self) -> Result<Option<Line>, Error> {
        if let Some(line) = self.returned.pop_front() {
            return Ok(Some(line));
        }
        let mut bytes = Vec::new();
        loop {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other.map_err(Error::from_io)?,
            };
            if std::mem::take(&mut self.after_cr) && buffer.first() == Some(&b'\n') {
                self.input.consume(1);
                continue;
            }
            if buffer.is_empty() && bytes.is_empty() {
                return Ok(None);
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let complete = end.is_some() || buffer.is_empty();
            self.after_cr = end.is_some_and(|end| buffer[end] == b'\r');
            bytes.extend_from_slice(&buffer[..end.unwrap_or(buffer.len())]);
            let taken = end.map_or(buffer.len(), |end| end + 1);
            self.input.consume(taken);
            self.used += taken as u64;
            if self.used > self.limit {
                return Err(Error::too_large(self.limit).on_line(self.number + 1));
            }
            if complete {
                self.number += 1;
                return Ok(Some(Line::new(self.number, &bytes)));
            }
        }
    }
}

/// `text` with spaces for whatever could break a line or steer a terminal, and without what
/// would turn the text after it round.
pub fn single_line(text: &str) -> String {
    let is_unsafe = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    text.replace(is_unsafe, " ").replace(is_direction_override, "")
}

/// Right-to-left scripts need none of these to be shown correctly.
pub fn is_direction_override(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with one plain space between its words.
pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Enough of `text` for a message, whatever its length.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(160) {
        Some((end, _)) => single_line(&text[..end]) + "…",
        None => single_line(text),
    }
}

/// Where `word`, which is ASCII, first stands in `text`, whatever the case.
pub fn find_word(text: &str, word: &str) -> Option<usize> {
    let mut windows = text.as_bytes().windows(word.len());
    windows.position(|window| window.eq_ignore_ascii_case(word.as_bytes()))
}
