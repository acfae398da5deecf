//! The parts of one game, gathered as they are read and then made into a record.

use std::fmt::Display;
use std::str::FromStr;

use vaandel_rules::{Ending, Move, Outcome, Rules, RulesError, Setup, Side, Variant};

use super::START_FORMAT;
use super::movetext::{self, DASHES};
use crate::tags::{self, Key, Tag};
use crate::{Error, Record, setups};

/// A search among more tags than any real game has could make reading quadratic.
const SEARCHED_TAGS: usize = 100;

#[derive(Default)]
pub struct Draft {
    /// The value and the line of each [`Key`].
    keyed: [Option<(String, u64)>; Key::ALL.len()],
    other_tags: Vec<(String, String)>,
    moves: Vec<Move>,
    comments: Vec<(usize, String)>,
    /// The first fault. Reading goes on to find where the game ends, but keeps no more moves.
    fault: Option<Error>,
}

impl Draft {
    pub fn has(&self, key: Key) -> bool {
        self.keyed[key as usize].is_some()
    }

    pub fn has_tag(&self, tag: &Tag) -> bool {
        tag.key.map_or_else(|| self.other_tag(&tag.name).is_some(), |key| self.has(key))
    }

    /// Whether it is known how all the pieces stood.
    pub fn has_start(&self) -> bool {
        self.has(Key::Start) || self.has(Key::RedSetup) && self.has(Key::BlueSetup)
    }

    fn other_tag(&self, name: &str) -> Option<&str> {
        let found = self
            .other_tags
            .iter()
            .take(SEARCHED_TAGS)
            .find(|(own, _)| own.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }

    pub fn plies(&self) -> usize {
        self.moves.len()
    }

    pub fn is_faulty(&self) -> bool {
        self.fault.is_some()
    }

    pub fn fail(&mut self, error: Error) {
        self.fault.get_or_insert(error);
    }

    pub fn add_tag(&mut self, tag: Tag, line: u64) {
        let Some(key) = tag.key else {
            return self.other_tags.push((tag.name, tag.value));
        };
        let value = tag.value.trim();
        match &self.keyed[key as usize] {
            None => self.keyed[key as usize] = Some((value.to_owned(), line)),
            Some((earlier, _)) if earlier.eq_ignore_ascii_case(value) => {}
            Some(_) => self.fail(Error::repeated_tag(key.name()).on_line(line)),
        }
    }

    /// A score among the moves counts as a `Result` tag.
    pub fn add_score(&mut self, winner: Option<Side>, line: u64) {
        match self.parsed(Key::Result, parse_winner) {
            Ok(None) => {
                let result = winner.map_or("draw", Side::name);
                self.keyed[Key::Result as usize] = Some((result.to_owned(), line));
            }
            Ok(Some(tagged)) if tagged != winner => {
                self.fail(Error::repeated_tag(Key::Result.name()).on_line(line));
            }
            _ => {}
        }
    }

    pub fn add_move(&mut self, mv: Move) {
        if !self.is_faulty() {
            self.moves.push(mv);
        }
    }

    pub fn add_comment(&mut self, text: String) {
        self.comments.push((self.moves.len(), text));
    }

    pub fn finish(mut self) -> Result<Record, Error> {
        // A newer format may be why the rest made no sense, so it is named first.
        if let Some(format) =
            self.parsed(Key::Format, parse_format)?.filter(|&it| it > START_FORMAT)
        {
            return Err(Error::newer_format(format));
        }
        let mut record = match (self.empty_record(), self.fault.take()) {
            // A tag that could not be read explains a missing one.
            (Err(_), Some(fault)) if fault.ply().is_none() => return Err(fault),
            (record, fault) => {
                self.fault = fault;
                record?
            }
        };
        record.moves = std::mem::take(&mut self.moves);
        let outcome = self.fault.take().map_or_else(|| self.outcome(&record), Err);
        match outcome {
            Ok(outcome) => record.outcome = outcome,
            Err(fault) => return Err(fault.with_partial(record)),
        }
        self.other_tags.retain(|(name, value)| !(tags::names_player(name) && value.is_empty()));
        record.tags = self.other_tags;
        self.comments.iter().for_each(|(plies, text)| record.add_comment(*plies, text));
        Ok(record)
    }

    fn empty_record(&self) -> Result<Record, Error> {
        let variant = self.parsed(Key::Variant, Variant::from_str)?;
        let rules = self.parsed(Key::Rules, parse_rules)?.unwrap_or_default();
        let has_setups = self.has(Key::RedSetup) || self.has(Key::BlueSetup);
        let from_start = |text: &str| {
            text.parse().map(|start| Record::from_start(start, rules)).map_err(Error::from_start)
        };
        match (&self.keyed[Key::Start as usize], self.other_tag(Key::Start.name())) {
            (Some((_, line)), _) if has_setups => return Err(Error::two_starts().on_line(*line)),
            (Some((text, line)), _) => return from_start(text).map_err(|it| it.on_line(*line)),
            // It does not end as a position does, but nothing else says how the game began.
            (None, Some(text)) if !has_setups => return from_start(text),
            (None, _) => {}
        }
        let setup = |key: Key, side: Side| -> Result<Setup, Error> {
            let tag = self.keyed[key as usize].as_ref();
            let (text, line) = tag.ok_or_else(|| Error::missing_tag(key.name()))?;
            let setup = setups::from_tag(text).and_then(|setup| {
                setup.check_variant(variant.unwrap_or(setup.variant())).map(|()| setup)
            });
            setup.map_err(|error| Error::from_setup(error).of_side(side).on_line(*line))
        };
        Record::new(setup(Key::RedSetup, Side::Red)?, setup(Key::BlueSetup, Side::Blue)?, rules)
    }

    /// Fills in the result or the ending where the record gives only the other.
    fn outcome(&self, record: &Record) -> Result<Option<Outcome>, Error> {
        let winner = self.parsed(Key::Result, parse_winner)?;
        let ending = self.parsed(Key::Ending, |text| {
            text.replace([' ', '_'], "-").replace(DASHES, "-").parse::<Ending>()
        })?;
        let (winner, ending) = match (winner, ending) {
            (None, None) => return Ok(None),
            (Some(winner), Some(ending)) => (winner, ending),
            (Some(winner), None) => {
                let usual = if winner.is_some() { Ending::Resignation } else { Ending::Agreement };
                (winner, record.board().outcome().map_or(usual, |board| board.ending))
            }
            (None, Some(ending @ (Ending::Agreement | Ending::MoveLimit))) => (None, ending),
            (None, Some(ending)) => match record.board().outcome() {
                Some(board) => (board.winner, ending),
                None => return Err(Error::missing_tag(Key::Result.name())),
            },
        };
        Ok(Some(Outcome::new(winner, ending)))
    }

    /// `None` when the tag is absent or says that its value is unknown.
    fn parsed<T, E: Display>(
        &self,
        key: Key,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Error> {
        let tag = self.keyed[key as usize].as_ref();
        let Some((text, line)) = tag.filter(|(text, _)| !["", "?", "*"].contains(&&**text)) else {
            return Ok(None);
        };
        parse(text).map(Some).map_err(|why| Error::bad_value(key.name(), text, why).on_line(*line))
    }
}

fn parse_format(text: &str) -> Result<u64, &'static str> {
    let number = text.strip_suffix(".0").unwrap_or(text).parse().ok();
    number.filter(|&number| number > 0).ok_or("a format is a whole number from 1")
}

/// People put commas between the changes, and spaces around `=`. Word processors lengthen dashes.
fn parse_rules(text: &str) -> Result<Rules, RulesError> {
    let parts: Vec<&str> = text.split('=').map(str::trim).collect();
    parts.join("=").replace([',', ';'], " ").replace(DASHES, "-").parse()
}

fn parse_winner(text: &str) -> Result<Option<Side>, &'static str> {
    if text.eq_ignore_ascii_case("draw") {
        return Ok(None);
    }
    text.parse().ok().map(Some).or(movetext::score(text)).ok_or("a result is red, blue or draw")
}
