//! Telling the text formats apart.

use std::io::Read;

use crate::gravon::{gsn, xml};
use crate::record::Found;
use crate::text::Lines;
use crate::{Error, Limits, ucc_log, vgn};

/// How many lines of titles and remarks may come before the first game.
const MAX_PREAMBLE: usize = 1000;

pub enum Format {
    Vgn,
    GravonXml(xml::Backlog),
    Gsn,
    UccLog,
}

/// Whether this line marks a game, in whichever format.
fn opens_game(text: &str) -> bool {
    Format::of_line(text).is_some()
}

impl Format {
    /// Goes by the first line that only one format can have, and leaves every line unread.
    pub fn recognise<R: Read>(lines: &mut Lines<R>) -> Result<Self, Error> {
        let (mut seen, mut format) = (Vec::new(), None);
        while format.is_none() && seen.len() < MAX_PREAMBLE {
            let Some(line) = lines.next()? else { break };
            format = Self::of_line(line.text());
            seen.push(line);
        }
        if seen.len() < MAX_PREAMBLE && seen.iter().all(|line| line.text().is_empty()) {
            return Err(Error::no_games());
        }
        lines.put_back_all(seen.into_iter());
        format.ok_or_else(Error::unknown_format)
    }

    fn of_line(text: &str) -> Option<Self> {
        if vgn::opens_game(text) {
            Some(Self::Vgn)
        } else if xml::has_root(text) {
            Some(Self::GravonXml(xml::Backlog::new()))
        } else if gsn::is_heading(text) {
            Some(Self::Gsn)
        } else {
            ucc_log::is_heading(text).then_some(Self::UccLog)
        }
    }

    /// Joined files may be of several formats, so where one ends, the next is recognised.
    pub fn next_game<R: Read>(&mut self, lines: &mut Lines<R>, limits: &Limits) -> Found {
        loop {
            if let Some(game) = self.next_own_game(lines, limits)? {
                return Ok(Some(game));
            }
            let Some(line) = lines.next()? else { return Ok(None) };
            if let Some(format) = Self::of_line(line.text()) {
                *self = format;
                lines.put_back(line);
            }
        }
    }

    fn next_own_game<R: Read>(&mut self, lines: &mut Lines<R>, limits: &Limits) -> Found {
        match self {
            Self::Vgn => vgn::next_game(lines, limits),
            Self::GravonXml(backlog) => xml::next_game(lines, limits, opens_game, backlog),
            Self::Gsn => gsn::next_game(lines, limits, opens_game),
            Self::UccLog => ucc_log::next_game(lines, limits, opens_game),
        }
    }
}
