use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::parse_error::excerpt;

const MOST_TWO_SQUARES: u16 = 1000;
const MOST_QUIET_LIMIT: u16 = u16::MAX;

/// A rule set, written as a preset followed by changes: `tournament two-squares=5 quiet-limit=off`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    two_squares: Option<u16>,
    chase: bool,
    quiet_limit: Option<u16>,
    attacker_wins_ties: bool,
    bombs_stay: bool,
    scout_strike: bool,
}

/// Why text is no rule set.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The first word is no preset.
    #[error("rules start with basic or tournament, not with {0:?}")]
    Preset(String),
    /// A later word changes no known setting.
    #[error(
        "{0:?} is no setting; write key=value, where key is two-squares, chase, quiet-limit, \
         ties, bombs or scout-strike"
    )]
    Setting(String),
    /// A setting got a value that it cannot have.
    #[error("{key} takes {expected}, not {value:?}")]
    Value {
        /// The setting.
        key: String,
        /// What was given.
        value: String,
        /// What it takes.
        expected: String,
    },
}

impl Rules {
    /// Exactly the game's rule text. This is the default.
    pub const BASIC: Self = Self {
        two_squares: None,
        chase: false,
        quiet_limit: None,
        attacker_wins_ties: false,
        bombs_stay: true,
        scout_strike: true,
    };

    /// The basic rules with the two-squares rule, the chase rule and a quiet limit of 200 plies.
    pub const TOURNAMENT: Self =
        Self { two_squares: Some(3), chase: true, quiet_limit: Some(200), ..Self::BASIC };

    /// How many times in a row one piece may cross the same border, if that is limited.
    #[inline]
    pub fn two_squares(&self) -> Option<usize> {
        self.two_squares.map(usize::from)
    }

    /// Whether an endless chase is refused.
    #[inline]
    pub const fn chase(&self) -> bool {
        self.chase
    }

    /// How many plies in a row without a fight draw the game, if any do.
    #[inline]
    pub fn quiet_limit(&self) -> Option<usize> {
        self.quiet_limit.map(usize::from)
    }

    /// Whether the attacker survives a fight between equal ranks.
    #[inline]
    pub const fn attacker_wins_ties(&self) -> bool {
        self.attacker_wins_ties
    }

    /// Whether a bomb stays on the board after destroying an attacker.
    #[inline]
    pub const fn bombs_stay(&self) -> bool {
        self.bombs_stay
    }

    /// Whether a scout may attack from a distance.
    #[inline]
    pub const fn scout_strike(&self) -> bool {
        self.scout_strike
    }

    fn change(&mut self, word: &str) -> Result<(), RulesError> {
        let unknown = || RulesError::Setting(excerpt(word));
        let (key, value) = word.split_once('=').ok_or_else(unknown)?;
        let wrong = |expected: String| RulesError::Value {
            key: key.to_owned(),
            value: excerpt(value),
            expected,
        };
        let limit = |most: u16| match value.parse() {
            Ok(number) if (1..=most).contains(&number) => Ok(Some(number)),
            _ if value == "off" => Ok(None),
            _ => Err(wrong(format!("off or a number from 1 to {most}"))),
        };
        let switch = |yes: &str, no: &str| {
            let known = value == yes || value == no;
            known.then_some(value == yes).ok_or_else(|| wrong(format!("{yes} or {no}")))
        };
        match key {
            "two-squares" => self.two_squares = limit(MOST_TWO_SQUARES)?,
            "chase" => self.chase = switch("on", "off")?,
            "quiet-limit" => self.quiet_limit = limit(MOST_QUIET_LIMIT)?,
            "ties" => self.attacker_wins_ties = switch("attacker", "both")?,
            "bombs" => self.bombs_stay = switch("stay", "once")?,
            "scout-strike" => self.scout_strike = switch("on", "off")?,
            _ => return Err(unknown()),
        }
        Ok(())
    }

    fn words(&self) -> [String; 6] {
        let limit = |limit: Option<u16>| limit.map_or("off".to_owned(), |n| n.to_string());
        [
            format!("two-squares={}", limit(self.two_squares)),
            format!("chase={}", if self.chase { "on" } else { "off" }),
            format!("quiet-limit={}", limit(self.quiet_limit)),
            format!("ties={}", if self.attacker_wins_ties { "attacker" } else { "both" }),
            format!("bombs={}", if self.bombs_stay { "stay" } else { "once" }),
            format!("scout-strike={}", if self.scout_strike { "on" } else { "off" }),
        ]
    }

    fn changes_from(&self, preset: &Self) -> Vec<String> {
        let preset = preset.words();
        self.words().into_iter().filter(|word| !preset.contains(word)).collect()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::BASIC
    }
}

/// Writes the nearest preset, and the changes from it.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (basic, tournament) =
            (self.changes_from(&Self::BASIC), self.changes_from(&Self::TOURNAMENT));
        let nearer_basic = basic.len() < tournament.len() + usize::from(!self.chase);
        let (preset, changes) =
            if nearer_basic { ("basic", basic) } else { ("tournament", tournament) };
        f.write_str(preset)?;
        changes.iter().try_for_each(|change| write!(f, " {change}"))
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let text = text.to_ascii_lowercase();
        let mut words = text.split_whitespace();
        let mut rules = match words.next().unwrap_or_default() {
            "basic" => Self::BASIC,
            "tournament" => Self::TOURNAMENT,
            other => return Err(RulesError::Preset(excerpt(other))),
        };
        words.try_for_each(|word| rules.change(word))?;
        Ok(rules)
    }
}
