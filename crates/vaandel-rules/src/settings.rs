use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::parse_error::excerpt;

/// A setting that is off or a number from 1 to `most`.
struct Limit {
    key: &'static str,
    most: u16,
}

const TWO_SQUARES: Limit = Limit { key: "two-squares", most: 1000 };
const QUIET_LIMIT: Limit = Limit { key: "quiet-limit", most: u16::MAX };

impl Limit {
    fn check(&self, number: usize) -> Result<u16, RulesError> {
        let fitting = u16::try_from(number).ok().filter(|it| (1..=self.most).contains(it));
        fitting.ok_or_else(|| self.refuse(&number.to_string()))
    }

    fn parse(&self, value: &str) -> Result<Option<u16>, RulesError> {
        match value.parse() {
            Ok(number) => self.check(number).map(Some),
            Err(_) if value == "off" => Ok(None),
            Err(_) => Err(self.refuse(value)),
        }
    }

    fn refuse(&self, value: &str) -> RulesError {
        let expected = format!("off or a number from 1 to {}", self.most);
        RulesError::Value { key: self.key.to_owned(), value: excerpt(value), expected }
    }
}

/// A rule set, written as a preset followed by changes: `tournament two-squares=5 quiet-limit=off`.
///
/// ```
/// use vaandel_rules::Rules;
///
/// let rules = Rules::TOURNAMENT.with_two_squares(Some(5))?.with_quiet_limit(None)?;
/// assert_eq!(rules, "tournament two-squares=5 quiet-limit=off".parse()?);
/// # Ok::<(), vaandel_rules::RulesError>(())
/// ```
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

    /// These rules with another [`Rules::two_squares`], from 1 to 1000.
    pub fn with_two_squares(self, limit: Option<usize>) -> Result<Self, RulesError> {
        Ok(Self { two_squares: limit.map(|it| TWO_SQUARES.check(it)).transpose()?, ..self })
    }

    /// These rules with another [`Rules::quiet_limit`], from 1 to 65535.
    pub fn with_quiet_limit(self, plies: Option<usize>) -> Result<Self, RulesError> {
        Ok(Self { quiet_limit: plies.map(|it| QUIET_LIMIT.check(it)).transpose()?, ..self })
    }

    /// These rules with another [`Rules::chase`].
    #[must_use]
    pub const fn with_chase(self, chase: bool) -> Self {
        Self { chase, ..self }
    }

    /// These rules with another [`Rules::attacker_wins_ties`].
    #[must_use]
    pub const fn with_attacker_wins_ties(self, attacker_wins_ties: bool) -> Self {
        Self { attacker_wins_ties, ..self }
    }

    /// These rules with another [`Rules::bombs_stay`].
    #[must_use]
    pub const fn with_bombs_stay(self, bombs_stay: bool) -> Self {
        Self { bombs_stay, ..self }
    }

    /// These rules with another [`Rules::scout_strike`].
    #[must_use]
    pub const fn with_scout_strike(self, scout_strike: bool) -> Self {
        Self { scout_strike, ..self }
    }

    fn change(&mut self, word: &str) -> Result<(), RulesError> {
        let unknown = || RulesError::Setting(excerpt(word));
        let (key, value) = word.split_once('=').ok_or_else(unknown)?;
        let wrong = |expected: String| RulesError::Value {
            key: key.to_owned(),
            value: excerpt(value),
            expected,
        };
        let switch = |yes: &str, no: &str| {
            let known = value == yes || value == no;
            known.then_some(value == yes).ok_or_else(|| wrong(format!("{yes} or {no}")))
        };
        match key {
            "two-squares" => self.two_squares = TWO_SQUARES.parse(value)?,
            "chase" => self.chase = switch("on", "off")?,
            "quiet-limit" => self.quiet_limit = QUIET_LIMIT.parse(value)?,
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
