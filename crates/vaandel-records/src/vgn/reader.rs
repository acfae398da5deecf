//! Finding where each game starts and ends, and feeding its parts to a [`Draft`].

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use super::boundary::{self, is_decoration, is_prose};
use super::draft::Draft;
use super::movetext::{self, Token};
use crate::record::Found;
use crate::tags::{self, Key};
use crate::text::{Line, Lines, unquoted};
use crate::unpack::{Allowance, Peeked};
use crate::{Error, Limits, Record, document};

/// The games of a `.vgn` file, plain or gzipped, within the default [`Limits`].
///
/// A faulty game is an `Err`, and the games after it follow. For other formats, use an
/// [`Importer`](crate::Importer).
pub struct Reader<'a> {
    /// `None` once the input itself has failed.
    lines: Option<Lines<Box<dyn Read + Send + 'a>>>,
}

impl<'a> Reader<'a> {
    /// Reads from `input`, which needs no buffer around it.
    pub fn new(input: impl Read + Send + 'a) -> Result<Self, Error> {
        let (input, limits) = (Peeked::new(input)?, Limits::default());
        if let Some(fault) = document::by_head(input.head()) {
            return Err(fault);
        }
        let text: Box<dyn Read + Send> = if input.is_gzip() {
            Box::new(Allowance::new(limits.unpacked_bytes).gunzip(input))
        } else {
            Box::new(input)
        };
        Ok(Self { lines: Some(Lines::new(Peeked::new(text)?, limits.game_bytes)) })
    }

    /// Reads the file at `path`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::new(File::open(path).map_err(Error::from_io)?)
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        next_game(self.lines.as_mut()?, &Limits::default()).unwrap_or_else(|error| {
            self.lines = None;
            Some(Err(error))
        })
    }
}

impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut games = Reader::new(text.as_bytes())?;
        let record = games.next().ok_or_else(Error::no_games)??;
        if games.next().is_some() { Err(Error::too_many_games(1)) } else { Ok(record) }
    }
}

pub fn next_game<R: Read>(lines: &mut Lines<R>, limits: &Limits) -> Found {
    lines.begin_game();
    let mut parser = Parser {
        lines,
        draft: Draft::default(),
        part: Part::Preamble,
        max_plies: limits.plies,
        last_tag_line: 0,
        is_quoted: false,
        next_game_line: None,
    };
    parser.read_game()?;
    Ok((parser.part != Part::Preamble || parser.draft.is_faulty()).then(|| parser.draft.finish()))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Preamble,
    Tags,
    Moves,
}

struct Parser<'a, R> {
    lines: &'a mut Lines<R>,
    draft: Draft,
    part: Part,
    max_plies: usize,
    last_tag_line: u64,
    /// Whether the game's tags were quoted in a reply, whose own words are no part of it.
    is_quoted: bool,
    /// What [`boundary::next_game_before_moves`] said, once it has been asked.
    next_game_line: Option<Option<u64>>,
}

impl<R: Read> Parser<'_, R> {
    fn read_game(&mut self) -> Result<(), Error> {
        let mut after_gap = false;
        // Words below the moves are the next game's title, but only if a game does follow.
        let mut title = None;
        while let Some(mut line) = self.next_line()? {
            if after_gap || self.part != Part::Moves {
                line.skip(boundary::words_before_tags(line.text()).unwrap_or(0));
            }
            let text = line.text();
            if is_decoration(text) || (self.is_quoted && !line.was_quoted && is_prose(text)) {
                after_gap = true;
                continue;
            }
            if text.starts_with('[') {
                self.lines.put_back(line);
                let goes_on =
                    if self.part == Part::Moves { self.read_result()? } else { self.read_tags()? };
                if !goes_on {
                    return Ok(());
                }
            } else if text.starts_with(';') && unquoted(line.untrimmed()).starts_with(';') {
                line.skip(1);
                self.draft.add_comment(line.text().to_owned());
            } else if self.part == Part::Preamble
                && !text.starts_with('{')
                && !movetext::starts_with_move(text)
            {
                continue;
            } else if after_gap && self.part != Part::Preamble && is_prose(text) {
                title.get_or_insert(line);
                continue;
            } else {
                self.refuse_title(title.take());
                self.read_moves(line)?;
            }
            after_gap = false;
        }
        self.refuse_title(title);
        Ok(())
    }

    fn next_line(&mut self) -> Result<Option<Line>, Error> {
        let mut line = self.lines.next()?;
        line.iter_mut().for_each(Line::unquote);
        Ok(line)
    }

    fn refuse_title(&mut self, title: Option<Line>) {
        if let Some(line) = title {
            self.refuse_move(line.text(), line.number);
        }
    }

    fn refuse_move(&mut self, text: &str, line: u64) {
        if !self.draft.is_faulty() {
            let ply = self.draft.plies() + 1;
            self.draft.fail(Error::bad_move(text).at_ply(ply, text).on_line(line));
        }
    }

    /// Reads a run of tag lines. Returns false, and leaves them unread, when they open another
    /// game, as they do after a game without moves.
    fn read_tags(&mut self) -> Result<bool, Error> {
        if self.draft.has_start() && self.next_game_line.is_none() {
            let found =
                boundary::next_game_before_moves(self.lines, &self.draft, self.last_tag_line);
            self.next_game_line = Some(found?);
        }
        let opens_game = |key: &Key| *key == Key::Format || key.is_start();
        let (mut run, mut has_format, mut repeats) = (Vec::new(), false, false);
        while let Some(line) = self.next_line()? {
            let key = tags::parse(line.text()).and_then(|(tag, _)| tag.key).filter(opens_game);
            let is_format = key == Some(Key::Format);
            if !line.text().starts_with('[') || (is_format && has_format) {
                self.lines.put_back(line);
                break;
            }
            has_format |= is_format;
            repeats = key.is_some_and(|key| self.draft.has(key))
                || self.next_game_line == Some(Some(line.number));
            let has_more = !line.text().ends_with(']');
            run.push(line);
            if repeats || has_more {
                break;
            }
        }
        if repeats {
            self.lines.put_back_all(run.into_iter());
            return Ok(false);
        }
        self.part = Part::Tags;
        let rests: Vec<Line> = run.into_iter().filter_map(|line| self.take_tags(line)).collect();
        self.lines.put_back_all(rests.into_iter());
        Ok(true)
    }

    /// Reads a result that was added below the moves. Returns false, and leaves the tags unread,
    /// when they are the first of another game's.
    fn read_result(&mut self) -> Result<bool, Error> {
        let mut run = Vec::new();
        let mut is_own = true;
        while is_own && let Some(line) = self.next_line()? {
            if !line.text().starts_with('[') {
                self.lines.put_back(line);
                break;
            }
            let is_lacking =
                |key: Key| matches!(key, Key::Result | Key::Ending) && !self.draft.has(key);
            is_own = tags::parse(line.text()).is_some_and(|(tag, length)| {
                length == line.text().len() && tag.key.is_some_and(is_lacking)
            });
            run.push(line);
        }
        if is_own {
            run.into_iter().for_each(|line| drop(self.take_tags(line)));
        } else {
            self.lines.put_back_all(run.into_iter());
        }
        Ok(is_own)
    }

    /// Returns what stands on the line after its tags.
    fn take_tags(&mut self, mut line: Line) -> Option<Line> {
        (self.last_tag_line, self.is_quoted) = (line.number, line.was_quoted);
        while line.text().starts_with('[') {
            let Some((tag, length)) = tags::parse(line.text()) else {
                self.draft.fail(Error::bad_tag(line.text()).on_line(line.number));
                return None;
            };
            self.draft.add_tag(tag, line.number);
            line.skip(length);
        }
        (!line.text().is_empty()).then_some(line)
    }

    fn read_moves(&mut self, mut line: Line) -> Result<(), Error> {
        while !line.text().is_empty() {
            // Joining files that lack a final line end puts a tag right after a move.
            if line.text().starts_with('[') && tags::parse(line.text()).is_some() {
                self.lines.put_back(line);
                return Ok(());
            }
            let (token, length) = movetext::token(line.text());
            if matches!(token, Token::Move(_) | Token::Score(_) | Token::Unknown(_)) {
                self.part = Part::Moves;
            }
            match token {
                Token::Move(_) if self.draft.plies() >= self.max_plies => {
                    self.draft.fail(Error::too_many_plies(self.max_plies).on_line(line.number));
                }
                Token::Move(mv) => self.draft.add_move(mv),
                Token::Filler => {}
                Token::Score(winner) => self.draft.add_score(winner, line.number),
                Token::Remark(text) => self.draft.add_comment(text.to_owned()),
                Token::Unknown(text) => {
                    self.refuse_move(text, line.number);
                    // Searching the rest of the line for one tag after another would be quadratic.
                    if text.starts_with('[') {
                        return Ok(());
                    }
                }
                Token::OpenComment => {
                    line.skip(length);
                    let Some(rest) = self.read_comment(line)? else { return Ok(()) };
                    line = rest;
                    continue;
                }
            }
            line.skip(length);
        }
        Ok(())
    }

    /// Returns what follows the comment on its last line. One that is never closed stops at the
    /// next game, so that it spoils only its own.
    fn read_comment(&mut self, mut line: Line) -> Result<Option<Line>, Error> {
        let (start, mut comment) = (line.number, String::new());
        loop {
            if let Some(length) = movetext::continue_comment(line.text(), &mut comment) {
                self.draft.add_comment(comment);
                line.skip(length);
                return Ok(Some(line));
            }
            // In a comment that is not itself quoted, a `>` is the writer's own.
            match if line.was_quoted { self.next_line() } else { self.lines.next() }? {
                Some(next) if !tags::holds_key(next.text()) => line = next,
                next => {
                    self.lines.put_back_all(next.into_iter());
                    self.draft.fail(Error::unclosed_comment().on_line(start));
                    return Ok(None);
                }
            }
        }
    }
}
