use vaandel_rules::{ArrangeError, Move, ReportError, SetupError};

use crate::{Action, Terms};

/// Why a call was refused. An illegal action is no error: it forfeits the game.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum Error {
    #[error("{0} is not an action: they run from 0 to {last}", last = Action::COUNT - 1)]
    NoSuchAction(i64),
    #[error("no action plays {0}, which is not along a row or a column")]
    NotStraight(Move),
    #[error("{found} {what} do not fit {rows} games")]
    Size { what: &'static str, found: usize, rows: usize },
    #[error("there is no row {0}")]
    NoSuchRow(usize),
    #[error("the game is over")]
    GameOver,
    #[error("it is not this player's turn, or the game is over")]
    NotToMove,
    #[error("the armies have not been set up yet")]
    StillPlacing,
    #[error("the move limit runs from 1 to {most} plies", most = Terms::MAX_MOVE_LIMIT)]
    MoveLimit,
    #[error("there is no setup or start here in which both sides can move")]
    NothingToPlay,
    #[error("{0:?} is an outside program, which can play only in a match")]
    OutsideProgram(String),
    #[error("this is not a saved game")]
    Damaged,
    #[error("cannot start a thread: {0}")]
    Thread(String),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Arrange(#[from] ArrangeError),
    #[error(transparent)]
    Report(#[from] ReportError),
    #[error(transparent)]
    Record(#[from] vaandel_records::Error),
}
