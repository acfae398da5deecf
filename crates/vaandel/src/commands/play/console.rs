//! The dialogue with the player, at a terminal or through a pipe.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use anstream::AutoStream;
use anstyle::Style;
use clap::ColorChoice;

use super::request::Request;

/// The longest request is a setup with spaces between its pieces.
const MAX_LINE_BYTES: u64 = 1024;

pub struct Console {
    screen: AutoStream<io::Stdout>,
    postponed: Option<Request>,
}

impl Console {
    pub fn new(colour: ColorChoice) -> Self {
        let choice = match colour {
            ColorChoice::Auto => anstream::ColorChoice::Auto,
            ColorChoice::Always => anstream::ColorChoice::Always,
            ColorChoice::Never => anstream::ColorChoice::Never,
        };
        Self { screen: AutoStream::new(io::stdout(), choice), postponed: None }
    }

    pub fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.screen, "{text}")
    }

    /// Makes `request` the answer to the next question.
    pub fn postpone(&mut self, request: Request) {
        self.postponed = Some(request);
    }

    /// The end of the input counts as quitting.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Request> {
        const PROMPT: Style = Style::new().bold();
        if let Some(request) = self.postponed.take() {
            return Ok(request);
        }
        // A program at the other end of a pipe waits for a whole line.
        let is_typed = io::stdin().is_terminal() && io::stdout().is_terminal();
        write!(self.screen, "{PROMPT}{prompt}>{PROMPT:#}{}", if is_typed { ' ' } else { '\n' })?;
        self.screen.flush()?;

        let (mut stdin, mut line) = (io::stdin().lock(), Vec::new());
        if stdin.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
            if is_typed {
                self.say("")?;
            }
            return Ok(Request::Quit);
        }
        if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            stdin.skip_until(b'\n')?;
            return Ok(Request::Unknown);
        }
        Ok(Request::parse(&String::from_utf8_lossy(&line)))
    }
}
