//! One puzzle, and its line in the file.

use std::fmt::{self, Display};
use std::str::FromStr;

use vaandel_rules::{Game, Rules, Side, Square, Start, Variant, View};

use crate::Goal;

/// The ratings at which the second to fifth difficulty begin.
const STEPS: [u8; 4] = [19, 23, 27, 33];

/// The basic rules and the two-squares rule. A puzzle is too short for the other tournament rules.
pub fn rules() -> Rules {
    let limit = Rules::TOURNAMENT.two_squares();
    Rules::BASIC.with_two_squares(limit).expect("a preset's limit is valid")
}

/// What a puzzle practises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    /// Take the flag.
    TakeFlag,
    /// Save the flag.
    SaveFlag,
    /// Trap a piece.
    Trap,
    /// Escape a trap.
    Escape,
    /// Any goal, where the answer would be another if a spy did not beat the marshal.
    Spy,
    /// Any goal, where the answer rests on a hidden rank that follows from what is left.
    Deduce,
}

impl Theme {
    /// Every theme.
    pub const ALL: [Self; 6] =
        [Self::TakeFlag, Self::SaveFlag, Self::Trap, Self::Escape, Self::Spy, Self::Deduce];

    /// Its name in the file.
    pub const fn name(self) -> &'static str {
        ["take-flag", "save-flag", "trap", "escape", "spy", "deduce"][self as usize]
    }
}

impl FromStr for Theme {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL.into_iter().find(|theme| theme.name() == text).ok_or("there is no such theme")
    }
}

/// A position with Red to move, and a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Names it for good.
    pub id: String,
    /// What it practises.
    pub theme: Theme,
    /// Higher is harder.
    pub rating: u8,
    /// What it asks.
    pub goal: Goal,
    /// The moves of Red's quickest win, or those that Red must find to keep the target.
    pub moves: usize,
    /// How many moves the attacker has.
    pub limit: usize,
    /// The piece that the theme turns on: Red's spy, Red's marshal, or one of Blue's hidden pieces.
    pub clue: Option<Square>,
    /// The army that both sides had when the game began.
    pub variant: Variant,
    /// Its hidden ranks say only how many of each Blue has, and not where they stand.
    pub start: Start,
}

impl Puzzle {
    /// All that the player knows at the start.
    pub fn view(&self) -> View {
        Game::from_start(rules(), &self.start).view(Side::Red)
    }

    /// From 1 to 5.
    pub fn difficulty(&self) -> usize {
        1 + STEPS.iter().filter(|&&step| self.rating >= step).count()
    }
}

impl Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, theme, rating, goal, moves, limit, clue, variant, start } = self;
        let clue = clue.map_or_else(|| "-".to_owned(), |square| square.to_string());
        let (theme, variant) = (theme.name(), variant.name());
        write!(f, "{id} {theme} {rating} {goal} {moves} {limit} {clue} {variant} {start}")
    }
}

fn field<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error| format!("{text:?}: {error}"))
}

impl FromStr for Puzzle {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let words: Vec<_> = line.split_whitespace().collect();
        let [id, theme, rating, goal, moves, limit, clue, variant, start] = words[..] else {
            return Err(format!("a puzzle has 9 fields, but this has {}", words.len()));
        };
        let puzzle = Self {
            id: id.to_owned(),
            theme: field(theme)?,
            rating: field(rating)?,
            goal: field(goal)?,
            moves: field(moves)?,
            limit: field(limit)?,
            clue: (clue != "-").then(|| field(clue)).transpose()?,
            variant: field(variant)?,
            start: field(start)?,
        };
        let owner = |square| puzzle.start.pieces().find(|it| it.square == square).map(|it| it.side);
        if puzzle.start.turn() != Side::Red {
            return Err("Red moves first in a puzzle".to_owned());
        }
        match puzzle.goal.piece.filter(|&square| owner(square) != Some(!puzzle.goal.attacker)) {
            Some(square) => Err(format!("the defender has no piece on {square}")),
            None => Ok(puzzle),
        }
    }
}
