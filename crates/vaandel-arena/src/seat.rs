//! One player for one game, as the referee talks to it.

use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};

use vaandel_ai::Player;
use vaandel_rules::{Move, Outcome, Ply, Position, Setup, Side, Variant, View};

use crate::{Error, Fault};

/// Why a seat gave no answer.
#[derive(Debug)]
pub(crate) enum Halt {
    /// The player forfeits.
    Fault(Fault, String),
    /// The match was stopped, and this game is dropped.
    Stopped,
    /// The match cannot go on.
    Failed(Error),
}

impl Halt {
    pub fn fault(fault: Fault, detail: impl Display) -> Self {
        Self::Fault(fault, detail.to_string())
    }
}

pub(crate) trait Seat {
    fn setup(&mut self, side: Side, variant: Variant) -> Result<Setup, Halt>;

    /// The player's move, not yet checked. `None` resigns.
    fn choose(&mut self, view: &View) -> Result<Option<Move>, Halt>;

    /// Tells the player what came of its own move, when the game goes on.
    fn confirm(&mut self, _ply: &Ply) -> Result<(), Halt> {
        Ok(())
    }

    /// Tells the player the result. There is no position when a setup was at fault.
    fn finish(&mut self, _outcome: Outcome, _position: Option<&Position>) {}
}

impl Seat for Box<dyn Player> {
    fn setup(&mut self, _side: Side, variant: Variant) -> Result<Setup, Halt> {
        survive(|| Player::setup(self.as_mut(), variant))
    }

    fn choose(&mut self, view: &View) -> Result<Option<Move>, Halt> {
        survive(|| Player::choose(self.as_mut(), view))
    }
}

/// Turns a panic into a crash, so that one bad game does not cost a long match. The player is
/// never used again after that.
pub(crate) fn survive<T>(work: impl FnOnce() -> T) -> Result<T, Halt> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
        Halt::fault(Fault::Crash, format_args!("it panicked, saying {message:?}"))
    })
}
