//! What the puzzles' routes send and take.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Rank, View};

/// Words that mirror an enum of the puzzles, which know nothing of JSON.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident from $source:ident { $($word:ident),+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Serialize, ToSchema)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "kebab-case")]
        pub enum $name { $($word),+ }

        impl From<vaandel_puzzles::$source> for $name {
            fn from(word: vaandel_puzzles::$source) -> Self {
                match word { $(vaandel_puzzles::$source::$word { .. } => Self::$word),+ }
            }
        }
    };
}

words!(PuzzleTheme from Theme { TakeFlag, SaveFlag, Trap, Escape, Spy, Deduce });
words!(PuzzleStatus from State { Playing, Solved, Failed });
words!(
    /// What a solution comes to.
    PuzzleIdea from Idea {
        NoMoves, Sacrifice, ClearBomb, RemoveGuard, ScoutRun, Route, TwoSquares, Pincer, Corner,
        Strike, Guard, Flee, Help
    }
);
words!(
    /// Why a move does not work.
    PuzzleFault from Fault {
        Gamble, NoGain, Counterblow, Captured, Escapes, Defended, TooSlow, Lost
    }
);

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleGoal {
    TakeFlag,
    TakePiece,
    KeepFlag,
    KeepPiece,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleSummary {
    /// Names the same puzzle in every later version.
    pub id: &'static str,
    pub theme: PuzzleTheme,
    /// From 1 to 5.
    pub difficulty: usize,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleList {
    /// Easiest first.
    pub puzzles: Vec<PuzzleSummary>,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleMoves {
    /// Red's moves from the start. Blue's answers follow from them.
    #[serde(default)]
    pub moves: Vec<String>,
}

/// What the themes `spy` and `deduce` turn on.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum PuzzleClue {
    OwnSpy,
    EnemySpy,
    /// Blue's hidden piece that began on `square` can have only these ranks, by what is left.
    Deduction {
        square: &'static str,
        ranks: Vec<Rank>,
    },
}

/// A puzzle after Red's moves.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleState {
    pub puzzle: PuzzleSummary,
    pub goal: PuzzleGoal,
    /// The `id` of the piece to take or keep.
    pub target: Option<usize>,
    /// The moves of the quickest win, or those that Red must find to keep the target.
    pub length: usize,
    /// How many moves the attacker has in all.
    pub limit: usize,
    /// How many more moves Red may use, or must find.
    pub moves_left: usize,
    pub status: PuzzleStatus,
    /// Red's view after its last move and after each later ply, or else at the start.
    pub views: Vec<View>,
    /// Once it is solved.
    pub idea: Option<PuzzleIdea>,
    /// Once it is solved, if its theme has one.
    pub clue: Option<PuzzleClue>,
    /// Once it has failed.
    pub fault: Option<PuzzleFault>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleHint {
    pub idea: PuzzleIdea,
    pub clue: Option<PuzzleClue>,
    /// A move that works, and wins soonest.
    #[serde(rename = "move")]
    pub notation: &'static str,
}
