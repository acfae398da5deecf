use vaandel_rules::{Game, Move, Outcome, Rules, Setup, Side, Start, Variant};

use crate::Error;
use crate::tags::{self, Key};
use crate::text::{is_blank, single_line};

/// What a format's reader returns: the next game or its fault, or `None` at the end. The outer
/// error means that the input itself has failed.
pub(crate) type Found = Result<Option<Result<Record, Error>>, Error>;

/// One game as it was written down: how it began, the moves and the result, with tags and comments.
///
/// Reading a record does not check its moves; [`replay`](Self::replay) does. `Display` writes it
/// as `.vgn`, and `FromStr` reads a text that holds exactly one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    start: Box<Start>,
    /// Those of `start`, kept so that they can be lent.
    setups: Option<[Setup; 2]>,
    rules: Rules,
    pub(crate) moves: Vec<Move>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) tags: Vec<(String, String)>,
    /// In order of the number of plies before each.
    comments: Vec<(usize, String)>,
}

impl Record {
    /// A game without moves. Fails when the setups are of different variants.
    pub fn new(red: Setup, blue: Setup, rules: Rules) -> Result<Self, Error> {
        let same_army = blue.check_variant(red.variant());
        same_army.map_err(|error| Error::from_setup(error).of_side(Side::Blue))?;
        Ok(Self::from_start(Start::from_setups(&red, &blue), rules))
    }

    /// A game without moves, from any position.
    pub fn from_start(start: Start, rules: Rules) -> Self {
        let (moves, tags, comments) = Default::default();
        Self {
            start: Box::new(start),
            setups: start.setups(),
            rules,
            moves,
            outcome: None,
            tags,
            comments,
        }
    }

    /// The record of a game, finished or not.
    pub fn from_game(game: &Game) -> Self {
        let moves = game.history().iter().map(|ply| ply.mv).collect();
        Self { moves, outcome: game.outcome(), ..Self::from_start(game.start(), *game.rules()) }
    }

    /// How the pieces stood before the first move.
    pub fn starting_position(&self) -> &Start {
        &self.start
    }

    /// Red's and Blue's setup, if the game began [from two](Start::setups).
    pub fn setups(&self) -> Option<&[Setup; 2]> {
        self.setups.as_ref()
    }

    /// How `side` began.
    ///
    /// # Panics
    /// If the game began from a position that is not two setups, as in a record of format 2. Code
    /// that may be given such a record asks [`setups`](Self::setups).
    pub fn setup(&self, side: Side) -> &Setup {
        &self.setups().expect("this game began from a position, not from two setups")[side.index()]
    }

    /// The rules that the game was played under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The army that both sides began with, or else the smallest that holds their pieces.
    pub fn variant(&self) -> Variant {
        self.start.variant()
    }

    /// Every move, in the order of play.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The result that the record states. Without one, a replay may still find the game ended.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The value of a tag such as `Red` or `Date`, whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// The names and values of the tags, without those that the record derives from the game:
    /// `Format`, `Variant`, `Rules`, `RedSetup`, `BlueSetup`, a `Start` that holds a position,
    /// `Result` and `Ending`.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Adds or replaces a tag. Any text is safe as a value; its control characters become spaces.
    /// `Red` and `Blue` go through [`clean_name`](crate::clean_name), and an empty name is removed.
    ///
    /// Returns false, and changes nothing, when the name is empty or that of a derived tag (see
    /// [`tags`](Self::tags)).
    pub fn set_tag(&mut self, name: &str, value: impl AsRef<str>) -> bool {
        let name = tags::tidy_name(name);
        let value = tags::tidy_value(&name, value.as_ref());
        if name.is_empty() || Key::of(&name, &value).is_some() {
            return false;
        }
        if value.is_empty() && tags::names_player(&name) {
            self.tags.retain(|(own, _)| *own != name);
            return true;
        }
        match self.tags.iter_mut().find(|(own, _)| own.eq_ignore_ascii_case(&name)) {
            Some((_, old)) => *old = value,
            None => self.tags.push((name, value)),
        }
        true
    }

    /// Each comment, with the number of plies before it.
    pub fn comments(&self) -> impl Iterator<Item = (usize, &str)> {
        self.comments.iter().map(|(plies, text)| (*plies, text.as_str()))
    }

    /// Adds a comment after `plies` plies, or after the last if there are fewer. Any text is safe.
    /// Its lines are trimmed, and a comment that says nothing is left out.
    pub fn add_comment(&mut self, plies: usize, text: impl AsRef<str>) {
        let lines =
            text.as_ref().lines().map(|line| single_line(line).trim_matches(is_blank).to_owned());
        let text = lines.collect::<Vec<_>>().join("\n").trim().to_owned();
        let plies = plies.min(self.moves.len());
        if !text.is_empty() {
            let place = self.comments.partition_point(|(before, _)| *before <= plies);
            self.comments.insert(place, (plies, text));
        }
    }

    /// The game before its first move.
    pub fn start(&self) -> Game {
        self.start_under(self.rules)
    }

    pub(crate) fn start_under(&self, rules: Rules) -> Game {
        Game::from_start(rules, &self.start)
    }
}
