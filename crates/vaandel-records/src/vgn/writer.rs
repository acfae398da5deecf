use std::fmt::{self, Display};
use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use vaandel_rules::Side;

use super::{SETUPS_FORMAT, START_FORMAT};
use crate::Record;
use crate::tags::Key;

const LINE_WIDTH: usize = 80;

/// Writes records one after another, each in a single write.
#[derive(Debug)]
pub struct Writer<W: Write> {
    output: Output<W>,
}

#[derive(Debug)]
enum Output<W: Write> {
    Plain(W),
    Gzipped(Box<GzEncoder<W>>),
}

impl<W: Write> Writer<W> {
    /// Writes plain text.
    pub fn new(output: W) -> Self {
        Self { output: Output::Plain(output) }
    }

    /// Writes gzipped text, which is whole only after [`finish`](Self::finish).
    pub fn gzipped(output: W) -> Self {
        Self { output: Output::Gzipped(Box::new(GzEncoder::new(output, Compression::default()))) }
    }

    /// Writes one game and a blank line, so that files can be joined.
    pub fn write(&mut self, record: &Record) -> io::Result<()> {
        let text = format!("{record}\n");
        match &mut self.output {
            Output::Plain(output) => output.write_all(text.as_bytes()),
            Output::Gzipped(output) => output.write_all(text.as_bytes()),
        }
    }

    /// Flushes everything and hands the output back.
    pub fn finish(self) -> io::Result<W> {
        let mut output = match self.output {
            Output::Plain(output) => output,
            Output::Gzipped(output) => output.finish()?,
        };
        output.flush()?;
        Ok(output)
    }
}

/// Writes the record as `.vgn`, with a line end after the last line.
impl Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let format = if self.setups().is_some() { SETUPS_FORMAT } else { START_FORMAT };
        write_tag(f, Key::Format.name(), format)?;
        self.tags().try_for_each(|(name, value)| write_tag(f, name, value))?;
        if let Some([red, blue]) = self.setups() {
            write_tag(f, Key::Variant.name(), red.variant())?;
            write_tag(f, Key::Rules.name(), self.rules())?;
            write_tag(f, Key::RedSetup.name(), red)?;
            write_tag(f, Key::BlueSetup.name(), blue)?;
        } else {
            write_tag(f, Key::Rules.name(), self.rules())?;
            write_tag(f, Key::Start.name(), self.starting_position())?;
        }
        if let Some(outcome) = self.outcome() {
            write_tag(f, Key::Result.name(), outcome.result())?;
            write_tag(f, Key::Ending.name(), outcome.ending)?;
        }
        write_moves(f, self)
    }
}

fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: impl Display) -> fmt::Result {
    writeln!(f, "[{name} \"{}\"]", value.to_string().replace('\\', r"\\").replace('"', "\\\""))
}

fn write_moves(f: &mut fmt::Formatter<'_>, record: &Record) -> fmt::Result {
    // The first word starts a new line too, which leaves a blank one below the tags.
    let mut column = None;
    let mut put = |word: String| {
        let fits = column.map(|used: usize| used + 1 + word.len()).filter(|&end| end <= LINE_WIDTH);
        column = Some(fits.unwrap_or(word.len()));
        write!(f, "{}{word}", if fits.is_some() { ' ' } else { '\n' })
    };
    // A number stands before Red's move, so a game that Blue opens lacks half of its first.
    let skipped = usize::from(record.starting_position().turn() == Side::Blue);
    let mut comments = record.comments().peekable();
    for ply in 0..=record.moves().len() {
        while let Some((_, text)) = comments.next_if(|&(before, _)| before == ply) {
            put(format!("{{{}}}", escape_comment(text)))?;
        }
        match record.moves().get(ply) {
            Some(mv) if (ply + skipped) % 2 == 0 => {
                put(format!("{}. {mv}", (ply + skipped) / 2 + 1))?
            }
            Some(mv) if ply == 0 => put(format!("1... {mv}"))?,
            Some(mv) => put(mv.to_string())?,
            None => {}
        }
    }
    if column.is_some() { writeln!(f) } else { Ok(()) }
}

/// Besides `\` and `}`, escapes a `[` in any line but the first, where it could open a game.
fn escape_comment(text: &str) -> String {
    let text = text.replace('\\', r"\\").replace('}', r"\}");
    match text.split_once('\n') {
        Some((first, rest)) => format!("{first}\n{}", rest.replace('[', r"\[")),
        None => text,
    }
}
